"""One home's saves and settings, together."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from parlour.core.game.phrases import Phrase
from parlour.core.play.clock import Clock, RealClock
from parlour.core.records import record
from parlour.core.store.autosave import Autosave
from parlour.core.store.database import Database, Locked
from parlour.core.store.home import Home, write_whole
from parlour.core.store.mistakes import Mistakes
from parlour.core.store.phrases import Storage
from parlour.core.store.save_retry import SaveRetry
from parlour.core.store.saves import Saves
from parlour.core.store.settings import SettingsFile

Listener = Callable[[Phrase], object]


class Store:
    """The saves, statistics and settings in one home, and the warnings about them."""

    def __init__(
        self,
        home: Home | None = None,
        clock: Clock | None = None,
        database: str | None = None,
        on_warning: Listener | None = None,
    ) -> None:
        self.home = home or Home.find()
        self.warnings: list[Phrase] = []  # all that the person should be told, oldest first
        self._listeners = [on_warning] if on_warning else []
        path = self.home.data / database if database else self.home.database
        self.database = Database(path, self.warn)
        self.saves = Saves(self.database)
        self.mistakes = Mistakes(self.database)
        self.save_retry = SaveRetry(self.database, clock or RealClock(), self.warn)

    @cached_property
    def settings(self) -> SettingsFile:
        return SettingsFile(self.home.settings, self.warn)

    @property
    def unsaved_games(self) -> list[Autosave]:
        return [save for save in self.save_retry.behind if isinstance(save, Autosave)]

    def close(self) -> None:
        if "settings" in vars(self):
            self.settings.close()
        if error := self.save_retry.close():
            for game in self.unsaved_games if isinstance(error, Locked) else ():
                self.keep_as_record(game.token, record.write(game.table))
            self.save_retry.give_up_writes(error)
        self.database.close()
        self.warnings = list({repr(warning): warning for warning in self.warnings}.values())
        if not self.save_retry.behind:
            past = Storage.NOT_SAVING, Storage.SAVING_AGAIN
            self.warnings = [warning for warning in self.warnings if warning.kind not in past]

    def keep_as_record(self, token: str, text: str, told: Storage = Storage.KEPT_AS_RECORD) -> None:
        """Put a game that the database cannot keep in a file beside it."""
        path = self.home.data / f"unsaved-{token[:8]}.jsonl"
        with suppress(OSError):  # what is wrong with the game has been said
            write_whole(path, text.encode(), 0o600)
            self.warn(told(path=str(path)))

    def listen(self, listener: Listener) -> Callable[[], None]:
        """Tell a screen the warnings so far, and each later one until the result is called."""
        for warning in self.warnings:
            listener(warning)
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def warn(self, warning: Phrase) -> None:
        self.warnings.append(warning)
        for listener in self._listeners:
            listener(warning)
