"""A scripted game that leads someone to a first win."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from parlour.core.game.errors import IllegalMove
from parlour.core.game.protocols import AnyGame
from parlour.core.play.history import Header
from parlour.core.play.players import YOU, read_players
from parlour.core.play.table import Table


class LessonStep(NamedTuple):
    """One move of the script. The learner is seat 0."""

    seat: int
    move: str
    words: str = ""  # shown until the next step that has any


class Lesson(NamedTuple):
    setup: Any
    options: Any
    script: Sequence[LessonStep]
    farewell: str


class LessonTable(Table):
    """The bot follows the script, and the learner is kept to it."""

    def __init__(self, game: AnyGame, lesson: Lesson) -> None:
        self.lesson = lesson
        super().__init__(
            Header(game, read_players(game, [YOU, "bot"]), lesson.options, 0, lesson.setup)
        )

    @property
    def guidance(self) -> str:
        told = (
            step.words for step in reversed(self.lesson.script[: len(self.steps)]) if step.words
        )
        return self.lesson.farewell if self.over else next(told)

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def next_deadline(self) -> None:
        """A learner is never late."""

    def submit(self, seat: int, prompt: int, move: Any, now: float) -> None:
        if (
            self._is_open(seat, prompt)
            and move != self.scripted
            and move in self.prompts[seat].moves
        ):
            raise IllegalMove("That is allowed too, but for now follow the lesson.")
        super().submit(seat, prompt, move, now)

    def bot_move(self, seat: int) -> Any:
        return self.scripted

    @property
    def scripted(self) -> Any:
        return self.header.game.parse_move(self.lesson.script[len(self.steps) - 1].move)
