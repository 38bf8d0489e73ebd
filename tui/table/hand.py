"""What the two games' hands share: the curtain, the cursor's marks, and finding pieces."""

from collections.abc import Sequence

from textual.geometry import Region

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Span
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.table.messages import Curtain, HandChanged, HandT
from parlour.tui.terminal.cells import cell_count
from parlour.tui.widgets.painted import Painted

SIGN_WIDTH = 36  # of the sign on the curtain, unless its words need more


class HandWidget(Painted[HandT | Curtain]):
    """The viewer's own cards or tiles, or the curtain that hides them."""

    EXACT_CLICKS = True

    def paint_hand(self, canvas: Canvas, hand: HandT) -> None:
        raise NotImplementedError

    def on_hand_changed(self, message: HandChanged[HandT]) -> None:
        self.show(message.hand)

    def paint(self, canvas: Canvas, value: HandT | Curtain) -> None:
        if isinstance(value, Curtain) and not value.drawn:
            _paint_sign(canvas, value.words)
        elif isinstance(value, Curtain):
            _paint_curtain(canvas, value)
        else:
            self.paint_hand(canvas, value)


def _paint_curtain(canvas: Canvas, curtain: Curtain) -> None:
    for y in range(1, canvas.height):
        canvas.put(0, y, "▌  " * (canvas.width // 3 + 1), "red", "red-dim")
    across = min(max(SIGN_WIDTH, cell_count(curtain.words) + 4), canvas.width)
    sign = Region((canvas.width - across) // 2, canvas.height // 2 - 1, across, 3)
    canvas.fill(sign, "panel")
    canvas.frame(sign, "accent" if curtain.liftable else "line")
    canvas.centre(sign.y + 1, [Span(curtain.words, "accent" if curtain.liftable else "soft", True)])
    if curtain.liftable:
        canvas.spot(sign, "enter")


def _paint_sign(canvas: Canvas, words: str) -> None:
    rows = wrapped([Span(words, "soft")], canvas.width - 4)
    canvas.centre_rows((canvas.height - len(rows)) // 2, rows)


def paint_cursor(canvas: Canvas, area: Region) -> None:
    """Paint a bar above a piece and one below. Sides would cost a repaint of every row between."""
    side = "━" * ((area.width - 1) // 2)
    for y, arrow in (area.y - 1, "▼"), (area.bottom, "▲"):
        if 0 <= y < canvas.height:  # a drill's hand has a row for only one of them
            canvas.put(area.x, y, side + arrow * (2 - area.width % 2) + side, "accent")


def first_copies(held: Sequence[str], wanted: Sequence[str]) -> list[int]:
    """The places in a hand of one copy for each wanted piece."""
    return [
        place for place, name in enumerate(held) if held[:place].count(name) < wanted.count(name)
    ]
