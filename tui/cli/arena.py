"""`parlour arena`: bots against each other."""

import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from parlour.core.game.errors import ParlourError
from parlour.core.game.options import read_assignments
from parlour.core.games import GAMES
from parlour.core.play.players import read_players
from parlour.tui.cli.streams import json_flag, print_json, print_table, rule_option
from parlour.tui.text.words import printable, quoted

if TYPE_CHECKING:
    from parlour.core.practice.arena import Performance, Result


@click.command()
@click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False))
@click.option(
    "--players",
    default="bot:hard,bot:normal",
    show_default=True,
    metavar="LIST",
    help="Bots, and programs as cmd:COMMAND.",
)
@click.option(
    "--games", default=200, show_default=True, type=click.IntRange(1, 10_000_000), metavar="N"
)
@click.option(
    "--seed", default=0, show_default=True, metavar="N", help="The same seed gives the same deals."
)
@rule_option
@click.option(
    "--jobs",
    default=1,
    show_default=True,
    type=click.IntRange(1, 256),
    metavar="N",
    help="Processes to share the games among.",
)
@click.option(
    "--records",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Write each game's record here.",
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
    """Play bots against each other, every deal from every seat."""
    # Only now, so that no other command pays for loading them.
    from parlour.core.practice.arena import Contest, performance
    from parlour.tui.cli.external_player import PREFIX
    from parlour.tui.cli.jobs import Job, results_of

    names = [name.strip() for name in players.split(",")]
    programs = {place: name for place, name in enumerate(names) if name.startswith(PREFIX)}
    entries = [f"Program {p + 1}" if p in programs else name for p, name in enumerate(names)]
    for place, player in enumerate(read_players(GAMES[game], entries)):
        if not player.is_bot and place not in programs:
            raise ParlourError(
                f"The arena is for bots and cmd: players, and {quoted(player)} is a person."
            )
    contest = Contest(game, entries, read_assignments(GAMES[game].options, rule), seed)
    work = [Job(contest, programs, range(n, games, jobs), records) for n in range(min(jobs, games))]
    hidden = not (sys.stderr and sys.stderr.isatty())
    with (
        closing(results_of(work)) as coming,
        click.progressbar(
            coming, games, hidden=hidden, file=sys.stderr, update_min_steps=max(games // 100, 1)
        ) as finished,
    ):
        results = [result for _, result in sorted(finished)]
    showings = [performance(results, place) for place in range(len(names))]
    (_print_json if as_json else _print_plain)(game, names, results, showings)


def _print_json(
    game: str, names: Sequence[str], results: Sequence["Result"], showings: Sequence["Performance"]
) -> None:
    players = [
        {"name": name, **shown._asdict()} for name, shown in zip(names, showings, strict=True)
    ]
    drawn, moves = sum(r.winner is None for r in results), sum(r.moves for r in results)
    print_json(
        {"game": game, "games": len(results), "drawn": drawn, "moves": moves, "players": players}
    )


def _print_plain(
    game: str, names: Sequence[str], results: Sequence["Result"], showings: Sequence["Performance"]
) -> None:
    drawn = sum(result.winner is None for result in results)
    print(
        f"{GAMES[game].title}: {len(results):,} games"
        + (f", {drawn:,} with no winner" if drawn else "")
    )
    rows = [
        (
            printable(name),
            str(shown.wins),
            f"{shown.share:.1%}",
            "{:.1%} to {:.1%}".format(*shown.share_interval),
            f"{shown.points:+.1f}",
            "{:+.1f} to {:+.1f}".format(*shown.points_interval) if shown.points_interval else "",
        )
        for name, shown in zip(names, showings, strict=True)
    ]
    print_table(("Player", "Wins", "Share", "95% interval", "Mean points", "95% interval"), rows)
