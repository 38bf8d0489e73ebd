"""The terms from which the worth of a plan's hand is told. Each is scaled to be about 1."""

from collections.abc import Mapping
from math import fsum, log, sqrt

from parlour.core.mahjong.ai.danger import Danger
from parlour.core.mahjong.ai.network import Terms
from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.ai.plans import Plan
from parlour.core.mahjong.ai.stakes import Style, style_of, usual_stakes
from parlour.core.mahjong.ai.visible import turns_gone
from parlour.core.mahjong.ai.ways_to_win import WaysToWin
from parlour.core.mahjong.analysis.packed import TILE, bits_in, kinds, pack, pairs
from parlour.core.mahjong.analysis.shapes import ALL_HONOURS, nearest_with_sets
from parlour.core.mahjong.moves import Pass
from parlour.core.mahjong.tiles import DRAGON_TILES, SUITS, WIND_TILES, Tile

# Chosen, not learnt.
_LONG_WALL = 24  # tiles, with which somebody is all but sure to win
_NO_LIKELIHOOD = 1e-7  # stands for none, so that it has a logarithm
_ONE_COPY = 0.03  # about the likelihood of a wait with one unseen copy
_FURTHEST = 6  # tiles from a win: any target that lacks more is counted with these
_LAST_TURN = 20  # after which only the wall's end makes a hand less likely


def _of_ranks(ranks: str) -> int:
    return pack(rank + suit for rank in ranks for suit in SUITS)


_TERMINALS, _TWOS_AND_EIGHTS, _MIDDLES = map(_of_ranks, ("19", "28", "34567"))
_BELOW_NINE, _BELOW_EIGHT = map(_of_ranks, ("12345678", "1234567"))


