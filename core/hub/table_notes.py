"""What is saved of a table besides its game's moves. The names of the fields are the format."""

from collections.abc import Sequence

from msgspec import Struct, field

from parlour.core.hub.guests import Reservation, new_token
from parlour.core.hub.messages import Plan
from parlour.core.hub.results import Identity
from parlour.core.hub.running_score import RunningScore
from parlour.core.hub.seating import Seating
from parlour.core.play.players import Player


class GameNotes(Struct):
    """Who plays a table's latest game, and whose results it gives."""

    codes: dict[int, str]  # by seat, the rejoin code of the member who has it
    people: dict[int, Identity]  # whose results these are, whoever comes to have a seat's code
    token: str = field(default_factory=new_token)  # what the game's result is kept under
    taken_over: list[int] = []  # the seats that a person took from a bot
    has_ended: bool = False  # it can end again after an undo, but the guest book counts it once
    taken_back: bool = False  # an undo has taken its result out of the table's running score


class TableNotes(Struct):
    """A table, as it is from game to game."""

    plan: Plan
    members: list[Reservation]  # in the order that they joined
    score: RunningScore
    private: bool
    game: GameNotes | None

    @property
    def players(self) -> Sequence[Player]:
        return Seating(self.plan, self.members).players()

    @property
    def games(self) -> int:
        """How many its running score counts."""
        return self.score.games.get(self.plan.game, 0)

    @property
    def owners(self) -> list[Reservation]:
        """The members who can still come back."""
        return [member for member in self.members if not member.abandoned]
