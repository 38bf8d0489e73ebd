"""The sealed window in which the others may claim a tile."""

from parlour.core.mahjong.moves import Chi, Gang, Hu, Move, Pass, Peng

_RANK: dict[type[Move], int] = {Hu: 0, Gang: 1, Peng: 2, Chi: 3, Pass: 4}


def claim_rank(move: Move) -> int:
    """A claim's place among claims: the lower, the stronger. Any other move ranks with a pass."""
    return _RANK.get(type(move), _RANK[Pass])


class Claims:
    """The claims on one tile. It takes an answer from each seat until the best is certain."""

    def __init__(self, claims: dict[int, list[Move]]) -> None:
        """`claims` lists the seats in the order of play, each with its strongest claim first."""
        self.waiting = {seat: [*moves, Pass()] for seat, moves in claims.items() if moves}
        self.best: tuple[int, Move] | None = None
        self._order = list(claims)
        self._made: dict[int, Move] = {}

    def answer(self, seat: int, move: Move) -> None:
        del self.waiting[seat]
        if not isinstance(move, Pass):
            self._made[seat] = move
            if self._outranks(seat, move):
                self.best = seat, move

    @property
    def settled(self) -> bool:
        """Whether no seat that has yet to answer could beat the best claim."""
        return not any(self._outranks(seat, moves[0]) for seat, moves in self.waiting.items())

    @property
    def lost(self) -> dict[int, Move]:
        """The claims that the best one has beaten, with those of seats that had yet to answer.

        A set that was never called for is no loss once the hand is won.
        """
        if self.best is None:
            return {}
        winner, claim = self.best
        unanswered = {
            seat: moves[0]
            for seat, moves in self.waiting.items()
            if isinstance(moves[0], Hu) or not isinstance(claim, Hu)
        }
        return {seat: move for seat, move in (unanswered | self._made).items() if seat != winner}

    def _outranks(self, seat: int, move: Move) -> bool:
        return self.best is None or self._key(seat, move) < self._key(*self.best)

    def _key(self, seat: int, move: Move) -> tuple[int, int]:
        return claim_rank(move), self._order.index(seat)
