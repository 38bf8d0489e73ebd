"""What `parlour tables` tells a host."""

from collections.abc import Sequence

from parlour.core.games import GAMES
from parlour.core.hub.kept_tables import KeptTable
from parlour.tui.text.game_list import date_and_time
from parlour.tui.text.reports import aligned
from parlour.tui.text.words import counted

WHICH_TO_REMOVE = "Say which tables to remove, by their IDs or by --idle DAYS."
DAMAGED = "This table is damaged."


def listing(tables: Sequence[KeptTable], *, removed: bool) -> list[str]:
    if not tables:
        return ["No table was removed." if removed else "There are no tables to list."]
    rows = aligned([("ID", "Used", "Game", "Players", "Now"), *map(_row, tables)])
    return [*rows, f"Removed {counted(len(tables), 'table', 'tables')}."] if removed else rows


def _row(table: KeptTable) -> Sequence[str]:
    if not (notes := table.notes):
        return str(table.id), "", "", "", "damaged"
    if table.game_id:
        now = f"{counted(table.moves, 'move', 'moves')} in"
    else:
        now = f"after {counted(notes.games, 'game', 'games')}" if notes.games else "not begun"
    players = ", ".join(map(str, notes.players))
    return str(table.id), date_and_time(table.used), GAMES[notes.plan.game].title, players, now
