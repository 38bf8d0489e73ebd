"""Parlour at a person's own terminal, with its games in their own home."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import msgspec

from parlour.core.errors import ParlourError
from parlour.core.history import History
from parlour.core.runner import Clock
from parlour.core.seating import new_game
from parlour.core.store.autosave import Autosave
from parlour.core.store.saves import Saved
from parlour.core.store.store import Store
from parlour.core.table import Table
from parlour.tui import listing
from parlour.tui.controls import Control
from parlour.tui.local import LocalLink
from parlour.tui.screens.games import Games
from parlour.tui.screens.statistics import Statistics
from parlour.tui.shell import Shell


class Parlour(Shell):
    def __init__(
        self,
        store: Store,
        opening: Callable[["Parlour"], object] = Shell.to_lobby,
        pace: str | None = None,
        clock: Clock | None = None,
    ) -> None:
        settings = store.settings.values
        super().__init__(pace or settings.pace, clock)
        self.store = store
        self.last_save: Autosave | None = None
        self.draft.recall(settings)
        self._opening = opening

    def on_mount(self) -> None:
        self.store.on_warning = self.alert
        for warning in self.store.warnings:
            self.alert(warning)
        self._opening(self)

    def on_unmount(self) -> None:
        self.store.on_warning = lambda warning: None

    def first_offer(self) -> Sequence[Control]:
        entries = []
        with self._telling():
            entries = self.store.saves.entries(count=1, unfinished=True)
        return [
            Control(
                "c",
                f"Continue: {listing.company(e)}, {listing.outcome(e)}",
                partial(self.resume, e.id),
            )
            for e in entries
        ]

    def doors(self) -> Sequence[Control]:
        return [
            Control(
                "g",
                "Games",
                lambda: self.push_screen(Games(self.store.saves, self.resume, self.replay_saved)),
            ),
            Control("s", "Statistics", self._show_statistics),
        ]

    def set_pace(self, pace: str) -> None:
        super().set_pace(pace)
        self.store.settings.change(pace=pace)

    def deal(self) -> None:
        draft = self.draft
        self._sit_down(Table(new_game(draft.game, draft.players, draft.options)))
        self.call_after_refresh(self._remember_table)

    def play(self, table: Table, saved: Saved | None = None) -> None:
        header = table.header
        self.draft.adopt(header.game, header.players, header.options)
        self._sit_down(table, saved)

    def play_new(self, table: Table) -> None:
        self.play(table)
        self.call_after_refresh(self._remember_table)

    def _sit_down(self, table: Table, saved: Saved | None = None) -> None:
        save = self.last_save = Autosave(self.store.database, table, saved)
        self.sit_at(LocalLink(save, self.store.keeper, self.clock, self.beat, self.resume))

    def _remember_table(self) -> None:
        draft, settings = self.draft, self.store.settings
        people = [player.name for player in draft.players if not player.is_bot]
        settings.change(
            name=people[0] if len(people) == 1 else settings.values.name,
            game=draft.game.name,
            players=tuple(map(str, draft.players)),
            rules={**settings.values.rules, draft.game.name: msgspec.to_builtins(draft.options)},
        )

    def resume(self, number: int) -> None:
        with self._telling():
            saved = self.store.saves.get(number)
            self.go_on(saved.read(), saved)

    def go_on(self, history: History, saved: Saved | None = None) -> None:
        """Play a game on, or if today's rules cannot, show it."""
        if isinstance(history, Table):
            self.play(history, saved)
        else:
            self.replay(history)

    def replay_saved(self, number: int, history: History | None = None) -> None:
        with self._telling():
            history = history or self.store.saves.get(number).read()
            going = isinstance(history, Table) and not history.over
            self.replay(history, partial(self.resume, number) if going else None)

    def _show_statistics(self) -> None:
        with self._telling():
            self.push_screen(Statistics(self.store.saves.standings()))

    @contextmanager
    def _telling(self) -> Iterator[None]:
        try:
            yield
        except ParlourError as error:
            self.alert(str(error))
