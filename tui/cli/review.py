"""`parlour review`: each seat's decisions in a game, against the coach's."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from parlour.core.game.errors import ParlourError
from parlour.core.play.history import History
from parlour.core.records import record
from parlour.core.records.entries import entries
from parlour.tui.cli.declare import Number, command, option
from parlour.tui.cli.options import ANY_FILE, json_flag
from parlour.tui.cli.progress import Progress
from parlour.tui.cli.record_files import answer_each, check_seat, names_a_save, read_file
from parlour.tui.cli.store import opened_store
from parlour.tui.cli.streams import print_json
from parlour.tui.language import _, lazy
from parlour.tui.text.commands import Failure, file_name

if TYPE_CHECKING:
    from parlour.core.practice.review import Review
    from parlour.core.practice.standing import Standing


@command(
    summary=lazy("Print the coach's review of the latest game, saved ones or records."),
    about=[
        lazy(
            "Print the coach's review of the latest game, of saved ones or of records: what each"
            " seat lost a hand, beside the bots, and its mistakes. A FILE of - is standard input."
        )
    ],
)
@click.argument("sources", metavar="[ID|FILE]...", nargs=-1, type=ANY_FILE)
@json_flag
@option("--seat", type=Number(0), metavar="N", help=lazy("Only seat N."))
def review(sources: tuple[str, ...], as_json: bool, seat: int | None) -> None:
    # Imported late, since `parlour --help` loads every command.
    from parlour.core.practice.review import Review
    from parlour.core.practice.standing import standing_of
    from parlour.tui.text.reports import review as report

    def answer(source: str) -> None:
        history, lines = _read(source)
        check_seat(history, seat)
        if history.objection:
            raise ParlourError(Failure.VIEW_ONLY_HAS_NO_REVIEW(why=history.objection))
        seats = range(len(history.header.players)) if seat is None else [seat]
        reviews = [Review(history, each) for each in seats]
        progress.follow(
            (step for each in reviews for step in each.work), len(seats) * len(history.steps)
        )
        hands = history.whole_board.deals
        judged = [(each, standing_of(each.game, each.decisions, hands)) for each in reviews]
        if as_json:
            for each, standing in judged:
                print_json(_as_json(each, standing, lines))
        else:
            name = _("game {number}").format(number=source) if names_a_save(source) else source
            print(*report.game(file_name(name), history, judged, lines), "", sep="\n", flush=True)

    if not sources:
        with opened_store() as store:
            sources = (str(store.saves.latest().id),)
    with Progress(len(sources)) as progress:
        answer_each(sources, answer, as_json)


def _read(source: str) -> tuple[History, Sequence[int]]:
    """A saved game or a record, and the line of its record on which each step begins."""
    if names_a_save(source):
        with opened_store() as store:
            history = store.saves.get(int(source)).read_sound_part(store.warn)
        return history, range(1, len(history.steps) + 1)
    data = read_file(source)
    return record.read(data), [entry.line for entry in entries(data)]


def _as_json(review: "Review", standing: "Standing", lines: Sequence[int]) -> dict[str, object]:
    return {
        "seat": review.seat,
        "hands": standing.hands,
        "decisions": len(review.decisions),
        "accuracy": round(review.accuracy, 4),
        "lost": {kind: round(points, 2) for kind, points in standing.lost.items()},
        "mistakes": [
            {
                "line": lines[each.step],
                "move": str(each.made.move),
                "best": str(each.best.move),
                "loss": each.made.loss,
            }
            for each in review.mistakes
        ],
    }
