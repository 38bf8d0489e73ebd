"""The commands that open the full-screen program."""

import sys

import click

from parlour.core import record
from parlour.core.errors import ParlourError
from parlour.core.game import AnyGame
from parlour.core.games import GAMES
from parlour.core.options import declared, read_assignments
from parlour.core.pace import PACES
from parlour.core.players import YOU, read_players
from parlour.core.seating import new_game
from parlour.core.table import Table
from parlour.tui.commands.streams import located, read_file

pace_option = click.option(
    "--pace",
    type=click.Choice(list(PACES), case_sensitive=False),
    default="normal",
    show_default=True,
    help="How quickly the bots move.",
)


def lobby() -> None:
    _launch(None, "normal")


def _game_command(game: AnyGame) -> click.Command:
    rules = [
        f"{option.name} (default {option.spell(option.default)}): {option.help}"
        for option in declared(game.options).values()
    ]

    @click.command(
        game.name,
        help=f"Play {game.title}: you and three bots, unless --players says otherwise.",
        short_help=f"Play {game.title}.",
        epilog="\n\n".join(["Rules:", *rules]) if rules else None,
    )
    @click.option(
        "--players",
        default=f"{YOU},bot,bot,bot",
        metavar="LIST",
        help=f"{game.seats[0]} to {game.seats[-1]} names and bots, as Ann,Bo,bot,bot:random.",
    )
    @click.option("--seed", type=int, metavar="N", help="The same seed gives the same deal.")
    @click.option("--rule", multiple=True, metavar="NAME=VALUE", help="Set a rule. Repeatable.")
    @pace_option
    def command(players: str, seed: int | None, rule: tuple[str, ...], pace: str) -> None:
        seated = read_players(game, players.split(","))
        _launch(Table(new_game(game, seated, read_assignments(game.options, rule), seed)), pace)

    return command


@click.command("open")
@click.argument("file")
@pace_option
def open_record(file: str, pace: str) -> None:
    """Play on from the end of a record or a position."""
    try:
        table = record.load(read_file(file))
    except ParlourError as error:
        raise ParlourError(located(file, error)) from None
    _launch(table, pace)


def _launch(table: Table | None, pace: str) -> None:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise ParlourError("Playing needs a terminal, not a pipe or a file. Over SSH, use ssh -t.")
    # Textual is slow to load, and the other commands do without it.
    from parlour.tui.app import Parlour

    app = Parlour(table, pace)
    app.run()
    raise click.exceptions.Exit(app.return_code or 0)


COMMANDS = (*map(_game_command, GAMES.values()), open_record)
