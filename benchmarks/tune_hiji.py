"""`python -m benchmarks.tune_hiji`: learn the hard HIJI bot's weights by play.

The learner picks among its better moves by chance. A critic, which learns alongside, says how much
better or worse than expected the game went from there. A regression of that surprise on how the
pick differed from the average pick gives each term's worth as a chance of winning, and the learner
plays on with those weights. A seed always writes the same file. No game is one of the arena's.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import exp, fsum, sqrt
from operator import mul
from pathlib import Path
from random import Random
from typing import NamedTuple

from parlour.core.hiji.ai import bot
from parlour.core.hiji.ai.counting import CountingBoard
from parlour.core.hiji.ai.evaluation import Evaluator
from parlour.core.hiji.ai.terms import LEARNT, SET_BY_HAND, Term
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import Face, colour_of, face_of
from parlour.core.hiji.events import redact
from parlour.core.hiji.legal import legal_moves
from parlour.core.hiji.moves import Move
from parlour.core.hiji.options import Options
from parlour.core.hiji.rules import Rules

WEIGHTS_FILE = Path(__file__).parents[1] / "core/hiji/ai/weights.json"
TABLES = {"two_seats": 2, "more_seats": 4}  # the seats that each set of weights is learnt with
OPPONENTS = bot.random, bot.normal
# A beginner's habits: throw rather than draw, and save the wilds. The other weights start at zero.
START = {Term.DRAW: -0.1, Term.PASS: -0.1, Term.DEBT: -0.1, Term.WILD: -0.05, Term.FOUR: -0.05}
GAMES = 36_000  # at each table
BATCH = 500  # games between two fits
EXPLORATION = 0.012  # a move that is worth this much less is picked 1/e as often
TRACE = 0.75  # how much of a later surprise is put down to an earlier move
PULL = 1.5  # towards the start, which steadies the terms that overlap or are seldom met
STEP = 0.3  # of the way to each new fit: one wild fit could make the learner hoard its cards
CRITIC_STEP = 0.03  # at first. It shrinks with the root of the batches played


class QuickChance(Random):
    """Stands in for Chance, which is slow since it must never change."""

    pick = Random.choice

    def shuffled(self, items):
        return sorted(items, key=lambda _: self.random())


class Pick(NamedTuple):
    move: Move
    loss: float = 0  # against the best move, by the weights so far
    difference: Sequence[float] = ()  # in each learnt term, from the average pick


class Turn(NamedTuple):
    facts: list[tuple]  # what the critic goes by
    pick: Pick


def explore(board: CountingBoard, legal: list, weights: dict, chance: QuickChance) -> Pick:
    if len(legal) == 1:
        return Pick(legal[0])
    measured = list(map(Evaluator(board).terms, legal))
    worths = [fsum(map(mul, map(weights.get, terms), terms.values())) for terms in measured]
    best = max(worths)
    likelihoods = [exp((worth - best) / EXPLORATION) for worth in worths]
    total = fsum(likelihoods)
    [picked] = chance.choices(range(len(legal)), likelihoods)
    loss = best - worths[picked]
    if total < 1.005:  # hardly a choice
        return Pick(legal[picked], loss)
    difference = defaultdict(float, measured[picked])
    for terms, likelihood in zip(measured, likelihoods, strict=True):
        for term, amount in terms.items():
            difference[term] -= likelihood / total * amount
    return Pick(legal[picked], loss, [difference.get(term, 0.0) for term in LEARNT])


def facts_of(whole: Board, opponent: int, can_throw: bool) -> list[tuple]:
    """The critic sees every hand. The learner does not, so its weights hold no secret."""
    others = [whole.after(whole.turn, steps) for steps in range(1, whole.seats)]
    leader = min(others, key=whole.sizes.__getitem__)
    size = min(whole.sizes[whole.turn], 10)
    least = min(whole.sizes[leader], 8)
    facts = [
        ("sizes", size, least),
        ("opponent", opponent, least),
        ("turn", size, can_throw, bool(whole.drawn), bool(whole.owed)),
        ("leader", least, others.index(leader)),
        ("others", min(sum(whole.sizes[seat] for seat in others), 20)),
    ]
    for whose, seat, held in ("own", whole.turn, size), ("leader's", leader, least):
        hand = whole.hands[seat]
        faces = list(map(face_of, hand))
        colours = set(map(colour_of, hand)) - {None}
        facts += [
            (whose, held, "wilds", faces.count(Face.WILD), faces.count(Face.DRAW_FOUR)),
            (whose, held, "twos", faces.count(Face.DRAW_TWO)),
            (whose, held, "skips", faces.count(Face.SKIP) + faces.count(Face.REVERSE)),
            (whose, held, "colours", len(colours), whole.colour in colours),
            (whose, held, "copies", len(hand) - len(set(hand))),
        ]
    return facts


def play(seats: int, weights: dict, chance: QuickChance) -> tuple[list, bool]:
    """The learner's turns in one game, and whether it won."""
    learner = chance.randrange(seats)
    opponent = chance.randrange(len(OPPONENTS))
    rules = Rules(seats, Options(), None, chance.shuffled)
    whole = rules.board
    board = CountingBoard(seats, Options(), learner)
    events = rules.begin()
    turns = []
    while not whole.over:
        for event in events:
            board.apply(redact(event, learner))
        legal = legal_moves(whole)
        if whole.calling:
            move = legal[0]
        elif whole.turn == learner:
            pick = explore(board, legal, weights, chance)
            move = pick.move
            turns.append(Turn(facts_of(whole, opponent, len(legal) > 1), pick))
        else:
            whole.viewer = whole.turn  # so that the opponent finds its own hand there
            move = OPPONENTS[opponent](whole, legal, chance)
        events = rules.apply(whole.turn, move)
    return turns, whole.winner == learner


