"""The skills that a HIJI move's loss is put down to, by the reason that the coach gives for it."""

from enum import StrEnum, auto

from parlour.core.game.phrases import Phrase
from parlour.core.hiji.ai.tips import Tip


class Kind(StrEnum):
    """A skill in HIJI."""

    COLOURS = auto()  # leaving a hand that can follow
    SAVING = auto()  # of wilds and action cards
    TEMPO = auto()  # getting rid of cards, and taking none
    DEFENCE = auto()  # holding the others up, and answering what they throw


_REASONS: dict[Kind, set[str]] = {
    Kind.SAVING: {Tip.SPENDS_WILD, Tip.SPENDS_ACTION_CARD, Tip.RISKS_CHALLENGE},
    Kind.TEMPO: {
        Tip.MISSES_GOING_OUT,
        Tip.MISSES_LIKELY_RUN,
        Tip.MISSES_FREE_TURN,
        Tip.SHEDS_TOO_FEW,
        Tip.DRAWS_NEEDLESSLY,
        Tip.KEEPS_NEEDLESSLY,
        Tip.COSTS_TWO_CARDS,
        Tip.SMALLEST_SWAP,
        Tip.BIGGER_SWAP,
        Tip.GETS_BIGGER_HAND,
        Tip.MISSES_SMALLER_HAND,
    },
    Kind.DEFENCE: {
        Tip.LETS_PLAYER_IN,
        Tip.EASIER_TO_FOLLOW,
        Tip.COULD_PASS_DEBT,
        Tip.PASSING_DEBT_IS_SAFER,
        Tip.MISSES_CHALLENGE,
        Tip.LIKELY_NO_BLUFF,
    },
}


def kind_of(reason: Phrase) -> Kind:
    """Where the loss of a move with this reason belongs. Most tell of the hand that is left."""
    return next((kind for kind, tips in _REASONS.items() if reason.kind in tips), Kind.COLOURS)
