"""A game as one viewer has seen it: the board, the log, and what each player last did."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from parlour.core.game.protocols import Viewer
from parlour.core.play.history import Seen
from parlour.core.play.players import YOU, Player
from parlour.tui.paint.text import Line, line


class Telling(NamedTuple):
    """One event in words: a sentence for the log, and a few words for a player's place."""

    sentence: Line = ()
    seat: int | None = None
    deed: Line = ()
    chosen: bool = True  # False for what merely befell the player


Narrator: TypeAlias = Callable[["Story", Any, float | None], Telling | None]


class Story:
    def __init__(
        self, board: Any, players: Sequence[Player], viewer: Viewer, narrator: Narrator, home: int
    ) -> None:
        self.board = board
        self.players = players
        self.viewer = viewer
        self.home = home  # the seat nearest to the hand, which stays as the keyboard is passed on
        self.asked = False  # whether the viewer must answer now
        self.log: list[Line] = []
        self.guidance = ""  # shown in place of the log
        self.last_word: Line = ()  # the sentence that ended the hand
        self.fresh_from = 0  # where the viewer's last move stands in the log
        self.deeds: list[Line] = [() for _ in players]
        self._narrator = narrator

    def add(self, seen: Seen) -> None:
        for event in seen.events:
            # An event is put into words while the board still shows what came before it.
            if telling := self._narrator(self, event, seen.seconds):
                self._tell(telling)
            ended = self.board.ended
            self.board.apply(event)
            if self.board.ended and not ended:
                self.last_word = self.log[-1]
            elif ended and not self.board.ended:
                self.deeds = [() for _ in self.players]
        if seen.undos and (people := [s for s, who in enumerate(self.players) if not who.is_bot]):
            moves = "a move" if seen.undos == 1 else f"{seen.undos} moves"
            self.log.append(line(f"{self.does(people[0], 'take')} back {moves}.", ink="gold"))

    @property
    def active(self) -> int | None:
        """The seat to light up."""
        board = self.board
        if board.ended:
            seat: int | None = board.winner if board.over else board.taker
        else:
            seat = self.viewer if self.asked else board.turn
        return seat

    @property
    def verdict(self) -> str:
        if (winner := self.active) is None:
            return "The match is drawn" if self.is_match and self.board.over else "No winner"
        what = ""
        if self.is_match:
            what = " the match" if self.board.over else f" this {self.board.HAND}"
        return f"{self.does(winner, 'win')}{what}!"

    @property
    def is_match(self) -> bool:
        return bool(self.board.is_match)

    def name(self, seat: int) -> str:
        return self.players[seat].name

    def does(self, seat: int, verb: str) -> str:
        """`Ann throws`, or `You throw`."""
        return f"{self.name(seat)} {self.verb(seat, verb)}"

    def verb(self, seat: int, verb: str) -> str:
        if self.name(seat) == YOU:
            return verb
        return "is" if verb == "are" else f"{verb}s"

    def whose(self, seat: int) -> str:
        return "your" if self.name(seat) == YOU else f"{self.name(seat)}'s"

    def address(self, words: str) -> str:
        """`Your turn, Ann.`, or just `Your turn.`"""
        name = YOU if self.viewer is None else self.name(self.viewer)
        return f"{words}." if name == YOU else f"{words}, {name.removesuffix('.')}."

    def _tell(self, telling: Telling) -> None:
        if telling.seat is not None:
            self.deeds[telling.seat] = telling.deed
            if telling.seat == self.viewer and telling.chosen:
                self.fresh_from = len(self.log)
        if telling.sentence:
            self.log.append(telling.sentence)
