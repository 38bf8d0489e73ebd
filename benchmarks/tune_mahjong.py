"""`python -m benchmarks.tune_mahjong`: make core/mahjong/ai/weights.json again, by self-play.

Four hard bots play each rule set with the plain starting weights below, and never with the tuned
ones, so the same command gives the same file. Two logistic regressions then fit who won each hand,
and who could have won on which tile. It deals none of the arena's games.
It needs numpy: `uv run --group benchmarks`.
"""

import argparse
import json
from collections import Counter
from itertools import repeat
from pathlib import Path

import numpy as np

from parlour.core.game.chance import Chance
from parlour.core.game.options import read_options
from parlour.core.mahjong.ai.danger import Opponent
from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.ai.stakes import style_of
from parlour.core.mahjong.ai.weights import Weights, logistic
from parlour.core.mahjong.ai.winning import winning_terms
from parlour.core.mahjong.ai.worth import judge_plans
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.events import redact
from parlour.core.mahjong.moves import Hu, Pass
from parlour.core.mahjong.options import RULESETS, Options
from parlour.core.mahjong.rules import Rules
from parlour.core.mahjong.tiles import KINDS

FILE = Path(__file__).parent.parent / "core/mahjong/ai/weights.json"
SEATS = 4
# The likelier and the nearer hand is the better, and every tile is all but safe.
START = Weights(
    winning={
        "any hand": 1,
        "likelihood": 0.5,
        "tiles away": -1,
        "useful tiles": 0.2,
        "pick-up to come": 0.15,
    },
    dealing_in={"any tile": -9},
)
# Each weight is a part that all rule sets share, and one of its own that is pulled toward zero.
# Samples are far fewer than they seem, since a hand and its waits are seen for many turns running.
SHARED_PULL = 2
OWN_PULL = 40
SAMPLED = 3  # every so many discards, each tile is held against each other player's waits
# Who wins is mostly luck. So a position is judged by this share of the chance that its player had
# at their next decision, and only for the rest by what followed that.
NEXT_CHANCE = 0.5
REFITS = 12  # since those chances come from the weights themselves


def play(options: Options, chance: Chance, hands: list, tiles: Counter) -> None:
    """One hand. Adds each seat's positions with whether it won, and counts the tiles that would."""
    rules = Rules(SEATS, options, None, chance.shuffled)
    boards = [Board(SEATS, options, seat) for seat in range(SEATS)]
    events = rules.begin()
    waits = [set() for _ in boards]
    positions = [[] for _ in boards]
    while not rules.board.over:
        for board in boards:
            for event in events:
                board.apply(redact(event, board.viewer))
        seat, legal = next(iter(rules.legal().items()))
        if Hu() in legal:
            if (offer := rules.board.offer) and positions[offer.seat]:
                positions[offer.seat].pop()  # a chance is of a hand whose tile has gone through
            events = rules.apply(seat, Hu())
            continue
        board = boards[seat]
        odds = Odds(board)
        best = judge_plans(odds, legal, START)[0]
        if best.chance and (not board.offer or best.plan.move == Pass()):
            positions[seat].append(tuple(winning_terms(odds, best.plan, best.ways).items()))
        if not board.offer and best.plan.discard:
            for other in board.others(seat) if board.discard_count % SAMPLED == 0 else ():
                opponent = Opponent(board, other, odds.unseen)
                for tile in KINDS:
                    if terms := opponent.terms(tile):
                        tiles[tuple(terms.items()), tile in waits[other]] += 1
            waits[seat] = {wait.tile for wait in best.ways.waits if wait.on_discard}
        events = rules.apply(seat, best.plan.move)
    hands += [(own, seat == rules.board.winner) for seat, own in enumerate(positions)]


def fit_winning(hands: list) -> dict[str, float]:
    """Of one rule set alone, since they differ too much to share anything."""
    weights = {}
    for _ in range(REFITS):
        samples = Counter()
        for positions, won in hands:
            outcome = float(won)
            for terms in reversed(positions):
                samples[terms, outcome] += 1
                if weights:
                    chance = logistic(sum(weights[name] * amount for name, amount in terms))
                    outcome += NEXT_CHANCE * (chance - outcome)
        [weights] = fit([samples])
    return weights


def fit(samples: list[Counter]) -> list[dict[str, float]]:
    """A logistic regression by Newton's method, from each rule set's samples to its weights."""
    names = sorted({name for own in samples for terms, _ in own for name, _ in terms})
    size = len(names)
    parts = []
    for place, own in enumerate(samples):
        amounts = np.array([[*map(dict(terms).get, names, repeat(0))] for terms, _ in own], float)
        outcomes = np.array([outcome for _, outcome in own], float)
        picked = np.zeros((size, size * (len(samples) + 1)))  # adds the shared part to its own
        picked[:, :size] = picked[:, size * (place + 1) : size * (place + 2)] = np.identity(size)
        parts.append((amounts, outcomes, np.array(list(own.values()), float), picked))
    pulls = np.array([SHARED_PULL] * size + [OWN_PULL] * size * len(samples), float)
    pulls[[name.startswith("any ") for name in names] * (len(samples) + 1)] = 0.01
    weights = np.zeros(len(pulls))
    for _ in range(12):
        slope = -pulls * weights
        curve = np.diag(pulls)
        for amounts, outcomes, counts, picked in parts:
            chances = 1 / (1 + np.exp(-amounts @ (picked @ weights)))
            slope += picked.T @ (amounts.T @ (counts * (outcomes - chances)))
            curve += picked.T @ ((amounts.T * counts * chances * (1 - chances)) @ amounts) @ picked
        weights += np.linalg.solve(curve, slope)
    fitted = [(picked @ weights).round(2) + 0 for *_, picked in parts]
    return [dict(zip(names, own.tolist(), strict=True)) for own in fitted]


def tune(games: int, seed: int) -> dict:
    tables = [read_options(Options, {"ruleset": name}) for name in RULESETS]
    hands = [[] for _ in tables]
    tiles = [Counter() for _ in tables]
    for options, *samples in zip(tables, hands, tiles, strict=True):
        for game in range(1, games + 1):
            play(options, Chance(seed, "tuning", options.ruleset, game), *samples)
        print(f"Played {options.ruleset}", flush=True)
    return {
        style_of(options.make_ruleset()): {"winning": fit_winning(own), "dealing_in": dealing_in}
        for options, own, dealing_in in zip(tables, hands, fit(tiles), strict=True)
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tune_mahjong")
    parser.add_argument("--games", type=int, default=300, help="of each rule set")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=FILE)
    args = parser.parse_args()
    args.output.write_text(json.dumps(tune(args.games, args.seed), indent=2) + "\n")


if __name__ == "__main__":
    main()
