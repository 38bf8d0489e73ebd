"""A scripted game that leads someone to a win. `tui/text/` has each lesson's moves and words."""

from collections.abc import Callable, Sequence
from enum import auto
from typing import NamedTuple

from parlour.core.game.errors import IllegalMove
from parlour.core.game.options import TableOptions
from parlour.core.game.phrases import Phrase, PhraseKind
from parlour.core.game.protocols import AnyGame, Move, Setup
from parlour.core.play.clock import Clock
from parlour.core.play.history import Header
from parlour.core.play.link import Status
from parlour.core.play.local_link import LocalLink
from parlour.core.play.players import YOU, read_players
from parlour.core.play.table import Table

LEARNER = 0  # the seat


class Teaching(PhraseKind):
    """What a lesson says. Each names the `lesson`, and while it lasts the `step` that is due."""

    LESSON_STEP = auto()
    OFF_THE_SCRIPT = auto()
    LESSON_OVER = auto()


class Script(NamedTuple):
    """A lesson without its words: a deal, and every move of both seats in order."""

    lesson: str  # its name
    setup: Setup
    options: TableOptions
    moves: Sequence[str]


class LessonTable(Table):
    """A table for two at which the bot follows a script, and the learner is kept to it."""

    def __init__(self, game: AnyGame, script: Script) -> None:
        self.script = script
        players = read_players(game, [YOU, "bot"])
        super().__init__(Header(game, players, script.options, setup=script.setup))

    @property
    def due(self) -> int:
        """The next move's place in the script. The table's first step is the deal."""
        return len(self.steps) - 1

    @property
    def scripted(self) -> Move:
        return self.header.game.parse_move(self.script.moves[self.due])

    @property
    def guidance(self) -> Phrase:
        if self.over:
            return Teaching.LESSON_OVER(lesson=self.script.lesson)
        return Teaching.LESSON_STEP(lesson=self.script.lesson, step=self.due)

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def next_deadline(self) -> None:
        """A learner is never late."""

    def submit(self, seat: int, prompt: int, move: Move, now: float) -> None:
        legal = self._is_open(seat, prompt) and move in self.prompts[seat].moves
        if legal and move != self.scripted:
            raise IllegalMove(Teaching.OFF_THE_SCRIPT(lesson=self.script.lesson, step=self.due))
        super().submit(seat, prompt, move, now)

    def bot_move(self, seat: int) -> Move:
        return self.scripted


class LessonLink(LocalLink):
    """The link to a lesson's table, which also knows what is offered after it."""

    table: LessonTable

    def __init__(
        self,
        table: LessonTable,
        clock: Clock,
        think_seconds: float,
        real_game: Header,
        next_lesson: Callable[[], object] | None,
    ) -> None:
        super().__init__(table, clock, think_seconds)
        self.real_game = real_game
        self.next_lesson = next_lesson  # begins it, if there is one

    def publish(self) -> None:
        advised = self.table.scripted if LEARNER in self.table.prompts else None
        self.tell_update(Status(lesson=True, guidance=self.table.guidance), advised)
