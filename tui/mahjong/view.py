"""The widgets and words that put MahJong on a screen."""

from functools import partial

from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import WINDS
from parlour.tui.mahjong.art import FLAT, paint_flat
from parlour.tui.mahjong.felt import Felt
from parlour.tui.mahjong.hand import Held, TileHand
from parlour.tui.mahjong.rack import Rack
from parlour.tui.mahjong.showdown import Showdown
from parlour.tui.paint.text import Line, Span, line
from parlour.tui.table.motion import Flight
from parlour.tui.table.stage import Furniture
from parlour.tui.table.story import Story
from parlour.tui.text.mahjong.log import narrate


def furniture() -> Furniture:
    return Furniture([Felt()], TileHand(), Showdown(), narrate, _standing, _flight, _resting)


def _standing(story: Story) -> Line:
    board: Board = story.board
    hands = board.options.rounds * board.seats
    match = f"{WINDS[board.round]} round, hand {board.deals}/{hands}  " if hands else ""
    return line(Span(f"{match}wall ", "soft"), str(board.wall))


def _flight(event: ev.Event) -> Flight | None:
    if not isinstance(event, ev.Discarded | ev.Claimed):
        return None
    paint = partial(paint_flat, tile=event.tile, paper="lit")
    if isinstance(event, ev.Discarded):
        return Flight(("seat", event.seat), ("river", event.seat), FLAT, paint)
    return Flight(("seat", event.source), ("seat", event.seat), FLAT, paint)


def _resting(story: Story) -> Held:
    board: Board = story.board
    seat, rack = story.viewer or 0, Rack()
    rack.hold(board.hand, board.own_pick)
    return Held(seat, rack.tiles, board.melds[seat], rack.apart, None, ())
