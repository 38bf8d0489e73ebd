"""Starting the full-screen program, and what is said when it ends."""

import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from parlour.core.game.errors import ParlourError, StoreError
from parlour.core.store.store import Store
from parlour.tui.cli.streams import keep_to_ascii
from parlour.tui.terminal.abilities import abilities_of, is_dumb, own_environment

if TYPE_CHECKING:
    from parlour.tui.local_play import LocalPlay


def launch(
    store: Store,
    opening: Callable[["LocalPlay"], object],
    pace: str | None = None,
    ascii_only: bool = False,
) -> None:
    environment = own_environment()
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise ParlourError("Playing needs a terminal, not a pipe or a file. Over SSH, use ssh -t.")
    if is_dumb(environment.get("TERM")):
        raise ParlourError(
            "Playing needs a terminal that can move its cursor, and TERM names none."
        )
    abilities = abilities_of(environment)
    # Textual is slow to load, and the other commands do without it. What loads stays for good,
    # so the collector need not look through it, now or later.
    gc.disable()
    from parlour.tui.local_play import LocalPlay

    gc.freeze()
    gc.enable()

    outer = click.get_current_context().find_root().params["ascii_only"]
    local = LocalPlay(
        store, opening, abilities._replace(ascii=abilities.ascii or ascii_only or outer), pace
    )
    app = local.app
    app.run()
    if app.ascii_only:
        keep_to_ascii()
    store.save_retry.close()
    if (save := local.last_save) and not save.table.over and save not in store.save_retry.behind:
        with suppress(StoreError, OSError):  # it may have been deleted, or the terminal closed
            number = store.saves.get(save.id or 0).id
            print(f"Game {number} is saved. Go on with: parlour resume")
    if app.crash:
        from parlour.tui.terminal.crash import report

        raise ParlourError(report(app.crash, store.home.data))
    raise click.exceptions.Exit(app.return_code or 0)
