"""The totals in their order, worked out once and then shown to each guest."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import NamedTuple

from msgspec.structs import replace

from parlour.core.games import GAMES
from parlour.core.hub import limits
from parlour.core.hub.book.totals import TotalRow, read_total
from parlour.core.hub.results import Identity, Standing
from parlour.core.play.players import comparable

MARK_LENGTH = 4


class _Entry(NamedTuple):
    """One guest's standing at one game, with what it is sorted by."""

    who: Identity
    game: str
    standing: Standing
    merit: int
    comparable_name: str


class Ranking:
    """One game's guests. Those of equal merit share a place, and are listed by their ratings."""

    def __init__(self, entries: Sequence[_Entry]) -> None:
        self._entries = sorted(entries, key=_order)
        self._by_identity = {entry.who: entry for entry in entries}

    def seen_by(self, asker: Identity) -> list[Standing]:
        """The best, and the asker wherever they stand."""
        listed = self._entries[: limits.STANDINGS_LISTED]
        if (own := self._by_identity.get(asker)) and own not in listed:
            listed.append(own)
        namesakes = Counter(entry.comparable_name for entry in listed)
        return [
            replace(
                entry.standing,
                place=self._place(entry),
                you=entry.who == asker,
                mark=_mark(entry.who) if namesakes[entry.comparable_name] > 1 else "",
            )
            for entry in listed
        ]

    def _place(self, entry: _Entry) -> int:
        return 1 + bisect_left(self._entries, -entry.merit, key=lambda other: -other.merit)


class Ranker:
    """Makes rankings from the totals. Reading a row is slow, so it remembers those it has read."""

    def __init__(self, merit: Callable[[Standing], int]) -> None:
        self._merit = merit
        self._known: dict[TotalRow, _Entry | None] = {}

    def by_game(self, rows: Sequence[TotalRow]) -> dict[str, Ranking]:
        self._known = {row: self._known.get(row) or self._entry(row) for row in rows}
        entries = list(filter(None, self._known.values()))
        of_game = {game: [entry for entry in entries if entry.game == game] for game in GAMES}
        return {game: Ranking(own) for game, own in of_game.items() if own}

    def _entry(self, row: TotalRow) -> _Entry | None:
        if not (total := read_total(row)):
            return None
        who = total.who
        rating = total.skill.rating if total.skill else None
        uncertain = bool(total.skill and total.skill.is_uncertain)
        standing = Standing(
            who.name, "", total.games, total.wins, rating, you=False, uncertain=uncertain
        )
        return _Entry(who, total.game, standing, self._merit(standing), comparable(who.name))


def _order(entry: _Entry) -> tuple[int, int, int, str]:
    standing = entry.standing
    return -entry.merit, -(standing.rating or 0), standing.games, entry.comparable_name


def _mark(who: Identity) -> str:
    """What tells namesakes apart. It is a digest, since a temporary key must stay secret."""
    return sha256(f"{who.key} {who.name}".encode()).hexdigest()[:MARK_LENGTH]
