"""Reads the settings as a person has typed them, and names the line of each mistake."""

import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from parlour.core.game.errors import ParlourError
from parlour.core.game.options import Option, declared
from parlour.core.game.phrases import Phrase
from parlour.core.games import GAMES
from parlour.core.play.players import SPACES
from parlour.core.store.phrases import Storage
from parlour.core.store.toml_statements import Keys, Statement, folded, statements

_DEEPEST = 3  # keys, as in `rules.hiji.cheat`
_WORDS = "pace", "theme", "colours", "game"
_CURLY_QUOTES = "“”„‘’«»"


class _Entry(NamedTuple):
    """One value in the settings' text, with its line and the keys that lead to it."""

    line: int
    path: Keys
    value: object  # an empty table, for a header
    is_unquoted: bool = False


class SettingsText:
    """The settings' text, sorted into the values that can be used and the mistakes."""

    def __init__(self, text: str, kind: type[Struct]) -> None:
        """`kind` has a field for each setting, and refuses the values that are wrong."""
        self.sound: dict[str, Any] = {}  # the values that can be used
        self.format = 0
        self._kind = kind
        self._defaults = msgspec.structs.asdict(kind())
        self._mistakes: dict[object, tuple[int, Phrase]] = {}  # by what is wrong, to say it once
        entries: dict[Keys, _Entry] = {}
        for statement in statements(text):
            for entry in self._entries(statement):
                first = entries.setdefault(entry.path, entry)
                if first.value != entry.value:
                    again = Storage.SETTING_GIVEN_TWICE(key=".".join(entry.path), line=first.line)
                    self._note(entry.line, again)
        if stated := entries.pop(("format",), None):
            with suppress(msgspec.ValidationError):
                self.format = msgspec.convert(stated.value, int, strict=False)
        self._take_all([entry for entry in entries.values() if self._is_known(entry)])

    @property
    def mistakes(self) -> list[Phrase]:
        found = sorted(self._mistakes.values(), key=lambda mistake: mistake[0])
        return [Storage.MISTAKE_ON_LINE(line=line, cause=cause) for line, cause in found]

    def _note(self, line: int, cause: Phrase) -> None:
        self._mistakes.setdefault(repr(cause), (line, cause))

    def _entries(self, statement: Statement) -> Iterator[_Entry]:
        line, body = statement.line, statement.body
        if statement.is_header and statement.table:
            yield from _flattened(_Entry(line, statement.table, {}))
        elif statement.is_header:
            self._note(line, Storage.NOT_A_HEADER(text=body))
        elif statement.table is None or not (body or statement.keys):
            return
        elif any("\ud800" <= char <= "\udfff" for char in statement.lead + body):
            self._note(line, Storage.SETTING_NOT_TEXT())
        elif not statement.keys:
            self._note(line, Storage.NOT_A_SETTING(text=body))
        elif (value := statement.value()) is not None:
            yield from _flattened(_Entry(line, statement.path, value))
        elif body and body[0] not in "'[{" and '"' not in body:
            yield from _flattened(_Entry(line, statement.path, body.strip(_CURLY_QUOTES), True))
        else:
            self._note(line, Storage.SETTING_UNREADABLE(key=".".join(statement.keys), text=body))

    def _is_known(self, entry: _Entry) -> bool:
        if (key := entry.path[0]) not in self._defaults:
            known = list(self._defaults)
            self._note(entry.line, Storage.NO_SUCH_SETTING(what="setting", given=key, known=known))
        return key in self._defaults

    def _take_all(self, entries: list[_Entry]) -> None:
        """A game's rules are judged together, since one may be right only beside another."""
        groups: dict[Keys, list[_Entry]] = {}
        for entry in entries:
            entry = entry._replace(value=self._as_meant(entry.path, entry.value))
            is_rule = entry.path[0] == "rules"
            groups.setdefault(entry.path[:2] if is_rule else entry.path, []).append(entry)
        for group in groups.values():
            for entry in self._sound_entries(group) if self._fault(group) else group:
                _put(self.sound, entry)
                if entry.is_unquoted and isinstance(entry.value, str):
                    self._note(entry.line, Storage.SETTING_UNQUOTED(text=entry.value))

    def _sound_entries(self, group: list[_Entry]) -> list[_Entry]:
        sound: list[_Entry] = []
        doubtful: list[_Entry] = []
        for entry in group:
            (doubtful if self._fault([*sound, entry]) else sound).append(entry)
        for entry in doubtful:
            if not (fault := self._fault([*sound, entry])):
                sound.append(entry)
                continue
            self._note(entry.line, fault)
            if entry.path == ("players",) and isinstance(entry.value, list):
                seated = _sound_players(entry.value, self._can_seat)
                sound.append(entry._replace(value=seated))
        return sound

    def _can_seat(self, players: list[object]) -> bool:
        return not self._fault([_Entry(0, ("players",), players)])

    def _fault(self, entries: list[_Entry]) -> Phrase | None:
        """What is wrong with a file that holds only these."""
        values: dict[str, Any] = {}
        for entry in entries:
            _put(values, entry)
        try:
            msgspec.convert(values, self._kind)
        except msgspec.ValidationError as error:
            key = ".".join(entries[-1].path)
            if isinstance(self._defaults.get(key), bool):
                return Storage.SETTING_NEEDS_SWITCH(key=key)
            return Storage.WRONG_SETTING_TYPE(key=key, cause=str(error))
        except ParlourError as error:
            return error.phrase
        return None

    def _as_meant(self, path: Keys, value: object) -> object:
        """The value as it was meant: `"Fast"` is `"fast"`, and `"on"` is `true`. Nonsense stays."""
        default = self._defaults[path[0]] if len(path) == 1 else None
        with suppress(ParlourError, LookupError):
            if path[0] == "rules" and value != {}:
                return declared(GAMES[path[1]].options)[path[2]].parse(value)
            if isinstance(default, int):
                return Option(path[0], default).parse(value)
        if path == ("colours",) and type(value) is int:
            return str(value)
        if path[0] in _WORDS and isinstance(value, str):
            return unicodedata.normalize("NFKC", value).strip().lower()
        if path == ("name",) and isinstance(value, str):
            return value.strip(SPACES)
        if path == ("players",) and isinstance(value, list):
            return [each.lower() if str(each).startswith("bot:") else each for each in value]
        return value


