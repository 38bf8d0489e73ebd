"""The saved games: resume, replay or delete."""

from collections.abc import Callable, Sequence

from textual.app import ComposeResult
from textual.containers import CenterMiddle

from parlour.core.store.saves import Entry, Saves
from parlour.tui.language import _, lazy, lazy_pgettext, ngettext, pgettext
from parlour.tui.paint.text import line
from parlour.tui.screens.game_list import GameRow, game_list
from parlour.tui.text import saves as words
from parlour.tui.text.games import game_title
from parlour.tui.widgets.actions import action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.menu import YesOrNo

NO_GAMES = lazy("No games yet. Every game that you play is saved here.")
REPLAY = lazy_pgettext("button", "Replay")


def _row(entry: Entry) -> GameRow:
    title = game_title(entry.game.name) if entry.game else ""
    result = line(words.outcome(entry), ink="text" if entry.over else "gold")
    return GameRow(words.when(entry), title, words.who(entry), result, str(entry.id))


class SavedGames(BaseScreen[None]):
    """The list of saves. `resume` and `replay` are given the number of the chosen one."""

    def __init__(
        self, saves: Saves, resume: Callable[[int], object], replay: Callable[[int], object]
    ) -> None:
        super().__init__()
        self._saves = saves
        self._resume = resume
        self._replay = replay
        self._top_line = TopLine()
        self._hint_bar = HintBar()
        self._list = game_list(_row, self._fetch, self._moved, NO_GAMES, numbered=True)

    def compose(self) -> ComposeResult:
        yield from (self._top_line, CenterMiddle(self._list), self._hint_bar, self.key_line)

    def on_mount(self) -> None:
        self._reload()

    def on_screen_resume(self) -> None:
        self._reload()

    def on_listing_chosen(self) -> None:
        self.app.after_click(lambda: self.press("enter"))

    @action(
        "enter",
        label=lazy_pgettext("key", "resume"),
        button=lazy_pgettext("button", "Resume"),
        when=lambda self: self._can_resume,
    )
    def resume(self) -> None:
        self._resume(self._entry.id)

    @action(
        "enter",
        also="r",
        label=lazy_pgettext("key", "replay"),
        button=REPLAY,
        when=lambda self: self._is_over,
    )
    def replay_finished(self) -> None:
        self._replay(self._entry.id)

    @action("r", button=REPLAY, when=lambda self: self._can_resume)
    def replay_so_far(self) -> None:
        self._replay(self._entry.id)

    @action(
        "d",
        also="delete",
        button=lazy_pgettext("button", "Delete"),
        when=lambda self: self._list.item,
    )
    def ask_to_delete(self) -> None:
        entry = self._entry
        remark = _("It leaves the statistics too.") if entry.over and not entry.practice else ""
        no, yes = pgettext("button", "Keep it"), pgettext("button", "Delete it")
        title = _("Delete game {number} for good?").format(number=entry.id)
        question = YesOrNo(title, no, yes, remark)
        self.app.push_screen(question, lambda yes: self._delete(entry) if yes else None)

    @property
    def _entry(self) -> Entry:
        assert self._list.item, "every action on a game is offered only while there is one"
        return self._list.item

    @property
    def _can_resume(self) -> bool:
        return bool(self._list.item and not self._list.item.over)

    @property
    def _is_over(self) -> bool:
        return bool(self._list.item and self._list.item.over)

    def _delete(self, entry: Entry) -> None:
        with self.app.alerting():
            self._saves.delete(entry.id)
        self._reload()

    def _reload(self) -> None:
        count = 0
        with self.app.alerting():
            count = self._saves.count()
        total = ngettext("{count} game", "{count} games", count).format(count=count)
        self._top_line.show(
            Heading(pgettext("title", "Games"), [_("the latest first")], line(total))
        )
        self._list.show(count)

    def _fetch(self, first: int, count: int) -> Sequence[Entry]:
        with self.app.alerting():
            return self._saves.entries(first, count)
        return ()

    def _moved(self) -> None:
        self._hint_bar.show(words.description(self._list.item) if self._list.item else "")
        self.show_actions()
