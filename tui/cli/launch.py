"""Starting play, and what is said when it ends."""

import gc
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import TYPE_CHECKING

import click

from parlour.core.game.errors import ParlourError, StoreError
from parlour.core.store.crash_report import report
from parlour.core.store.home import Home
from parlour.core.store.settings import SettingsFile
from parlour.core.store.store import Store
from parlour.tui.cli.loading import loading
from parlour.tui.cli.store import opened_store
from parlour.tui.cli.streams import keep_to_ascii
from parlour.tui.language import _
from parlour.tui.plain.clock import StillClock
from parlour.tui.terminal.abilities import abilities_of, is_dumb, own_environment, worth_asking
from parlour.tui.terminal.inquiry import asking
from parlour.tui.text.commands import Failure

if TYPE_CHECKING:
    from parlour.core.store.autosave import Autosave
    from parlour.tui.local.services import LocalPlay
    from parlour.tui.plain.parlour import PlainParlour

SECONDS_TO_OPEN = 0.1  # for the first screen


def store_for_play() -> AbstractContextManager[Store]:
    """The person's store. With `--plain` its clock stands still, since no event loop will run."""
    given = click.get_current_context().meta
    if "plain" not in given:
        # The store reads the settings for itself, and tells of any mistake in them.
        given["plain"] = SettingsFile(Home.find().settings, lambda warning: None).values.plain
    return opened_store(StillClock() if given["plain"] else None)


def launch(store: Store, opening: Callable[["LocalPlay | PlainParlour"], object]) -> None:
    """Play on the full screen or in lines of text, from `opening` until the person leaves."""
    given = click.get_current_context().meta
    if given["plain"]:
        from parlour.tui.cli.launch_plain import launch_plain

        if "ascii" in given or store.settings.values.ascii:
            keep_to_ascii()
        launch_plain(store, opening, _finish_saving)
    environment = own_environment()
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise ParlourError(Failure.NEEDS_TERMINAL())
    if is_dumb(environment.get("TERM")):
        raise ParlourError(Failure.NEEDS_CURSOR())
    abilities = abilities_of(environment)
    if "ascii" in given:
        abilities = abilities._replace(ascii=True)
    over_ssh = "SSH_TTY" in environment
    with asking(colours=worth_asking(environment), link=over_ssh) as inquiry:
        with loading():  # Textual is slow to load, and the other commands do without it.
            from parlour.tui.local.services import LocalPlay

        local = LocalPlay(store, opening, abilities, given.get("pace"))
        app = local.app
        app.animates = not over_ssh  # there, only once the link has proved quick
        gc.disable()  # the first screen loads more modules, and makes next to no garbage
        app.call_later(app.set_timer, SECONDS_TO_OPEN, gc.enable)
        app.run_after(inquiry)
    if app.ascii_only:
        keep_to_ascii()
    _finish_saving(store, local.last_save)
    if app.crash:
        raise ParlourError(report(app.crash, store.home.data))
    raise click.exceptions.Exit(app.return_code or 0)


def _finish_saving(store: Store, save: "Autosave | None") -> None:
    """Save what is left, and say how to go on with an unfinished game."""
    store.save_retry.close()
    if save and not save.table.over and save not in store.save_retry.behind:
        with suppress(StoreError, OSError):  # it may have been deleted, or the terminal closed
            number = store.saves.get(save.id or 0).id
            print(_("Game {number} is saved. Go on with: parlour resume").format(number=number))
