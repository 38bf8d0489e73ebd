"""What a complete hand would be paid, by its quick count of fan and by how it is finished."""

from functools import lru_cache

from msgspec import Struct

from parlour.core.mahjong.ai.memo import Memo
from parlour.core.mahjong.ai.stakes import Extras, gain
from parlour.core.mahjong.rulesets.ruleset import RuleSet

# Chosen, not learnt: another player's discard, as a chance to get a tile, against a pick-up.
DISCARD = 0.9


class Payoff(Struct, frozen=True, gc=False):
    """What a ready hand gets from its last tile, which may be a discard or its own pick-up."""

    share: float  # of those ways to get it, the part that reaches the minimum
    hope: float  # that share times its gain
    drawn_only: float  # that share again, if a discard would not do


class Payoffs(Struct, frozen=True, gc=False):
    """One hand's payoffs: with a claimed set or concealed, and on a wide wait or a narrow one."""

    claimed_wide: Payoff
    claimed_narrow: Payoff
    concealed_wide: Payoff
    concealed_narrow: Payoff
    all_claimed: Payoff  # with every set claimed, and so a wait for the pair


def chances_a_turn(seats: int) -> float:
    """How many chances a turn gives to get a winning tile: a pick-up, and the others' discards."""
    return 1 + DISCARD * (seats - 1)


def payoff(ruleset: RuleSet, seats: int, on_discard: int | None, self_drawn: int | None) -> Payoff:
    """The payoff of a hand, from its fan on a discard and self-drawn. None is too few to win."""
    own = 1 / chances_a_turn(seats)
    share = hope = 0.0
    for part, fan, drawn in (1 - own, on_discard, False), (own, self_drawn, True):
        if fan is not None:
            share += part
            hope += part * gain(ruleset, seats, fan, self_drawn=drawn)
    return Payoff(share, hope, share if on_discard is None else 0)


@lru_cache(maxsize=128)
def payoffs_by_fan(
    ruleset: RuleSet, seats: int, extra: Extras, for_gangs: int, chicken: int, all_claimed: int
) -> Memo[int, Payoffs]:
    """The payoffs of a hand by its quick count.

    One with no fan at all counts as `chicken`, and `all_claimed` is added for a Melded Hand.
    """
    # The fan added on a discard and when self-drawn: with a claimed set, and then concealed.
    ways = (0, extra.self_drawn), (extra.concealed, extra.concealed_self_drawn)

    def paid(fan: int) -> int | None:
        fan = (fan + for_gangs or chicken) + extra.flowers
        return fan + extra.paid_only if fan >= ruleset.minimum else None

    def work_out(fan: int) -> Payoffs:
        wide, narrow, concealed_wide, concealed_narrow = (
            payoff(ruleset, seats, paid(fan + wait + on_discard), paid(fan + wait + self_drawn))
            for on_discard, self_drawn in ways
            for wait in (0, extra.narrow_wait)
        )
        drawn = paid(fan + extra.narrow_wait + extra.self_drawn)
        melded = payoff(ruleset, seats, paid(fan + all_claimed), drawn)
        return Payoffs(wide, narrow, concealed_wide, concealed_narrow, melded)

    return Memo(work_out)
