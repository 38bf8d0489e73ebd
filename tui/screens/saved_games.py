"""The saved games: resume, replay or delete."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult

from parlour.core.store.saves import Entry, Saves
from parlour.tui.paint.text import line
from parlour.tui.screens.game_list import GameRow, game_list
from parlour.tui.text import saves as words
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BaseScreen, Dialog
from parlour.tui.widgets.bindings import BACK, Bindings, help_and_quit
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.menu import Menu


def _row(entry: Entry) -> GameRow:
    title = entry.game.title if entry.game else ""
    result = line(words.outcome(entry), ink="text" if entry.over else "gold")
    return GameRow(words.when(entry), title, words.who(entry), result, str(entry.id))


class ConfirmDelete(Dialog[bool]):
    BINDINGS: ClassVar[Bindings] = [
        ("n", "dismiss"),
        ("y", "dismiss(True)"),
        ("left,right", "other_answer"),
        *help_and_quit(),
    ]

    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self._menu = Menu(words.ask_to_delete(entry), [("n", "Keep it"), ("y", "Delete it")])
        if entry.over and not entry.practice:
            self._menu.border_subtitle = words.LEAVES_STATISTICS

    def compose(self) -> ComposeResult:
        yield from (self._menu, self.key_line)

    def action_other_answer(self) -> None:
        self._menu.action_cursor_down()


class SavedGames(BaseScreen):
    BINDINGS: ClassVar[Bindings] = [
        ("enter", "resume", "resume"),
        ("enter", "replay", "replay"),
        ("r", "replay"),
        ("d,delete", "ask_to_delete"),
        BACK,
        *help_and_quit(),
    ]

    def __init__(
        self, saves: Saves, resume: Callable[[int], object], replay: Callable[[int], object]
    ) -> None:
        super().__init__()
        self._saves = saves
        self._resume = resume
        self._replay = replay
        self._top_line = TopLine()
        self._hint_bar = HintBar()
        self._list = game_list(_row, self._fetch, self._moved, words.NO_GAMES, numbered=True)

    def compose(self) -> ComposeResult:
        yield from (self._top_line, self._list, self._hint_bar, self.key_line)

    def on_mount(self) -> None:
        self._reload()

    def on_screen_resume(self) -> None:
        self._reload()

    def on_listing_chosen(self) -> None:
        self.app.after_click(lambda: self.app.run_binding("enter"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        entry = self._list.item
        return entry is not None and not (action == "resume" and entry.over)

    def action_resume(self) -> None:
        if entry := self._list.item:
            self._resume(entry.id)

    def action_replay(self) -> None:
        if entry := self._list.item:
            self._replay(entry.id)

    def action_ask_to_delete(self) -> None:
        if entry := self._list.item:
            self.app.push_screen(
                ConfirmDelete(entry), lambda yes: self._delete(entry) if yes else None
            )

    def _delete(self, entry: Entry) -> None:
        with self.app.alerting():
            self._saves.delete(entry.id)
        self._reload()

    def _reload(self) -> None:
        count = 0
        with self.app.alerting():
            count = self._saves.count()
        self._top_line.show(Heading("Games", words.GAMES_DETAIL, line(words.game_count(count))))
        self._list.show(count)

    def _fetch(self, first: int, count: int) -> Sequence[Entry]:
        with self.app.alerting():
            return self._saves.entries(first, count)
        return ()

    def _moved(self) -> None:
        if entry := self._list.item:
            ways = [("enter", "Replay")] if entry.over else [("enter", "Resume"), ("r", "Replay")]
            self._hint_bar.show(words.description(entry), [*ways, ("d", "Delete")])
        else:
            self._hint_bar.show("", [])
        self.key_line.repaint()
