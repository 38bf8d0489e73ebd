"""A table that is waiting for its players."""

from parlour.core.game.errors import SetupError
from parlour.core.game.options import changed, read_options
from parlour.core.games import GAMES
from parlour.core.hub.guests import Guest
from parlour.core.hub.messages import Listing, Plan
from parlour.core.play.history import Header
from parlour.core.play.new_game import new_game
from parlour.core.play.pace import PACES
from parlour.core.play.players import read_players


class Gathering:
    def __init__(self, number: int, plan: Plan) -> None:
        if plan.game not in GAMES or plan.pace not in PACES or None not in plan.levels:
            raise SetupError("That is no table for a person.")
        self.id, self.plan, self.game = number, plan, GAMES[plan.game]
        self.options = read_options(self.game.options, plan.rules)
        self.guests: list[Guest] = []
        self.header()  # which checks the seats

    @property
    def empty(self) -> int:
        return self.plan.levels.count(None) - len(self.guests)

    def header(self) -> Header:
        """The game, with bots in the seats that are still empty."""
        names = iter(guest.name for guest in self.guests)
        entries = [f"bot:{level}" if level else next(names, "bot") for level in self.plan.levels]
        return new_game(self.game, read_players(self.game, entries), self.options)

    def listing(self, guest: Guest) -> Listing:
        bots = ["bot" for level in self.plan.levels if level]
        names = [other.name for other in self.guests] + bots
        rules = changed(self.options)
        return Listing(
            self.id, self.game.name, names, self.empty, rules, False, guest in self.guests
        )
