"""What a player who counts cards remembers of a round, beyond what lies on the table."""

from parlour.core.hiji import events as ev
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import Card, Colour, colour_of


class CountingBoard(Board):
    def _clear(self) -> None:
        super()._clear()
        self.thrown: list[Card] = []  # since the last reshuffle, with the top card
        self.colour_before: Colour = "red"  # in play before the last throw, for a challenge
        # For each colour that a seat drew on, how many of its cards it has held since then.
        self.lacks: list[dict[Colour, int]] = [{} for _ in range(self.seats)]
        self._has_drawn = False  # on this turn

    def apply(self, event: ev.Event) -> None:
        colour_before = self.colour
        super().apply(event)
        match event:
            case ev.Turn():
                self._has_drawn = False
            case ev.Threw():
                self.thrown += event.cards
                self.colour_before = colour_before
                if self.lacks[event.seat]:
                    self._revise_lacks(event)
            case ev.Drew() if event.reason == "turn":
                self.lacks[event.seat][self.colour] = self.sizes[event.seat]
                self._has_drawn = True
            case ev.Dealt() | ev.Reshuffled():
                self.thrown = [self.top]
            case ev.Exchanged():
                self.lacks = [{} for _ in range(self.seats)]

    def _revise_lacks(self, throw: ev.Threw) -> None:
        """Take each thrown card for the one just drawn, or else the oldest that it could be."""
        lacks = self.lacks[throw.seat]
        size = self.sizes[throw.seat] + len(throw.cards)
        for colour in map(colour_of, throw.cards):
            size -= 1
            if colour and not self._has_drawn and lacks.get(colour, 0) > size:
                del lacks[colour]  # the seat had the colour after all, and drew by choice
            older_cards = size if self._has_drawn or not colour else lacks.get(colour, 0)
            for lacked, count in lacks.items():
                lacks[lacked] = count - (count > older_cards)