def surprises(critic: dict, step: float, turns: list[Turn], won: bool) -> list[list[float]]:
    """Each choice's difference, followed by its surprise. The critic learns from the game too."""
    odds = [exp(fsum(map(critic.__getitem__, turn.facts))) for turn in turns]
    samples = []
    outcome = float(won)
    for turn, odds_on in zip(reversed(turns), reversed(odds), strict=True):
        expected = odds_on / (1 + odds_on)
        if turn.pick.difference:
            samples.append([*turn.pick.difference, outcome - expected])
        # The bot itself will not explore, so earlier moves are not blamed for what that cost.
        surprise = outcome + turn.pick.loss - expected
        for fact in turn.facts:
            critic[fact] += step * surprise
        outcome = expected + TRACE * surprise
    return samples


def solve(equations: list[list[float]]) -> list[float]:
    """Ridge regression, by elimination. A library's last digits would differ between machines."""
    rows = [list(row) for row in equations]
    for index, (row, term) in enumerate(zip(rows, LEARNT, strict=True)):
        row[index] += PULL
        row[-1] += PULL * START.get(term, 0)
    for index, pivot in enumerate(rows):
        for row in rows:
            if row is not pivot:
                factor = row[index] / pivot[index]
                row[:] = [own - factor * other for own, other in zip(row, pivot, strict=True)]
    return [row[-1] / row[index] for index, row in enumerate(rows)]


def tune(seats: int, games: int, chance: QuickChance) -> dict[str, float]:
    weights = SET_BY_HAND | dict.fromkeys(LEARNT, 0.0) | START
    critic = defaultdict(float)
    # The products of each two columns of the samples. All rows but the last are the equations.
    sums = [[0.0] * (len(LEARNT) + 1) for _ in range(len(LEARNT) + 1)]
    for batch, done in enumerate(range(0, games, BATCH), 1):
        count = min(BATCH, games - done)
        samples = []
        wins = 0
        for _ in range(count):
            turns, won = play(seats, weights, chance)
            samples += surprises(critic, CRITIC_STEP / sqrt(batch), turns, won)
            wins += won
        columns = list(zip(*samples, strict=True))
        memory = 1 - 1 / batch  # the early batches were played badly, so they fade
        for first, second in combinations_with_replacement(range(len(columns)), 2):
            product = fsum(map(mul, columns[first], columns[second]))
            sums[first][second] = sums[second][first] = memory * sums[first][second] + product
        for term, fitted in zip(LEARNT, solve(sums[:-1]), strict=True):
            weights[term] = round(weights[term] + STEP * (fitted - weights[term]), 4)
        print(f"{seats} seats, {done + count} games: won {wins / count:.1%}", flush=True)
    return {term.name: weights[term] for term in LEARNT}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tune_hiji")
    parser.add_argument("--games", type=int, default=GAMES, help="at each size of table")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    args = parser.parse_args(arguments)
    learnt = {
        table: tune(seats, args.games, QuickChance(args.seed)) for table, seats in TABLES.items()
    }
    args.out.write_text(json.dumps(learnt, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
