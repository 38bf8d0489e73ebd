"""Pictures: a few of each game's cards or tiles, and Parlour's name in large letters."""

from parlour.tui.hiji import art as cards
from parlour.tui.mahjong import art as tiles
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.widgets.painted import Painted

EMBLEMS = {"hiji": cards.emblem, "mahjong": tiles.emblem}


class Emblem(Painted[str]):
    """The picture of the game with this name."""

    def paint(self, canvas: Canvas, value: str) -> None:
        EMBLEMS[value](canvas, canvas.region)


class PanelEmblem(Emblem):
    """An emblem inside a panel."""

    PAPER = "panel"


class Sign(Painted[str]):
    """Parlour's name in large letters."""

    def __init__(self) -> None:
        super().__init__("PARLOUR")

    def paint(self, canvas: Canvas, value: str) -> None:
        rows = lettering(value, 2 if canvas.height >= 5 else 1, ascii_only=canvas.ascii)
        canvas.stamp((canvas.width - len(rows[0])) // 2, 0, rows, "gold")
