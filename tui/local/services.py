"""Parlour at a person's own terminal, with its games in their own home."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from parlour.core.game.advice import Advice
from parlour.core.game.options import TableOptions, non_default
from parlour.core.game.protocols import AnyGame, Move
from parlour.core.games import GAMES
from parlour.core.play.clock import Clock
from parlour.core.play.history import Header, History
from parlour.core.play.new_game import new_game
from parlour.core.play.players import Player
from parlour.core.play.rivalry import Rivalries
from parlour.core.play.sitting import Sitting
from parlour.core.play.table import Table
from parlour.core.store.autosave import Autosave
from parlour.core.store.saved_link import SavedLink
from parlour.core.store.saves import Saved
from parlour.core.store.store import Store
from parlour.tui.app import Parlour
from parlour.tui.language import _, lazy_pgettext, pgettext
from parlour.tui.terminal.abilities import Abilities
from parlour.tui.text.games import game_title
from parlour.tui.text.phrases import worded
from parlour.tui.widgets.actions import Action, action, offered_by

if TYPE_CHECKING:
    from parlour.core.practice.review import Review

_LEARN = {
    "hiji": lazy_pgettext("key", "learn hiji"),
    "mahjong": lazy_pgettext("key", "learn mahjong"),
}


class LocalPlay:
    """The services of a person's own Parlour: saved games, settings that are kept, and practice."""

    animates = True
    may_suspend = True

    def __init__(
        self,
        store: Store,
        opening: Callable[["LocalPlay"], object],
        abilities: Abilities,
        pace: str | None = None,
        clock: Clock | None = None,
    ) -> None:
        settings = store.settings.values
        self.app = Parlour(self, abilities, replace(settings, pace=pace or settings.pace), clock)
        self.app.table_form.recall(settings)
        self.store = store
        self.practice = self
        self.last_save: Autosave | None = None
        self._opening = opening
        self._sitting: Sitting | None = None  # before the last save's game, until its table is left
        self._replayed: tuple[History | None, int | None] = None, None  # a save, and its number
        self._broken: set[int] = set()  # saves that could not be played on
        self._stop_listening: Callable[[], object] = lambda: None  # to the store's warnings

    async def start(self) -> None:
        self._stop_listening = self.store.listen(lambda warning: self.app.alert(worded(warning)))
        self._opening(self)

    def stop(self) -> None:
        self._stop_listening()

    def to_lobby(self) -> None:
        from parlour.tui.screens.lobby import Lobby

        self._sitting = None
        others = list(offered_by(self))
        self.app.go_to(Lobby(self._offers, others, self.app.set_up, self.app.table_form.game_name))

    def _offers(self) -> Sequence[Action]:
        """A game to continue, or else the lessons if no game has been played."""
        from parlour.tui.text.saves import continue_saved

        go_on = pgettext("key", "continue")
        for save in reversed(self.store.unsaved_games):
            if not save.table.over:
                game = game_title(save.table.header.game.name)
                button = _("Continue: {game}, not saved yet").format(game=game)
                return [Action("c", partial(self._open_table, save), go_on, button)]
        with self.app.alerting():
            for entry in self.store.saves.entries(count=len(self._broken) + 3, unfinished=True):
                if entry.game and entry.id not in self._broken:
                    resume = partial(self.resume, entry.id)
                    return [Action("c", resume, go_on, continue_saved(entry))]
            if not self.store.saves.entries(count=1):
                return [self._lesson(game) for game in GAMES]
        return []

    def _lesson(self, game: str) -> Action:
        button = pgettext("button", "Learn {game}").format(game=game_title(game))
        return Action(game[0], partial(self._teach, game), str(_LEARN[game]), button)

    def rivalries(self, game: AnyGame, name: str) -> Rivalries:
        return self.store.saves.rivalries(game, name)

    def keep_preferences(self, changes: Mapping[str, object]) -> None:
        self.store.settings.change(**changes)

    def deal(self) -> None:
        form = self.app.table_form
        self.deal_like(Header(form.game, tuple(form.players), form.options))
        self._keep_table(form.game, form.players, form.options)

    def deal_like(self, header: Header) -> None:
        dealt = new_game(header.game, header.players, header.options)
        if self._sitting and self.last_save:
            last = self.last_save.table
            goes_on = (last.header.game, last.header.players) == (header.game, header.players)
            so_far = self._sitting.after(last.whole_board)
            self._sitting = so_far.reseated(header.players, dealt.players) if goes_on else None
        self.play(Table(dealt))

    def play(self, table: Table, saved: Saved | None = None, *, daily_deal: str = "") -> None:
        save = Autosave(self.store.database, table, saved)
        save.notes |= {"daily_deal": daily_deal} if daily_deal else {}
        self._open_table(save)

    def try_again(self, table: Table, mistake: Advice[Move], seat: int) -> None:
        """Open the position of a mistake over the review, so that Esc comes back to that."""
        from parlour.core.practice.second_try import SecondTryLink

        link = SecondTryLink(table, mistake, seat, self.app.clock, self.app.think_seconds)
        self.app.sit_at(link, on_top=True)

    def keep_review(self, review: "Review") -> None:
        """Keep the review with its game, if that is a saved one."""
        from parlour.tui.local.own_mistakes import keep_review

        if (number := self._save_number(review.history)) is not None:
            with self.app.alerting():
                keep_review(self.store, number, review)

    def _save_number(self, history: History) -> int | None:
        """The number of a game's save, which is known for the last played and the last replayed."""
        if self.last_save and self.last_save.table is history:
            return self.last_save.id
        replayed, number = self._replayed
        return number if replayed is history else None

    def _open_table(self, save: Autosave) -> None:
        self.last_save = save
        app = self.app
        self._sitting = self._sitting or Sitting()
        retry = self.store.save_retry
        link = SavedLink(save, retry, app.clock, app.think_seconds, self.resume, self._sitting)
        app.sit_at(link)

    def remember_table(self, game: AnyGame, players: Sequence[Player]) -> None:
        """Offer these players at the next set-up. Rules that a command gave are for one run."""
        form = self.app.table_form
        form.game = game
        form.adopt(game, players, form.options)
        self._keep_table(game, players)

    def _keep_table(
        self, game: AnyGame, players: Sequence[Player], options: TableOptions | None = None
    ) -> None:
        """Write the table into the settings, once the first frame of its game is out."""
        settings = self.store.settings
        people = [player.name for player in players if not player.is_bot]
        rules = {game.name: non_default(options)} if options else {}
        self.app.call_after_refresh(
            settings.change,
            name=people[0] if len(people) == 1 else settings.values.name,
            game=game.name,
            players=tuple(map(str, players)),
            rules=settings.values.rules | rules,
        )

    def resume(self, number: int) -> None:
        """Go on with the save of this number."""
        if unsaved := [save for save in self.store.unsaved_games if save.id == number]:
            self._open_table(unsaved[0])
            return
        self._broken.add(number)  # until it has been read without a fault
        with self.app.alerting():
            saved = self.store.saves.get(number)
            history = saved.read_sound_part(self.store.warn)
            if not history.objection:
                self._broken.remove(number)
            self.go_on(history, saved)

    def go_on(self, history: History, saved: Saved | None = None) -> None:
        """Play a game on, or if today's rules cannot, show it."""
        if isinstance(history, Table):
            self.play(history, saved)
        else:
            self.app.replay(history)

    def replay(self, history: History, number: int | None = None) -> None:
        """Open a game's replay. `number` is that of its save, if it has one."""
        self._replayed = history, number
        unfinished = isinstance(history, Table) and not history.over
        self.app.replay(history, partial(self.resume, number) if number and unfinished else None)

    def replay_saved(self, number: int) -> None:
        with self.app.alerting():
            self.replay(self.store.saves.get(number).read_sound_part(self.store.warn), number)

    # The lobby's buttons. Each screen is loaded only when asked for, which spares the first frame.

    def _teach(self, game: str) -> None:
        from parlour.tui.exercises import teach

        teach(self.app, GAMES[game])

    @action("p", label=lazy_pgettext("key", "practice"), button=lazy_pgettext("button", "Practice"))
    def _show_practice(self) -> None:
        from parlour.tui.exercises import exercises
        from parlour.tui.local import own_mistakes
        from parlour.tui.screens.practice import PracticeScreen

        name = self.store.settings.values.name
        mistakes = own_mistakes.exercise(self.app, self.store)
        self.app.push_screen(PracticeScreen(exercises(self.app, self.play, name, mistakes)))

    @action("g", label=lazy_pgettext("key", "games"), button=lazy_pgettext("button", "Games"))
    def _show_games(self) -> None:
        from parlour.tui.screens.saved_games import SavedGames

        self.app.push_screen(SavedGames(self.store.saves, self.resume, self.replay_saved))

    @action(
        "s", label=lazy_pgettext("key", "statistics"), button=lazy_pgettext("button", "Statistics")
    )
    def _show_statistics(self) -> None:
        from parlour.tui.screens.statistics import Statistics

        with self.app.alerting():
            self.app.push_screen(Statistics(self.store.saves.player_totals()))

    @action("o", label=lazy_pgettext("key", "settings"), button=lazy_pgettext("button", "Settings"))
    def _show_settings(self) -> None:
        self.app.show_preferences()

    @action(
        "f", label=lazy_pgettext("key", "host for friends"), button=lazy_pgettext("button", "Host")
    )
    def _host(self) -> None:
        if sys.platform == "win32":
            from parlour.tui.text.hosting import CannotServe

            self.app.alert(worded(CannotServe.NEEDS_POSIX()))
        else:
            from parlour.tui.local.hosting import host

            host(self.app, self.store)