def _flattened(entry: _Entry) -> Iterator[_Entry]:
    """An entry for each value of an inline table, with its keys in small letters."""
    path = tuple(map(folded, entry.path[:_DEEPEST]))
    if path[0] == "streaks":  # Parlour writes the drills' names itself
        path = "streaks", *entry.path[1:_DEEPEST]
    if len(entry.path) > _DEEPEST:
        yield entry._replace(path=path, value={entry.path[_DEEPEST]: "..."})
    elif isinstance(entry.value, dict) and entry.value:
        for key, value in entry.value.items():
            yield from _flattened(entry._replace(path=(*path, key), value=value))
    else:
        yield entry._replace(path=path)


def _put(table: dict[str, Any], entry: _Entry) -> None:
    *outer, last = entry.path
    for key in outer:
        if not isinstance(inner := table.setdefault(key, {}), dict):
            return
        table = inner
    if entry.value == {}:
        table.setdefault(last, {})
    else:
        table[last] = entry.value


def _sound_players(given: list[object], can_seat: Callable[[list[object]], bool]) -> list[object]:
    """Those of the players who can be seated, or none if too few are left for a game."""
    kept: list[object] = []
    for player in given:
        if can_seat([*(kept or ["bot"]), player]):  # a table of one is refused, whoever is at it
            kept.append(player)
    return kept if can_seat(kept) else []
