"""The widgets and words that put HIJI on a screen."""

from functools import partial

from parlour.core.hiji import events as ev
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import in_order
from parlour.tui.hiji.art import MINI, paint_mini, paint_mini_back
from parlour.tui.hiji.hand import CardHand, Held
from parlour.tui.hiji.piles import Piles
from parlour.tui.hiji.seats import Seats
from parlour.tui.hiji.showdown import Showdown
from parlour.tui.paint.text import Line, Span, line
from parlour.tui.table.motion import Flight
from parlour.tui.table.stage import Furniture
from parlour.tui.table.story import Story
from parlour.tui.text.hiji.log import narrate


def furniture() -> Furniture:
    return Furniture(
        [Seats(), Piles()], CardHand(), Showdown(), narrate, _standing, _flight, _resting
    )


def _standing(story: Story) -> Line:
    board: Board = story.board
    cheated = Span("cheat used  " if board.cheated else "", "red-text")
    match = Span(
        f"round {board.deals}, to {board.options.target}  " if board.is_match else "", "soft"
    )
    return line(cheated, match, Span("pile ", "soft"), str(board.pile))


def _flight(event: ev.Event) -> Flight | None:
    if isinstance(event, ev.Threw):
        return Flight(("seat", event.seat), "top", MINI, partial(paint_mini, card=event.cards[-1]))
    if isinstance(event, ev.Drew) and event.count:
        return Flight("pile", ("seat", event.seat), MINI, paint_mini_back)
    return None


def _resting(story: Story) -> Held:
    return Held(story.viewer or 0, in_order(story.board.hand), (), None)
