"""Copies every row that can still be read from a damaged file into a sound database."""

import sqlite3
from collections import Counter
from contextlib import closing
from typing import NamedTuple

from parlour.core.store import layouts, schema
from parlour.core.store.pages import Pages, Row, Value
from parlour.core.store.phrases import Storage

_APPLICATION_AT, _VERSION_AT = 68, 60  # in the file's header
_TYPES: dict[str, tuple[type, ...]] = {
    "INTEGER": (int,),
    "INT": (int,),
    "REAL": (int, float),
    "TEXT": (str,),
    "BLOB": (bytes, str),
}


class _Column(NamedTuple):
    """A column of one of our tables, by which its values are recognised."""

    name: str
    types: tuple[type, ...]  # of the values that it can hold
    is_rowid: bool


class _Table(NamedTuple):
    """The shape of one of our tables, by which its rows are recognised."""

    name: str
    columns: list[_Column]
    narrowest: int  # a row from before a migration lacks the columns that were added since

    def fits(self, row: Row) -> bool:
        return self.narrowest <= len(row.values) <= len(self.columns) and all(
            isinstance(value, column.types)
            for value, column in zip(row.values, self.columns, strict=False)
        )


class Salvage(NamedTuple):
    """What could be saved from a damaged file."""

    db: sqlite3.Connection  # in memory, and of today's format
    incomplete: set[str]  # the tables that have lost rows, or may have


def salvage(data: bytes, log: bytes) -> Salvage:
    """What can be saved from the bytes of a file and of its write-ahead log."""
    pages = Pages.of(data, log)
    stated = pages.header_number(_VERSION_AT)
    is_ours = pages.header_number(_APPLICATION_AT) == schema.APPLICATION
    if is_ours and layouts.is_newer(stated):
        raise schema.Unusable(Storage.NEWER_DATABASE)
    listed = _listed(pages)
    layout = layouts.evenly_spaced(row.values[4] for row in listed)
    version = layouts.likeliest_version(layout, stated)
    db = layouts.empty(version)
    roots = {row.values[1]: row.values[3] for row in listed}
    tables = _tables(db, version)
    leaves, incomplete = _sort_leaves(pages, tables, roots)
    with db:
        db.execute("BEGIN")
        for table in tables:
            for number in leaves[table.name]:
                rows, whole = pages.leaf(number, table.fits)
                if not all([whole, *(_insert(db, table, row) for row in rows)]):
                    incomplete.add(table.name)
    schema.migrate(db)
    return Salvage(db, incomplete - {"sqlite_sequence"})


def _listed(pages: Pages) -> list[Row]:
    """The file's own list of its tables: each row is a type, two names, a root and a statement."""

    def fits(row: Row) -> bool:
        return len(row.values) == 5 and row.values[0] in ("table", "index", "trigger")

    return [row for number in pages.leaves(1) for row in pages.leaf(number, fits).rows]


def _tables(db: sqlite3.Connection, version: int) -> list[_Table]:
    """SQLite's own table of the ids that have been used comes last."""
    narrowest: dict[str, int] = {}
    query = """SELECT own.name, count(*) FROM sqlite_master AS own, pragma_table_info(own.name)
        WHERE own.type = 'table' GROUP BY 1"""
    for earlier in range(version, 0, -1):
        with closing(layouts.empty(earlier)) as old:
            narrowest |= old.execute(query)
    names = sorted(dict(db.execute(query)), key=lambda name: name.startswith("sqlite_"))
    return [_Table(name, _columns(db, name), narrowest[name]) for name in names]


def _columns(db: sqlite3.Connection, table: str) -> list[_Column]:
    if table == "sqlite_sequence":  # it declares no types
        return [_Column("name", (str,), False), _Column("seq", (int,), False)]
    query = 'SELECT name, type, "notnull", pk FROM pragma_table_info(?)'
    declared = db.execute(query, (table,)).fetchall()
    has_one_key = sum(key > 0 for *_, key in declared) == 1
    columns = []
    for name, kind, required, key in declared:
        is_rowid = bool(key) and has_one_key and kind == "INTEGER"
        types = () if is_rowid else _TYPES.get(kind, (object,))
        may_be_null = is_rowid or not required  # a rowid is stored beside its row, not in it
        columns.append(_Column(name, (*types, type(None)) if may_be_null else types, is_rowid))
    return columns


def _sort_leaves(
    pages: Pages, tables: list[_Table], roots: dict[Value, Value]
) -> tuple[dict[str, list[int]], set[str]]:
    """Each table's pages in the order of their rows, and the tables that are short of pages.

    A page belongs to the table whose tree leads to it, if its rows fit there. One to which no tree
    leads any more goes to the table that its rows fit best.
    """
    found: dict[str, dict[int, int]] = {table.name: {} for table in tables}  # a rowid of each page
    missing: Counter[str] = Counter()
    taken = set(pages.leaves(1))
    for table in tables:
        root = roots.get(table.name)
        for number in pages.leaves(root if isinstance(root, int) else 0):
            rows, whole = pages.leaf(number, table.fits)
            if number not in taken and (rows or whole):
                taken.add(number)
                found[table.name][number] = _middle_rowid(rows)
            else:
                missing[table.name] += 1
    strays = [n for n in set(pages.numbers) - taken - pages.free() if pages.is_leaf(n)]
    has_empty_stray = False
    for number in sorted(strays):
        rows, whole = pages.leaf(number)
        has_empty_stray |= whole and not rows
        table = max(
            tables,
            key=lambda table: (
                sum(map(table.fits, rows)),
                missing[table.name],
                -len(table.columns),
            ),
        )
        if any(map(table.fits, rows)):
            found[table.name][number] = _middle_rowid(rows)
            missing[table.name] -= 1
    # A table with no rows is one empty page, which cannot be told from another table's.
    short = {name for name in +missing if found[name] or not has_empty_stray}
    return {name: sorted(own, key=own.__getitem__) for name, own in found.items()}, short


def _middle_rowid(rows: list[Row]) -> int:
    return sorted(row.rowid for row in rows)[len(rows) // 2] if rows else 0


def _insert(db: sqlite3.Connection, table: _Table, row: Row) -> bool:
    """Add a row, and return whether the table took it. It refuses a second with the same key."""
    if table.name == "sqlite_sequence":
        name, used = row.values
        db.execute("DELETE FROM sqlite_sequence WHERE name = ? AND seq < ?", (name, used))
        query = """INSERT INTO sqlite_sequence SELECT ?1, ?2 WHERE ?2 < 1 << 32
            AND ?1 NOT IN (SELECT name FROM sqlite_sequence)"""
        return bool(db.execute(query, (name, used)).rowcount)
    columns = table.columns[: len(row.values)]
    values = [row.rowid if c.is_rowid else v for c, v in zip(columns, row.values, strict=True)]
    names = ", ".join(f'"{column.name}"' for column in columns)
    query = f"INSERT OR IGNORE INTO {table.name} ({names}) VALUES ({', '.join('?' * len(values))})"
    return bool(db.execute(query, values).rowcount)
