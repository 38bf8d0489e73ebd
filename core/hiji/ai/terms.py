"""The terms that a move's worth is the sum of, and the weight of each as a chance of winning."""

from enum import Enum
from typing import Self


class Term(Enum):
    """Each has one weight that is set by hand, or two that are learnt: for two seats, and more."""

    weights: tuple[float, ...]

    def __new__(cls, *weights: float) -> Self:
        term = object.__new__(cls)
        term._value_ = len(cls.__members__)  # keeps apart two terms with the same weights
        term.weights = weights
        return term

    __hash__ = object.__hash__  # far quicker than Enum's own

    # What is certain, and what only a table's rules bring up.
    WIN = 9
    SURE_RUN = 1  # the rest of the hand goes before anyone else moves
    LIKELY_RUN = 0.25  # the same, unless the debt is passed back
    LATE_CALL = -0.2
    MORE_DEBT = -0.03  # for each card owed beyond two
    # Two players who both save their cards would otherwise never finish.
    OVERFULL_HAND = -0.02  # for each card beyond a full hand, when drawing or passing
    EMPTY_PILE = -1  # there is nothing left to draw
    LONG_DRAW = -0.06  # under draw_to_match
    WIDER_THROW = 0.05  # for each further kind of card in the throw
    BLUFF = -0.08  # a Wild Draw Four that a challenge would catch
    CHALLENGE = 0.03  # for each card that it saves
    SWAP = 0.04  # for each card fewer
    EXCHANGE = 0.5  # how much smaller the hand is that a 7 or a 0 brings

    # Learnt over a million games or more for each size of table, by benchmarks/tune_hiji.py.
    # The terms overlap, so the sign of one alone says little.
    DRAW = -0.01, -0.052
    PASS = -0.001, -0.024
    DEBT = -0.048, -0.102
    COPY_THROWN = -0.001, 0.01  # for each second copy thrown
    COPY_KEPT = -0.003, -0.004  # a copy stays behind
    # A card spent. LATE grows as the hand empties, and ATTACK as the next player's does.
    WILD = -0.099, -0.085
    WILD_LATE = 0.174, -0.022
    WILD_ATTACK = 0.021, 0.046
    FOUR = -0.09, -0.103
    FOUR_LATE = 0.062, -0.032
    FOUR_ATTACK = 0.077, 0.169
    TWO = -0.021, -0.009
    TWO_LATE = 0.011, -0.02
    TWO_ATTACK = 0.042, 0.067
    SKIP = -0.009, -0.005
    SKIP_LATE = 0.068, 0.025
    SKIP_ATTACK = -0.088, 0.009
    REVERSE = -0.008, -0.003
    REVERSE_LATE = 0.066, -0.003
    REVERSE_ATTACK = -0.085, 0.013
    DEBT_RETURNS = -0.025, -0.047  # the chance of a Draw Two in reply, with none to answer it
    # The hand that is left.
    SHARE_IN_COLOUR = 0.032, 0.028  # its share in the colour in play
    HOLDS_COLOUR = -0.003, 0.007
    COLOURS_HELD = -0.027, -0.013  # how many colours it has
    SHARED_FACES = 0.061, 0.002  # faces that it has in two colours
    COMMON_COLOURS = 0.131, 0.124  # how common its colours are among the unseen cards
    WILD_KEPT = 0.295, 0.233  # it has a wild to end with
    FEW_TURNS = 0.165, 0.332  # one over the turns that it needs
    CAN_FOLLOW = 0.031, 0.014  # the chance that it can follow next time without a wild
    CAN_FOLLOW_LATE = 0.08, 0.117
    # Who throws next.
    FREE_TURN = -0.026, 0  # the thrower, who can follow
    IDLE_TURN = -0.026, 0  # the thrower, who cannot without a wild  # noqa: PIE796
    NEXT_STUCK = -0.013, -0.016  # the chance that another player cannot follow
    LETS_IN = -0.279, -0.176  # the chance that they can, over the size of their hand
    LETS_OUT = -0.305, -0.131  # the chance that they can with their last card
    EASY_COLOUR = -0.085, -0.165  # the share of the unseen cards that have the colour in play
    NEXT_NEARLY_OUT = 0.038, 0.076  # one over the size of their hand


TWO_SEAT_WEIGHTS = {term: term.weights[0] for term in Term}
MANY_SEAT_WEIGHTS = {term: term.weights[-1] for term in Term}
