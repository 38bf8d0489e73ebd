"""Part of migration 2: it adds the figures by hand to the MahJong results stored before it.

A migration must do the same for ever, so this reads and writes the JSON of its day by itself,
and imports nothing of Parlour's.
"""

import sqlite3
from contextlib import suppress
from operator import add
from typing import Any

import msgspec
from msgspec import Struct

_RESULTS = "SELECT rowid, game, player, level, tally FROM results WHERE kind = 'mahjong'"
_TOTAL = "SELECT rowid, tally FROM totals WHERE player = ? AND kind = 'mahjong' AND level = ?"
_LINES = "SELECT line FROM steps WHERE game = ?"
_FIRST_LINE = f"{_LINES} AND step = 0"
_LAST_LINE = f"{_LINES} ORDER BY step DESC LIMIT 1"
_ENDS_OF_HANDS = f"""{_LINES} AND (instr(line, '"won"') OR instr(line, '"exhausted"'))
    ORDER BY step"""
_DAMAGE = msgspec.DecodeError, AttributeError, LookupError, RecursionError, TypeError, ValueError


# As much of a record's line as the figures need.
class _Fan(Struct):
    points: int
    count: int


class _Event(Struct):
    type: str
    seat: int | None = None
    source: int | None = None
    fan: list[_Fan] = []
    gains: list[int] = []


class _Line(Struct):
    events: list[_Event]
    players: list[str] = []  # only in the header


def count(db: sqlite3.Connection) -> None:
    for row, game, player, level, stored in db.execute(_RESULTS).fetchall():
        # A game whose record is damaged still counts as a game, though with no hands.
        with suppress(*_DAMAGE):
            hands = _hands(db, game, player)
            ruleset = next(iter(msgspec.json.decode(stored).get("rulesets", ())), "simple")
            tally = _with_hands(stored, hands, ruleset)
            db.execute("UPDATE results SET tally = ? WHERE rowid = ?", (tally, row))
            total_row, total = db.execute(_TOTAL, (player, level)).fetchone()
            total = _with_hands(total, hands, ruleset)
            db.execute("UPDATE totals SET tally = ? WHERE rowid = ?", (total, total_row))


def _with_hands(stored: str, hands: dict[str, Any], ruleset: str) -> str:
    """The tally with these figures added to its own, and to the rule set's if it lists that."""
    tally = msgspec.json.decode(stored)
    for figures in filter(None, (tally, tally.get("rulesets", {}).get(ruleset))):
        before = figures.get("hands")
        figures["hands"] = (
            {key: _sum(before[key], hands[key]) for key in hands} if before else hands
        )
    return msgspec.json.encode(tally).decode()


def _sum(one: Any, other: Any) -> Any:
    return list(map(add, one, other)) if isinstance(other, list) else one + other


def _hands(db: sqlite3.Connection, game: int, player: str) -> dict[str, Any]:
    """No move is played again, and a game of one hand is read only at its two ends."""
    [header] = _read(db, _FIRST_LINE, game)
    [last] = _read(db, _LAST_LINE, game)
    seat = header.players.index(player)
    events = last.events
    is_match = events[-1].type == "finished"
    if is_match:
        events = [event for line in _read(db, _ENDS_OF_HANDS, game) for event in line.events]
    elif events[-1].type not in ("scored", "exhausted"):
        raise ValueError("The record stops before the end of the game.")
    wins = [event for event in events if event.type == "won"]
    scores = [event for event in events if event.type == "scored"]
    own = [(win, scored) for win, scored in zip(wins, scores, strict=True) if win.seat == seat]
    totals = [sum(each.gains[other] for each in scores) for other in range(len(header.players))]
    place = sum(total > totals[seat] for total in totals)
    return {
        "games": 1,
        "played": len(wins) + sum(event.type == "exhausted" for event in events),
        "won": len(own),
        "self_drawn": sum(win.source is None for win, _ in own),
        "dealt_in": sum(win.source == seat for win in wins),
        "fan": sum(fan.points * fan.count for _, scored in own for fan in scored.fan),
        "placings": [int(is_match and each == place) for each in range(4)],
    }


def _read(db: sqlite3.Connection, query: str, game: int) -> list[_Line]:
    return [msgspec.json.decode(line, type=_Line) for (line,) in db.execute(query, (game,))]
