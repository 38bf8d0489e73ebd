"""Part of the migration to format 5: a server's tables, from their games' notes to their own rows.

It reads the shapes of formats 1 to 4 and writes that of format 5, so it uses no other code of
Parlour's, and must never change.
"""

import json
import secrets
import sqlite3
from typing import Any

_UNFIT_VALUE = sqlite3.IntegrityError, sqlite3.InterfaceError, sqlite3.ProgrammingError


def move(db: sqlite3.Connection) -> None:
    """A table takes the number of its game. One whose notes are damaged is moved as it is."""
    games = db.execute("SELECT id, token, coalesce(played, 0), notes FROM games").fetchall()
    for number, token, played, text in games:
        try:
            rest = json.loads(text)
            old = rest.pop("table")
        except (AttributeError, KeyError, RecursionError, TypeError, ValueError):
            continue
        try:
            new = _notes(old, token)
            seats = [(number, each["key"], each["login"], each["code"]) for each in new["members"]]
            db.executemany("INSERT INTO seats VALUES (?, ?, ?, ?)", seats)
        except (AttributeError, KeyError, TypeError, ValueError, *_UNFIT_VALUE):
            new = old
        row = number, token, played, json.dumps(new)
        db.execute("INSERT INTO tables VALUES (?, ?, ?, ?)", row)
        db.execute("UPDATE games SET notes = ? WHERE id = ?", (json.dumps(rest), number))


def _notes(old: dict[str, Any], token: str) -> dict[str, Any]:
    members = {seat: _member(claim) for seat, claim in old["claims"].items()}
    # A plan of format 1 does not show the bots that were given its free seats.
    levels = list(old["plan"]["levels"])
    for seat in [seat for seat, level in enumerate(levels) if level is None][len(members) :]:
        levels[seat] = "normal"
    return {
        "plan": {**old["plan"], "levels": levels},
        "members": list(members.values()),
        "score": old.get("score", {}),
        "private": len(members) == 1,
        "game": {
            "codes": {seat: member["code"] for seat, member in members.items()},
            "people": old.get("people") or {s: _identity(each) for s, each in members.items()},
            "token": old.get("token", token),
            "taken_over": old.get("late", []),
            "has_ended": old.get("has_ended", False),
        },
    }


def _member(claim: dict[str, Any]) -> dict[str, Any]:
    return {
        "name": claim["name"],
        "key": claim["key"],
        "code": claim["code"],
        "login": claim.get("login") or claim["name"],
        "temporary_key": claim.get("visit") or secrets.token_hex(16),
        "note": claim.get("note"),
    }


def _identity(member: dict[str, Any]) -> dict[str, Any]:
    key = member["key"] or member["temporary_key"]
    return {"key": key, "name": member["login"], "lasting": member["key"] is not None}
