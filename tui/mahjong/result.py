"""The result of a hand: the verdict, the winning hand with its fan, and every seat."""

from collections.abc import Iterable, Iterator
from functools import partial

from textual.geometry import Region, Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.events import Scored, Won
from parlour.core.mahjong.tiles import HAND_SIZE
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.language import _, pgettext
from parlour.tui.mahjong.art import (
    BROAD,
    FLAT,
    HUGE,
    LARGE,
    MIDDLE,
    SMALL,
    TIGHT,
    Tiles,
    tile_groups,
)
from parlour.tui.mahjong.fan_list import FAN_WIDTH, fan_lists, total_rule
from parlour.tui.mahjong.fanfare import fanfares
from parlour.tui.mahjong.seat_list import seat_lists
from parlour.tui.mahjong.seated_player import SeatedPlayer
from parlour.tui.paint.blocks import (
    Block,
    Box,
    Form,
    Row,
    Stack,
    Text,
    best_stack,
    blank_row,
    centred,
    first_that_fits,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import emphatic, line
from parlour.tui.table.celebration import announcement
from parlour.tui.table.sitting import with_sitting
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.scores import MAHJONG
from parlour.tui.text.table import verdict

WIDEST = 180  # columns, of the panels
# Each size of the winning hand, after the loss in showing it.
_SIZES = (0, HUGE), (3, LARGE), (5, BROAD), (8, MIDDLE), (20, SMALL), (24, TIGHT), (26, FLAT)


def end_of_hand(view: Viewpoint[Board], room: Size) -> Block:
    """The verdict, any winning hand with its fan, and the seats with the tally of the sitting.

    Each part offers its forms, and the best that fit together are shown.
    """
    board = view.board
    span = room.width if room.width <= FAN_WIDTH + 2 else min(room.width - 2, WIDEST)
    seats = with_sitting(view, span, partial(seat_lists, view))
    head = heads(view, room.width)
    if board.win and board.scored:
        win = _win_panel(view, board.win, board.scored, span)
        return best_stack(room, blank_row(), head, blank_row(2), *win, blank_row(2), seats)
    return best_stack(room, head, blank_row(), seats)


def heads(view: Viewpoint[Board], room: int) -> Iterable[Form]:
    """The forms of the verdict."""
    board = view.board
    if board.win and board.scored:
        return fanfares(view, board.win, board.scored, room)
    said = verdict(view, MAHJONG), line(_("The wall ran out.")), room - 2
    return (Form(int(slim), announcement(view, *said, slim=slim)) for slim in (False, True))


def _win_panel(view: Viewpoint[Board], win: Won, scored: Scored, span: int) -> list[list[Form]]:
    """The parts that lie on one panel: the winning hand, its fan, and their sum."""
    ruleset = view.board.ruleset
    winner = SeatedPlayer(view, win.seat)
    length = min(span - 2, FAN_WIDTH)
    fans = fan_lists(scored, ruleset.unit, length)
    parts: list[Iterable[Form]] = [
        blank_row(4),
        winning_hands(winner, win, scored, span),
        (Form(loss, Box(fan, width=length)) for loss, fan in fans),
        [Form(0, total_rule(scored, ruleset, winner.flowers, length))],
    ]

    def on_the_panel(form: Form) -> Form:
        strip = Box(centred(Stack(form.block)), width=span, paper="panel")
        return Form(form.loss, centred(Stack(strip)))  # in a stack, neither stretches

    return [list(map(on_the_panel, part)) for part in parts]


def winning_hands(winner: SeatedPlayer, win: Won, scored: Scored, room: int) -> Iterator[Form]:
    """The hand in its sets, at each size. The row below names the declared ones."""
    source = _source(winner.view, win)
    for loss, size in _SIZES:
        if size.width * HAND_SIZE <= room or size == FLAT:
            declared = [each.underlined(size) for each in winner.sets]
            ways = (
                Row(*declared, _concealed(win, scored, source, size, gap), gap=gap)
                for gap in (2, 1)
            )
            yield Form(loss, first_that_fits(Size(room - 1, size.height + 1), ways))


def bare_winning_hands(winner: SeatedPlayer, win: Won, scored: Scored, room: int) -> Iterator[Form]:
    """The same with no row below. A mark breaks the foot of the winning tile."""
    for loss, size in _SIZES:
        if size.width * HAND_SIZE <= room and size.height >= SMALL.height:
            declared = [each.tiles(size) for each in winner.sets]
            groups = [_Pointed(each, size) for each in tile_groups(scored.groups, size, win.tile)]
            ways = (Row(*declared, *groups, gap=gap) for gap in (2, 1))
            if (hand := first_that_fits(Size(room, size.height), ways)).width <= room:
                yield Form(loss + 3, hand)


class _Pointed(Block):
    """A row of tiles, with a mark in the foot of the one that is lit."""

    def __init__(self, tiles: Tiles, size: Size) -> None:
        self._tiles = tiles
        self._step = size.width
        self.width, self.height = tiles.width, tiles.height

    def paint(self, canvas: Canvas, area: Region) -> None:
        self._tiles.paint(canvas, area)
        if (lit := self._tiles.lit) is not None:
            mark = Region(area.x + lit * self._step + (self._step - 2) // 2, area.bottom - 1, 2, 1)
            canvas.erase(mark)
            canvas.write(*mark.offset, emphatic("▲▲"))


def _concealed(win: Won, scored: Scored, source: str, size: Size, gap: int) -> Block:
    """The concealed sets, over a mark at the winning tile that says where it came from."""
    groups = tile_groups(scored.groups, size, win.tile)
    tiles = Row(*groups, gap=gap)
    left = at = 0
    for group in groups:
        if group.lit is not None:
            at = left + group.lit * size.width + size.width // 2 - 1
        left += group.width + gap
    mark = "▲▲"
    needed = cell_count(source) + 1
    if at + len(mark) + needed <= tiles.width:
        mark = f"{mark} {source}"
    elif needed <= at:
        mark, at = f"{source} {mark}", at - needed
    return Stack(tiles, Box(Text(emphatic(mark)), left=at))


def _source(view: Viewpoint[Board], win: Won) -> str:
    if win.source is None:
        return pgettext("winning tile", "self-drawn")
    if win.source == view.you:
        return pgettext("winning tile", "from you")
    return pgettext("winning tile", "from {name}").format(name=view.name(win.source))
