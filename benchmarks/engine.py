"""A move of HIJI between two random players, deals included, in CPU time (peer: rlcard's uno)"""

import random
from collections.abc import Iterator
from time import process_time

import rlcard

from benchmarks.report import Row
from parlour.core.hiji.options import Options
from parlour.core.practice import arena

GAMES = 1000


def run() -> Iterator[Row]:
    contest = arena.Contest("hiji", ["bot:random"] * 2, Options(), seed=1)
    uno = rlcard.make("uno", {"seed": 1})
    chance = random.Random(1)
    ours = theirs = 0.0
    our_moves = their_moves = 0
    for number in range(GAMES):
        began = process_time()
        our_moves += arena.play(contest, number, {})[1].moves
        middle = process_time()
        state, _ = uno.reset()
        while not uno.is_over():
            state, _ = uno.step(chance.choice(list(state["legal_actions"])))
            their_moves += 1
        theirs += process_time() - middle
        ours += middle - began
    yield Row("a move, mean", "us", ours * 1e6 / our_moves, theirs * 1e6 / their_moves, times=1)
