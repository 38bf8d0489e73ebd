"""The screens that look back from a table: the last hand's debrief, and one of its decisions."""

from collections.abc import Callable

from textual.app import ComposeResult

from parlour.core.game.protocols import AnyBoard
from parlour.core.play.clock import Delay
from parlour.core.practice.debrief import Debrief
from parlour.core.practice.timeline import Timeline
from parlour.tui.language import lazy_pgettext, pgettext
from parlour.tui.mahjong.all_hands import AllHands, DebriefChanged, PageTurned
from parlour.tui.mahjong.debrief.reader import Reader
from parlour.tui.mahjong.ending import (
    ABOUT_PLAYER,
    ABOUT_STUDY,
    PAGE_KEYS,
    PLAYER,
    STUDY,
    STUDY_KEYS,
    study_keys,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import clipped, line
from parlour.tui.screens.replay import Replay
from parlour.tui.table.view import GameView
from parlour.tui.text.games import game_title
from parlour.tui.text.mahjong.table import summary
from parlour.tui.widgets.actions import Action, action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.button_bar import ButtonBar
from parlour.tui.widgets.painted import Clicked, Painted


class CallToTable(Painted[str]):
    """A bar over the top line, while a shared table is waiting for the person who is reading."""

    DEFAULT_CSS = "CallToTable { layer: over; dock: top; height: 1; display: none; }"
    PAPER = "alarm"

    def __init__(self, call: Callable[[], str]) -> None:
        super().__init__()
        self._call = call
        self._next_look = Delay(self.app.clock)

    def on_mount(self) -> None:
        self._look()

    def on_unmount(self) -> None:
        self._next_look.cancel()

    def _look(self) -> None:
        self.display = bool(words := self._call())
        self.show(words)
        self._next_look.set(1, self._look)

    def paint(self, canvas: Canvas, value: str) -> None:
        canvas.centre(0, clipped(line(value, ink="on-card", bold=True), canvas.width))
        canvas.spot(canvas.region, "escape")


class DecisionReplay(Replay):
    """The replay of what one seat has seen, opened at a decision with the coach showing."""

    def __init__(
        self,
        timeline: Timeline,
        game_view: GameView[AnyBoard],
        show_help: Callable[[], object],
        call: Callable[[], str],
    ) -> None:
        super().__init__(timeline, game_view, show_help, None, None, coach=True)
        self._call = call

    def compose(self) -> ComposeResult:
        yield from (*super().compose(), CallToTable(self._call))


class DebriefScreen(BaseScreen[None]):
    """The debrief of the last hand, over a table that has gone on to the next."""

    DEFAULT_CSS = "DebriefScreen > AllHands { height: 1fr; }"

    def __init__(
        self, reader: Reader, call: Callable[[], str], study: Callable[[Debrief, int], object]
    ) -> None:
        super().__init__()
        self._reader = reader
        self._call = call
        self._study = study
        self._pages = AllHands()

    def compose(self) -> ComposeResult:
        board = self._reader.debrief.view.board
        hand = summary(board, brief=self.app.on_a_phone, with_wall=False)
        heading = Heading(game_title("mahjong"), [pgettext("remark", "the last hand")], hand)
        yield from (TopLine(heading), self._pages, ButtonBar(), self.key_line)
        yield CallToTable(self._call)

    def on_mount(self) -> None:
        self._read()

    def on_unmount(self) -> None:
        self._reader.stop()

    def on_clicked(self, message: Clicked) -> None:
        if isinstance(message.spot, str):
            self.app.click_key(message.spot, message.arrived)

    def _read(self) -> None:
        self._pages.value = self._reader.debrief.view
        self._pages.post_message(DebriefChanged(self._reader.reading).stop())
        self._reader.start(self._read)
        self.show_actions()

    def actions(self) -> list[Action]:
        return study_keys(super().actions(), self._reader)

    @action("enter", button=lazy_pgettext("button", "Back to the game"))
    def go_on(self) -> None:
        self.back()

    @action("b")
    def next_page(self) -> None:
        self._pages.post_message(PageTurned(1, around=True).stop())

    @action(PAGE_KEYS)
    def turn_page(self, pages: int) -> None:
        self._pages.post_message(PageTurned(pages).stop())

    @action(STUDY_KEYS, label=STUDY, help=ABOUT_STUDY)
    def study(self, place: int) -> None:
        self._study(self._reader.debrief, place)

    @action(
        "p", label=PLAYER, help=ABOUT_PLAYER, when=lambda self: self._reader.reading.next_person
    )
    def switch_person(self) -> None:
        self._reader.switch_person()
        self._read()
