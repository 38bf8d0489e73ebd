"""The totals in their order, worked out once and then shown to each guest."""

from collections import Counter
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import NamedTuple

from msgspec.structs import replace

from parlour.core.games import GAMES
from parlour.core.hub import limits
from parlour.core.hub.book.results import Total
from parlour.core.hub.standings import Identity, Standing
from parlour.core.play.players import comparable

MARK_LENGTH = 4


class _Entry(NamedTuple):
    who: Identity
    standing: Standing
    comparable_name: str


class Ranking:
    """Of one game. Those of equal `merit` share a place, and fewer games are listed first."""

    def __init__(self, totals: Sequence[Total], merit: Callable[[Standing], int]) -> None:
        entries = sorted(
            map(_entry, totals),
            key=lambda entry: (-merit(entry.standing), entry.standing.games, entry.comparable_name),
        )
        places: dict[int, int] = {}  # by merit
        self._entries: dict[Identity, _Entry] = {}
        for count, (who, standing, name) in enumerate(entries, 1):
            place = places.setdefault(merit(standing), count)
            self._entries[who] = _Entry(who, replace(standing, place=place), name)
        self._top = list(self._entries.values())[: limits.STANDINGS_LISTED]

    def seen_by(self, asker: Identity) -> list[Standing]:
        """The best, and the asker wherever they stand."""
        own = self._entries.get(asker)
        listed = [*self._top, own] if own and own not in self._top else self._top
        namesakes = Counter(entry.comparable_name for entry in listed)
        return [
            replace(standing, you=who == asker, mark=_mark(who) if namesakes[name] > 1 else "")
            for who, standing, name in listed
        ]


def by_game(totals: Sequence[Total], merit: Callable[[Standing], int]) -> dict[str, Ranking]:
    of_game = {game: [total for total in totals if total.game == game] for game in GAMES}
    return {game: Ranking(own, merit) for game, own in of_game.items() if own}


def _entry(total: Total) -> _Entry:
    rating = total.skill.rating if total.skill else None
    standing = Standing(total.who.name, "", total.games, total.wins, rating, you=False)
    return _Entry(total.who, standing, comparable(total.who.name))


def _mark(who: Identity) -> str:
    """A digest, since the token of a guest with no key must stay secret."""
    return sha256(f"{who.key} {who.name}".encode()).hexdigest()[:MARK_LENGTH]
