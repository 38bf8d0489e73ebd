"""The order in which the people at one keyboard are asked about a tile that several can claim."""

from collections.abc import Callable, Mapping
from itertools import takewhile

from msgspec.structs import replace

from parlour.core.game.protocols import Move
from parlour.core.play.history import Prompt


class AskingOrder:
    """The queue of claims: the strongest first, and a weaker only when that is declined.

    The table takes one answer from each seat. So a person whose claims lie on both sides of
    another's is asked in two parts, and their first No is kept here and not sent to the table.
    """

    def __init__(self, rank: Callable[[Move], int]) -> None:
        self._rank = rank
        self._open: Mapping[int, Prompt] = {}
        self._declined: dict[int, tuple[int, list[Move]]] = {}  # by seat: a prompt's id, and claims
        self._taken = False  # a claim has been made that beats all those not yet asked for

    def follow(self, prompts: Mapping[int, Prompt]) -> None:
        """Take the prompts that are open now. Between equal claims, the earlier in them wins."""
        self._open = prompts
        self._declined = {
            seat: (asked, claims)
            for seat, (asked, claims) in self._declined.items()
            if seat in prompts and prompts[seat].id == asked
        }
        self._taken &= bool(self._declined)

    def due(self) -> Mapping[int, Prompt]:
        """The one seat to ask now, if any, with those of its moves that no other person beats."""
        if len(self._open) <= 1 and not self._declined:
            return self._open
        claims = [(seat, claim) for seat in self._open for claim in self._claims_left(seat)]
        claims.sort(key=lambda each: self._rank(each[1]))
        first, _ = claims[0]
        unbeaten = [claim for _, claim in takewhile(lambda each: each[0] == first, claims)]
        return {first: replace(self._open[first], moves=[*unbeaten, self._no(first)])}

    def holds_back(self, seat: int, move: Move, *, wants_calls: bool) -> bool:
        """Note an answer. Returns whether it is a No with weaker claims still to be asked for."""
        if len(self._open) == 1:
            return False
        if move != self._no(seat):
            self._taken |= bool(self._declined) and move in self._open[seat].moves
            return False
        offered = [claim for claim in self.due()[seat].moves if claim != move]
        if not wants_calls or len(offered) == len(self._claims_left(seat)):
            return False
        self._declined[seat] = self._open[seat].id, [*self._declined_by(seat), *offered]
        return True

    def answer_for(self, seat: int) -> Move | None:
        """The No of a person who has declined their stronger claim, and lost the weaker."""
        return self._no(seat) if self._taken and seat in self._declined else None

    def _no(self, seat: int) -> Move:
        return max(self._open[seat].moves, key=self._rank)

    def _declined_by(self, seat: int) -> list[Move]:
        return self._declined[seat][1] if seat in self._declined else []

    def _claims_left(self, seat: int) -> list[Move]:
        gone = [*self._declined_by(seat), self._no(seat)]
        return [move for move in self._open[seat].moves if move not in gone]
