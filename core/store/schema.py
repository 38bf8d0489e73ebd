"""The database's tables, as the numbered migrations that make them."""

import sqlite3
from collections.abc import Callable, Sequence

from parlour.core.store.phrases import Storage

APPLICATION = int.from_bytes(b"Prlr")


def _count_earlier_hands(db: sqlite3.Connection) -> None:
    if db.execute("SELECT 1 FROM results WHERE kind = 'mahjong'").fetchone():
        from parlour.core.store.migrations import hands  # Few files need it, and only once.

        hands.count(db)


def _move_earlier_tables(db: sqlite3.Connection) -> None:
    if db.execute("SELECT 1 FROM games WHERE notes LIKE '%\"table\"%'").fetchone():
        from parlour.core.store.migrations import tables  # Only a server's file needs it, once.

        tables.move(db)


def _give_todays_names(db: sqlite3.Connection) -> None:
    if db.execute("SELECT 1 FROM games UNION ALL SELECT 1 FROM totals").fetchone():
        from parlour.core.store.migrations import names  # A new file does without it.

        names.name_rulesets(db)
        names.rename_notes(db)


_FIRST_TABLES = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        token TEXT NOT NULL UNIQUE,
        revision INTEGER NOT NULL,
        game TEXT NOT NULL,
        players TEXT NOT NULL,
        started REAL NOT NULL,
        played REAL NOT NULL,
        moves INTEGER NOT NULL,
        over INTEGER NOT NULL,
        winner INTEGER,
        practice INTEGER NOT NULL,
        notes TEXT NOT NULL DEFAULT '{}'
    )""",
    "CREATE INDEX latest ON games (played)",
    "CREATE INDEX unfinished ON games (played) WHERE NOT over",
    """CREATE TABLE steps (
        game INTEGER NOT NULL, step INTEGER NOT NULL, line TEXT NOT NULL, PRIMARY KEY (game, step)
    )""",
    """CREATE TABLE results (
        game INTEGER NOT NULL, player TEXT NOT NULL, kind TEXT NOT NULL, level TEXT NOT NULL,
        tally TEXT NOT NULL
    )""",
    "CREATE INDEX results_of ON results (game)",
    """CREATE TABLE totals (
        player TEXT NOT NULL, kind TEXT NOT NULL, level TEXT NOT NULL, tally TEXT NOT NULL,
        PRIMARY KEY (player, kind, level)
    )""",
)

_HANDS_AND_ACCURACY = (
    "ALTER TABLE results ADD COLUMN accuracy REAL",
    "CREATE INDEX reviewed ON results (player, kind, level) WHERE accuracy IS NOT NULL",
    _count_earlier_hands,
)

_MISTAKES = (
    """CREATE TABLE mistakes (
        game INTEGER NOT NULL, step INTEGER NOT NULL, loss REAL NOT NULL,
        tries INTEGER NOT NULL DEFAULT 0, solved INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (game, step)
    )""",
    # A mistake goes with its move, whether that is taken back or its game is deleted.
    """CREATE TRIGGER mistake_goes AFTER DELETE ON steps BEGIN
        DELETE FROM mistakes WHERE game = old.game AND step = old.step;
    END""",
)

# Only a server fills these.
_GUEST_BOOK = (
    """CREATE TABLE guests (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        key TEXT NOT NULL,
        name TEXT NOT NULL,
        lasting INTEGER NOT NULL,
        rated INTEGER NOT NULL,
        visit INTEGER NOT NULL,
        preferences TEXT NOT NULL DEFAULT '{}',
        UNIQUE (key, name)
    )""",
    "CREATE TABLE endings (id INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE)",
    """CREATE TABLE tonight (
        guest INTEGER NOT NULL, game TEXT NOT NULL, games INTEGER NOT NULL, wins INTEGER NOT NULL,
        ended REAL NOT NULL, PRIMARY KEY (guest, game)
    )""",
    """CREATE TABLE all_time (
        guest INTEGER NOT NULL, game TEXT NOT NULL, games INTEGER NOT NULL, wins INTEGER NOT NULL,
        mean REAL NOT NULL, doubt REAL NOT NULL, PRIMARY KEY (guest, game)
    )""",
    """CREATE TABLE past_games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        players TEXT NOT NULL,
        ended REAL NOT NULL,
        winner INTEGER,
        size INTEGER NOT NULL,
        record BLOB NOT NULL
    )""",
    "CREATE INDEX sizes ON past_games (size)",  # they are added up without reading the records
    """CREATE TABLE keepers (
        guest INTEGER NOT NULL, past_game INTEGER NOT NULL, seat INTEGER NOT NULL,
        PRIMARY KEY (guest, past_game)
    )""",
    "CREATE INDEX keepers_of ON keepers (past_game)",
    """CREATE TRIGGER guest_goes AFTER DELETE ON guests BEGIN
        DELETE FROM tonight WHERE guest = old.id;
        DELETE FROM all_time WHERE guest = old.id;
        DELETE FROM keepers WHERE guest = old.id;
    END""",
    """CREATE TRIGGER last_keeper_goes AFTER DELETE ON keepers BEGIN
        DELETE FROM past_games WHERE id = old.past_game
            AND NOT EXISTS (SELECT * FROM keepers WHERE past_game = old.past_game);
    END""",
)

# A server's tables. `game` is the token of a table's latest game, and `notes` are the rest of it.
_TABLES = (
    """CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT, used REAL NOT NULL, notes TEXT NOT NULL
    )""",
    # These only repeat the notes, so that a guest's tables are found without reading them all.
    """CREATE TABLE seats (
        table_id INTEGER NOT NULL, key TEXT, name TEXT NOT NULL, code TEXT NOT NULL
    )""",
    "CREATE INDEX seats_at ON seats (table_id)",
    "CREATE INDEX seats_of ON seats (key, name)",
    "CREATE INDEX seats_by_code ON seats (code)",
    # What the host has removed, which a running server must close and never save again.
    "CREATE TABLE removed_tables (id INTEGER PRIMARY KEY, table_id INTEGER NOT NULL UNIQUE)",
    _move_earlier_tables,
)

# Only a win raises a rating, so whoever has none and has lost nothing is a newcomer again.
_RATINGS = (
    "UPDATE all_time SET mean = 25.0, doubt = 25.0 / 3 WHERE wins = 0 AND mean > 24.999",
    "ALTER TABLE all_time RENAME COLUMN doubt TO uncertainty",
)

_RIVALRIES = (
    # A person's own are counted from this index. It holds every column that the count reads.
    """CREATE INDEX outcomes ON games (game, players, winner, over, practice)
        WHERE over AND NOT practice""",
    # A server keeps too few of its games for that, so it adds up its guests' as it goes.
    """CREATE TABLE rivalries (
        guest INTEGER NOT NULL, game TEXT NOT NULL, bot TEXT NOT NULL, games INTEGER NOT NULL,
        wins INTEGER NOT NULL, losses INTEGER NOT NULL, PRIMARY KEY (guest, game, bot)
    )""",
    """CREATE TRIGGER rival_goes AFTER DELETE ON guests BEGIN
        DELETE FROM rivalries WHERE guest = old.id;
    END""",
)

# Migration N is the statements that turn a file of format N - 1 into one of format N, and a new
# file is made by running them all. Add to the end, and never change one that has been released.
# What SQL cannot say is a function, which must use no other code of Parlour's.
MIGRATIONS: list[Sequence[str | Callable[[sqlite3.Connection], None]]] = [
    _FIRST_TABLES,
    _HANDS_AND_ACCURACY,
    _MISTAKES,
    _GUEST_BOOK,
    (*_TABLES, *_RATINGS, _give_todays_names, *_RIVALRIES),
]


class Unusable(Exception):
    """A sound database that must be left as it is. Its argument is the kind of refusal."""


def version(db: sqlite3.Connection) -> int:
    """The file's format, or 0 if it holds nothing yet."""
    application, number, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and (application != APPLICATION or number < 1):
        raise Unusable(Storage.FOREIGN_DATABASE)
    if number > len(MIGRATIONS):
        raise Unusable(Storage.NEWER_DATABASE)
    return int(number) if tables else 0


def migrate(db: sqlite3.Connection) -> None:
    """Run the migrations that the file lacks. One that fails leaves no trace."""
    while version(db) < len(MIGRATIONS):
        with db:
            db.execute("BEGIN IMMEDIATE")
            if (done := version(db)) == len(MIGRATIONS):  # another Parlour was quicker
                return
            for statement in MIGRATIONS[done]:
                if callable(statement):
                    statement(db)
                else:
                    db.execute(statement)
            db.execute(f"PRAGMA application_id = {APPLICATION}")
            db.execute(f"PRAGMA user_version = {done + 1}")