class HandTerms:
    """Measures the hands that the plans on one board would leave."""

    def __init__(self, odds: Odds, danger: Mapping[Tile, Danger]) -> None:
        self._odds = odds
        self._danger = danger
        board = odds.board
        self._usual = usual_stakes(board.ruleset, board.seats).gain
        self._turns = min(turns_gone(board), _LAST_TURN) / 10
        self._counting = pack(
            {*DRAGON_TILES, WIND_TILES[board.wind_of(odds.seat)], WIND_TILES[board.round]}
        )
        # How many kinds of tile each other player is waiting for, on average.
        waits = [fsum([each.wins for each in own.values()]) for own in odds.interests.values()]
        sets = [len(board.melds[seat]) for seat in odds.interests]
        self._facts = ["any hand", f"{board.seats} seats"]
        self._of_table = {
            "turns": self._turns,
            "wall": min(board.wall / board.seats / 10, 2.5),
            "wall's end": log(min((board.wall + 1) / _LONG_WALL, 1)),
            "others' sets": sum(sets) / len(sets),
            "others' waits": fsum(waits) / 2,
            "others' waits, rooted": sqrt(fsum(waits)),
            "readiest player's waits": max(waits),
        }

    def of(self, plan: Plan, ways: WaysToWin) -> Terms:
        further = fsum([each.likelihood for each in ways.further])
        unknown = ways.slight + _NO_LIKELIHOOD
        total = ways.ready + further + unknown
        hope = ways.ready_hope + fsum([each.hope for each in ways.further]) + unknown * self._usual
        likelihood = log(total) / 3 + 2
        amounts = self._of_table | {
            "likelihood": likelihood,
            "likelihood as turns go": likelihood * self._turns,
            "gain": log(hope / total / self._usual),
            "share left out": ways.slight / total,
            "pick-up to come": self._pick_up_to_come(plan),
            "own sets": len(plan.melds) / 2,
            "concealed": all(meld.concealed for meld in plan.melds),
        }
        amounts |= self._by_waits(ways, total) | self._by_targets(plan, ways, total)
        amounts |= self._by_tiles(plan.held)
        if style_of(self._odds.board.ruleset) is Style.ANY_HAND:
            amounts |= self._by_shanten(plan)
        return Terms(self._facts, amounts)

    def _pick_up_to_come(self, plan: Plan) -> float:
        """How near the next pick-up is: 0 after a discard, and 1 when it comes at once."""
        board = self._odds.board
        if isinstance(plan.move, Pass) and board.offer:
            return 1 - board.others(board.offer.seat).index(self._odds.seat) / board.seats
        return plan.discard is None

    def _by_waits(self, ways: WaysToWin, total: float) -> dict[str, float]:
        if not ways.ready:
            return {}
        odds = self._odds
        claimed = [wait.tile for wait in ways.waits if wait.on_discard]
        discards = [
            odds.unseen[tile] * interests[tile].lets_go
            for tile in claimed
            for interests in odds.interests.values()
        ]
        drawn = sum(odds.unseen[wait.tile] for wait in ways.waits if wait.self_drawn)
        return {
            "waits": log(1 + ways.ready / _ONE_COPY),
            "share ready": ways.ready / total,
            "gain of waits": log(ways.ready_hope / ways.ready / self._usual),
            "waits let go": log(1 + 20 * fsum(discards) / odds.all_unseen),
            "waits picked up": log(1 + 60 * drawn / odds.all_unseen),
            "copies of waits": sum(odds.unseen[tile] for tile in claimed) / 4,
        }

    def _by_targets(self, plan: Plan, ways: WaysToWin, total: float) -> dict[str, float]:
        """How the likelihood is shared among the further targets, and what they can spare."""
        by_away = dict.fromkeys(range(2, _FURTHEST + 1), 0.0)
        by_form: dict[str, float] = {}
        by_kept: dict[int, float] = {}  # by the held tiles that a target uses
        concealed = drawn_only = 0.0
        for target in ways.further:
            likelihood = target.likelihood
            by_away[min(target.away, _FURTHEST)] += likelihood
            by_form[target.form] = by_form.get(target.form, 0) + likelihood
            concealed += target.concealed
            drawn_only += target.drawn_only
            kept = target.tiles - target.missing
            by_kept[kept] = by_kept.get(kept, 0) + likelihood
        by_spare: dict[int, float] = {}
        for kept, likelihood in by_kept.items():
            for bit in bits_in(kinds(plan.held - kept)):
                by_spare[bit] = by_spare.get(bit, 0) + likelihood
        # Each useful tile that comes sends a spare one out, with its danger.
        risks = [part * self._danger[TILE[bit]].risk for bit, part in by_spare.items()]
        return {
            **{f"share {away} away": part / total for away, part in by_away.items()},
            **{f"{away} away": log(1 + by_away[away] * 10**away / 0.3) / 2 for away in (2, 3, 4)},
            **{f"share of {form}": part / total for form, part in by_form.items()},
            "share concealed": concealed / total,
            "share drawn only": drawn_only / total,
            "share after the next discard": max(by_spare.values(), default=0) / total,
            "danger of spare tiles": 10 * fsum(risks) / total,
        }

    def _by_tiles(self, held: int) -> dict[str, float]:
        """What the tiles promise beyond the targets that were found."""
        present, paired = kinds(held), pairs(held)
        lone = present & ALL_HONOURS & ~paired
        counting = sum(self._odds.unseen[TILE[bit]] for bit in bits_in(lone & self._counting))
        risks = [self._danger[TILE[bit]].risk for bit in bits_in(present)]
        return {
            "lone honours": lone.bit_count() / 2,
            "copies of lone honours that count": counting / 6,
            "paired honours": (paired & ALL_HONOURS).bit_count() / 2,
            "other pairs": (paired & ~ALL_HONOURS).bit_count() / 2,
            "terminals": (present & _TERMINALS).bit_count() / 2,
            "twos and eights": (present & _TWOS_AND_EIGHTS).bit_count() / 2,
            "middle tiles": (present & _MIDDLES).bit_count() / 4,
            "neighbours": (present & present >> 3 & _BELOW_NINE).bit_count() / 3,
            "one apart": (present & present >> 6 & _BELOW_EIGHT).bit_count() / 3,
            "danger of the safest tile": 30 * min(risks),
        }

    def _by_shanten(self, plan: Plan) -> dict[str, float]:
        """The terms for a table where any hand wins. There a far hand's many targets flatter it."""
        odds = self._odds
        shanten, lacking, _ = nearest_with_sets(odds.board.ruleset.shapes, plan.held, plan.melds)
        useful = sum(odds.unseen[TILE[bit]] for bit in bits_in(lacking))
        return {"shanten": shanten / 2, "useful tiles": log(1 + useful) / 2}
