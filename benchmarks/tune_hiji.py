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
from parlour.core.hiji.ai.evaluate import Scales, weights_for
from parlour.core.hiji.ai.weights import DUEL
from parlour.core.hiji.board import Board
from parlour.core.hiji.events import redact
from parlour.core.hiji.legal import legal_moves
from parlour.core.hiji.options import Options
from parlour.core.hiji.rules import Rules

NAMES = list(DUEL)
BATCH = 2000  # games between two fits
DARING = 0.008  # a move that is worth this much less is picked 1/e as often
TRACE = 0.9  # how much of a later surprise is put down to an earlier move
MEMORY = 0.998  # how much the earlier batches still count after each new one
PULL = 100  # towards the starting weights, which steadies the terms that are seldom met
OPPONENTS = bot.random, bot.random, bot.normal


class Dice(Random):
    """Stands in for Chance, which is slow since it must never change."""

    pick = Random.choice

    def shuffled(self, items):
        return sorted(items, key=lambda _: self.random())


def explore(board: Board, legal: list, weights: dict, dice: Dice) -> tuple:
    """A move, and how its terms differ from those of the average pick, if there was a choice."""
    if len(legal) == 1 or board.calling:
        return legal[0], None
    measured = list(map(Scales(board).terms, legal))
    worths = [sum(weights[name] * amount for name, amount in terms.items()) for terms in measured]
    odds = [exp((worth - max(worths)) / DARING) for worth in worths]
    [picked] = dice.choices(range(len(legal)), odds)
    if sum(odds) < 1.005:
        return legal[picked], None
    difference = defaultdict(float, measured[picked])
    for terms, share in zip(measured, [each / sum(odds) for each in odds], strict=True):
        for name, amount in terms.items():
            difference[name] -= share * amount
    return legal[picked], [difference[name] for name in NAMES]


def play(seats: int, weights: dict, dice: Dice) -> tuple[list, bool]:
    """The learner's turns, each as an outline of the position and a difference, and if it won."""
    learner, opponent = dice.randrange(seats), dice.choice(OPPONENTS)
    rules = Rules(seats, Options(), None, dice.shuffled)
    whole, board = rules.board, Board(seats, Options(), learner)
    events, turns = rules.begin(), []
    while not whole.over:
        for event in events:
            board.apply(redact(event, learner))
        legal, whole.viewer = legal_moves(whole), whole.turn
        if whole.turn == learner:
            move, difference = explore(board, legal, weights, dice)
            if not board.calling:
                turns.append(((opponent, len(legal) > 1, *outline(board)), difference))
        else:
            move = opponent(whole, legal, dice)
        events = rules.apply(whole.turn, move)
    return turns, whole.winner == learner


def outline(board: Board) -> tuple:
    least = min(size for seat, size in enumerate(board.sizes) if seat != board.turn)
    wilds = sum(card[0] == "W" for card in board.hand)
    return min(len(board.hand) + board.owed, 9), min(least, 7), min(wilds, 2)


def tune(seats: int, games: int, dice: Dice) -> dict[str, float]:
    start = weights_for(seats)
    weights = dict(start)
    # The normal equations, each row ending in its right side, and the pull's share of them.
    sums = np.zeros((len(NAMES), len(NAMES) + 1))
    pull = PULL * np.column_stack([np.identity(len(NAMES)), [start[name] for name in NAMES]])
    records = defaultdict(lambda: [1 / seats, 1])  # by outline: games won, and games
    for batch in range(games // BATCH):
        played = [play(seats, weights, dice) for _ in range(BATCH)]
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
        weights |= zip(NAMES, np.linalg.solve(rows[:, :-1], rows[:, -1]).tolist(), strict=True)
        print(f"{(batch + 1) * BATCH} games: won {sum(won for _, won in played) / BATCH:.1%}")
    return {name: round(weights[name], 4) for name in NAMES}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tune_hiji")
    parser.add_argument("seats", type=int, choices=range(2, 7))
    parser.add_argument("games", type=int)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print(json.dumps(tune(args.seats, args.games, Dice(args.seed))))


if __name__ == "__main__":
    main()
