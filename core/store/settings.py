"""What a person has chosen, in a TOML file that they can edit."""

import json
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

import msgspec

from parlour.core.game.errors import SetupError, StoreError
from parlour.core.game.options import read_options
from parlour.core.game.phrases import Phrase
from parlour.core.game.protocols import AnyGame
from parlour.core.games import GAMES
from parlour.core.play.pace import PACES
from parlour.core.play.players import YOU, read_players, read_stored_name
from parlour.core.store.home import rewrite
from parlour.core.store.phrases import Storage
from parlour.core.store.preferences import COLOURS, THEME_NAMES, Preferences
from parlour.core.store.settings_text import SettingsText
from parlour.core.store.toml_edit import differences, edited
from parlour.core.store.toml_statements import Keys

FORMAT = 1
MAX_BYTES = 100_000
_MISTAKES_NAMED = 3
_BAD_BYTES = "surrogateescape"  # they cost only their line, and are written back as they were
_PREFACE = f"""\
# Parlour's settings. Edit them as you like; a key that is left out has its default.
format = {FORMAT}
"""


class Settings(Preferences, frozen=True, kw_only=True):
    """All that a person can set at their own machine, each with its default."""

    name: str = YOU
    bell: bool = False  # a guest waits for other people, but at home a turn comes in seconds
    plain: bool = False  # lines of text in place of the full screen, as with `--plain`
    # The last table that was set up
    game: str = "hiji"
    players: tuple[str, ...] = ()
    rules: dict[str, dict[str, object]] = msgspec.field(default_factory=dict)
    # The last time that they hosted from the lobby
    host_name: str = ""
    host_port: int = 2222
    host_keys: str = ""

    def __post_init__(self) -> None:
        read_stored_name(self.name)
        _check("pace", self.pace, PACES)
        _check("theme", self.theme, THEME_NAMES)
        _check("colours", self.colours, COLOURS)
        for game in self.game, *self.rules:
            _check("game", game, GAMES)
        if self.players:
            read_players(self._game_for_players(), self.players)
        for game, rules in self.rules.items():
            if rules:
                read_options(GAMES[game].options, rules)

    def _game_for_players(self) -> AnyGame:
        """The game to check the players by: the last one, or if they are too many, the largest."""
        if len(self.players) in GAMES[self.game].seats:
            return GAMES[self.game]
        return max(GAMES.values(), key=lambda game: game.seats.stop)


class SettingsFile:
    """The settings on disk. What cannot be read has its default, and a failed write is told.

    Reading changes nothing on disk, and a change touches only the values that it changes.
    """

    def __init__(self, path: Path, warn: Callable[[Phrase], object]) -> None:
        self.path = path
        self.values = Settings()
        self._warn = warn
        self._told: set[str] = set()  # the mistakes that have been warned of
        self._unsaved: dict[str, object] = {}  # the changes that are not in the file
        self._edits: dict[Keys, object] = {}  # the same, value by value
        try:
            self._load()
        except StoreError as error:
            warn(error.phrase)

    def change(self, **changes: object) -> None:
        changes = {key: new for key, new in changes.items() if getattr(self.values, key) != new}
        if not changes:
            return
        old = {key: getattr(self.values, key) for key in changes}
        self._edits.update(differences(old, changes))
        self._unsaved |= changes
        try:
            self._write()
        except StoreError as error:
            self._warn(Storage.SETTING_NOT_KEPT(cause=error.phrase))
            self.values = msgspec.structs.replace(self.values, **self._unsaved)

    def close(self) -> None:
        """The last chance for changes that could not be written, which have been warned of."""
        if self._unsaved:
            with suppress(StoreError):
                self._write()

    def _load(self) -> str:
        """Read the values, and return the file's text. Raises if none of it can be used."""
        path = str(self.path)
        try:
            with self.path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
            if len(data) > MAX_BYTES:
                raise StoreError(Storage.SETTINGS_TOO_BIG(path=path, most=MAX_BYTES // 1000))
            text = data.decode(json.detect_encoding(data), _BAD_BYTES)
        except (FileNotFoundError, NotADirectoryError):
            return ""
        except OSError as error:
            raise StoreError(Storage.CANNOT_READ(path=path, cause=str(error.strerror))) from None
        except UnicodeError:
            raise StoreError(Storage.SETTINGS_NOT_TEXT(path=path)) from None
        read = SettingsText(text, Settings)
        if read.format > FORMAT:
            raise StoreError(Storage.NEWER_SETTINGS(path=path))
        self.values = msgspec.convert(read.sound, Settings)
        self._tell(read.mistakes)
        return text

    def _tell(self, mistakes: list[Phrase]) -> None:
        """Warn of each mistake only once, even when a change has moved it to another line."""
        new = [each for each in mistakes if repr(each.facts["cause"]) not in self._told]
        self._told.update(repr(each.facts["cause"]) for each in new)
        if new:
            named = new[:_MISTAKES_NAMED]
            self._warn(Storage.SETTINGS_MISTAKEN(path=str(self.path), count=len(new), named=named))

    def _write(self) -> None:
        text = self._load() or _PREFACE  # again, to keep what another Parlour or an editor wrote
        for keys, value in self._edits.items():
            text = edited(text, keys, value)
        if not self._holds_edits(text):
            raise StoreError(Storage.SETTINGS_NOT_EDITABLE(path=str(self.path)))
        try:
            rewrite(self.path, text.encode(errors=_BAD_BYTES))
        except OSError as error:
            cause = str(error.strerror)
            raise StoreError(Storage.CANNOT_WRITE(path=str(self.path), cause=cause)) from None
        self.values = msgspec.structs.replace(self.values, **self._unsaved)
        self._unsaved, self._edits = {}, {}

    def _holds_edits(self, text: str) -> bool:
        """Whether the text will be read as it is meant, whatever mistakes stand around."""
        sound = SettingsText(text, Settings).sound
        found = dict(differences({}, sound))
        return len(text.encode(errors=_BAD_BYTES)) <= MAX_BYTES and all(
            found.get(keys) == (list(value) if isinstance(value, tuple) else value)
            for keys, value in self._edits.items()
            if value != {}
        )


def _check(key: str, value: str, known: Collection[str]) -> None:
    if value not in known:
        raise SetupError(Storage.NO_SUCH_SETTING(what=key, given=value, known=list(known)))
