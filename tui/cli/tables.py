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
from parlour.tui.cli.options import json_flag
from parlour.tui.cli.streams import complain, print_json
from parlour.tui.text import kept_tables as words

DAY = 24 * 60 * 60


@click.command()
@click.argument("numbers", metavar="[ID]...", type=int, nargs=-1)
@click.option(
    "--idle",
    type=click.IntRange(1, 100_000),
    metavar="DAYS",
    help="Only the tables that have not been used for so long.",
)
@click.option("--remove", is_flag=True, help="Remove them, with their games.")
@json_flag
def tables(numbers: Sequence[int], idle: int | None, remove: bool, as_json: bool) -> None:
    """List or remove the tables that a server keeps, whether or not it is running."""
    if remove and not (numbers or idle):
        raise click.UsageError(words.WHICH_TO_REMOVE)

    def choose(db: sqlite3.Connection) -> list[KeptTable]:
        found = [_get(db, n) for n in dict.fromkeys(numbers)] or kept_tables.every(db)
        if idle:  # nobody knows when a damaged one was used
            return [each for each in found if each.notes and each.used <= time.time() - idle * DAY]
        return found

    def choose_and_remove(db: sqlite3.Connection) -> list[KeptTable]:
        """It chooses again, since a guest may have come back meanwhile."""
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
        print(*words.listing(chosen, removed=remove), sep="\n")


def _get(db: sqlite3.Connection, number: int) -> KeptTable:
    if table := kept_tables.get(db, number):
        return table
    raise ParlourError(HubNotice.NO_SUCH_TABLE(number=number))


def _as_json(table: KeptTable) -> dict[str, object]:
    if not (notes := table.notes):
        return {"id": table.id, "error": words.DAMAGED}
    return {
        "id": table.id,
        "game": notes.plan.game,
        "players": [str(player) for player in notes.players],
        "used": datetime.fromtimestamp(table.used, UTC).isoformat(timespec="seconds"),
        "moves": table.moves if table.game_id else None,
        "games": notes.games,
        "private": notes.private,
    }
