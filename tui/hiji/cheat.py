"""The Cheat menu."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.geometry import Region

from parlour.core.hiji.cards import COPIES, FACES
from parlour.core.hiji.moves import Cheat, CheatDraw, CheatPeek, CheatWin
from parlour.tui.hiji.art import MINI, paint_mini
from parlour.tui.paint.canvas import Canvas
from parlour.tui.table.hand import paint_cursor
from parlour.tui.table.menu import Dialog, Menu, paint_box
from parlour.tui.text.hiji.cards import card_name
from parlour.tui.widgets.controls import Ask, Control, arrows, stepped, up_and_down
from parlour.tui.widgets.painted import Painted

CARDS = list(COPIES)


class CheatMenu(Menu):
    def __init__(self, cheat: Callable[[Cheat], None]) -> None:
        def chosen(move: Cheat) -> None:
            self.app.pop_screen()
            cheat(move)

        choices = [
            Control("w", "Win at once", lambda: chosen(CheatWin())),
            Control("p", "Peek at every hand", lambda: chosen(CheatPeek())),
            Control(
                "d", "Pick the card to draw next", lambda: self.app.switch_screen(Picker(cheat))
            ),
        ]
        super().__init__("Cheat", lambda: choices, "hiji")


class Deck(Painted[int]):
    PAPER = "panel"

    def paint(self, canvas: Canvas, value: int) -> None:
        paint_box(canvas, "Which card goes on top of the pile?")
        for index, card in enumerate(CARDS):
            row, column = divmod(index, len(FACES))
            area = Region(3 + column * (MINI.width + 1), 2 + row * (MINI.height + 1), *MINI)
            paint_mini(canvas, area.x, area.y, card)
            canvas.spot(area, index)
            if index == value:
                paint_cursor(canvas, area)


class Picker(Dialog):
    def __init__(self, cheat: Callable[[Cheat], None]) -> None:
        super().__init__()
        self._cheat = cheat

        self._deck = Deck()

    def parts(self) -> ComposeResult:
        yield self._deck
        yield self.key_line

    def show_cursor(self) -> None:
        self._deck.show(self._cursor)

    def ask(self) -> Ask:
        def move(step: int) -> None:
            self._cursor = stepped(self._cursor, step, len(CARDS))

        keys = [
            *arrows("card", move),
            *up_and_down("colour", lambda rows: move(rows * len(FACES))),
            Control("enter", card_name(CARDS[self._cursor]), self._pick),
            Control("escape", "back", self.app.pop_screen),
            *self.help_and_quit("hiji"),
        ]
        return Ask(keys=keys)

    def _pick(self) -> None:
        self.app.pop_screen()
        self._cheat(CheatDraw(CARDS[self._cursor]))
