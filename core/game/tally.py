"""The figures kept for one person, game and level."""

from operator import add
from typing import Annotated

from msgspec import Meta, Struct

RECENT = 20
PLACES = 4

_Name = Annotated[str, Meta(pattern=r"\A[a-z]+\Z")]


class HandTally(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """MahJong's figures by hand, where `Tally` counts a whole match as one game."""

    games: int = 0  # that these hands come from: fewer than the tally's, if a record was damaged
    played: int = 0
    won: int = 0
    self_drawn: int = 0
    dealt_in: int = 0  # by a discard, or by a Gang that was robbed
    fan: int = 0  # of the hands won, added up
    # How many matches ended in first place, in second, and so on.
    placings: Annotated[tuple[int, ...], Meta(min_length=PLACES, max_length=PLACES)] = (0,) * PLACES

    @property
    def mean_fan(self) -> float | None:
        return round(self.fan / self.won, 2) if self.won else None

    def share(self, count: int) -> float | None:
        """A count as a share of all the hands played."""
        return round(count / self.played, 4) if self.played else None

    def then(self, later: "HandTally") -> "HandTally":
        return HandTally(
            games=self.games + later.games,
            played=self.played + later.played,
            won=self.won + later.won,
            self_drawn=self.self_drawn + later.self_drawn,
            dealt_in=self.dealt_in + later.dealt_in,
            fan=self.fan + later.fan,
            placings=tuple(map(add, self.placings, later.placings)),
        )


class Tally(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The figures of some games, added up.

    A stored field that is unknown is damage, which would else pass for a figure of 0.
    """

    games: int = 0
    wins: int = 0
    points: int = 0
    streak: int = 0  # wins in a row, up to the latest game
    best_streak: int = 0
    recent: Annotated[str, Meta(pattern=r"\A[WLD]{0,20}\Z")] = ""  # oldest first
    # HIJI
    calls: int = 0
    call_seconds: float = 0
    quickest_call: float | None = None
    late_calls: int = 0
    # MahJong
    self_drawn: int = 0
    gave_away: int = 0
    hands: HandTally = HandTally()
    rulesets: dict[_Name, "Tally"] = {}  # the same figures for the games of each rule set

    @property
    def mean_call(self) -> float | None:
        return round(self.call_seconds / self.calls, 2) if self.calls else None

    def then(self, later: "Tally") -> "Tally":
        """The tally with one more game added, or with figures that are no game of their own."""
        streak = self.streak + later.wins if later.wins == later.games else 0
        calls = [time for time in (self.quickest_call, later.quickest_call) if time is not None]
        return Tally(
            games=self.games + later.games,
            wins=self.wins + later.wins,
            points=self.points + later.points,
            streak=streak,
            best_streak=max(self.best_streak, streak),
            recent=(self.recent + later.recent)[-RECENT:],
            calls=self.calls + later.calls,
            call_seconds=round(self.call_seconds + later.call_seconds, 2),
            quickest_call=min(calls, default=None),
            late_calls=self.late_calls + later.late_calls,
            self_drawn=self.self_drawn + later.self_drawn,
            gave_away=self.gave_away + later.gave_away,
            hands=self.hands.then(later.hands),
            rulesets=self._rulesets_then(later),
        )

    def _rulesets_then(self, later: "Tally") -> dict[str, "Tally"]:
        rulesets = dict(self.rulesets)
        for name, tally in later.rulesets.items():
            rulesets[name] = rulesets.get(name, Tally()).then(tally)
        return rulesets
