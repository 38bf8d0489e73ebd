"""Starting the full-screen program, and what is said when it ends."""

import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import click

from parlour.core.game.errors import ParlourError, StoreError
from parlour.core.store.crash_report import report
from parlour.core.store.store import Store
from parlour.tui.cli.streams import keep_to_ascii
from parlour.tui.terminal.abilities import abilities_of, is_dumb, own_environment
from parlour.tui.text.commands import Failure
from parlour.tui.text.reports import game_is_saved

if TYPE_CHECKING:
    from parlour.tui.local.services import LocalPlay


def _remember(context: click.Context, option: click.Parameter, value: object) -> None:
    """Keep an option for `launch`. Click shares `meta` between a command and its parent."""
    if value:
        context.meta[str(option.name)] = value


launch_option = partial(click.option, callback=_remember, expose_value=False)


def launch(store: Store, opening: Callable[["LocalPlay"], object]) -> None:
    environment = own_environment()
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise ParlourError(Failure.NEEDS_TERMINAL())
    if is_dumb(environment.get("TERM")):
        raise ParlourError(Failure.NEEDS_CURSOR())
    given = click.get_current_context().meta
    abilities = abilities_of(environment)
    if "ascii" in given:
        abilities = abilities._replace(ascii=True)
    # Textual is slow to load, and the other commands do without it. What loads stays for good,
    # so the collector need not look through it, now or later.
    gc.disable()
    from parlour.tui.local.services import LocalPlay

    gc.freeze()
    gc.enable()

    local = LocalPlay(store, opening, abilities, given.get("pace"))
    app = local.app
    app.run()
    if app.ascii_only:
        keep_to_ascii()
    store.save_retry.close()
    if (save := local.last_save) and not save.table.over and save not in store.save_retry.behind:
        with suppress(StoreError, OSError):  # it may have been deleted, or the terminal closed
            print(game_is_saved(store.saves.get(save.id or 0).id))
    if app.crash:
        raise ParlourError(report(app.crash, store.home.data))
    raise click.exceptions.Exit(app.return_code or 0)
