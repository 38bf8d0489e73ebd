"""The guests who are remembered, and their preferences."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress

import msgspec

from parlour.core.game.errors import ParlourError
from parlour.core.hub import limits
from parlour.core.hub.results import Identity
from parlour.core.store.preferences import Preferences
from parlour.core.store.settings import Settings

# Those who may be forgotten: with a key but no result or game to lose, and with no key.
# Each kind has its own limit, so that a flood of the one cannot push out the other.
_PASSERS_BY = "lasting AND NOT rated AND id NOT IN (SELECT guest FROM keepers)", "NOT lasting"
_FORGET = """DELETE FROM guests WHERE id IN (
    SELECT id FROM guests WHERE {kind} ORDER BY visit DESC LIMIT -1 OFFSET ?
)"""
# `visit` tells who came last. It is a serial number and not a time, since a clock can go back.
_REMEMBER = """INSERT INTO guests (key, name, lasting, rated, visit)
    VALUES (?, ?, ?, ?, (SELECT coalesce(max(visit), 0) + 1 FROM guests))
    ON CONFLICT (key, name) DO UPDATE SET visit = excluded.visit, rated = rated OR excluded.rated"""


def remember(db: sqlite3.Connection, who: Identity, *, rated: bool = False) -> int:
    """Note that a guest has been here, and return their id in the table."""
    db.execute(_REMEMBER, (who.key, who.name, who.lasting, rated))
    query = "SELECT id FROM guests WHERE key = ? AND name = ?"
    return int(db.execute(query, (who.key, who.name)).fetchone()[0])


def make_room(db: sqlite3.Connection) -> None:
    """Forget the passers-by who have been away longest."""
    for kind in _PASSERS_BY:
        db.execute(_FORGET.format(kind=kind), (limits.REMEMBERED_GUESTS,))


def sound_preferences(given: Mapping[str, object]) -> dict[str, object]:
    """Those of the preferences that a settings file would accept, and that are not too big."""
    sound = {}
    for key in given.keys() & Preferences.__struct_fields__:
        with suppress(msgspec.ValidationError, ParlourError, UnicodeError):
            value = getattr(msgspec.convert({key: given[key]}, Settings), key)
            if len(msgspec.json.encode(value)) <= limits.PREFERENCE_BYTES:
                sound[key] = value
    return sound


def preferences(db: sqlite3.Connection, who: Identity) -> dict[str, object]:
    """The preferences that a guest has changed."""
    query = "SELECT preferences FROM guests WHERE key = ? AND name = ?"
    if row := db.execute(query, (who.key, who.name)).fetchone():
        with suppress(msgspec.DecodeError, RecursionError, TypeError, ValueError):
            return sound_preferences(msgspec.json.decode(row[0], type=dict[str, object]))
    return {}


def keep_preferences(db: sqlite3.Connection, who: Identity, changes: Mapping[str, object]) -> None:
    text = msgspec.json.encode({**preferences(db, who), **changes}).decode()
    db.execute("UPDATE guests SET preferences = ? WHERE id = ?", (text, remember(db, who)))
    make_room(db)
