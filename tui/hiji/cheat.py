"""The Cheat menu."""

from textual.app import ComposeResult
from textual.containers import Container
from textual.geometry import Region

from parlour.core.hiji.cards import COPIES, FACES
from parlour.core.hiji.moves import Cheat, CheatDraw, CheatPeek, CheatWin
from parlour.tui.hiji.art import MINI, paint_card
from parlour.tui.language import lazy_pgettext, pgettext
from parlour.tui.paint.canvas import Canvas
from parlour.tui.table.hand import paint_cursor
from parlour.tui.text.hiji.cards import card_name
from parlour.tui.widgets.actions import SIDEWAYS, UP_AND_DOWN, action
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.cursor import FAR, stepped
from parlour.tui.widgets.menu import Menu
from parlour.tui.widgets.painted import Clicked, Painted, Pointed

CARDS = list(COPIES)


class CheatMenu(BaseScreen[Cheat | None]):
    """The menu of cheats, which is dismissed with the one that was chosen."""

    IS_DIALOG = True

    def compose(self) -> ComposeResult:
        yield Menu(self, pgettext("title", "Cheat"))
        yield self.key_line

    @action("w", button=lazy_pgettext("button", "Win at once"))
    def win(self) -> None:
        self.dismiss(CheatWin())

    @action("p", button=lazy_pgettext("button", "Peek at every hand"))
    def peek(self) -> None:
        self.dismiss(CheatPeek())

    @action("d", button=lazy_pgettext("button", "Pick the card to draw next"))
    def pick(self) -> None:
        self.app.push_screen(CardPicker(), self._close)

    def show_help(self) -> None:
        self.app.show_help("hiji")

    def _close(self, cheat: Cheat | None) -> None:
        self.dismiss(cheat)  # not returned, since a callback's result is awaited


class Deck(Painted[int]):
    """One of each card, with the cursor on the place that it is shown."""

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


class CardPicker(BaseScreen[Cheat | None]):
    """The dialog in which a cheat picks the card to draw next."""

    IS_DIALOG = True

    def __init__(self) -> None:
        super().__init__()
        self._cursor = 0
        self._deck = Deck()

    def compose(self) -> ComposeResult:
        box = Container(self._deck, classes="deck")
        box.border_title = pgettext("title", "Which card is drawn next?")
        yield box
        yield self.key_line

    def on_mount(self) -> None:
        self._select(0)

    @action(SIDEWAYS, label=lazy_pgettext("key", "card"))
    def step(self, step: int) -> None:
        self._select(stepped(self._cursor, step, len(CARDS)))

    @action(
        UP_AND_DOWN, also={"pageup": -FAR, "pagedown": FAR}, label=lazy_pgettext("key", "colour")
    )
    def step_colour(self, rows: int) -> None:
        self.step(rows * len(FACES))

    @action("enter", label=lambda self: card_name(CARDS[self._cursor]))
    def pick(self) -> None:
        self.dismiss(CheatDraw(CARDS[self._cursor]))

    def show_help(self) -> None:
        self.app.show_help("hiji")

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
        self.show_actions()
