"""`parlour arena`: bots against each other."""

import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from parlour.core.game.errors import ParlourError
from parlour.core.game.options import read_assignments
from parlour.core.games import GAMES
from parlour.core.play.players import read_players
from parlour.tui.cli.declare import Number, OneOf, command, option
from parlour.tui.cli.options import json_flag, rule_option
from parlour.tui.cli.streams import print_answer
from parlour.tui.language import lazy
from parlour.tui.text.commands import Failure


@command(summary=lazy("Play bots against each other, every deal from every seat."))
@click.argument("game", type=OneOf(GAMES))
@option(
    "--players",
    default="bot:hard,bot:normal",
    show_default=True,
    metavar="LIST",
    help=lazy("Bots, and programs as cmd:COMMAND."),
)
@option("--games", default=200, show_default=True, type=Number(1, 10_000_000), metavar="N")
@option(
    "--seed",
    default=0,
    show_default=True,
    type=Number(),
    metavar="N",
    help=lazy("The same seed gives the same deals."),
)
@rule_option
@option(
    "--jobs",
    default=1,
    show_default=True,
    type=Number(1, 256),
    metavar="N",
    help=lazy("Processes to share the games among."),
)
@option(
    "--records",
    type=click.Path(readable=False, path_type=Path),
    metavar="DIR",
    help=lazy("Write each game's record here."),
)
@json_flag
def arena(
    game: str,
    players: str,
    games: int,
    seed: int,
    rule: Sequence[str],
    jobs: int,
    records: Path | None,
    as_json: bool,
) -> None:
    # Imported late, since `parlour --help` loads every command.
    from parlour.core.practice.arena import Contest, performance
    from parlour.tui.cli.external_player import PREFIX
    from parlour.tui.cli.jobs import Job, results_of
    from parlour.tui.text.reports import lists

    names = [name.strip() for name in players.split(",")]
    programs = {place: name for place, name in enumerate(names) if name.startswith(PREFIX)}
    entries = [f"Program {p + 1}" if p in programs else name for p, name in enumerate(names)]
    for place, player in enumerate(read_players(GAMES[game], entries)):
        if not player.is_bot and place not in programs:
            raise ParlourError(Failure.PERSON_IN_ARENA(name=player.name))
    contest = Contest(game, entries, read_assignments(GAMES[game].options, rule), seed)
    work = [Job(contest, programs, range(n, games, jobs), records) for n in range(min(jobs, games))]
    hidden = not (sys.stderr and sys.stderr.isatty())
    with (
        closing(results_of(work)) as coming,
        click.progressbar(
            coming, games, hidden=hidden, file=sys.stderr, update_min_steps=max(games // 100, 1)
        ) as finished,
    ):
        results = list(finished)
    answer = {
        "game": game,
        "games": len(results),
        "drawn": sum(result.winner is None for result in results),
        "moves": sum(result.moves for result in results),
        "players": [
            {"name": name, **performance(results, place)._asdict()}
            for place, name in enumerate(names)
        ],
    }
    print_answer(as_json, answer, lists.contest(answer))
