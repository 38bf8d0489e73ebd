"""What a guest's lobby and waiting room show, and where they lead."""

from typing import Protocol

from parlour.core.hub import messages as say
from parlour.tui.guest.visit import Visit


class GuestWays(Protocol):
    visit: Visit

    def send(self, message: say.FromGuest) -> None: ...

    def set_up(self, with_friends: bool) -> None: ...

    def show_rules(self, plan: say.Plan) -> None: ...

    def show_standings(self) -> None: ...

    def show_games(self) -> None: ...

    def show_practice(self) -> None: ...

    def change_table(self) -> None: ...
