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
from parlour.tui.language import _
from parlour.tui.plain.choices import as_command, chosen_place
from parlour.tui.plain.clock import StillClock
from parlour.tui.plain.console import Console
from parlour.tui.plain.table import PlainTable
from parlour.tui.plain.voices import VOICES, log_since
from parlour.tui.text import plain as words
from parlour.tui.text.games import game_title
from parlour.tui.text.phrases import view_only, worded
from parlour.tui.text.saves import continue_saved
from parlour.tui.text.seats import shown_name


class PlainParlour:
    """The whole program as a conversation, in place of the full screen's app."""

    def __init__(self, store: Store, console: Console) -> None:
        self.last_save: Autosave | None = None
        self._store = store
        self._console = console
        self._commands: dict[str, Callable[[], object]] = {  # in the lobby and at a table alike
            "plain on": partial(self._keep_plain, True),
            "plain off": partial(self._keep_plain, False),
        }

    def tell_warnings(self) -> None:
        """Say the store's warnings so far, and from now on each as it comes."""
        self._store.listen(lambda warning: self._console.say(worded(warning)))

    def to_lobby(self) -> None:
        """Offer each game and the latest unfinished one, and play what is chosen."""
        play = _("Play {game} against three bots")
        offers: dict[str, Callable[[], None]] = {
            play.format(game=game_title(name)): partial(self._deal, GAMES[name]) for name in GAMES
        }
        for entry in self._store.saves.entries(count=1, unfinished=True):
            if entry.game:
                offers[continue_saved(entry)] = partial(self._resume, entry.id)
        names = {name: place for place, name in enumerate(GAMES)}
        while True:
            self._greet()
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
        view = Viewpoint(
            header.board(header.lone_person), header.players, header.people, shown_name
        )
        say(words.who_plays(header.game.name, view))
        for step in history.told(header.lone_person, 0):
            first = view.log_length
            view.add(step)
            say(*log_since(voice, view, first))
            if view.board.ended:
                say(*voice.ending(view), words.standings(view))
        if not view.board.ended:
            say(_("The game is not over."), *voice.table(view))
        if history.objection:
            say(view_only(history.objection))

    def remember_table(self, game: AnyGame, players: Sequence[Player]) -> None:
        """Do nothing: lines of text have no set-up screen that would offer these players again."""

    def _greet(self) -> None:
        greeting = _("Parlour. Type a number, or {quit}. For other players or rules, see {help}.")
        if self._store.settings.values.plain:
            hint = _("To start on the full screen again, type {off}.").format(off="plain off")
        else:
            hint = _("To start in lines of text every time, type {on}.").format(on="plain on")
        self._console.say(greeting.format(quit="quit", help="parlour hiji --help"), hint)

    def _keep_plain(self, plain: bool) -> None:
        """Set how Parlour starts. If that cannot be written, the store's warning says so."""
        warnings = len(self._store.warnings)
        self._store.settings.change(plain=plain)
        if len(self._store.warnings) == warnings:
            self._console.say(
                _("Parlour now starts in lines of text. For the full screen once, add --no-plain.")
                if plain
                else _(
                    "Parlour now starts on the full screen. For lines of text once, add --plain."
                )
            )

    def _deal(self, game: AnyGame) -> None:
        players = with_three_bots(game, self._store.settings.values.name)
        self.go_on(Table(new_game(game, players, game.options())))

    def _resume(self, number: int) -> None:
        saved = self._store.saves.get(number)
        self.go_on(saved.read_sound_part(self._store.warn), saved)
