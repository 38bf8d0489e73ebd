"""The player's cards."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from parlour.core.hiji.cards import Card, Colour, colour_of
from parlour.styles.palette import Tone
from parlour.tui.hiji.art import SMALL, paint_card
from parlour.tui.hiji.swatches import Naming
from parlour.tui.language import pgettext
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Span, aligned
from parlour.tui.table.hand import HandWidget
from parlour.tui.terminal.cells import cut
from parlour.tui.text.hiji.inline import SHADES, colour_label

# For each height of card, its widths. The first at which the whole hand fits is used.
_WIDTHS = {14: (18, 16), 9: (13, 11, 9), 7: (10, 9, 8), 5: (8, 7, 6, 5), 4: (6, 5, 4, 3), 2: (4, 3)}
_ONE_ROW = Size(3, 1)  # the last resort, at which each colour's cards follow its name
# The ink and paper of a new card's tag, by whether it is solid.
_TAGS: dict[bool, tuple[Tone, Tone]] = {True: ("on-penalty", "penalty"), False: ("penalty", "felt")}


class Held(NamedTuple):
    """The viewer's cards as they are to be shown, with what is selected among them."""

    seat: int
    cards: Sequence[Card]
    selected: Sequence[int]  # the card under the cursor, and its twins in the throw
    playable: Collection[Card]
    basket: Sequence[int] = ()  # the cards of a wider throw, in their order
    new: Collection[int] = ()  # the cards that have been drawn since the viewer last moved
    naming: Naming | None = None  # while a wild's colour is being chosen


class Spread(NamedTuple):
    """How a hand is laid out."""

    card: Size
    gap: int
    across: int  # cards in a row
    rows: int  # the rows of cards in view
    lift: int  # the rows by which a playable card is raised, besides its edge

    @property
    def pitch(self) -> int:
        return self.card.height + self.lift + 1


