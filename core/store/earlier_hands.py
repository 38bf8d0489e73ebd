"""Part of a migration: the hands of the MahJong games that were counted only as whole games."""

import sqlite3
from contextlib import suppress

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from parlour.core.game.tally import HandTally
from parlour.core.mahjong.events import Event, Exhausted, Finished, Scored
from parlour.core.mahjong.stats import hand_tally
from parlour.core.store import stats

_RESULTS = "SELECT rowid, game, player, level, tally FROM results WHERE kind = 'mahjong'"
_LINES = "SELECT line FROM steps WHERE game = ?"
_FIRST_LINE = f"{_LINES} AND step = 0"
_LAST_LINE = f"{_LINES} ORDER BY step DESC LIMIT 1"
_ENDS_OF_HANDS = f"""{_LINES} AND (instr(line, '"won"') OR instr(line, '"exhausted"'))
    ORDER BY step"""


class _Line(Struct):
    events: list[Event]
    players: list[str] = []  # only in the header


def count(db: sqlite3.Connection) -> None:
    keys = set()
    for row, game, player, level, stored in db.execute(_RESULTS).fetchall():
        # A game whose record is damaged still counts as a game, though with no hands.
        with suppress(msgspec.DecodeError, LookupError, RecursionError, TypeError, ValueError):
            hands = _hands(db, game, player)
            tally = stats.decoded(stored)
            rulesets = {name: replace(own, hands=hands) for name, own in tally.rulesets.items()}
            counted = stats.encoded(replace(tally, hands=hands, rulesets=rulesets))
            db.execute("UPDATE results SET tally = ? WHERE rowid = ?", (counted, row))
            keys.add((player, "mahjong", level))
    for key in keys:
        stats.add_up(db, key)


def _hands(db: sqlite3.Connection, game: int, player: str) -> HandTally:
    """No move is played again, and a game of one hand is read only at its two ends."""
    [header] = _read(db, _FIRST_LINE, game)
    [last] = _read(db, _LAST_LINE, game)
    events = last.events
    if isinstance(events[-1], Finished):
        events = [event for line in _read(db, _ENDS_OF_HANDS, game) for event in line.events]
    elif not isinstance(events[-1], Scored | Exhausted):
        raise ValueError("The record stops before the end of the game.")
    return hand_tally(events, header.players.index(player))


def _read(db: sqlite3.Connection, query: str, game: int) -> list[_Line]:
    return [msgspec.json.decode(line, type=_Line) for (line,) in db.execute(query, (game,))]
