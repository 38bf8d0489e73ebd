"""`python -m benchmarks.tune_mahjong`: make core/mahjong/ai/weights.json again, by self-play.

It starts from the plain weights below, never from the learnt ones, and deals none of the arena's
games. In each generation the hard bot plays itself, and both networks are then fitted: one to the
others' hidden hands, and one to what each decision led to. MCR comes first, and the other rule sets
start from its networks. It needs numpy: `uv run --group benchmarks`.
"""

import argparse
import json
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.learning.fitting import Learner, Rows
from benchmarks.learning.luck import without_luck
from benchmarks.learning.samples import Samples, sample
from parlour.core.game.options import read_options
from parlour.core.mahjong.ai.stakes import style_of
from parlour.core.mahjong.options import Options

FILE = Path(__file__).parent.parent / "core/mahjong/ai/weights.json"
# The hands in each generation.
GENERATIONS = {
    "mcr": (800, 2400, 10000),
    "hongkong": (500, 1500, 3500),
    "simple": (500, 1500, 3500),
}
HANDS_A_JOB = 100
# At first a tile grows dangerous with the turns, and the likelier and nearer hand is the better.
FIRST_OPPONENT = {"any tile": (-4.5, 0, 0), "turns, logged": (2.5, 0, 0), "ways to wait": (1, 0, 0)}
FIRST_HAND = {
    "any hand": (-0.8, 0, 0),
    "likelihood": (1, 0, 0),
    "likelihood as turns go": (0.9, 0, 0),
    "turns": (-2.3, 0, 0),
    "waits": (0.35, 0, 0),
    "pick-up to come": (0.1, 0, 0),
    "others' sets": (-0.4, 0, 0),
    "wall's end": (0.5, 0, 1),
    "gain": (0, 0.7, 0),
}
# Who wins is mostly luck. So a decision is judged by the worth of the seat's next one, and only
# for this share by what followed that. In a first generation that worth is not yet to be trusted.
FURTHER, FURTHER_AT_FIRST = 0.1, 0.6
PASSES = 20


class Learners(NamedTuple):
    """The two networks of `Weights`, as they are fitted."""

    opponent: Learner
    hand: Learner


def stacked(learner: Learner, parts: Sequence[Rows]) -> np.ndarray:
    return np.vstack([part.under(learner.names) for part in parts])


def fit_opponent(learner: Learner, samples: Sequence[Samples]) -> None:
    learner.know(name for each in samples for name in each.tiles.names)
    amounts = stacked(learner, [each.tiles for each in samples])
    seen = np.vstack([each.seen for each in samples])
    exposure = np.vstack([each.exposure for each in samples])
    for step in 3e-3, 1.5e-3, 5e-4, 1e-4:
        learner.fit(amounts, seen, exposure, step, decay=0.03)


def fit_hand(learner: Learner, samples: Sequence[Samples], further: float) -> None:
    """Fit by temporal differences, working out anew for each pass what the decisions led to."""
    learner.know(name for each in samples for name in [*each.chosen.names, *each.best.names])
    chosen = stacked(learner, [each.chosen for each in samples])
    best = stacked(learner, [each.best for each in samples])
    decisions = np.concatenate([each.decisions for each in samples])
    through = ~decisions["dealt_in"]  # a worth is of a hand whose discard has gone through
    for number in range(PASSES):
        outputs = learner(chosen)
        errors = surprises(decisions, worth_of(outputs), worth_of(learner(best)), further)
        chance = outputs[:, 0]
        exposure = np.stack([np.ones_like(chance), chance, 1 - chance], axis=1)
        # What a win brings, and a loss costs, is not to answer for an error in the chance.
        errors[:, 1:] -= errors[:, :1] * outputs[:, 1:] * (1, -1)
        seen = (outputs * exposure + errors).astype(np.float32)
        step = 3e-3 * (1 - number / PASSES) ** 2 + 5e-5
        learner.fit(chosen[through], seen[through], exposure[through], step, decay=0.1)


def worth_of(outputs: np.ndarray) -> np.ndarray:
    """From the network's outputs: the chance, the points to be won and the points to be paid."""
    chance, gain, loss = outputs.T
    return np.stack([chance, chance * gain, (1 - chance) * loss], axis=1)


def surprises(
    decisions: np.ndarray, chosen: np.ndarray, best: np.ndarray, further: float
) -> np.ndarray:
    """How much more each decision led to than its chosen plan was worth, luck apart."""
    risk, is_last, through = decisions["risk"], decisions["is_last"], ~decisions["dealt_in"]
    with_risk = best * (1 - risk)[:, None]
    with_risk[:, 2] += risk * decisions["cost"]
    led_to = np.where(is_last[:, None], decisions["end"], np.roll(with_risk, -1, axis=0))
    one_step = np.zeros_like(chosen)
    one_step[through] = without_luck((led_to - chosen)[through], decisions["luck"][through])
    errors = one_step
    for _ in range(12):  # each time, one more of the seat's later decisions counts
        errors = one_step + further * ~is_last[:, None] * np.roll(errors, -1, axis=0)
    return errors


def learn(pool: Executor, learners: Learners, ruleset: str, seed: int, scale: float) -> None:
    options = read_options(Options, {"ruleset": ruleset})
    generations: list[list[Samples]] = []
    for number, hands in enumerate(round(scale * each) for each in GENERATIONS[ruleset]):
        layers = [learner.layers() for learner in learners]
        play = partial(sample, options, layers, f"{seed}/{ruleset}/{number}")
        jobs = [range(hands)[first:][:HANDS_A_JOB] for first in range(0, hands, HANDS_A_JOB)]
        generations.append(list(pool.map(play, jobs)))
        # The first generation's play and terms are too unlike the last one's to be of use to it.
        recent = [each for samples in generations[1:] or generations for each in samples]
        fit_opponent(learners.opponent, recent)
        fit_hand(learners.hand, recent, FURTHER if number else FURTHER_AT_FIRST)
        print(f"{ruleset}: generation {number + 1}, {hands:,} hands", flush=True)


def written(learnt: dict[str, Learners]) -> str:
    """The weights as JSON, with a line for each term."""
    by_style = {
        style_of(read_options(Options, {"ruleset": ruleset}).make_ruleset()): [
            {"hidden": layers.hidden, "terms": layers.terms}
            for layers in (learner.layers() for learner in learners)
        ]
        for ruleset, learners in learnt.items()
    }
    return json.dumps(by_style, separators=(",", ":")).replace("],", "],\n") + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tune_mahjong")
    parser.add_argument("--scale", type=float, default=1, help="of the number of hands")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2, help="the weights are the same for any")
    parser.add_argument("--output", type=Path, default=FILE)
    args = parser.parse_args()
    first = Learners(Learner(16, FIRST_OPPONENT, args.seed), Learner(32, FIRST_HAND, args.seed))
    learnt: dict[str, Learners] = {}
    with ProcessPoolExecutor(args.jobs) as pool:
        for ruleset in GENERATIONS:
            learnt[ruleset] = deepcopy(learnt.get("mcr", first))
            learn(pool, learnt[ruleset], ruleset, args.seed, args.scale)
            args.output.write_text(written(learnt))


if __name__ == "__main__":
    main()
