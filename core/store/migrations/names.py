"""Part of the migration to format 5: what earlier formats left unnamed, or named otherwise.

It uses no other code of Parlour's, and must never change. A damaged row is left as it is.
"""

import json
import sqlite3
from contextlib import suppress

_DAMAGE = AttributeError, LookupError, RecursionError, TypeError, ValueError


def name_rulesets(db: sqlite3.Connection) -> None:
    """MahJong's games from before there was a choice of rule set were played by `simple`."""
    for table in "results", "totals":
        rows = db.execute(f"SELECT rowid, tally FROM {table} WHERE kind = 'mahjong'").fetchall()
        for row, stored in rows:
            with suppress(*_DAMAGE):
                tally = json.loads(stored)
                if tally["games"] and not tally.get("rulesets"):
                    named = json.dumps(tally | {"rulesets": {"simple": tally}})
                    db.execute(f"UPDATE {table} SET tally = ? WHERE rowid = ?", (named, row))


def rename_notes(db: sqlite3.Connection) -> None:
    """A seat's note was called its rack, and a daily deal was noted by its English title."""
    for number, stored in db.execute("SELECT id, notes FROM games WHERE notes != '{}'").fetchall():
        with suppress(*_DAMAGE):
            notes = {key.replace("rack ", "seat "): n for key, n in json.loads(stored).items()}
            if str(notes.get("title")).startswith("daily deal, "):
                notes["daily_deal"] = notes.pop("title").removeprefix("daily deal, ")
            db.execute("UPDATE games SET notes = ? WHERE id = ?", (json.dumps(notes), number))
