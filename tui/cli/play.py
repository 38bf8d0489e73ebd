"""The commands that play: on a screen, or in lines of text."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import click
from msgspec.structs import replace

from parlour.core.game.errors import ParlourError, StoreError
from parlour.core.game.options import declared, read_assignments
from parlour.core.game.protocols import AnyGame
from parlour.core.play.history import History
from parlour.core.play.new_game import new_game
from parlour.core.play.pace import PACES
from parlour.core.play.players import read_players, with_three_bots
from parlour.core.play.table import Table
from parlour.core.records import record
from parlour.core.store.saves import Saved
from parlour.core.store.store import Store
from parlour.tui.cli.launch import launch, store_for_play
from parlour.tui.cli.options import ANY_FILE, ascii_option, launch_option, plain_option, rule_option
from parlour.tui.cli.record_files import in_file, read_file
from parlour.tui.text.table_rules import rule_in_help

if TYPE_CHECKING:
    from parlour.tui.local.services import LocalPlay
    from parlour.tui.plain.parlour import PlainParlour


def screen_options(command: Callable[..., None]) -> Callable[..., None]:
    paces = click.Choice(list(PACES), case_sensitive=False)
    pace = launch_option("--pace", type=paces, help="How quickly the bots move, for this run.")
    return pace(ascii_option(plain_option(command)))


def lobby() -> None:
    with store_for_play() as store:
        launch(store, lambda parlour: parlour.to_lobby())


def game_command(game: AnyGame) -> click.Command:
    rules = [rule_in_help(option, game.options()) for option in declared(game.options).values()]

    @click.command(
        game.name,
        help=f"Play {game.title}: you and three bots, unless --players says otherwise.",
        short_help=f"Play {game.title}.",
        epilog="\n\n".join(["Rules:", *rules]),
    )
    @click.option(
        "--players",
        metavar="LIST",
        help=f"{game.seats[0]} to {game.seats[-1]} names and bots, as Ann,Bo,bot,bot:hard.",
    )
    @click.option("--seed", type=int, metavar="N", help="The same seed gives the same deal.")
    @rule_option
    @screen_options
    def command(players: str | None, seed: int | None, rule: Sequence[str]) -> None:
        options = read_assignments(game.options, rule)
        with store_for_play() as store:
            if players is None:
                seated = with_three_bots(game, store.settings.values.name)
            else:
                seated = read_players(game, players.split(","), typed=True)
            table = Table(new_game(game, seated, options, seed))

            def opening(parlour: "LocalPlay | PlainParlour") -> None:
                parlour.go_on(table)
                if players:
                    parlour.remember_table(game, seated)

            launch(store, opening)

    return command


@click.command("open")
@click.argument("file", type=ANY_FILE)
@screen_options
def open_record(file: str) -> None:
    """Play on from the end of a record or a position."""
    history = _read(file)
    history.header = replace(history.header, practice=True)
    with store_for_play() as store:
        launch(store, lambda parlour: parlour.go_on(history))


@click.command()
@click.argument("number", metavar="[ID]", type=int, required=False)
@screen_options
def resume(number: int | None) -> None:
    """Go on with the latest unfinished game, or with that one."""
    with store_for_play() as store:
        if number is None:
            saved, history = _latest_readable(store)
        else:
            saved = store.saves.get(number)
            history = saved.read_sound_part(store.warn)
        launch(store, lambda parlour: parlour.go_on(history, saved))


@click.command()
@click.argument("source", metavar="[ID|FILE]", type=ANY_FILE, required=False)
@screen_options
def replay(source: str | None) -> None:
    """Step through the latest game, a saved one or a record."""
    with store_for_play() as store:
        if source is None or (source.isdecimal() and len(source) < 19):
            saved = store.saves.latest() if source is None else store.saves.get(int(source))
            history, number = saved.read_sound_part(store.warn), saved.id
        else:
            history, number = _read(source), None
        launch(store, lambda parlour: parlour.replay(history, number))


def _latest_readable(store: Store) -> tuple[Saved, History]:
    """The latest unfinished game that is not damaged, or failing that the latest."""
    errors = []
    for entry in store.saves.entries(count=20, unfinished=True):
        saved = store.saves.get(entry.id)
        try:
            history = saved.read_sound_part(store.warn)
        except StoreError as error:
            errors.append(error.phrase)
        else:
            store.warnings += errors
            return saved, history
    saved = store.saves.latest(unfinished=True)
    return saved, saved.read_sound_part(store.warn)


def _read(file: str) -> History:
    try:
        return record.read(read_file(file))
    except ParlourError as error:
        raise ParlourError(in_file(file, error)) from None
