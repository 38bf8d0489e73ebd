"""`python -m benchmarks.mahjong_strength FIRST OTHERS`: one MahJong player against three.

It plays the games of `parlour arena`, and prints the figures so far as it goes: the first player's
points, the share of hands that anyone won, the CPU time of `hard`'s moves, and the most memory.
"""

import argparse
import resource
import time
from statistics import fmean

from parlour.core.game.options import read_assignments
from parlour.core.mahjong.game import MahJong
from parlour.core.mahjong.options import Options
from parlour.core.practice import arena
from parlour.tui.cli.external_player import PREFIX
from parlour.tui.cli.jobs import Job, results_of

SEATS = 4
BATCH = 40  # games between two lines, and a whole number of deals


def time_hard() -> list[float]:
    """Gives a list that gains the milliseconds of each move that `hard` makes from now on."""
    times = []
    hard = MahJong.bots["hard"]

    def timed(*asked):
        start = time.thread_time()
        move = hard(*asked)
        times.append(1000 * (time.thread_time() - start))
        return move

    MahJong.bots = {**MahJong.bots, "hard": timed}
    return times


def figures(results: list[arena.Result], times: list[float]) -> str:
    first = arena.performance(results, 0)
    low, high = first.points_interval or (first.points, first.points)
    won = fmean(result.winner is not None for result in results)
    parts = [
        f"{len(results):,} hands: {first.points:+.1f} points ({low:+.1f} to {high:+.1f})",
        f"won {first.share:.1%}, anyone {won:.1%}",
        f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB",
    ]
    if times:
        parts.append(f"{len(times):,} moves of {fmean(times):.1f} ms, at most {max(times):.0f}")
    return "; ".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.mahjong_strength")
    parser.add_argument("first", help="a bot, such as bot:hard")
    parser.add_argument("others", help="a bot, or a program as cmd:COMMAND")
    parser.add_argument("--rule", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--games", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    places = range(1, SEATS)
    programs = dict.fromkeys(places, args.others) if args.others.startswith(PREFIX) else {}
    entries = [args.first, *(f"Program {n}" if programs else args.others for n in places)]
    contest = arena.Contest("mahjong", entries, read_assignments(Options, args.rule), args.seed)
    # Four of one bot would play each deal four times in the same way.
    step = SEATS if args.first == args.others else 1
    times = time_hard()
    results = []
    for result in results_of([Job(contest, programs, range(0, step * args.games, step), None)]):
        results.append(result)
        if len(results) % BATCH == 0 or len(results) == args.games:
            print(figures(results, times), flush=True)


if __name__ == "__main__":
    main()
