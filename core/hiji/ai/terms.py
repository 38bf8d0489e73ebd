"""The terms that a move's worth is the sum of, and the weight of each as a chance of winning."""

import json
import pkgutil
from collections.abc import Mapping
from enum import Enum, auto
from functools import cache


class Term(Enum):
    """One measurable thing about a move that makes it better or worse."""

    __hash__ = object.__hash__  # far quicker than Enum's own

    # What is certain, and what only a table's rules bring up.
    WIN = auto()
    SURE_RUN = auto()  # the rest of the hand goes before anyone else moves
    LIKELY_RUN = auto()  # the same, unless the debt is passed back
    LATE_CALL = auto()
    MORE_DEBT = auto()  # for each card owed beyond two
    # Two players who both save their cards would otherwise never finish.
    OVERFULL_HAND = auto()  # for each card beyond a full hand, when drawing or passing
    EMPTY_PILE = auto()  # there is nothing left to draw
    LONG_DRAW = auto()  # under draw_to_match
    WIDER_THROW = auto()  # for each further kind of card in the throw
    BLUFF = auto()  # a Wild Draw Four that a challenge would catch
    CHALLENGE = auto()  # for each card that it saves
    SWAP = auto()  # for each card fewer
    EXCHANGE = auto()  # how much smaller the hand is that a 7 or a 0 brings

    # The rest are learnt. They overlap, so the sign of one weight alone says little.
    DRAW = auto()
    PASS = auto()
    DEBT = auto()
    COPY_THROWN = auto()  # for each second copy thrown
    COPY_KEPT = auto()  # a copy stays behind
    # A card spent. LATE grows as the hand empties, and ATTACK as the next player's does.
    WILD = auto()
    WILD_LATE = auto()
    WILD_ATTACK = auto()
    FOUR = auto()
    FOUR_LATE = auto()
    FOUR_ATTACK = auto()
    TWO = auto()
    TWO_LATE = auto()
    TWO_ATTACK = auto()
    SKIP = auto()
    SKIP_LATE = auto()
    SKIP_ATTACK = auto()
    REVERSE = auto()
    REVERSE_LATE = auto()
    REVERSE_ATTACK = auto()
    DEBT_RETURNS = auto()  # the chance of a Draw Two in reply, with none to answer it
    # The hand that is left.
    SHARE_IN_COLOUR = auto()  # its share in the colour in play
    HOLDS_COLOUR = auto()
    COLOURS_HELD = auto()  # how many colours it has
    SHARED_FACES = auto()  # faces that it has in two colours
    COMMON_COLOURS = auto()  # how common its colours are among the unseen cards
    WILD_KEPT = auto()  # it has a wild to end with
    FEW_TURNS = auto()  # one over the turns that it needs
    CAN_FOLLOW = auto()  # the chance that it can follow next time without a wild
    CAN_FOLLOW_LATE = auto()
    # Who throws next.
    FREE_TURN = auto()  # the thrower, who can follow
    IDLE_TURN = auto()  # the thrower, who cannot without a wild
    NEXT_STUCK = auto()  # the chance that another player cannot follow
    LETS_IN = auto()  # the chance that they can, over the size of their hand
    LETS_OUT = auto()  # the chance that they can with their last card
    EASY_COLOUR = auto()  # the share of the unseen cards that have the colour in play
    NEXT_NEARLY_OUT = auto()  # one over the size of their hand


SET_BY_HAND: dict[Term, float] = {
    Term.WIN: 9,
    Term.SURE_RUN: 1,
    Term.LIKELY_RUN: 0.25,
    Term.LATE_CALL: -0.2,
    Term.MORE_DEBT: -0.03,
    Term.OVERFULL_HAND: -0.02,
    Term.EMPTY_PILE: -1,
    Term.LONG_DRAW: -0.06,
    Term.WIDER_THROW: 0.05,
    Term.BLUFF: -0.08,
    Term.CHALLENGE: 0.03,
    Term.SWAP: 0.04,
    Term.EXCHANGE: 0.5,
}
LEARNT = [term for term in Term if term not in SET_BY_HAND]


@cache
def weights_for(seats: int) -> Mapping[Term, float]:
    """The weight of each term at this table. benchmarks/tune_hiji.py writes the learnt ones."""
    tables = json.loads(pkgutil.get_data(__name__, "weights.json") or b"")
    learnt = tables["two_seats" if seats == 2 else "more_seats"]
    return SET_BY_HAND | {term: learnt[term.name] for term in LEARNT}
