"""The player's cards."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from parlour.core.hiji.cards import Card
from parlour.styles.palette import Tone
from parlour.tui.hiji.art import paint_card
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import aligned
from parlour.tui.table.hand import HandWidget

# For each height of card, its widths. The first at which the whole hand fits is used.
_WIDTHS = {14: (18, 16), 9: (13, 11, 9), 5: (8, 7, 5), 4: (5, 4, 3), 2: (4, 3), 1: (3,)}


class Held(NamedTuple):
    """The viewer's cards as they are to be shown, with what is selected among them."""

    seat: int
    cards: Sequence[Card]
    selected: Sequence[int]  # the card under the cursor, and its twins in the throw
    playable: Collection[Card]
    basket: Sequence[int] = ()  # the cards of a wider throw, in their order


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
            rows = math.ceil(cards / ((room.width + 1) // (width + 1))) or 1
            if rows * (height + 1) <= room.height:
                across = math.ceil(cards / rows) or 1
                gap = 2 if height > 5 and across * (width + 2) <= room.width else 1
                lift = int(rows * (height + 2) <= room.height)
                return Spread(Size(width, height), gap, across, rows, lift)
    return Spread(Size(3, 1), 1, room.width // 4 - 1, max(room.height // 2, 1), 0)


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
        page = layout.across * layout.rows
        first = hand.selected[0] // page * page if hand.selected else 0
        for place in range(first, min(first + page, len(hand.cards))):
            row, column = divmod(place - first, layout.across)
            slot = Region(left + column * step, top + row * layout.pitch, step, layout.pitch)
            _paint_slot(canvas, slot, layout, hand, place)
        for place, x, arrow in (first - 1, 0, "◀"), (first + page, canvas.width - 1, "▶"):
            if 0 <= place < len(hand.cards):
                canvas.stamp(x, 0, arrow * canvas.height, "gold")
                canvas.spot(Region(x, 0, 1, canvas.height), place)


def _paint_slot(canvas: Canvas, slot: Region, layout: Spread, hand: Held, place: int) -> None:
    card = hand.cards[place]
    playable = card in hand.playable
    selected = place in hand.selected
    area = Region(slot.x, slot.y + 1 + (0 if playable else layout.lift), *layout.card)
    canvas.paste(area, paint_card, card)
    canvas.spot(Region(slot.x, slot.y, area.width, slot.height), place)
    has_foot = area.bottom < (canvas.height if layout.rows == 1 else slot.bottom)
    if playable:
        tone: Tone = "gold" if selected else "text"
        _paint_edge(canvas, area, tone, foot=has_foot, sides=layout.gap > 1)
    if selected:
        middle = area.x + (area.width - 1) // 2
        for y, arrow in ((area.y - 1, "▼"), (area.bottom, "▲"))[: 1 + has_foot]:
            if not playable:
                canvas.put(area.x, y, "━" * area.width, "gold")
            canvas.put(middle, y, arrow * (2 - area.width % 2), "gold")
    if place in hand.basket:
        number = str(hand.basket.index(place) + 1)
        if has_foot:
            badge = Region(area.x + (area.width - 3) // 2, area.bottom, 3, 1)
        else:
            badge = Region(area.right - len(number), slot.y, len(number), 1)
        canvas.erase(badge)  # it takes the place of the cursor's arrow
        canvas.put(
            *badge.offset, aligned(number, badge.width, "centre"), "on-gold", "gold", bold=True
        )


def _paint_edge(canvas: Canvas, card: Region, tone: Tone, *, foot: bool, sides: bool) -> None:
    above, below = ("─", "─") if canvas.ascii else ("▄", "▀")
    canvas.put(card.x, card.y - 1, above * card.width, tone)
    if foot:
        canvas.put(card.x, card.bottom, below * card.width, tone)
    if sides and not canvas.ascii:
        # These never turn gold, which would cost a repaint of every row at each key.
        canvas.stamp(card.x - 1, card.y - 1, "▗" + "▐" * card.height + "▝" * foot, "text")
        canvas.stamp(card.right, card.y - 1, "▖" + "▌" * card.height + "▘" * foot, "text")
