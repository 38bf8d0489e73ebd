"""The links to a table in this process, where every person shares the keyboard."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from typing import Any

from parlour.core.game.advice import Advice
from parlour.core.game.errors import Conflict, IllegalMove
from parlour.core.play.clock import Clock
from parlour.core.play.link import Bookmark, Halt, News, Refusal, Update, viewers
from parlour.core.play.players import Player
from parlour.core.play.runner import Runner
from parlour.core.play.table import Table
from parlour.core.practice.lesson import LessonTable
from parlour.core.practice.review import SLIP, judge
from parlour.core.records import record
from parlour.core.store.autosave import Autosave
from parlour.core.store.save_retry import SaveRetry
from parlour.tui.text.phrases import tip, worded
from parlour.tui.text.words import printable


class LocalLink:
    def __init__(self, table: Table, clock: Clock, think_seconds: float) -> None:
        header = table.header
        self.game, self.options = header.game, header.options
        self.players: Sequence[Player] = header.players
        self.seats: Sequence[int] = header.people
        self.notes: Mapping[int, Any] = dict.fromkeys(self.seats)
        self._table = table
        self._runner = Runner(table, clock, think_seconds, self._changed)
        self._tell: Callable[[News], object] = lambda news: None
        self._bookmark = Bookmark()

    @property
    def can_undo(self) -> bool:
        return self._table.can_undo

    def open(self, tell: Callable[[News], object]) -> None:
        self._tell = tell
        self._runner.start()

    def submit(self, seat: int, prompt: int, move: Any, at: float) -> None:
        try:
            self._runner.submit(seat, prompt, move, at)
        except IllegalMove as error:
            self._tell(Refusal(str(error)))

    def shown(self, seat: int, prompt: int) -> None:
        self._runner.shown(seat, prompt)

    def undo(self) -> None:
        try:
            self._table.undo()
        except IllegalMove as error:
            self._tell(Refusal(str(error)))
        else:
            self._runner.start()

    def note(self, seat: int, value: Any) -> None:
        """Only a saved game has anywhere to keep it."""

    def hold(self, held: bool) -> None:
        for seat in self.seats if held else ():
            self._table.stop_clock(seat)
        self._runner.hold(held)

    def wake(self) -> None:
        """Nobody is ever away from a table that waits for them."""

    def set_pace(self, seconds: float) -> None:
        self._runner.think_seconds = seconds

    def record(self) -> str:
        return record.write(self._table)

    def close(self) -> None:
        self._runner.close()

    def _changed(self) -> None:
        self._tell(self._update())

    def _update(self, *remarks: str) -> Update:
        table = self._table
        since, afresh, kept = self._bookmark.advance(table)
        steps = {viewer: table.told(viewer, since) for viewer in viewers(self.seats)}
        prompts = {seat: prompt for seat, prompt in table.prompts.items() if seat in self.seats}
        return Update(steps, prompts, afresh, remarks, kept=kept)


class SavedLink(LocalLink):
    """Nothing is shown before it is saved."""

    def __init__(
        self,
        save: Autosave,
        save_retry: SaveRetry,
        clock: Clock,
        think_seconds: float,
        reopen: Callable[[int], object],
    ) -> None:
        """`reopen` shows a saved game as it stands, if another Parlour has gone on with it."""
        super().__init__(save.table, clock, think_seconds)
        self.notes = {seat: save.notes.get(f"rack {seat}") for seat in self.seats}
        self._save, self._save_retry, self._reopen = save, save_retry, reopen

    def open(self, tell: Callable[[News], object]) -> None:
        self._save_retry.caught_up = self._changed
        super().open(tell)

    def note(self, seat: int, value: Any) -> None:
        if self._save.notes.get(key := f"rack {seat}") != value:
            self._save.notes[key] = value
            self._try_to_save()

    def close(self) -> None:
        if self._save_retry.caught_up == self._changed:
            self._save_retry.caught_up = None
        super().close()

    def _changed(self) -> None:
        if self._try_to_save():
            marks = {
                "practice": self._table.practice,
                "not saved": self._save in self._save_retry.behind,
            }
            title = self._save.notes.get("title")
            self._tell(
                self._update(
                    *([printable(str(title))] if title else []),
                    *(mark for mark in marks if marks[mark]),
                )
            )

    def _try_to_save(self) -> bool:
        try:
            self._save_retry.save(self._save)
        except Conflict as error:
            self.close()
            self._tell(Halt(str(error), lambda: self._reopen(self._save.id or 0)))
            return False
        return True


class LessonLink(LocalLink):
    def __init__(self, table: LessonTable, clock: Clock, think_seconds: float) -> None:
        super().__init__(table, clock, think_seconds)
        self._lesson = table

    def _changed(self) -> None:
        lesson, update = self._lesson, self._update("lesson")
        advised = lesson.scripted if update.prompts else None
        self._tell(update._replace(guidance=lesson.guidance, advised=advised))


class RetryLink(LocalLink):
    """A mistake tried again. It is not saved, and the coach says how the new move compares."""

    def __init__(
        self, table: Table, mistake: Advice[object], seat: int, clock: Clock, think_seconds: float
    ) -> None:
        super().__init__(table, clock, think_seconds)
        self._seat, self._first, self._mistake = seat, len(table.steps), mistake
        self._before = deepcopy(table.board(seat)), table.prompts[seat].moves

    def _changed(self) -> None:
        self._tell(self._update("a second try", "practice")._replace(guidance=self._verdict()))

    def _verdict(self) -> str:
        moves = [step.move for step in self._table.steps[self._first :] if step.seat == self._seat]
        if not moves:
            return f"You chose '{worded(self._mistake.name)}' here. Find a better move."
        if len(moves) > 1:
            return ""
        board, legal = self._before
        made, advice = judge(self.game, board, legal, moves[0])
        if made and made.loss < SLIP:
            return f"Good. {tip(made)}."
        return f"The coach has better. {tip(advice[0])}."
