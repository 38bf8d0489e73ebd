"""What a player who counts cards remembers of a round, beyond what lies on the table."""

from parlour.core.hiji import events as ev
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import Colour, colour_of


class CountingBoard(Board):
    """A board that also remembers what each player's draws have given away."""

    def _clear(self) -> None:
        super()._clear()
        self.colour_before = self.colour  # in play before the last throw, for a challenge
        # For each colour that a seat drew on, how many of its cards it has held since then.
        self.lacks: list[dict[Colour, int]] = [{} for _ in range(self.seats)]
        self._last_to_draw: int | None = None  # since the last throw

    def _hand_out(self, event: ev.Dealt | ev.Exchanged) -> None:
        super()._hand_out(event)
        self.lacks = [{} for _ in range(self.seats)]

    def _draw(self, event: ev.Drew) -> None:
        super()._draw(event)
        if event.reason == "turn":
            self.lacks[event.seat][self.colour] = self.sizes[event.seat]
            self._last_to_draw = event.seat

    def _throw(self, event: ev.Threw) -> None:
        """Take each thrown card for the one just drawn, or else the oldest that it could be."""
        lacks = self.lacks[event.seat]
        size = self.sizes[event.seat]
        just_drew = self._last_to_draw == event.seat
        for colour in map(colour_of, event.cards):
            size -= 1
            if colour and not just_drew and lacks.get(colour, 0) > size:
                del lacks[colour]  # the seat had the colour after all, and drew by choice
            older_cards = size if just_drew or not colour else lacks.get(colour, 0)
            for lacked, count in lacks.items():
                if count > older_cards:
                    lacks[lacked] = count - 1
        self._last_to_draw = None
        self.colour_before = self.colour
        super()._throw(event)
