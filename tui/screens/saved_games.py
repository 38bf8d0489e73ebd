"""The saved games: resume, replay or delete."""

from collections.abc import Callable, Hashable, Sequence

from textual.app import ComposeResult

from parlour.core.game.errors import StoreError
from parlour.core.store.saves import Entry, Saves
from parlour.tui.paint.text import Line, counted, line
from parlour.tui.text import saves as words
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.controls import Ask, Control, up_and_down
from parlour.tui.widgets.page import Page
from parlour.tui.widgets.sheet import Column, Lines, Sheet, Window

COLUMNS = (
    Column("No.", 5, right=True),
    Column("Played", 16),
    Column("Game", 7),
    Column("Players"),
    Column("Result", 15),
)


class Games(Page):
    def __init__(
        self, saves: Saves, resume: Callable[[int], object], replay: Callable[[int], object]
    ) -> None:
        super().__init__()
        self._saves, self._resume, self._replay = saves, resume, replay
        self._window = Window()
        self._entries: Sequence[Entry] = ()  # those in view
        self._doomed: Entry | None = None  # asked about, not yet deleted
        self._top_line, self._sheet = TopLine(), Sheet(id="body")

    def parts(self) -> ComposeResult:
        yield from (self._top_line, self._sheet, self.prompt_bar, self.key_line)

    @property
    def _entry(self) -> Entry | None:
        place = self._window.cursor - self._window.first
        return self._entries[place] if place < len(self._entries) else None

    def show_cursor(self) -> None:
        window = self._window
        try:
            count = self._saves.count()
            room = window.fit(count, self.app.size.height - 4)
            self._entries = self._saves.entries(window.first, room)
        except StoreError as error:
            count, self._entries = 0, ()
            self.app.alert(str(error))
        self._top_line.show(Heading("Games", "the latest first", line(counted(count, "game"))))
        rows = [_cells(entry) for entry in self._entries]
        empty = "No games yet. Every game that you play is saved here."
        self._sheet.show(Lines(COLUMNS, rows, window.first, window.cursor, empty))

    def ask(self) -> Ask:
        leave = self.ways_out()
        if doomed := self._doomed:
            buttons = [
                Control("n", "Keep it", self._spare),
                Control("y", "Delete it", lambda: self._delete(doomed)),
            ]
            counts = " It leaves the statistics too." if doomed.over and not doomed.practice else ""
            text = line(f"Delete game {doomed.id} for good?", counts, bold=True)
            return Ask(
                text,
                buttons,
                [Control("escape", "back", self._spare), *self.help_and_quit()],
                choosing=True,
            )
        if (entry := self._entry) is None:
            return Ask(keys=leave)
        replay = Control("r", "Replay", lambda: self._replay(entry.id))
        resume = Control("enter", "Resume", lambda: self._resume(entry.id))
        buttons = [replay._replace(key="enter")] if entry.over else [resume, replay]
        buttons.append(Control("d", "Delete", lambda: self._doom(entry)))
        keys = [
            *up_and_down("choose", self._window.move, page=len(self._entries)),
            Control("home", None, lambda: self._window.move(-self._window.cursor)),
            Control("end", None, lambda: self._window.move(1 << 60)),
            buttons[0]._replace(label=str(buttons[0].label).lower()),
            replay._replace(label=None),
            Control("delete", None, buttons[-1].action),
            *leave,
        ]
        practice = ", practice" if entry.practice else ""
        return Ask(line(words.company(entry), practice, ink="soft"), buttons, keys, 0, stacked=True)

    def click(self, spot: Hashable) -> None:
        if isinstance(spot, int) and not self._doomed:
            if spot == self._window.cursor:
                self.press("enter")
            self._window.cursor = spot

    def _doom(self, entry: Entry) -> None:
        self._doomed, self.choice = entry, 0

    def _spare(self) -> None:
        self._doomed = None

    def _delete(self, entry: Entry) -> None:
        self._doomed = None
        try:
            self._saves.delete(entry.id)
        except StoreError as error:
            self.app.alert(str(error))


def _cells(entry: Entry) -> list[Line]:
    return [
        line(str(entry.id), ink="soft"),
        line(words.when(entry), ink="soft"),
        line(entry.game.title if entry.game else "", bold=True),
        line(words.who(entry)),
        line(words.outcome(entry), ink="text" if entry.over else "gold"),
    ]
