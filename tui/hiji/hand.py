"""The player's cards."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from parlour.core.hiji.cards import COLOURS, Card, colour_of
from parlour.tui.hiji.art import LARGE, SMALL, paint_card
from parlour.tui.paint.canvas import Canvas
from parlour.tui.table.hand import HandWidget, paint_cursor
from parlour.tui.text.hiji.inline import SHADES, label

NARROWEST = 3  # the columns of an overlapped card that still show its face


class Held(NamedTuple):
    seat: int
    cards: Sequence[Card]
    selected: Sequence[int]  # the card under the cursor, and its twins in the throw
    playable: Collection[Card] | None  # None while it is another's turn
    basket: Sequence[int] = ()  # the cards of a wider throw, in their order


class CardHand(HandWidget[Held]):
    """Cards that can be played stand higher. Many cards overlap, and very many lie in rows."""

    def paint_hand(self, canvas: Canvas, hand: Held) -> None:
        canvas.landmarks["seat", hand.seat] = Offset(canvas.width // 2 - 2, 2)
        if self.needs_rows(len(hand.cards)):
            self._paint_rows(canvas, hand)
        else:
            self._paint_fan(canvas, hand, *self._spread(len(hand.cards)))

    def needs_rows(self, cards: int) -> bool:
        return bool(self.size) and self._spread(cards)[1] < NARROWEST

    def _spread(self, cards: int) -> tuple[Size, int]:
        """The size of a card, and the columns from one to the next."""
        size = LARGE if self.size.height >= LARGE.height + 3 else SMALL
        room = self.size.width - 2 - size.width
        return size, min(room // max(cards - 1, 1), size.width + 1)

    def _paint_fan(self, canvas: Canvas, held: Held, size: Size, step: int) -> None:
        count = len(held.cards)
        left = (canvas.width - step * (count - 1) - size.width) // 2
        for index, card in enumerate(held.cards):
            playable = held.playable is not None and card in held.playable
            area = Region(left + index * step, 1 if playable else 2, *size)
            visible = size.width if index == count - 1 and step <= size.width else step
            dim = held.playable is not None and not playable
            # A card that stands at another height would leave a ledge of this one in view.
            canvas.fill(Region(area.x, 1, size.width, size.height + 1), "felt")
            paint_card(canvas, area, card, dim=dim, visible=visible)
            width = min(visible, size.width)
            canvas.spot(Region(area.x, 0, width, canvas.height), index)
            if index in held.selected:
                paint_cursor(canvas, Region(area.x, area.y, width, size.height))
            if index in held.basket:
                number = f" {held.basket.index(index) + 1} "
                canvas.put(
                    area.x + (width - 3) // 2, area.bottom, number, "on-gold", "gold", bold=True
                )

    def _paint_rows(self, canvas: Canvas, held: Held) -> None:
        rows = {
            colour: list(cards)
            for colour, cards in groupby(enumerate(held.cards), lambda item: colour_of(item[1]))
        }
        longest = max(map(len, rows.values()))
        step = 5 if 5 * longest + 8 <= canvas.width else 4 if 4 * longest + 8 <= canvas.width else 3
        margin = 7 if step > 3 else 2
        left = max((canvas.width - step * longest - margin - 1) // 2, 0)
        spacing = 2 if canvas.height >= 11 else 1
        top = (canvas.height - 4 * spacing) // 2
        for row, colour in enumerate((*COLOURS, None)):
            y, shades, word = top + row * spacing, SHADES[colour], colour or "wild"
            canvas.put(left, y, word if margin > 2 else word[0].upper(), shades.text, bold=True)
            for place, (index, card) in enumerate(rows.get(colour, ())):
                x = left + margin + 1 + place * step
                playable = held.playable is not None and card in held.playable
                text = label(card).center(step - 1)
                if held.playable is None or playable:
                    canvas.put(x, y, text, shades.ink, shades.paper, bold=True)
                else:
                    canvas.put(x, y, text, shades.text, "panel")
                canvas.spot(Region(x, y, step - 1, 1), index)
                if index in held.basket:
                    canvas.put(x, y, text, "on-gold", "gold", bold=True)
                    canvas.put(x - 1, y, "+", "gold")
                if index in held.selected:
                    canvas.put(x - 1, y, "▶", "gold")
                    canvas.put(x, y, text, "ink", "ivory", bold=True)
