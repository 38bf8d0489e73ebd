"""The sealed window in which the others may claim a tile."""

from parlour.core.mahjong.moves import Chi, Gang, Hu, Move, Pass, Peng

_RANK: dict[type[Move], int] = {Hu: 0, Gang: 1, Peng: 2, Chi: 3, Pass: 4}


class Claims:
    """Collects one answer from each seat that can claim, until the best one is certain."""

    def __init__(self, claims: dict[int, list[Move]]) -> None:
        """`claims` lists the seats in the order of play, each with its strongest claim first."""
        self.waiting = {seat: [*moves, Pass()] for seat, moves in claims.items() if moves}
        self.best: tuple[int, Move] | None = None
        self._order = list(claims)

    def answer(self, seat: int, move: Move) -> None:
        del self.waiting[seat]
        if not isinstance(move, Pass) and self._outranks(seat, move):
            self.best = seat, move

    @property
    def settled(self) -> bool:
        return not any(self._outranks(seat, moves[0]) for seat, moves in self.waiting.items())

    def _outranks(self, seat: int, move: Move) -> bool:
        return self.best is None or self._key(seat, move) < self._key(*self.best)

    def _key(self, seat: int, move: Move) -> tuple[int, int]:
        return _RANK[type(move)], self._order.index(seat)
