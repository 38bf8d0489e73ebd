"""What `parlour review` says of a game."""

from collections.abc import Iterator, Sequence
from typing import Any

from parlour.core.mahjong.tiles import spell
from parlour.core.play.history import History
from parlour.core.practice.levels import Lost, levels_for
from parlour.core.practice.review import Decision, Review
from parlour.core.practice.standing import Standing
from parlour.tui.language import _
from parlour.tui.text import standing as words
from parlour.tui.text.games import game_title
from parlour.tui.text.phrases import tip
from parlour.tui.text.reports.columns import in_columns
from parlour.tui.text.scores import HIJI, MAHJONG


def game(
    source: str, history: History, seats: Sequence[tuple[Review, Standing]], lines: Sequence[int]
) -> Iterator[str]:
    """The seats' figures beside the bots', and then each seat's mistakes."""
    name = history.header.game.name
    sign = (HIJI if name == "hiji" else MAHJONG).loss_sign
    heading = _("{file}: {game}, {length}") if history.over else _("{file}: {game}, in play")
    length = words.length(name, seats[0][1].hands)
    yield heading.format(file=source, game=game_title(name), length=length)
    kinds = history.header.game.coach.KINDS

    def figures(lost: Lost) -> list[str]:
        each_kind = [lost[kind] for kind in kinds]
        return [f"{points:5.1f}{sign}" for points in (sum(each_kind), *each_kind)]

    levels = levels_for(history.header)
    rows = [[words.title(name), words.in_all(), *map(words.kind_name, kinds)]]
    for review, standing in seats:
        player = history.header.players[review.seat]
        rows.append([f"{review.seat} {player}", *figures(standing.lost_a_hand)])
    for level, lost in reversed(list(levels.lost.items())):
        rows.append([words.bot(level), *figures(lost)])
    yield from (f"  {row}" for row in in_columns(rows))
    if cautions := list(words.cautions(name, seats[0][1], levels)):
        yield f"  {' '.join(cautions)}"
    for review, standing in seats:
        yield ""
        yield _("Seat {seat}, {name}: {verdict}").format(
            seat=review.seat,
            name=history.header.players[review.seat],
            verdict=words.verdict(standing),
        )
        for mistake in review.mistakes:
            yield "  " + _("line {line}, {loss} lost in {kind}: {hand}").format(
                line=lines[mistake.step],
                loss=f"{mistake.made.loss:.1f}{sign}",
                kind=words.kind_name(mistake.made.kind),
                hand=_hand(review, mistake),
            )
            yield "    " + _("Played: {tip}").format(tip=tip(mistake.made, in_codes=True))
            yield "    " + _("Better: {tip}").format(tip=tip(mistake.best, in_codes=True))


def _hand(review: Review, mistake: Decision) -> str:
    """What the player held, in codes."""
    state: dict[str, Any] = review.positions[mistake.step].state()
    hand = state["hands"][review.seat]
    if review.game.name == "hiji":
        return _("{cards} on {top}").format(cards=" ".join(hand), top=state["top"])
    return " ".join([spell(hand), *state["melds"][review.seat]])
