"""A game as one viewer has seen it: the board, the log, and what each player last did."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from parlour.core.game.protocols import Viewer
from parlour.core.play.history import Seen
from parlour.core.play.players import YOU, Player
from parlour.core.play.snapshots import SPACING, Snapshots
from parlour.tui.paint.text import Line, line


class Telling(NamedTuple):
    """One event in words: a sentence for the log, and a few words for a player's place."""

    sentence: Line = ()
    seat: int | None = None
    deed: Line = ()
    chosen: bool = True  # False for what merely befell the player


Narrator: TypeAlias = Callable[["Story", Any, float | None], Telling | None]


@dataclass
class _Moment:
    """All of a story that a step changes, apart from its sentences."""

    board: Any
    deeds: list[Line]
    moved_at: list[int]  # where each seat's last move stands in the log
    last_word: Line = ()
    sentences: int = 0


class Sentences:
    """The first so many of a list, without the cost of a copy."""

    def __init__(self, whole: Sequence[Line], count: int) -> None:
        self._whole = whole
        self._places = range(count)

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, place: int) -> Line:
        return self._whole[self._places[place]]


class Story:
    """It can be turned to any step that it has been told, as quickly however long it is."""

    def __init__(
        self, board: Any, players: Sequence[Player], viewer: Viewer, narrator: Narrator, home: int
    ) -> None:
        self.players = players
        self.viewer = viewer
        self.home = home  # the seat nearest to the hand, which stays as the keyboard is passed on
        self.asked = False  # whether the viewer must answer now
        self.guidance = ""  # shown in place of the log
        self.shown = 0  # how many of its steps the board and the log show
        self._narrator = narrator
        self._steps: list[Seen] = []
        self._sentences: list[Line] = []  # of all the steps, shown or not
        self._now = _Moment(board, [() for _ in players], [0 for _ in players])
        self._moments: Snapshots[_Moment] = Snapshots()

    def add(self, seen: Seen) -> None:
        """Go on from the step that is shown, and forget any that followed it."""
        del self._steps[self.shown :]
        del self._sentences[self._now.sentences :]
        self._moments.forget_after(self.shown)
        self._steps.append(seen)
        self._show_next()

    def turn_to(self, steps: int) -> None:
        if not 0 <= steps - self.shown <= SPACING:
            self._now, self.shown = self._moments.nearest(steps)
            self.board.viewer = self.viewer
        while self.shown < steps:
            self._show_next()

    def look_from(self, seat: int) -> None:
        """The same steps from another seat. The words stand, as a narrator takes no side."""
        self.viewer = self.board.viewer = self.home = seat

    @property
    def board(self) -> Any:
        return self._now.board

    @property
    def log(self) -> Sentences:
        return Sentences(self._sentences, self._now.sentences)

    @property
    def deeds(self) -> Sequence[Line]:
        return self._now.deeds

    @property
    def last_word(self) -> Line:
        """The sentence that ended the hand."""
        return self._now.last_word

    @property
    def fresh_from(self) -> int:
        """Where the viewer's last move stands in the log."""
        return 0 if self.viewer is None else self._now.moved_at[self.viewer]

    @property
    def active(self) -> int | None:
        """The seat to light up."""
        board = self.board
        if board.ended:
            seat: int | None = board.winner if board.over else board.hand_winner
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

    def _show_next(self) -> None:
        now, seen = self._now, self._steps[self.shown]
        self._moments.offer(self.shown, now)
        self.shown += 1
        for event in seen.events:
            # An event is put into words while the board still shows what came before it.
            if telling := self._narrator(self, event, seen.seconds):
                self._tell(telling)
            ended = now.board.ended
            now.board.apply(event)
            if now.board.ended and not ended:
                now.last_word = self.log[-1]
            elif ended and not now.board.ended:
                now.deeds = [() for _ in self.players]
        if seen.undos and (people := [s for s, who in enumerate(self.players) if not who.is_bot]):
            moves = "a move" if seen.undos == 1 else f"{seen.undos} moves"
            self._tell(Telling(line(f"{self.does(people[0], 'take')} back {moves}.", ink="gold")))

    def _tell(self, telling: Telling) -> None:
        now = self._now
        if telling.seat is not None:
            now.deeds[telling.seat] = telling.deed
            if telling.chosen:
                now.moved_at[telling.seat] = now.sentences
        if telling.sentence:
            if now.sentences == len(self._sentences):
                self._sentences.append(telling.sentence)
            now.sentences += 1
