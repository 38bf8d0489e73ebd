"""What `parlour advise` says of a position, to a program and to a person."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from parlour.core.game.advice import Advice
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.rulesets.query import spell_win
from parlour.core.mahjong.tiles import spell
from parlour.core.play.table import Table
from parlour.tui.language import _
from parlour.tui.text.commands import file_name
from parlour.tui.text.mahjong.aims import aim_line, from_a_win, useful_line
from parlour.tui.text.phrases import tip
from parlour.tui.text.words import joined_remarks

_INDENT = " " * 8  # as far as the tip above


class Told(NamedTuple):
    """The advice on one move, and whatever more its game has to tell of it."""

    advice: Advice[Any]
    facts: Mapping[str, object] = {}  # as JSON values
    lines: Sequence[str] = ()  # the same in words

    def as_json(self) -> dict[str, object]:
        each = self.advice
        return {"move": str(each.move), "value": each.value, "reason": each.reason, **self.facts}


def told(table: Table, seat: int) -> list[Told]:
    """The coach's word on each of the seat's moves, the best first."""
    game, board, legal = table.header.game, table.board(seat), table.prompts[seat].moves
    if with_more := _WITH_MORE.get(game.name):
        return list(with_more(board, legal))
    return [Told(each) for each in game.coach.advise(board, legal)]


def in_words(path: str, seat: int, moves: Sequence[Told]) -> Iterator[str]:
    yield _("{file}: seat {seat}, the best move first").format(file=file_name(path), seat=seat)
    for each in moves:
        yield f"{each.advice.value:+6.1f}  {tip(each.advice, in_codes=True)}"
        yield from (_INDENT + line for line in each.lines)


def _mahjong(board: Board, legal: Sequence[Any]) -> Iterator[Told]:
    # Late, since `parlour advise` on a game of HIJI has no use for the search.
    from parlour.core.mahjong.coach.advice import advice_on
    from parlour.core.mahjong.coach.evaluation import evaluate
    from parlour.core.mahjong.coach.report import move_facts

    ranked = evaluate(board, legal)
    for judged, advice in zip(ranked, advice_on(board, ranked), strict=True):
        figures = _("win {win}, danger {danger}").format(
            win=f"{judged.chance:.0%}", danger=f"{judged.risk:.1%}"
        )
        remarks = [figures, from_a_win(judged.away)]
        if judged.useful:
            remarks.append(useful_line(judged.useful, spell, exact=judged.exact))
        lines = [joined_remarks(remarks)]
        for aim in judged.aims:
            lines += spell_win(aim.win), f"  {aim_line(aim, board.ruleset.unit, spell)}"
        yield Told(advice, move_facts(judged), lines)


_WITH_MORE: dict[str, Callable[[Any, Sequence[Any]], Iterator[Told]]] = {"mahjong": _mahjong}
