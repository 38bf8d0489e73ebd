"""`python -m benchmarks.tune_hiji SEATS GAMES`: learn the hard HIJI bot's weights by play.

The learner picks among its better moves by chance. A regression of how each game went on how its
picks differed from its average pick gives each term's worth as a chance of winning, and it then
plays on with those weights. It starts from the weights in use, and deals none of the arena's games.
The weights take some hundreds of thousands of games to settle, at a few milliseconds each.
It needs numpy: `uv run --group benchmarks`.
"""

import argparse
import json
from collections import defaultdict
from math import exp
from random import Random

import numpy as np

from parlour.core.hiji.ai import bot
from parlour.core.hiji.ai.counting import CountingBoard
from parlour.core.hiji.ai.evaluate import Evaluator, weights_for
from parlour.core.hiji.ai.terms import Term
from parlour.core.hiji.cards import is_wild
from parlour.core.hiji.events import redact
from parlour.core.hiji.legal import legal_moves
from parlour.core.hiji.options import Options
from parlour.core.hiji.rules import Rules

LEARNT = [term for term in Term if len(term.weights) == 2]
BATCH = 2000  # games between two fits
EXPLORATION = 0.008  # a move that is worth this much less is picked 1/e as often
TRACE = 0.9  # how much of a later surprise is put down to an earlier move
MEMORY = 0.998  # how much the earlier batches still count after each new one
PULL = 100  # towards the starting weights, which steadies the terms that are seldom met
OPPONENTS = bot.random, bot.random, bot.normal


class QuickChance(Random):
    """Stands in for Chance, which is slow since it must never change."""

    pick = Random.choice

    def shuffled(self, items):
        return sorted(items, key=lambda _: self.random())


def explore(board: CountingBoard, legal: list, weights: dict, chance: QuickChance) -> tuple:
    """A move, and how its terms differ from those of the average pick, if there was a choice."""
    if len(legal) == 1 or board.calling:
        return legal[0], None
    measured = list(map(Evaluator(board).terms, legal))
    worths = [sum(weights[term] * amount for term, amount in terms.items()) for terms in measured]
    likelihoods = [exp((worth - max(worths)) / EXPLORATION) for worth in worths]
    [picked] = chance.choices(range(len(legal)), likelihoods)
    if sum(likelihoods) < 1.005:
        return legal[picked], None
    difference = defaultdict(float, measured[picked])
    for terms, share in zip(
        measured, [each / sum(likelihoods) for each in likelihoods], strict=True
    ):
        for term, amount in terms.items():
            difference[term] -= share * amount
    return legal[picked], [difference[term] for term in LEARNT]


def play(seats: int, weights: dict, chance: QuickChance) -> tuple[list, bool]:
    """The learner's turns, each as an outline of the position and a difference, and if it won."""
    learner = chance.randrange(seats)
    opponent = chance.choice(OPPONENTS)
    rules = Rules(seats, Options(), None, chance.shuffled)
    whole = rules.board
    board = CountingBoard(seats, Options(), learner)
    events = rules.begin()
    turns = []
    while not whole.over:
        for event in events:
            board.apply(redact(event, learner))
        legal = legal_moves(whole)
        whole.viewer = whole.turn  # so that the opponent finds its own hand there
        if whole.turn == learner:
            move, difference = explore(board, legal, weights, chance)
            if not board.calling:
                turns.append(((opponent, len(legal) > 1, *outline(board)), difference))
        else:
            move = opponent(whole, legal, chance)
        events = rules.apply(whole.turn, move)
    return turns, whole.winner == learner


def outline(board: CountingBoard) -> tuple:
    least = min(size for seat, size in enumerate(board.sizes) if seat != board.turn)
    wilds = sum(map(is_wild, board.hand))
    return min(len(board.hand) + board.owed, 9), min(least, 7), min(wilds, 2)


def tune(seats: int, games: int, chance: QuickChance) -> dict[str, float]:
    start = weights_for(seats)
    weights = dict(start)
    # The normal equations, each row ending in its right side, and the pull's share of them.
    sums = np.zeros((len(LEARNT), len(LEARNT) + 1))
    pull = PULL * np.column_stack([np.identity(len(LEARNT)), [start[term] for term in LEARNT]])
    records = defaultdict(lambda: [1 / seats, 1])  # by outline: games won, and games
    for batch in range(games // BATCH):
        played = [play(seats, weights, chance) for _ in range(BATCH)]
        for turns, won in played:
            for position, _ in turns:
                records[position][0] += won
                records[position][1] += 1
        samples = []
        for turns, won in played:
            outcome = float(won)
            for position, difference in reversed(turns):
                expected = records[position][0] / records[position][1]
                if difference:
                    samples.append([*difference, outcome - expected])
                outcome = expected + TRACE * (outcome - expected)
        observed = np.array(samples)
        sums = MEMORY * sums + observed[:, :-1].T @ observed
        rows = sums + pull
        weights |= zip(LEARNT, np.linalg.solve(rows[:, :-1], rows[:, -1]).tolist(), strict=True)
        print(f"{(batch + 1) * BATCH} games: won {sum(won for _, won in played) / BATCH:.1%}")
    return {term.name: round(weights[term], 4) for term in LEARNT}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tune_hiji")
    parser.add_argument("seats", type=int, choices=range(2, 7))
    parser.add_argument("games", type=int)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print(json.dumps(tune(args.seats, args.games, QuickChance(args.seed))))


if __name__ == "__main__":
    main()
