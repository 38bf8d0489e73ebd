"""The calls that still hold at each seat, and the stamps that show them."""

from typing import NamedTuple

from textual.geometry import Region

from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Chi, Gang, Hu, Peng
from parlour.core.mahjong.tiles import Tile
from parlour.core.play.viewpoint import Viewpoint
from parlour.styles.palette import Tone
from parlour.tui.language import lazy_pgettext, pgettext
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, line, width
from parlour.tui.text.mahjong.inline import brief_chip

_CRIES = {
    Chi: lazy_pgettext("stamp", "Chi!"),
    Peng: lazy_pgettext("stamp", "Peng!"),
    Gang: lazy_pgettext("stamp", "Gang!"),
    Hu: lazy_pgettext("stamp", "Hu!"),
}


class Call(NamedTuple):
    """What a player has called, on which tile, and from whom."""

    move: type[Chi | Peng | Gang | Hu]
    tile: Tile | None  # None for a Gang that lies face down
    source: int | None = None  # None for a tile of their own


def standing_calls(view: Viewpoint[Board]) -> dict[int, Call]:
    """Each seat's call, which holds through the discard that follows it, until their next turn."""
    calls: dict[int, Call] = {}
    moved: set[int] = set()  # since the event in hand
    settled: set[int] = set()
    for event in view.events_before(view.log_length):
        match event:
            case ev.Dealt():
                break
            case ev.PickedUp(seat) | ev.Flowered(seat):
                moved.add(seat)
            case ev.Discarded(seat):
                (settled if seat in moved else moved).add(seat)
            case ev.Claimed() | ev.Adding() | ev.Declared() if event.seat not in settled:
                calls[event.seat] = _call_of(event)
                settled.add(event.seat)
            case ev.Won(seat, source, tile):
                return {seat: Call(Hu, tile, source)}
        if len(settled) == view.board.seats:
            break
    return calls


def _call_of(event: ev.Claimed | ev.Adding | ev.Declared) -> Call:
    if isinstance(event, ev.Adding):
        return Call(Gang, event.tile)
    meld = event.meld
    if isinstance(event, ev.Declared):
        return Call(Gang, None if meld.is_hidden else meld.tiles[0])
    return Call(Chi if meld.is_run else Gang if meld.is_gang else Peng, event.tile, event.source)


def paint_stamp(canvas: Canvas, area: Region, view: Viewpoint[Board], call: Call) -> None:
    """Paint the call and its tile, with whom it came from beneath or, in one row, beside."""
    paper: Tone = "gold" if call.move is Hu else "penalty"
    ink: Tone = "on-gold" if call.move is Hu else "on-penalty"
    word = line(str(_CRIES[call.move]), ink=ink, bold=True)
    cry = line(word, Span(" ", ink), brief_chip(call.tile)) if call.tile else word
    origins = [line(words, ink=ink) for words in _origins(view, call)]
    canvas.fill(area, paper)
    if area.height == 1:
        rows = [[*(line(cry, " ", origin) for origin in origins), cry, word]]
    else:
        rows = [[cry, word], origins or [[]]]
    canvas.centre_rows(area.y, (_fullest(ways, area.width) for ways in rows), area)


def _origins(view: Viewpoint[Board], call: Call) -> list[str]:
    """The ways to say where the tile came from, the fullest first."""
    if call.source is None:
        return [pgettext("stamp", "self-drawn")]
    if call.source == view.you:
        return [pgettext("stamp", "from you")]
    name = view.name(call.source)
    return [pgettext("stamp", "from {name}").format(name=name), f"←{name}"]


def _fullest(ways: list[Line] | list[list[Span]], room: int) -> Line:
    return next((way for way in ways if width(way) <= room), None) or clipped(ways[-1], room)
