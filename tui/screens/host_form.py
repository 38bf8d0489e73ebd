"""Before hosting: who may come in, the host's name and the port."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Container, HorizontalGroup, VerticalGroup
from textual.widgets import Static

from parlour.core.game.errors import ParlourError, SetupError
from parlour.core.play.players import NAME_WIDTH, read_name
from parlour.tui.language import lazy_pgettext
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Span, line
from parlour.tui.screens.emblems import emblems
from parlour.tui.text import host_screens as words
from parlour.tui.text.host_screens import WayIn
from parlour.tui.text.phrases import worded
from parlour.tui.text.words import printable
from parlour.tui.widgets.actions import CHOOSE, SIDEWAYS, UP_AND_DOWN, action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, BACK_BUTTON, BaseScreen
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.cursor import stepped
from parlour.tui.widgets.field import Field

LONGEST = {"password": 128, "keys": 1024, "name": NAME_WIDTH, "port": 5}
HIGHEST_PORT = 65535


class HostPlan(NamedTuple):
    name: str
    port: int
    keys: str
    way: WayIn = "machine"
    password: str = ""


class WayCard(Static):
    def __init__(self, way: WayIn, choose: Callable[[WayIn], object]) -> None:
        super().__init__()
        self._way = way
        self._choose = choose

    def show(self, chosen: WayIn) -> None:
        about = words.WAYS[self._way]
        is_chosen = self._way == chosen
        title = (
            Span(f"● {about.title}", "gold", True) if is_chosen else Span(about.title, bold=True)
        )
        self.update(styled(line(title, "\n", Span(about.blurb, "soft"))), layout=False)
        self.set_class(is_chosen, "-chosen")

    def on_click(self) -> None:
        self._choose(self._way)


class Ways(Container, can_focus=True):
    """The cards of the ways in, which take the focus together."""


class LabelledField(HorizontalGroup):
    """A field with its label."""

    def __init__(self, name: str, value: str) -> None:
        super().__init__(classes=f"-{name}")
        self._words, self.help = words.FIELDS[name]
        self.field = Field(LONGEST[name], label=self._words)
        self.field.select_on_focus = name in ("name", "port")  # typing replaces what is offered
        self.field.value = self._offered = printable(value)[: LONGEST[name]]
        self._label = Static()

    def compose(self) -> ComposeResult:
        yield from (self._label, self.field)

    def on_mount(self) -> None:
        self.field.action_end()

    def show(self, current: bool) -> None:
        label = Span(f"▶ {self._words}", "gold", True) if current else Span(f"  {self._words}")
        self._label.update(styled([label]), layout=False)

    def on_click(self) -> None:
        self.screen.set_focus(self.field)
        if self.field.select_on_focus and self.field.value == self._offered:
            self.field.select_all()


class HostForm(BaseScreen[None]):
    STYLESHEETS = "screens", "hosting"
    AUTO_FOCUS = "Ways"

    def __init__(self, plan: HostPlan, open_server: Callable[[HostPlan], Awaitable[None]]) -> None:
        """`open_server` raises a `ParlourError` if it cannot."""
        super().__init__()
        self._way = plan.way
        self._open_server = open_server
        self._cards = [WayCard(way, self._choose) for way in words.WAYS]
        self._ways = Ways(*self._cards)
        self._question = Static(id="question")
        self._rows = {name: LabelledField(name, str(getattr(plan, name))) for name in words.FIELDS}
        self._hint_bar = HintBar()

    def compose(self) -> ComposeResult:
        yield TopLine(Heading("Host", [words.FORM_DETAIL]))
        with Container(id="sheet"):
            yield from (self._question, self._ways)
            yield VerticalGroup(*self._rows.values(), id="fields", classes="panel")
        yield from (emblems(), self._hint_bar, self.key_line)

    def on_mount(self) -> None:
        self._show()

    def on_descendant_focus(self) -> None:
        self._show()

    def _show(self) -> None:
        hint = words.WAYS[self._way].help
        for card in self._cards:
            card.show(self._way)
        for name, row in self._rows.items():
            row.display = name == self._way or name not in words.WAYS
            row.show(row.field is self.focused)
            if row.field is self.focused:
                hint = row.help
        question = Span(f"▶ {words.WHO_MAY_COME} ◀", "gold", True)
        if self.is_typing():
            question = Span(words.WHO_MAY_COME, bold=True)
        self._question.update(styled([question]), layout=False)
        self._hint_bar.show(hint)

    def _choose(self, way: WayIn) -> None:
        self._way = way
        self.set_focus(self._ways)
        self._show()

    @action(SIDEWAYS, label=CHOOSE)
    def step_way(self, step: int) -> None:
        ways = list(words.WAYS)
        self._choose(ways[stepped(ways.index(self._way), step, len(ways))])

    @action(UP_AND_DOWN, also={"tab": 1, "shift+tab": -1}, label=lazy_pgettext("key", "row"))
    def move_focus(self, step: int) -> None:
        fields = [row.field for row in self._rows.values() if row.display]
        stops = [*fields] if self.app.too_small else [self._ways, *fields]  # those that are seen
        place = next((place for place, stop in enumerate(stops) if stop is self.focused), 0)
        self.set_focus(stops[stepped(place, step, len(stops))])

    def is_typing(self) -> bool:
        return isinstance(self.focused, Field)

    def take_text(self, text: str, *, pasted: bool) -> bool:
        """Typing goes straight to the field that the chosen way needs."""
        begins = pasted or (text.isprintable() and text not in "q? ")
        if begins and not self.is_typing() and self._way in self._rows:
            self.set_focus(self._rows[self._way].field)
        if not (isinstance(self.focused, Field) and text.isprintable()):
            return False
        self.focused.insert_text_at_cursor(text)
        return True

    @action(
        "enter",
        label=lazy_pgettext("key", "open"),
        button=lazy_pgettext("button", "Open the parlour"),
    )
    async def open_server(self) -> None:
        try:
            if plan := self._plan():
                self._hint_bar.show(words.OPENING, asks=True)
                await self._open_server(plan)
        except ParlourError as error:
            self._show()
            self.refuse(worded(error))

    @action("escape", label=BACK, button=BACK_BUTTON)
    def back(self) -> None:
        self.app.back()

    def _plan(self) -> HostPlan | None:
        """What the form says, or None if a field must be typed again."""
        password = self._rows["password"].field.value
        keys, name, port = (self._rows[n].field.value.strip() for n in ("keys", "name", "port"))
        if self._way == "password" and not password:
            self._ask_again("password", words.NEEDS_PASSWORD)
        elif self._way == "keys" and not keys:
            self._ask_again("keys", words.NEEDS_KEYS)
        elif not (port.isdecimal() and int(port) <= HIGHEST_PORT):
            self._ask_again("port", words.NEEDS_PORT)
        else:
            try:
                return HostPlan(read_name(name), int(port), keys, self._way, password)
            except SetupError as error:
                self._ask_again("name", worded(error))
        return None

    def _ask_again(self, name: str, reason: str) -> None:
        self.set_focus(self._rows[name].field)
        self.refuse(reason)
