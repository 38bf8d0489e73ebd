"""The commands that play: on a screen, or in lines of text."""

from collections.abc import Callable, Iterator, Sequence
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
from parlour.tui.cli.declare import Number, OneOf, command, option
from parlour.tui.cli.launch import launch, store_for_play
from parlour.tui.cli.options import ANY_FILE, ascii_option, launch_option, plain_option, rule_option
from parlour.tui.cli.record_files import in_file, names_a_save, read_file
from parlour.tui.language import _, lazy, pgettext
from parlour.tui.text.games import game_title
from parlour.tui.text.table_rules import rule_in_help

if TYPE_CHECKING:
    from parlour.tui.local.services import LocalPlay
    from parlour.tui.plain.parlour import PlainParlour


def screen_options(function: Callable[..., None]) -> Callable[..., None]:
    """The options that every command takes which opens a screen."""
    paces = OneOf(PACES)
    pace = launch_option(
        "--pace", type=paces, help=lazy("How quickly the bots move, for this run.")
    )
    return pace(ascii_option(plain_option(function)))


def lobby() -> None:
    with store_for_play() as store:
        launch(store, lambda parlour: parlour.to_lobby())


def game_command(game: AnyGame) -> click.Command:
    """The command that is named after a game, and deals a new one."""

    def summary() -> str:
        return _("Play {game}.").format(game=game_title(game.name))

    def about() -> str:
        text = _("Play {game}: you and three bots, unless --players says otherwise.")
        return text.format(game=game_title(game.name))

    def players_help() -> str:
        text = _("{least} to {most} names and bots, as Ann,Bo,bot,bot:hard.")
        return text.format(least=game.seats[0], most=game.seats[-1])

    def rules() -> Iterator[str]:
        yield pgettext("title", "Rules:")
        yield from (rule_in_help(rule, game.options()) for rule in declared(game.options).values())

    @command(game.name, summary=summary, about=[about], ending=rules)
    @option("--players", metavar="LIST", help=players_help)
    @option("--seed", type=Number(), metavar="N", help=lazy("The same seed gives the same deal."))
    @rule_option
    @screen_options
    def deal(players: str | None, seed: int | None, rule: Sequence[str]) -> None:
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

    return deal


@command("open", summary=lazy("Play on from the end of a record or a position."))
@click.argument("file", type=ANY_FILE)
@screen_options
def open_record(file: str) -> None:
    history = _read(file)
    history.header = replace(history.header, practice=True)
    with store_for_play() as store:
        launch(store, lambda parlour: parlour.go_on(history))


@command(summary=lazy("Go on with the latest unfinished game, or with that one."))
@click.argument("number", metavar="[ID]", type=Number(), required=False)
@screen_options
def resume(number: int | None) -> None:
    with store_for_play() as store:
        if number is None:
            saved, history = _latest_readable(store)
        else:
            saved = store.saves.get(number)
            history = saved.read_sound_part(store.warn)
        launch(store, lambda parlour: parlour.go_on(history, saved))


@command(summary=lazy("Step through the latest game, a saved one or a record."))
@click.argument("source", metavar="[ID|FILE]", type=ANY_FILE, required=False)
@screen_options
def replay(source: str | None) -> None:
    with store_for_play() as store:
        if source is None or names_a_save(source):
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
