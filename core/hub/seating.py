"""Who is to play a table's next game, and by which rules."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.core.game.errors import SetupError
from parlour.core.games import GAMES
from parlour.core.hub.guests import Reservation
from parlour.core.hub.messages import Plan
from parlour.core.hub.phrases import HubNotice
from parlour.core.play.history import Header
from parlour.core.play.new_game import new_game
from parlour.core.play.pace import PACES
from parlour.core.play.players import Player, read_players

FREE_SEAT_LEVEL = "normal"  # of the bots that are given free seats


class Seating:
    """A table's plan, with the members who have its seats for people."""

    def __init__(self, plan: Plan, members: Sequence[Reservation] = ()) -> None:
        """Raises `SetupError` for a senseless plan. Members for whom it has no seat lose theirs."""
        has_seat = None in plan.levels and "" not in plan.levels
        if plan.game not in GAMES or plan.pace not in PACES or not has_seat:
            raise SetupError(HubNotice.NO_SEAT_FOR_A_PERSON())
        self.plan = plan
        self.game = GAMES[plan.game]
        self.options = plan.options()
        self.members = list(members[: plan.levels.count(None)])  # in the order that they joined
        self._displaced: dict[str, str | None] = {}  # by code, the bot whose seat a member took
        self.players()  # refuses seats that no game can have

    @property
    def free_seats(self) -> int:
        return self.plan.levels.count(None) - len(self.members)

    @property
    def has_room(self) -> bool:
        """Whether a seat is free, or a bot's."""
        return len(self.members) < len(self.plan.levels)

    def players(self) -> Sequence[Player]:
        """The members and then the bots, without the free seats."""
        names = [member.name for member in self.members]
        taken = names + [f"bot:{level}" for level in self.plan.levels if level]
        return read_players(self.game, taken + ["bot"] * self.free_seats)[: len(taken)]

    def add(self, member: Reservation, level: str | None = None) -> None:
        """Seat a member: in a free seat, or else in the last bot's, of this level if given."""
        if not self.free_seats:
            levels = list(self.plan.levels)
            last = max(seat for seat, bot in enumerate(levels) if bot and level in (None, bot))
            self._displaced[member.code] = levels[last]
            levels[last] = None
            self.plan = replace(self.plan, levels=levels)
        self.members.append(member)

    def remove(self, member: Reservation) -> None:
        """Take a member's seat away. A bot gets it back from one who has not played in it."""
        self.members.remove(member)
        levels = list(self.plan.levels)
        if levels.count(None) > 1:
            last = max(seat for seat, level in enumerate(levels) if level is None)
            levels[last] = self._displaced.pop(member.code, None)
            self.plan = replace(self.plan, levels=levels)

    def give_free_seats_to_bots(self) -> None:
        levels = list(self.plan.levels)
        for_people = [seat for seat, level in enumerate(levels) if level is None]
        for seat in for_people[len(self.members) :]:
            levels[seat] = FREE_SEAT_LEVEL
        self.plan = replace(self.plan, levels=levels)

    def deal(self) -> Header:
        """A new game. No seat may be free."""
        self._displaced.clear()
        for member in self.members:
            member.note = None
        names = iter(member.name for member in self.members)
        entries = [f"bot:{level}" if level else next(names) for level in self.plan.levels]
        return new_game(self.game, read_players(self.game, entries), self.options)
