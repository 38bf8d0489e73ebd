"""A table that is waiting for its players."""

from parlour.core.game.errors import SetupError
from parlour.core.game.options import non_default, read_options
from parlour.core.games import GAMES
from parlour.core.hub.guests import Guest
from parlour.core.hub.messages import Plan, TableSummary
from parlour.core.hub.phrases import HubNotice
from parlour.core.play.history import Header
from parlour.core.play.new_game import new_game
from parlour.core.play.pace import PACES
from parlour.core.play.players import read_players


class WaitingTable:
    def __init__(self, table_id: int, plan: Plan) -> None:
        if plan.game not in GAMES or plan.pace not in PACES or None not in plan.levels:
            raise SetupError(HubNotice.NO_SEAT_FOR_A_PERSON())
        self.id = table_id
        self.plan = plan
        self.game = GAMES[plan.game]
        self.options = read_options(self.game.options, plan.rules)
        self.guests: list[Guest] = []
        self.header()  # refuses seats that no game can have

    @property
    def free_seats(self) -> int:
        return self.plan.levels.count(None) - len(self.guests)

    def header(self) -> Header:
        """The game, with bots in the seats that are still empty."""
        names = iter(guest.name for guest in self.guests)
        entries = [f"bot:{level}" if level else next(names, "bot") for level in self.plan.levels]
        return new_game(self.game, read_players(self.game, entries), self.options)

    def summary(self, guest: Guest) -> TableSummary:
        names = [other.name for other in self.guests] + ["bot" for bot in self.plan.levels if bot]
        rules = non_default(self.options)
        yours = guest in self.guests
        return TableSummary(self.id, self.game.name, names, self.free_seats, rules, False, yours)
