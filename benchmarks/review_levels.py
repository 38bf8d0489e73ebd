"""`python -m benchmarks.review_levels HANDS`: what each level of bot loses a hand, by the review.

At each usual table a bot plays so many seeded hands against three `normal` ones, from every seat in
turn. The figures go to `core/practice/levels.json`, and are to be made again when a coach changes.
It also prints how often the review says "Well played".
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import fmean, stdev

from parlour.core.games import GAMES
from parlour.core.mahjong.options import RULESETS
from parlour.core.practice import arena, levels
from parlour.core.practice.review import Review
from parlour.core.practice.standing import Standing, Verdict, standing_of

FIGURES = Path(levels.__file__).with_suffix(".json")
TABLES = [("hiji", ""), *(("mahjong", ruleset) for ruleset in RULESETS)]


def reviewed(contest: arena.Contest, number: int) -> Standing:
    """The standing of the contest's first entry in one of its games."""
    table, _ = arena.play(contest, number, {})
    review = Review(table, -number % levels.SEATS)
    list(review.work)
    return standing_of(review.game, review.decisions, 1)


def summary(standings: list[Standing]) -> str:
    totals = [sum(each.lost.values()) for each in standings]
    half = arena.Z * stdev(totals) / len(totals) ** 0.5
    clean = fmean(each.verdict is not Verdict.MISTAKES for each in standings)
    praised = fmean(each.verdict is Verdict.WELL_PLAYED for each in standings)
    return f"loses {fmean(totals):.1f} ± {half:.1f}; no mistake {clean:.1%}, praised {praised:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.review_levels")
    parser.add_argument("hands", type=int, help="for each level at each table, from 2")
    parser.add_argument("--game", choices=list(GAMES), help="leave the other's figures as they are")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    figures = json.loads(FIGURES.read_text()) if args.game else {}
    with ProcessPoolExecutor(args.jobs) as pool:
        for name, ruleset in TABLES:
            if args.game not in (None, name):
                continue
            game = GAMES[name]
            table = levels.table_name(game, ruleset)
            lost = {}
            for level in game.bots:
                entries = [f"bot:{level}", *["bot:normal"] * (levels.SEATS - 1)]
                contest = arena.Contest(
                    name, entries, levels.usual_options(game, ruleset), args.seed
                )
                standings = list(pool.map(reviewed, [contest] * args.hands, range(args.hands)))
                lost[level] = {
                    kind: round(fmean(each.lost[kind] for each in standings), 2)
                    for kind in game.coach.KINDS
                }
                print(f"{table}, {level}: {summary(standings)}", flush=True)
            figures[table] = {"hands": args.hands, "seed": args.seed, "lost": lost}
    FIGURES.write_text(json.dumps(figures, indent=1) + "\n")


if __name__ == "__main__":
    main()
