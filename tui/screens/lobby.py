"""The first screen: go on with a game, start one, or look at something else."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual import events, getters
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from parlour.core.games import GAMES, SEATS
from parlour.styles import stylesheet
from parlour.tui.language import _, lazy, lazy_pgettext, ngettext, pgettext
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Span, line, shortened
from parlour.tui.screens.emblems import PanelEmblem, Sign
from parlour.tui.terminal.cells import padded
from parlour.tui.text.games import game_title
from parlour.tui.widgets.actions import (
    BY_THE_PAGE,
    CHOOSE,
    CONFIRM,
    SIDEWAYS,
    UP_AND_DOWN,
    Action,
    action,
)
from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.cursor import stepped

LONGEST_LABEL = 74
BLURBS = {
    "hiji": lazy("Shed your cards, call the last."),
    "mahjong": lazy("Make four sets and a pair."),
}


class KeyButton(Static, can_focus=True):
    """A label with its key beside it, or on a phone beneath it."""

    COMPONENT_CLASSES: ClassVar[set[str]] = {"key-button--key"}
    app = getters.app(BaseApp)

    def __init__(self, choice: Action) -> None:
        super().__init__()
        self.choice = choice

    def render(self) -> Content:
        label = padded(shortened(self.choice.button, LONGEST_LABEL))
        key = Content(self.choice.key).stylize(self.get_visual_style("key-button--key"))
        if self.app.on_a_phone:
            return Content.assemble(shortened(label, self.size.width), "\n", key)
        return Content.assemble(f" {label} ", key, " ")

    def on_mouse_move(self) -> None:
        self.focus()

    def on_click(self, event: events.Click) -> None:
        self.app.click_key(self.choice.key, event.time)


class GamePanel(Vertical, can_focus=True):
    """A game's picture and a few words about it. Choosing it sets up a table."""

    app = getters.app(BaseApp)

    def __init__(self, game: str, set_up: Callable[[str], object]) -> None:
        super().__init__()
        self.choice = Action("", lambda: set_up(game), pgettext("key", "set up a table"))
        self._game = game
        self._caption = Static()

    def compose(self) -> ComposeResult:
        self.watch_has_focus(self.has_focus)
        yield PanelEmblem(self._game)
        yield self._caption

    def watch_has_focus(self, has_focus: bool) -> None:
        super().watch_has_focus(has_focus)
        name = game_title(self._game)
        title = Span(f"▶ {name} ◀", "accent", True) if has_focus else Span(name, bold=True)
        seats = SEATS[self._game]
        players = ngettext("{least} to {most} player", "{least} to {most} players", seats[-1])
        players = players.format(least=seats[0], most=seats[-1])
        caption = line(title, f"\n{BLURBS[self._game]}\n", Span(players, "soft"))
        self._caption.update(styled(caption), layout=False)

    def on_mouse_move(self) -> None:
        self.focus()

    def on_click(self) -> None:
        self.app.after_click(self.choice.do)


class Lobby(BaseScreen[None]):
    """Three rows of choices: what is offered to this person, the games, and the other screens."""

    # Its own small stylesheet, so that the first frame does not wait for the other screens'.
    STYLESHEETS = ()
    DEFAULT_CSS = stylesheet("lobby").read_text("utf-8")
    AUTO_FOCUS = ""
    WITHOUT = ("escape",)

    def __init__(
        self,
        offers: Callable[[], Sequence[Action]],
        others: Sequence[Action],
        set_up: Callable[[str], object],
        last_game: str,
    ) -> None:
        """`offers` gives one game to continue, or several lessons, or nothing.

        Each of those and of the `others` has a button, and a label for Enter while in focus.
        """
        super().__init__()
        self._find_offers = offers
        self._offers = [KeyButton(each) for each in offers()]
        self._games = [GamePanel(name, set_up) for name in GAMES]
        self._others = [KeyButton(other) for other in others]
        self._last_game = list(GAMES).index(last_game)
        self._offer_row = HorizontalGroup(*self._offer_widgets(), id="offers")

    def compose(self) -> ComposeResult:
        yield Sign()
        yield self._offer_row
        yield HorizontalGroup(*self._games, id="games")
        yield HorizontalGroup(*self._others, id="others")
        yield self.key_line

    def on_mount(self) -> None:
        self.set_focus(self._offers[0] if len(self._offers) == 1 else self._games[self._last_game])

    async def on_screen_resume(self) -> None:
        """Renew the offers, since a game may have been deleted or finished meanwhile."""
        offers = self._find_offers()
        if [each.button for each in offers] != [old.choice.button for old in self._offers]:
            had_focus = self.focused in self._offers
            self._offers = [KeyButton(each) for each in offers]
            self.set_focus(self._games[0] if had_focus else self.focused)
            await self._offer_row.remove_children()
            await self._offer_row.mount_all(self._offer_widgets())
            if had_focus and self._offers:
                self.set_focus(self._offers[0])
        for button, each in zip(self._offers, offers, strict=True):
            button.choice = each

    def _offer_widgets(self) -> Sequence[Widget]:
        motto = _("cards and tiles, with friends or against the computer")
        return self._offers or [Static(styled(line(motto, ink="soft")), id="motto")]

    def actions(self) -> list[Action]:
        buttons = (each.choice._replace(label="") for each in (*self._offers, *self._others))
        return [*super().actions(), *buttons]

    def _rows(self) -> tuple[list[Sequence[Widget]], int]:
        """The rows of choices, and the place of the row that has the focus."""
        rows: list[Sequence[Widget]] = [self._games, self._others]
        if self.app.on_a_phone:
            rows = [*([game] for game in self._games), self._others[:3], self._others[3:]]
        rows = [row for row in (self._offers, *rows) if row]
        return rows, next(place for place, row in enumerate(rows) if self.focused in row)

    @action(SIDEWAYS, label=CHOOSE)
    def step_across(self, step: int) -> None:
        rows, place = self._rows()
        row = rows[place]
        if len(row) == 1:
            self.set_focus(self._games[step > 0])
        else:
            self.set_focus(row[stepped(row.index(self.focused), step, len(row))])

    @action(UP_AND_DOWN, also=BY_THE_PAGE, label=lazy_pgettext("key", "row"))
    def step_down(self, step: int) -> None:
        rows, place = self._rows()
        self.set_focus(rows[stepped(place, step, len(rows))][0])

    @action("enter", label=lambda self: self._enter_label)
    def confirm(self) -> None:
        if self._chosen:
            self._chosen.do()

    @property
    def _enter_label(self) -> str:
        return self._chosen.label if self._chosen else str(CONFIRM)

    @property
    def _chosen(self) -> Action | None:
        return self.focused.choice if isinstance(self.focused, KeyButton | GamePanel) else None
