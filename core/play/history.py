"""What has happened in one game, and what each viewer may know of it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from parlour.core.game.errors import IllegalMove
from parlour.core.game.options import TableOptions
from parlour.core.game.phrases import Phrase
from parlour.core.game.protocols import AnyBoard, AnyGame, Event, Move, Setup, Viewer
from parlour.core.play.players import Player, lone_person
from parlour.core.play.refusals import TableRefusal
from parlour.core.play.snapshots import Snapshots


class Header(Struct, frozen=True):
    """All that decides a game, apart from its moves."""

    game: AnyGame
    players: tuple[Player, ...]
    options: TableOptions
    seed: int = 0
    setup: Setup | None = None
    practice: bool = False  # begun from a record, whose hands the players may have seen

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.is_bot]

    @property
    def lone_person(self) -> int | None:
        return lone_person(self.players)

    def check_seat(self, seat: int) -> None:
        if seat not in range(len(self.players)):
            raise IllegalMove(TableRefusal.NO_SUCH_SEAT(last=len(self.players) - 1))

    def board(self, viewer: Viewer) -> AnyBoard:
        """A board before the deal."""
        return self.game.board(len(self.players), self.options, viewer)


class Step(Struct, frozen=True):
    """A move and what came of it. A game's first step is the deal, which nobody moves."""

    events: Sequence[Event]
    shuffles: Sequence[Sequence[str]] = ()
    seat: int | None = None
    move: Move | str | None = None  # text, in a game that today's rules cannot read
    seconds: float | None = None  # how long a move against the clock took
    undos: int = 0  # how often play was taken back to this step
    lost: Mapping[int, Move] = {}  # by seat, the claims that were beaten. No record holds them
    stood_in: frozenset[int] = frozenset()  # the people for whom a bot answered. Nor these


class Seen(Struct, frozen=True):
    """A step as one viewer may know it."""

    events: Sequence[Event]
    seconds: float | None = None
    undos: int = 0
    lost: Move | None = None  # the viewer's own claim, which the first of the events has beaten
    stood_in: bool = False  # whether a bot gave the viewer's answer that led to it


class Prompt(Struct, frozen=True):
    """A question to one seat. An answer names its id, so that it cannot land on the next."""

    id: int
    moves: Sequence[Move]
    seconds: float | None = None


class History:
    """A game that can be looked at. A `Table` is one that can also be played."""

    def __init__(
        self, header: Header, steps: Sequence[Step], objection: Phrase | None = None
    ) -> None:
        self.header = header
        self.steps = list(steps)
        self.objection = objection  # why today's rules cannot go on with it
        self.prompts: Mapping[int, Prompt] = {}
        # By viewer and `secrets`: a board, and how many steps it has been given.
        self._boards: dict[tuple[Viewer, bool], tuple[AnyBoard, int]] = {}
        self._old_boards: dict[tuple[Viewer, bool], Snapshots[AnyBoard]] = defaultdict(Snapshots)
        self._allows_undo = len(header.people) == 1  # only then are snapshots worth taking
        self._undone = any(step.undos for step in steps)

    @property
    def whole_board(self) -> AnyBoard:
        """The board from which nothing is hidden."""
        return self.board(None, secrets=True)

    @property
    def over(self) -> bool:
        return self.whole_board.over

    @property
    def practice(self) -> bool:
        """Whether the game stays out of the statistics."""
        prepared = self.header.practice or self.header.setup is not None
        return prepared or self._undone or not self.whole_board.fair

    def reseat(self, players: tuple[Player, ...]) -> None:
        """Put other players in the seats. The record will name them for the whole game."""
        self.header = replace(self.header, players=players)
        self._allows_undo &= len(self.header.people) == 1

    def add(self, step: Step) -> None:
        """Take a step on trust. Events that make no sense raise `LookupError` or `ValueError`."""
        board = self.whole_board
        seats = (None, *range(len(self.header.players)))
        for event in step.events:
            if any(getattr(event, field, None) not in seats for field in ("seat", "source")):
                raise ValueError(event)
            board.apply(event)
            board.check()
        board.check()  # a first step with no events has dealt nothing
        self.steps.append(step)
        self._boards[None, True] = board, len(self.steps)
        self._undone |= bool(step.undos)

    def seen(self, step: Step, viewer: Viewer) -> list[Event]:
        """The step's events as this viewer may know them."""
        if self.header.options.open_hands:
            return list(step.events)
        return [self.header.game.redact(event, viewer) for event in step.events]

    def told(self, viewer: Viewer, since: int) -> list[Seen]:
        """The steps from this one on. A sealed answer is left out, not even shown as empty."""
        return [
            seen
            for step in self.steps[since:]
            for seen in self.parts(step, self.seen(step, viewer), viewer)
        ]

    def parts(self, step: Step, events: Sequence[Event], viewer: Viewer = None) -> list[Seen]:
        """The step's events in one part, or in two if it ends a hand and deals the next."""
        dealt = self.header.game.dealt
        cut = next((at for at, event in enumerate(events) if isinstance(event, dealt)), 0)
        lost = None if viewer is None else step.lost.get(viewer)
        stood_in = viewer in step.stood_in
        if cut:
            ending = Seen(events[:cut], step.seconds, lost=lost, stood_in=stood_in)
            return [ending, Seen(events[cut:], step.seconds, step.undos)]
        return (
            [Seen(events, step.seconds, step.undos, lost, stood_in)] if events or step.undos else []
        )

    def board(self, viewer: Viewer, *, secrets: bool = False) -> AnyBoard:
        """The viewer's board, or with `secrets` one from which nothing is hidden."""
        key = viewer, secrets
        board, folded = self._boards.get(key) or (self.header.board(viewer), 0)
        sees_all = secrets or self.header.options.open_hands
        redact = self.header.game.redact
        for step in self.steps[folded:]:
            if self._allows_undo:
                self._old_boards[key].offer(folded, board)
            for event in step.events:
                board.apply(event if sees_all else redact(event, viewer))
            folded += 1
        self._boards[key] = board, folded
        return board

    def state(self, seat: int | None = None) -> dict[str, object]:
        """The position as `parlour show --json` gives it: all of it, or what one seat may know."""
        board = self.board(seat, secrets=seat is None)
        return {
            "game": self.header.game.name,
            "players": [str(player) for player in self.header.players],
            "over": board.over,
            "winner": board.winner,
            "legal": {
                str(asked): [str(move) for move in prompt.moves]
                for asked, prompt in sorted(self.prompts.items())
                if seat in (None, asked)
            },
            **board.state(),
            "practice": self.practice,
            **({"view_only": self.objection} if self.objection else {}),
        }

    def _cut(self, steps: int) -> None:
        """Forget all but the first `steps` steps."""
        del self.steps[steps:]
        for key, snapshots in self._old_boards.items():
            snapshots.forget_after(steps)
            if self._boards[key][1] > steps:
                self._boards[key] = snapshots.nearest(steps)
