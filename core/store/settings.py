"""What a person has chosen, in a TOML file that they can edit."""

import os
import tomllib
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

import msgspec

from parlour.core.game.errors import ParlourError, SetupError, quoted, suggestion
from parlour.core.game.options import read_options
from parlour.core.games import GAMES
from parlour.core.play.pace import PACES
from parlour.core.play.players import YOU, read_players, read_stored_name
from parlour.core.records import jsonl
from parlour.core.store.home import set_aside, shown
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
    # The last table
    game: str = "hiji"
    players: tuple[str, ...] = ()
    rules: dict[str, dict[str, Any]] = msgspec.field(default_factory=dict)

    def __post_init__(self) -> None:
        read_stored_name(self.name)
        _one_of(self.pace, PACES, "pace")
        _one_of(self.theme, THEME_NAMES, "theme")
        for game in self.game, *self.rules:
            _one_of(game, GAMES, "game")
        if self.players:
            read_players(max(GAMES.values(), key=lambda game: game.seats.stop), self.players)
        for game, rules in self.rules.items():
            read_options(GAMES[game].options, rules)


class SettingsFile:
    """Never fails: what cannot be read has its default, and what cannot be written is told."""

    def __init__(self, path: Path, warn: Callable[[str], object]) -> None:
        self.path = path
        self._warn = warn
        self._locked = False  # the file must be left as it is
        self._unknown: set[str] = set()  # the keys that have been told of
        self._unsaved: dict[str, Any] = {}
        self.values = Settings()
        self._load()

    def change(self, **changes: Any) -> None:
        changes = {key: new for key, new in changes.items() if getattr(self.values, key) != new}
        if changes:
            values = self.values
            # Read again, so that what another Parlour or an editor has written is kept.
            text = self._load()
            changes = self._unsaved | changes
            self.values = msgspec.structs.replace(self.values if text else values, **changes)
            self._unsaved = {} if self._write(text, changes) else changes

    def _load(self) -> str:
        try:
            with self.path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError):
            return ""
        except OSError as error:
            self._leave(f"Cannot read {shown(self.path)}: {error.strerror}.")
            return ""
        if len(data) > MAX_BYTES:
            self._leave(f"{shown(self.path)} is over {MAX_BYTES // 1000} kB, and is not used.")
            return ""
        try:
            text = jsonl.text_of(data)
            given = tomllib.loads(text)
        except (ParlourError, ValueError, RecursionError) as error:
            return self._replace(f"It is not TOML: {error}.", {})
        if isinstance(version := given.get("format"), int) and version > FORMAT:
            self._leave(f"{shown(self.path)} is from a newer Parlour, and is not used.")
            return ""
        faults: list[str] = []
        good = _sift({k: v for k, v in given.items() if k in Settings.__struct_fields__}, faults)
        for key in sorted(given.keys() - {"format", *Settings.__struct_fields__} - self._unknown):
            self._unknown.add(key)
            self._warn(
                f"There is no setting {quoted(key)}. {suggestion(key, Settings.__struct_fields__)}"
            )
        self.values = msgspec.convert(good, Settings)
        return self._replace(" ".join(faults[:_FAULTS_TOLD]), good) if faults else text

    def _replace(self, fault: str, good: Mapping[str, Any]) -> str:
        try:
            aside = set_aside(self.path)
        except OSError:
            self._leave(f"{shown(self.path)} has a mistake. {fault}")
            return ""
        self._warn(f"The settings had a mistake. {fault} The file is now {shown(aside)}")
        return self._write("", good)

    def _leave(self, why: str) -> None:
        if not self._locked:
            self._warn(why)
        self._locked = True

    def _write(self, text: str, changes: Mapping[str, Any]) -> str:
        if self._locked:
            return ""
        try:
            text = edited(text or _PREFACE, changes)
        except ValueError:
            self._leave(f"Cannot add to {shown(self.path)} as it is laid out. Edit it by hand.")
            return ""
        target = self.path.resolve()
        fresh = target.with_name(f".{target.name}.{os.getpid()}")
        try:
            target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                with fresh.open("w", encoding="utf-8", newline="") as file:
                    file.write(text)
                    file.flush()
                    os.fsync(file.fileno())
                fresh.replace(target)
            finally:
                fresh.unlink(missing_ok=True)
        except OSError:
            # A disk that fails this fails the saves too, which say so.
            return ""
        return text


def _sift(given: Mapping[str, Any], faults: list[str], *path: str) -> dict[str, Any]:
    """The sound entries of the table that `path` leads to. The others' faults join `faults`."""
    good = {}
    for key, value in given.items():
        if not (fault := _fault(value, *path, key)):
            good[key] = value
        elif isinstance(value, dict) and not _fault({}, *path, key):
            if rest := _sift(value, faults, *path, key):
                good[key] = rest
        else:
            faults.append(fault)
            if isinstance(value, list) and (*path, key) == ("players",):
                good[key] = _sound_players(value)
    return good


def _sound_players(given: list[object]) -> list[object]:
    """Empty if too few are left for a game."""
    kept: list[object] = []
    for player in given:
        company = kept or ["bot"]  # nobody can be judged alone at a table
        if not _fault([*company, player], "players"):
            kept.append(player)
    return [] if _fault(kept, "players") else kept


def _fault(value: object, *path: str) -> str:
    """What would be wrong with a file that held only this value, under these keys."""
    for key in reversed(path):
        value = {key: value}
    try:
        jsonl.convert(value, Settings, f"value of {quoted('.'.join(path))}")
    except ParlourError as error:
        return str(error)
    return ""


def _one_of(value: str, known: Collection[str], what: str) -> None:
    if value not in known:
        raise SetupError(f"There is no {what} {quoted(value)}. {suggestion(value, known)}")