def spread(cards: int, room: Size) -> Spread:
    """The layout with the largest cards at which so many fit the room."""
    for height, widths in _WIDTHS.items():
        for width in widths:
            frame = 2 if height > 2 else 0  # the columns kept for the cursor at either end
            rows = math.ceil(cards / ((room.width + 1 - frame) // (width + 1))) or 1
            edges = 2 if height > SMALL.height else 1  # a large card is never without its foot
            if rows * (height + edges) <= room.height:
                across = math.ceil(cards / rows) or 1
                gap = 2 if height >= 5 and across * (width + 2) <= room.width else 1
                lift = int(rows * (height + 2) <= room.height)
                return Spread(Size(width, height), gap, across, rows, lift)
    return Spread(_ONE_ROW, 1, room.width // 4 - 1, max(room.height // 2, 1), 0)


class CardHand(HandWidget[Held]):
    """The viewer's cards, side by side. Those that can be played stand higher, with an edge."""

    def is_crowded(self, cards: int) -> bool:
        """Whether so many cards are shown at one of the smallest sizes, in several rows."""
        return bool(self.size) and spread(cards, self.size).card.height <= 2

    def paint_hand(self, canvas: Canvas, hand: Held) -> None:
        canvas.landmarks["seat", hand.seat] = Offset(canvas.width // 2 - 2, 2)
        layout = spread(len(hand.cards), canvas.size)
        step = layout.card.width + layout.gap
        left = (canvas.width - layout.across * step + layout.gap) // 2
        top = (canvas.height - layout.rows * layout.pitch) // 2
        slots = _slots(hand.cards, headed=layout.card == _ONE_ROW)
        page = layout.across * layout.rows
        first = slots.index(hand.selected[0]) // page * page if hand.selected else 0
        for number, place in enumerate(slots[first : first + page]):
            row, column = divmod(number, layout.across)
            slot = Region(left + column * step, top + row * layout.pitch, step, layout.pitch)
            if isinstance(place, int):
                _paint_slot(canvas, slot, layout, hand, place)
            else:
                name = colour_label(place, layout.card.width)
                canvas.put(slot.x, slot.y + 1, name, SHADES[place].text)
        before, after = slots[:first][::-1], slots[first + page :]
        for beyond, x, arrow in (before, 0, "◀"), (after, canvas.width - 1, "▶"):
            if places := [place for place in beyond if isinstance(place, int)]:
                canvas.stamp(x, 0, arrow * canvas.height, "accent")
                canvas.spot(Region(x, 0, 1, canvas.height), places[0])


def _slots(cards: Sequence[Card], *, headed: bool) -> list[int | Colour]:
    """The place of each card in the hand and, if `headed`, each colour before its first card."""
    slots: list[int | Colour] = []
    for place, card in enumerate(cards):
        if headed and (colour := colour_of(card)) and colour not in slots:
            slots.append(colour)
        slots.append(place)
    return slots


def _paint_slot(canvas: Canvas, slot: Region, layout: Spread, hand: Held, place: int) -> None:
    card = hand.cards[place]
    playable = card in hand.playable
    area = Region(slot.x, slot.y + 1 + (0 if playable else layout.lift), *layout.card)
    canvas.paste(area, paint_card, card)
    canvas.spot(Region(slot.x, slot.y, area.width, slot.height), place)
    has_foot = area.bottom < (canvas.height if layout.rows == 1 else slot.bottom)
    if place in hand.selected[:1]:  # a thrown card flies from where it stood
        canvas.landmarks["seat", hand.seat] = Offset(area.x + area.width // 2 - 2, area.y + 1)
    # A small card keeps the edge under it when selected, which spares a row at every key.
    keeps_edge = playable and has_foot and area.height <= SMALL.height
    if place in hand.selected:
        _paint_frame(canvas, area, foot=has_foot and not keeps_edge, thick=layout.gap > 1)
    if keeps_edge or (playable and place not in hand.selected):
        edge = "─" if _in_lines(canvas) else "▀" if has_foot else "▄"
        canvas.put(area.x, area.bottom if has_foot else area.y - 1, edge * area.width)
    if place in hand.new:
        # With no foot for its edge, a card that can be played is told by its solid tag.
        is_solid = playable or bool(layout.lift) or not hand.playable
        _paint_new(canvas, area, _TAGS[is_solid])
    if place in hand.basket:
        number = str(hand.basket.index(place) + 1)
        if has_foot:
            badge = Region(area.x + (area.width - 3) // 2, area.bottom, 3, 1)
        else:
            badge = Region(area.x, area.y - 1, area.width, 1)
        canvas.erase(badge)  # it takes the place of any arrow or tag
        text = aligned(number, badge.width, "centre")
        canvas.put(*badge.offset, text, "on-accent", "accent", bold=True)


def _in_lines(canvas: Canvas) -> bool:
    """Whether edges are drawn as lines. With few colours, blocks would run into the card."""
    return canvas.ascii or not canvas.shades


def _paint_frame(canvas: Canvas, card: Region, *, foot: bool, thick: bool) -> None:
    """Paint the accent round a card. It is all one pen, so that a cursor move is few bytes."""
    top, bottom = ("━", "━") if _in_lines(canvas) else ("▄", "▀")
    side = top * ((card.width - 1) // 2)
    canvas.put(card.x, card.y - 1, side + "▼" * (2 - card.width % 2) + side, "accent")
    if foot:
        canvas.put(card.x, card.bottom, bottom * card.width, "accent")
    for x, (above, edge, below) in (card.x - 1, "▗▐▝"), (card.right, "▖▌▘"):
        if _in_lines(canvas):
            above, edge, below = " │ "
        elif thick or canvas.chars[card.y][x] in "▐▌":  # a selected twin has the other half
            above, edge, below = "▄█▀"
        canvas.stamp(x, card.y - 1, above + edge * card.height + below * foot, "accent")


def _paint_new(canvas: Canvas, card: Region, tones: tuple[Tone, Tone]) -> None:
    """Paint the tag of a card that has just been drawn, on the row above it."""
    word = cut(pgettext("on a card just drawn, in three cells", "new"), card.width).rstrip()
    ink, paper = tones
    tag = Region(card.x, card.y - 1, card.width, 1)
    canvas.erase(tag, paper)
    canvas.centre(tag.y, [Span(word, ink, bold=True)], tag)
