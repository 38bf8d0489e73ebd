"""One game in play: its seats, prompts and deadlines. The time is always an argument."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from parlour.core.chance import Chance, Shuffler
from parlour.core.errors import IllegalMove
from parlour.core.game import AnyGame, Viewer
from parlour.core.players import Player


class Header(Struct, frozen=True):
    """All that decides a game, apart from its moves."""

    game: AnyGame
    players: tuple[Player, ...]
    options: Any
    seed: int = 0
    setup: Any = None

    def board(self, viewer: Viewer) -> Any:
        """A board before the deal."""
        return self.game.board(len(self.players), self.options, viewer)


class Step(Struct, frozen=True):
    """A move and what came of it. A game's first step is the deal, which nobody moves."""

    events: Sequence[Any]
    seat: int | None = None
    move: Any = None
    seconds: float | None = None  # how long a move against the clock took


class Prompt(Struct, frozen=True):
    """A question to one seat. An answer names its id, so that it cannot land on the next."""

    id: int
    moves: Sequence[Any]
    seconds: float | None = None


class Table:
    """Takes moves, keeps the steps, and gives each seat its own board."""

    def __init__(self, header: Header) -> None:
        self.header = header
        self.prompts: dict[int, Prompt] = {}
        seats = len(header.players)
        self._rules = header.game.rules(seats, header.options, header.setup, Shuffler(header.seed))
        self._asked = [0] * seats  # counted by seat, so that an id tells nothing of the others
        self._clocks: dict[int, float] = {}
        self._boards: dict[tuple[Viewer, bool], tuple[Any, int]] = {}
        self.steps = [Step(self._rules.begin())]
        self._ask()

    @property
    def over(self) -> bool:
        return not self.prompts

    def play(self, seat: int, move: Any, seconds: float | None = None) -> None:
        """Make a move with no regard to prompt or clock, as a record or a bot does."""
        if seat not in range(len(self.header.players)):
            raise IllegalMove(f"There is no such seat: they are 0 to {len(self._asked) - 1}.")
        self.steps.append(Step(self._rules.apply(seat, move), seat, move, seconds))
        self.prompts.pop(seat, None)
        self._clocks.clear()
        self._ask()

    def submit(self, seat: int, prompt: int, move: Any, now: float) -> None:
        """Answer a prompt. `now` is when the answer was given, which the deadline judges."""
        if not self._is_open(seat, prompt):
            raise IllegalMove("Too late: the game has moved on.")
        if not self.tick(now):
            started = self._clocks.get(seat)
            self.play(seat, move, None if started is None else round(max(now - started, 0), 2))

    def start_clock(self, seat: int, prompt: int, now: float) -> None:
        """The seat can now see its prompt, so a time limit begins to run."""
        if self._is_open(seat, prompt) and self.prompts[seat].seconds:
            self._clocks.setdefault(seat, now)

    @property
    def next_deadline(self) -> float | None:
        limit = self._rules.time_limit()
        return min(self._clocks.values()) + limit[0] if limit and self._clocks else None

    def tick(self, now: float) -> bool:
        """Move for a seat whose time has run out, and say whether there was one."""
        limit, deadline = self._rules.time_limit(), self.next_deadline
        if limit is None or deadline is None or now <= deadline:
            return False
        self.play(next(iter(self._clocks)), limit[1])
        return True

    def bot_move(self, seat: int) -> Any:
        """What the bot in this seat would play. It is the same whenever it is asked."""
        header = self.header
        bot = header.game.bots[header.players[seat].level or "normal"]
        chance = Chance(header.seed, "bot", seat, self._asked[seat])
        return bot(self.board(seat), self.prompts[seat].moves, chance)

    def seen(self, step: Step, viewer: Viewer) -> list[Any]:
        """The step's events as this viewer may know them."""
        return [self.header.game.redact(event, viewer) for event in step.events]

    def board(self, viewer: Viewer, *, secrets: bool = False) -> Any:
        """The viewer's board, or with `secrets` one from which nothing is hidden."""
        board, folded = self._boards.get((viewer, secrets)) or (self.header.board(viewer), 0)
        for step in self.steps[folded:]:
            for event in step.events if secrets else self.seen(step, viewer):
                board.apply(event)
        self._boards[viewer, secrets] = board, len(self.steps)
        return board

    def state(self, seat: int | None = None) -> dict[str, Any]:
        """Where the game stands, as JSON values: all of it, or what one seat may know."""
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
        }

    def _is_open(self, seat: int, prompt: int) -> bool:
        return seat in self.prompts and self.prompts[seat].id == prompt

    def _ask(self) -> None:
        """Open a prompt for each seat that must move, but keep those that still stand."""
        standing, self.prompts = self.prompts, {}
        limit = self._rules.time_limit()
        for seat, moves in self._rules.legal().items():
            if seat in standing and standing[seat].moves == moves:
                self.prompts[seat] = standing[seat]
            else:
                self._asked[seat] += 1
                self.prompts[seat] = Prompt(self._asked[seat], moves, limit[0] if limit else None)
