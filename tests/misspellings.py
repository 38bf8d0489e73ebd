"""For mypy, not pytest: each misspelling must fail, or its `type: ignore` is reported as unused."""

from parlour.core.game.protocols import AnyBoard, AnyGame
from parlour.core.mahjong.rulesets.fan_ids import McrFan
from parlour.core.mahjong.rulesets.patterns import Fan
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.play.link import Link
from parlour.core.play.session import Session
from parlour.core.play.table import Table
from parlour.core.play.viewpoint import AnyViewpoint
from parlour.core.practice.timeline import Timeline
from parlour.tui.screens.table_form import TableForm


def options(game: AnyGame, table: Table, link: Link, view: AnyViewpoint, form: TableForm) -> None:
    _ = game.options().tipz  # type: ignore[attr-defined]
    _ = table.header.options.tipz  # type: ignore[attr-defined]
    _ = link.options.tipz  # type: ignore[attr-defined]
    _ = view.board.options.tipz  # type: ignore[attr-defined]
    _ = form.options.tipz  # type: ignore[attr-defined]


def boards(
    game: AnyGame, table: Table, view: AnyViewpoint, session: Session[AnyBoard], timeline: Timeline
) -> None:
    _ = game.board(2, game.options(), None).HANDZ  # type: ignore[attr-defined]
    _ = game.rules(2, game.options(), None, list).board.HANDZ  # type: ignore[attr-defined]
    _ = table.board(0).HANDZ  # type: ignore[attr-defined]
    _ = table.whole_board.HANDZ  # type: ignore[attr-defined]
    _ = view.board.HANDZ  # type: ignore[attr-defined]
    _ = session.viewpoint.board.HANDZ  # type: ignore[attr-defined]
    _ = timeline.viewpoint.board.HANDZ  # type: ignore[attr-defined]


def fan(ruleset: RuleSet, row: Fan) -> None:
    _ = McrFan.ALL_PUNGZ  # type: ignore[attr-defined]
    _ = ruleset.fan["All Pungz"]  # type: ignore[index]
    _ = row._replace(excludes=("All Pungz",))  # type: ignore[arg-type]
    _ = ruleset.unit == "fann"  # type: ignore[comparison-overlap]
