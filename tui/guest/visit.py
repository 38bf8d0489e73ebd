"""What a guest's process knows of the server, and of where the guest is."""

from typing import Protocol

from parlour.core.hub import messages as say
from parlour.core.hub.remote_link import RemoteLink
from parlour.core.hub.results import Standings
from parlour.core.store.preferences import Preferences
from parlour.tui.guest.conversation import Conversation


class Visit:
    """A guest's visit so far: the hub's latest news, and where they are."""

    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self.keyless = True
        self.invitation = ""
        self.kept_preferences = Preferences()  # as the hub has them
        self.lobby = say.Lobby("", [], [])
        self.results = say.Results(Standings(), [])
        self.table: int | None = None  # the one that they are at, waiting or playing
        self.room: say.Waiting | None = None  # while they wait there
        self.link: RemoteLink | None = None  # while they are shown its game

    def move_to(self, table: int | None, name: str) -> None:
        """Go to a table, or with None to the lobby, under the name that the guest has there."""
        if self.link:
            self.link.close()
        self.link = None
        self.room = None
        self.table = table
        self.conversation.move_to(table, name)


class GuestServices(Protocol):
    """What a guest's lobby and waiting room show, and the screens that they lead to."""

    visit: Visit

    def send(self, message: say.FromGuest) -> None: ...

    def set_up(self, with_friends: bool) -> None: ...

    def show_rules(self, plan: say.Plan) -> None: ...

    def show_standings(self) -> None: ...

    def show_games(self) -> None: ...

    def show_practice(self) -> None: ...

    def change_table(self) -> None: ...
