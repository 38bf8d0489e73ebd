"""`parlour tables`: what a server keeps, for its host to list or remove."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime

import click

from parlour.core.game.errors import ParlourError
from parlour.core.hub import kept_tables
from parlour.core.hub.kept_tables import KeptTable
from parlour.core.hub.phrases import HubNotice
from parlour.core.store.save_retry import CLOSING_PATIENCE
from parlour.core.store.store import Store
from parlour.tui.cli.declare import Number, command, option
from parlour.tui.cli.options import json_flag
from parlour.tui.cli.streams import complain, print_json
from parlour.tui.language import _, lazy, ngettext, pgettext
from parlour.tui.text.games import game_title
from parlour.tui.text.labels import date_and_time
from parlour.tui.text.reports.columns import in_columns
from parlour.tui.text.words import joined

DAY = 24 * 60 * 60


@command(
    summary=lazy("List or remove the tables that a server keeps, whether or not it is running.")
)
@click.argument("numbers", metavar="[ID]...", type=Number(), nargs=-1)
@option(
    "--idle",
    type=Number(1, 100_000),
    metavar="DAYS",
    help=lazy("Only the tables that have not been used for so long."),
)
@option("--remove", is_flag=True, help=lazy("Remove them, with their games."))
@json_flag
def tables(numbers: Sequence[int], idle: int | None, remove: bool, as_json: bool) -> None:
    if remove and not (numbers or idle):
        raise click.UsageError(_("Say which tables to remove, by their IDs or by --idle DAYS."))

    def choose(db: sqlite3.Connection) -> list[KeptTable]:
        found = [_get(db, n) for n in dict.fromkeys(numbers)] or kept_tables.every(db)
        if idle:  # nobody knows when a damaged one was used
            return [each for each in found if each.notes and each.used <= time.time() - idle * DAY]
        return found

    def choose_and_remove(db: sqlite3.Connection) -> list[KeptTable]:
        """The tables that it removed. It chooses anew, since a guest may have come back."""
        found = choose(db)
        for table in found:
            kept_tables.remove(db, table.id)
        return found

    with closing(Store(database=kept_tables.DATABASE, on_warning=complain)) as store:
        chosen = store.database.read(choose)
        if remove and chosen:
            chosen = store.database.write(choose_and_remove, CLOSING_PATIENCE)
    if as_json:
        for table in chosen:
            print_json(_as_json(table))
    else:
        print(*_listing(chosen, removed=remove), sep="\n")


def _get(db: sqlite3.Connection, number: int) -> KeptTable:
    if table := kept_tables.get(db, number):
        return table
    raise ParlourError(HubNotice.NO_SUCH_TABLE(number=number))


def _listing(tables: Sequence[KeptTable], *, removed: bool) -> list[str]:
    if not tables:
        return [_("No table was removed.") if removed else _("There are no tables to list.")]
    heading = (
        pgettext("column", "ID"),
        pgettext("column", "Used"),
        pgettext("column", "Game"),
        pgettext("column", "Players"),
        pgettext("column", "Now"),
    )
    rows = in_columns([heading, *map(_row, tables)])
    if removed:
        told = ngettext("Removed {count} table.", "Removed {count} tables.", len(tables))
        rows.append(told.format(count=len(tables)))
    return rows


def _row(table: KeptTable) -> Sequence[str]:
    if not (notes := table.notes):
        return str(table.id), "", "", "", _("damaged")
    if table.game_id:
        now = ngettext("{count} move in", "{count} moves in", table.moves).format(count=table.moves)
    elif count := notes.games:
        now = ngettext("after {count} game", "after {count} games", count).format(count=count)
    else:
        now = _("not begun")
    players = joined(map(str, notes.players))
    return str(table.id), date_and_time(table.used), game_title(notes.plan.game), players, now


def _as_json(table: KeptTable) -> dict[str, object]:
    if not (notes := table.notes):
        return {"id": table.id, "error": "This table is damaged."}
    return {
        "id": table.id,
        "game": notes.plan.game,
        "players": [str(player) for player in notes.players],
        "used": datetime.fromtimestamp(table.used, UTC).isoformat(timespec="seconds"),
        "moves": table.moves if table.game_id else None,
        "games": notes.games,
        "private": notes.private,
    }
