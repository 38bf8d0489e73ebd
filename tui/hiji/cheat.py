"""The Cheat menu."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Container
from textual.geometry import Region

from parlour.core.hiji.cards import COPIES, FACES
from parlour.core.hiji.moves import Cheat, CheatDraw, CheatPeek, CheatWin
from parlour.tui.hiji.art import MINI, paint_card
from parlour.tui.paint.canvas import Canvas
from parlour.tui.table.hand import paint_cursor
from parlour.tui.text.hiji.cards import card_name
from parlour.tui.text.screens import WHICH_CARD
from parlour.tui.widgets.base_screen import Dialog
from parlour.tui.widgets.bindings import Bindings, help_and_quit, left_and_right
from parlour.tui.widgets.cursor import stepped
from parlour.tui.widgets.menu import Menu
from parlour.tui.widgets.painted import Clicked, Painted, Pointed

CARDS = list(COPIES)
CHOICES = ("w", "Win at once"), ("p", "Peek at every hand"), ("d", "Pick the card to draw next")


class CheatMenu(Dialog[Cheat]):
    BINDINGS: ClassVar[Bindings] = [
        ("w", "win"),
        ("p", "peek"),
        ("d", "pick"),
        *help_and_quit("app.help('hiji')"),
    ]

    def compose(self) -> ComposeResult:
        yield Menu("Cheat", CHOICES)
        yield self.key_line

    def action_win(self) -> None:
        self.dismiss(CheatWin())

    def action_peek(self) -> None:
        self.dismiss(CheatPeek())

    def action_pick(self) -> None:
        self.app.push_screen(CardPicker(), self._close)

    def _close(self, cheat: Cheat | None) -> None:
        self.dismiss(cheat)  # not returned, since a callback's result is awaited


class Deck(Painted[int]):
    PAPER = "panel"

    def paint(self, canvas: Canvas, value: int) -> None:
        step = min((canvas.width + 1) // len(FACES), MINI.width + 1)
        left = (canvas.width + 1 - step * len(FACES)) // 2
        for index, card in enumerate(CARDS):
            row, column = divmod(index, len(FACES))
            area = Region(left + column * step, 1 + row * (MINI.height + 1), step - 1, MINI.height)
            paint_card(canvas, area, card)
            canvas.spot(area, index)
            if index == value:
                paint_cursor(canvas, area)


class CardPicker(Dialog[Cheat]):
    BINDINGS: ClassVar[Bindings] = [
        *left_and_right("step", "card"),
        ("up", f"step(-{len(FACES)})", "colour"),
        ("down", f"step({len(FACES)})", "colour"),
        ("pageup", f"step(-{len(CARDS)})"),
        ("pagedown", f"step({len(CARDS)})"),
        ("enter", "pick", "pick"),
        *help_and_quit("app.help('hiji')"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._cursor = 0
        self._deck = Deck()

    def compose(self) -> ComposeResult:
        box = Container(self._deck, classes="deck")
        box.border_title = WHICH_CARD
        yield box
        yield self.key_line

    def on_mount(self) -> None:
        self._select(0)

    def action_step(self, step: int) -> None:
        self._select(stepped(self._cursor, step, len(CARDS)))

    def action_pick(self) -> None:
        self.dismiss(CheatDraw(CARDS[self._cursor]))

    def on_pointed(self, message: Pointed) -> None:
        if isinstance(message.spot, int):
            self._select(message.spot)

    def on_clicked(self, message: Clicked) -> None:
        if isinstance(message.spot, int) and self.is_active:
            self._select(message.spot)
            self.app.click_key("enter", message.arrived)

    def _select(self, place: int) -> None:
        self._cursor = place
        self._deck.show(place)
        self.key_line.relabel("enter", card_name(CARDS[place]))
