"""What a person has chosen, in a TOML file that they can edit."""

import tomllib
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from parlour.core.game.errors import ParlourError, SetupError
from parlour.core.game.options import read_options
from parlour.core.game.phrases import Phrase
from parlour.core.game.protocols import AnyGame
from parlour.core.games import GAMES
from parlour.core.play.pace import PACES
from parlour.core.play.players import YOU, read_players, read_stored_name
from parlour.core.records.text import text_of
from parlour.core.store.home import set_aside, write_whole
from parlour.core.store.phrases import Storage
from parlour.core.store.preferences import THEME_NAMES, Preferences
from parlour.core.store.toml_edit import edited

FORMAT = 1
MAX_BYTES = 100_000
_FAULTS_TOLD = 3
_PREFACE = f"""\
# Parlour's settings. Edit them as you like; a key that is left out has its default.
format = {FORMAT}
"""


class Settings(Preferences, frozen=True, kw_only=True):
    name: str = YOU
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
        for game in self.game, *self.rules:
            _check("game", game, GAMES)
        if self.players:
            read_players(self._game_for_players(), self.players)
        for game, rules in self.rules.items():
            if rules:
                read_options(GAMES[game].options, rules)

    def _game_for_players(self) -> AnyGame:
        """They may be too many for the last game, as long as some game can seat them."""
        if len(self.players) in GAMES[self.game].seats:
            return GAMES[self.game]
        return max(GAMES.values(), key=lambda game: game.seats.stop)


class SettingsFile:
    """Never fails: what cannot be read has its default, and what cannot be written is told."""

    def __init__(self, path: Path, warn: Callable[[Phrase], object]) -> None:
        self.path = path
        self.values = Settings()
        self._warn = warn
        self._read_only = False
        self._unknown_keys: set[str] = set()  # those that have been warned of
        self._unsaved: dict[str, object] = {}
        self._load()

    def change(self, **changes: object) -> None:
        changes = {key: new for key, new in changes.items() if getattr(self.values, key) != new}
        if changes:
            values = self.values
            text = self._load()  # again, to keep what another Parlour or an editor has written
            changes = self._unsaved | changes
            self.values = msgspec.structs.replace(self.values if text else values, **changes)
            self._unsaved = {} if self._write(text, changes) else changes

    def _load(self) -> str:
        """Read the values, and return the file's text, which is empty if it cannot be used."""
        path = str(self.path)
        try:
            with self.path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
            if len(data) > MAX_BYTES:
                return self._leave(Storage.SETTINGS_TOO_BIG(path=path, most=MAX_BYTES // 1000))
            text = text_of(data)
            given = tomllib.loads(text)
        except (FileNotFoundError, NotADirectoryError):
            return ""
        except OSError as error:
            return self._leave(Storage.CANNOT_READ(path=path, cause=str(error.strerror)))
        except (ParlourError, ValueError, RecursionError) as error:
            cause = error.phrase if isinstance(error, ParlourError) else str(error)
            return self._replace([Storage.SETTINGS_NOT_TOML(cause=cause)], {})
        if isinstance(version := given.pop("format", None), int) and version > FORMAT:
            return self._leave(Storage.NEWER_SETTINGS(path=path))
        known = Settings.__struct_fields__
        for key in sorted(given.keys() - known - self._unknown_keys):
            self._unknown_keys.add(key)
            self._warn(Storage.NO_SUCH_SETTING(what="setting", given=key, known=known))
        faults: list[Phrase] = []
        sound = _sound_entries({key: given[key] for key in given if key in known}, faults)
        self.values = msgspec.convert(sound, Settings)
        return self._replace(faults[:_FAULTS_TOLD], sound) if faults else text

    def _replace(self, faults: list[Phrase], sound: Mapping[str, object]) -> str:
        """Set the file aside, and write a new one of its sound values."""
        try:
            aside = set_aside(self.path)
        except OSError:
            return self._leave(Storage.SETTINGS_MISTAKEN(path=str(self.path), faults=faults))
        self._warn(Storage.SETTINGS_SET_ASIDE(to=str(aside), faults=faults))
        return self._write("", sound)

    def _leave(self, why: Phrase) -> str:
        """Leave the file as it is from now on, and use none of its text."""
        if not self._read_only:
            self._warn(why)
        self._read_only = True
        return ""

    def _write(self, text: str, changes: Mapping[str, object]) -> str:
        """Returns the text as it was written, which is empty if it was not."""
        if self._read_only:
            return ""
        if not (text := edited(text or _PREFACE, changes)):
            return self._leave(Storage.SETTINGS_NOT_EDITABLE(path=str(self.path)))
        with suppress(OSError):  # a disk that fails this fails the saves too, which say so
            write_whole(self.path.resolve(), text.encode())
            return text
        return ""


def _sound_entries(
    table: Mapping[str, object], faults: list[Phrase], *keys: str
) -> dict[str, object]:
    """The usable entries of a TOML table, which stands under `keys`. The others add to `faults`."""
    sound: dict[str, object] = {}
    for key, value in table.items():
        if not (fault := _fault(value, *keys, key, beside=sound)):
            sound[key] = value
        elif isinstance(value, dict) and not _fault({}, *keys, key):
            if rest := _sound_entries(value, faults, *keys, key):
                sound[key] = rest
        else:
            faults.append(fault)
            if isinstance(value, list) and (*keys, key) == ("players",):
                sound[key] = _sound_players(value)
    return sound


def _sound_players(given: list[object]) -> list[object]:
    """Empty if too few are left for a game."""
    kept: list[object] = []
    for player in given:
        company = kept or ["bot"]  # a table of one is refused, whoever is at it
        if not _fault([*company, player], "players"):
            kept.append(player)
    return [] if _fault(kept, "players") else kept


def _fault(value: object, *keys: str, beside: Mapping[str, object] | None = None) -> Phrase | None:
    """What is wrong with a file that holds only this value under these keys, and its siblings."""
    value = {**(beside or {}), keys[-1]: value}
    for key in reversed(keys[:-1]):
        value = {key: value}
    try:
        msgspec.convert(value, Settings)
    except msgspec.ValidationError as error:
        return Storage.WRONG_SETTING_TYPE(key=".".join(keys), cause=str(error))
    except ParlourError as error:
        return error.phrase
    return None


def _check(key: str, value: str, known: Collection[str]) -> None:
    if value not in known:
        raise SetupError(Storage.NO_SUCH_SETTING(what=key, given=value, known=list(known)))
