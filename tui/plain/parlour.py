"""What the commands can ask for in lines of text: the lobby, a game, or a game told again."""

from collections.abc import Callable, Sequence
from functools import partial

from parlour.core.game.protocols import AnyGame
from parlour.core.games import GAMES
from parlour.core.play.history import History
from parlour.core.play.new_game import new_game
from parlour.core.play.players import Player, with_three_bots
from parlour.core.play.table import Table
from parlour.core.play.viewpoint import Viewpoint
from parlour.core.store.autosave import Autosave
from parlour.core.store.saved_link import SavedLink
from parlour.core.store.saves import Saved
from parlour.core.store.store import Store
from parlour.tui.plain.choices import as_command, chosen_place
from parlour.tui.plain.clock import StillClock
from parlour.tui.plain.console import Console
from parlour.tui.plain.table import PlainTable
from parlour.tui.plain.voices import VOICES, log_since
from parlour.tui.text import plain as words
from parlour.tui.text.phrases import worded
from parlour.tui.text.saves import continue_saved
from parlour.tui.text.screens import view_only


class PlainParlour:
    def __init__(self, store: Store, console: Console) -> None:
        self.last_save: Autosave | None = None
        self._store = store
        self._console = console
        self._commands: dict[str, Callable[[], object]] = {  # in the lobby and at a table alike
            words.KEEP_PLAIN: partial(self._keep_plain, True),
            words.DROP_PLAIN: partial(self._keep_plain, False),
        }

    def tell_warnings(self) -> None:
        """Those so far, and from now on each as it comes."""
        self._store.listen(lambda warning: self._console.say(worded(warning)))

    def to_lobby(self) -> None:
        offers: dict[str, Callable[[], None]] = {
            words.play_the_bots(game.title): partial(self._deal, game) for game in GAMES.values()
        }
        for entry in self._store.saves.entries(count=1, unfinished=True):
            if entry.game:
                offers[continue_saved(entry)] = partial(self._resume, entry.id)
        names = {name: place for place, name in enumerate(GAMES)}
        while True:
            kept = self._store.settings.values.plain
            self._console.say(
                words.LOBBY, words.HOW_TO_DROP_PLAIN if kept else words.HOW_TO_KEEP_PLAIN
            )
            self._console.offer(list(offers))
            text = self._console.read()
            if command := self._commands.get(as_command(text)):
                command()
            elif (place := names.get(text.lower(), chosen_place(text, list(offers)))) is not None:
                list(offers.values())[place]()
                return

    def go_on(self, history: History, saved: Saved | None = None) -> None:
        """Play a game on, or if today's rules cannot, tell it."""
        if not isinstance(history, Table):
            self.replay(history)
            return
        self.last_save = Autosave(self._store.database, history, saved)
        clock = StillClock()
        link = SavedLink(self.last_save, self._store.save_retry, clock, 0, self._resume)
        PlainTable(link, clock, self._console, self._commands).play()

    def replay(self, history: History, number: int | None = None) -> None:
        """The whole log, as its one person saw it, or else as an onlooker did."""
        header = history.header
        say = self._console.say
        voice = VOICES[header.game.name]
        view = Viewpoint(header.board(header.lone_person), header.players, header.people)
        say(words.who_plays(header.game.title, view))
        for step in history.told(header.lone_person, 0):
            first = view.log_length
            view.add(step)
            say(*log_since(voice, view, first))
            if view.board.ended:
                say(*voice.ending(view), words.standings(view))
        if not view.board.ended:
            say(words.UNFINISHED, *voice.table(view))
        if history.objection:
            say(view_only(history.objection))

    def remember_table(self, game: AnyGame, players: Sequence[Player]) -> None:
        """Lines of text have no set-up screen that would offer it again."""

    def _keep_plain(self, plain: bool) -> None:
        """If the settings cannot be written, the store's warning says so."""
        warnings = len(self._store.warnings)
        self._store.settings.change(plain=plain)
        if len(self._store.warnings) == warnings:
            self._console.say(words.PLAIN_KEPT if plain else words.PLAIN_DROPPED)

    def _deal(self, game: AnyGame) -> None:
        players = with_three_bots(game, self._store.settings.values.name)
        self.go_on(Table(new_game(game, players, game.options())))

    def _resume(self, number: int) -> None:
        saved = self._store.saves.get(number)
        self.go_on(saved.read_sound_part(self._store.warn), saved)
