"""`python -m benchmarks.mahjong_mistakes`: what the review's mistakes really cost.

It reviews the records that it is given, or else hands that a bot plays against itself. At each
mistake, the move made and the coach's are both played out by four hard bots, on the same
reshuffled walls. The hands stay as they were. It needs numpy: `uv run --group benchmarks`.
"""

import argparse
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.learning.luck import without_luck
from benchmarks.learning.self_play import SelfPlay
from parlour.core.game.chance import Chance, Shuffler
from parlour.core.game.options import read_assignments
from parlour.core.mahjong.moves import Discard, Move
from parlour.core.mahjong.options import Options
from parlour.core.mahjong.rules import Rules
from parlour.core.play.history import History
from parlour.core.practice import arena
from parlour.core.practice.review import Decision, Review
from parlour.core.records import record

SEATS = 4


class Trial(NamedTuple):
    """One mistake, played out both ways on one wall."""

    is_claim: bool
    stated: float
    cost: float
    luck: np.ndarray  # of the coach's move, less that of the move made


class Reviewed(NamedTuple):
    """One game's review, for every seat."""

    hands: int  # counted once for each seat
    lost: float
    mistakes: int
    trials: list[Trial]


def position_before(history: History, step: int) -> SelfPlay:
    header = history.header
    seats, shuffler = len(header.players), Shuffler(header.seed)
    rules = Rules(seats, header.options, header.setup, shuffler)
    shuffler.expect(history.steps[0].shuffles)
    events = list(rules.begin())
    for each in history.steps[1:step]:
        shuffler.expect(each.shuffles)
        events += rules.apply(each.seat, each.move)
    shuffler.expect(())
    return SelfPlay(rules, events)


def played_out(position: SelfPlay, seat: int, move: Move, chance: Chance) -> np.ndarray:
    """The seat's points after this move on a reshuffled wall, and then its luck."""
    play = deepcopy(position)
    play.rules.wall = chance.shuffled(play.rules.wall)
    play.play(seat, move)
    play.play_out()
    return np.array([play.gains[seat], *play.luck.points[seat]])


def is_claim(mistake: Decision) -> bool:
    """Whether either move is anything but a discard."""
    return not (isinstance(mistake.made.move, Discard) and isinstance(mistake.best.move, Discard))


def trials_of(history: History, seat: int, mistake: Decision, walls: int) -> Iterator[Trial]:
    position = position_before(history, mistake.step)
    moves = mistake.best.move, mistake.made.move
    for wall in range(walls):
        name = history.header.seed, "mistake", mistake.step, wall
        best, made = (played_out(position, seat, move, Chance(*name)) for move in moves)
        yield Trial(is_claim(mistake), mistake.made.loss, best[0] - made[0], best[1:] - made[1:])


def review(game: Path | tuple[arena.Contest, int], walls: int, claim_walls: int) -> Reviewed:
    table = record.load(game.read_bytes()) if isinstance(game, Path) else arena.play(*game, {})[0]
    seats = len(table.header.players)
    lost, mistakes, trials = 0.0, 0, []
    for seat in range(seats):
        own = Review(table, seat)
        list(own.work)
        lost += sum(each.made.loss for each in own.decisions)
        mistakes += len(own.mistakes)
        for each in own.mistakes:
            trials += trials_of(table, seat, each, claim_walls if is_claim(each) else walls)
    return Reviewed(seats * table.whole_board.deals, lost, mistakes, trials)


def share(name: str, trials: Sequence[Trial]) -> str:
    stated = np.mean([each.stated for each in trials])
    luck = np.array([each.luck for each in trials])
    costs = without_luck(np.array([each.cost for each in trials]), luck)
    half = arena.Z * costs.std() / len(costs) ** 0.5
    return (
        f"{name}: stated {stated:.1f}, cost {costs.mean():.1f}, "
        f"share {costs.mean() / stated:.0%} ± {half / stated:.0%}, on {len(trials):,} walls"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.mahjong_mistakes")
    parser.add_argument("records", nargs="*", type=Path)
    parser.add_argument("--level", default="normal", help="that plays if no record is given")
    parser.add_argument("--hands", type=int, default=200)
    parser.add_argument("--rule", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--walls", type=int, default=1, help="for each mistaken discard")
    parser.add_argument("--claim-walls", type=int, default=4, help="and for each claim")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    entries = [f"bot:{args.level}"] * SEATS
    contest = arena.Contest("mahjong", entries, read_assignments(Options, args.rule), args.seed)
    games = args.records or [(contest, SEATS * deal) for deal in range(args.hands)]
    with ProcessPoolExecutor(args.jobs) as pool:
        work = partial(review, walls=args.walls, claim_walls=args.claim_walls)
        reviews = list(pool.map(work, games))
    hands, lost, mistakes = np.sum([each[:3] for each in reviews], axis=0)
    print(f"{lost / hands:.1f} points lost a hand, and {mistakes:,.0f} mistakes in all")
    for name, claims in ("Discards", False), ("Claims", True):
        if trials := [t for each in reviews for t in each.trials if t.is_claim == claims]:
            print(share(name, trials))


if __name__ == "__main__":
    main()
