"""The likelihood of one target and what it would win, from what the hand lacks of its groups."""

from collections.abc import Sequence
from enum import StrEnum, auto
from math import fsum, prod
from typing import NamedTuple

from parlour.core.mahjong.ai.memo import Memo
from parlour.core.mahjong.ai.needs import Mark, Need
from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.ai.payoffs import Payoff, payoffs_by_fan
from parlour.core.mahjong.ai.rough_count import left_out
from parlour.core.mahjong.ai.stakes import extras
from parlour.core.mahjong.tiles import Meld

# Chosen, not learnt: with how much in hand a search looks out for more of the same.
_CLAIMED_SETS = 2
_HELD_PENGS = 2


class Form(StrEnum):
    """The kinds of target whose likelihoods come true at different rates."""

    SETS = auto()
    PAIRS = auto()
    KNITTED_STRAIGHT = auto()
    SINGLES = auto()


class Target(NamedTuple):
    """A complete hand that the tiles could become, and that would reach the minimum."""

    likelihood: float  # of winning with it
    hope: float  # that times its gain
    tiles: int  # packed, without the declared sets
    missing: int  # packed
    away: int  # how many are missing
    form: Form
    concealed: float = 0  # the part of the likelihood in which no set is claimed
    drawn_only: float = 0  # and the part in which a discard would not win


class Scales:
    """Weighs the targets of a hand with certain declared sets."""

    def __init__(self, odds: Odds, melds: Sequence[Meld]) -> None:
        board, known = odds.board, odds.known
        self._most_missing = odds.most_missing
        self._left_out = left = left_out(board.ruleset, known, tuple(melds))
        extra = extras(board.ruleset, known.seat_wind, known.flowers)
        self._sets = len(melds)
        self._all_claimed = not any(meld.concealed for meld in melds)
        self.concealed = all(meld.concealed for meld in melds)
        gangs = [meld for meld in melds if meld.is_gang]
        for_gangs = sum(extra.concealed_gang if each.concealed else extra.gang for each in gangs)
        self.payoffs = payoffs_by_fan(
            board.ruleset, board.seats, extra, for_gangs, left.chicken, left.all_claimed
        )
        # By the sum of its sets' marks: the fan that a hand surely has beyond its quick count,
        # and the most that it may have, apart from those in its payoffs.
        self.beyond = Memo(self._beyond)

    def _beyond(self, marks: int) -> tuple[int, int]:
        left = self._left_out
        sure = left.picked_up[Mark.HELD_PENG.count_in(marks)] - left.picked_up[0]
        may_be_melded = self._all_claimed and not Mark.HELD_SET.count_in(marks)
        return sure, sure + max(
            left.last_of_four if Mark.LACKS_A_FOURTH.count_in(marks) else 0,
            left.all_claimed - left.narrow_wait
            if may_be_melded and self._sets >= _CLAIMED_SETS
            else 0,
            self._for_another_peng(marks),
        )

    def _for_another_peng(self, marks: int) -> int:
        """The fan that a hand with some concealed Pengs gains if it picks up one more."""
        held, by_pengs = Mark.HELD_PENG.count_in(marks), self._left_out.picked_up
        if held < _HELD_PENGS or not Mark.PENG_TO_MAKE.count_in(marks):
            return 0
        return by_pengs[held + 1] - by_pengs[held]

    def weigh(
        self, needs: Sequence[Need], tiles: int, fan: int, form: Form
    ) -> tuple[Target, float] | None:
        """The target whose sets and then pair have these needs, if it can be made and would win.

        With it comes its rough likelihood, which does not ask which tile comes last.
        """
        rough = claim_factor = 1.0
        missing = away = narrow_waits = marks = 0
        as_last = as_wait = 0.0
        for need in needs:
            marks += need.marks
            if need.away:
                rough *= need.likelihood
                missing += need.missing
                away += need.away
                claim_factor *= need.claim_factor
                narrow_waits += need.narrow
                # Any missing tile may come last, and its set then needs no claim of its own.
                as_wait += need.as_wait
                as_last += need.as_wait / need.claim_factor
        if not 0 < away <= self._most_missing:
            return None
        whole = rough * as_last / away
        concealed = rough / claim_factor * as_wait / away if self.concealed else 0
        narrow = narrow_waits / away
        part, more = self._luckier(needs, marks, as_last)
        ways = self._ways(fan, 1 - part, whole - concealed, concealed, narrow)
        unclaimed = ways[2][0] * ways[2][1].share + ways[3][0] * ways[3][1].share
        if part:
            ways += self._ways(fan + more, part, whole - concealed, concealed, narrow)
        if self._all_claimed and form is Form.SETS and not Mark.HELD_SET.count_in(marks):
            *sets, pair = needs
            melded = rough * prod(1 - 1 / need.claim_factor for need in sets) * pair.as_wait / away
            payoffs = self.payoffs[fan]
            ways += [(melded, payoffs.all_claimed), (-melded, payoffs.claimed_narrow)]

        likelihood = hope = drawn_only = 0.0
        for part, paid in ways:
            likelihood += part * paid.share
            hope += part * paid.hope
            drawn_only += part * paid.drawn_only
        if likelihood <= 0:
            return None
        target = Target(likelihood, hope, tiles, missing, away, form, unclaimed, drawn_only)
        return target, likelihood * away / as_last

    def _luckier(self, needs: Sequence[Need], marks: int, as_last: float) -> tuple[float, int]:
        """The share of a target's finishes that add fan, by a Peng or a Last Tile, and that fan."""
        if marks < Mark.PENG_TO_MAKE:
            return 0, 0
        if more := self._for_another_peng(marks):
            peng = next(need for need in needs if Mark.PENG_TO_MAKE.count_in(need.marks))
            return 1 / peng.claim_factor, more  # it must be picked up, and not claimed
        fourths = (need for need in needs if need.fourths)
        as_fourth = fsum(n.fourths / n.away * n.as_wait / n.claim_factor for n in fourths)
        return as_fourth / as_last, self._left_out.last_of_four

    def _ways(
        self, fan: int, part: float, claimed: float, concealed: float, narrow: float
    ) -> list[tuple[float, Payoff]]:
        """The four ways to finish this part of a target, each with its likelihood and payoff."""
        paid = self.payoffs[fan]
        wide, narrow = part * (1 - narrow), part * narrow
        return [
            (claimed * wide, paid.claimed_wide),
            (claimed * narrow, paid.claimed_narrow),
            (concealed * wide, paid.concealed_wide),
            (concealed * narrow, paid.concealed_narrow),
        ]

    def weigh_special(self, need: Need, tiles: int, fan: int, form: Form) -> Target | None:
        """The target of a hand without sets, if it can still be made and would win."""
        paid = self.payoffs[fan].claimed_wide  # its own fan allow for being concealed
        if not (paid.share and need.likelihood and 0 < need.away <= self._most_missing):
            return None
        whole = need.likelihood * need.as_wait / need.away
        return Target(whole * paid.share, whole * paid.hope, tiles, need.missing, need.away, form)
