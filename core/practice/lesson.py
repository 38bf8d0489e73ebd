"""A scripted game that leads someone to a win."""

from collections.abc import Callable, Sequence
from enum import auto
from typing import NamedTuple

from parlour.core.game.errors import IllegalMove
from parlour.core.game.options import TableOptions
from parlour.core.game.phrases import PhraseKind
from parlour.core.game.protocols import AnyGame, Move, Setup
from parlour.core.play.history import Header
from parlour.core.play.link import Status
from parlour.core.play.local_link import LocalLink
from parlour.core.play.players import YOU, read_players
from parlour.core.play.table import Table


class Teaching(PhraseKind):
    LESSON_WORDS = auto()
    OFF_THE_SCRIPT = auto()


class LessonStep(NamedTuple):
    """One move of the script. The learner is seat 0."""

    seat: int
    move: str
    words: str = ""  # shown until the next step that has any
    why: str = ""  # why no other move will do, for a learner who tries one


class Lesson(NamedTuple):
    setup: Setup
    options: TableOptions
    script: Sequence[LessonStep]
    farewell: str
    title: str = ""
    summary: str = ""


class LessonTable(Table):
    """The bot follows the script, and the learner is kept to it."""

    def __init__(self, game: AnyGame, lesson: Lesson) -> None:
        self.lesson = lesson
        players = read_players(game, [YOU, "bot"])
        super().__init__(Header(game, players, lesson.options, setup=lesson.setup))

    @property
    def words(self) -> str:
        so_far = [step.words for step in self.lesson.script[: len(self.steps)] if step.words]
        return self.lesson.farewell if self.over else so_far[-1]

    @property
    def due(self) -> LessonStep:
        return self.lesson.script[len(self.steps) - 1]

    @property
    def scripted(self) -> Move:
        return self.header.game.parse_move(self.due.move)

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def next_deadline(self) -> None:
        """A learner is never late."""

    def submit(self, seat: int, prompt: int, move: Move, now: float) -> None:
        legal = self._is_open(seat, prompt) and move in self.prompts[seat].moves
        if legal and move != self.scripted:
            why = self.due.why
            raise IllegalMove(
                Teaching.LESSON_WORDS(words=why) if why else Teaching.OFF_THE_SCRIPT()
            )
        super().submit(seat, prompt, move, now)

    def bot_move(self, seat: int) -> Move:
        return self.scripted


class LessonLink(LocalLink):
    table: LessonTable
    real_game: Header  # the table that is offered at the end
    next_lesson: Callable[[], object] | None = None  # begins it, if there is one

    def publish(self) -> None:
        status = Status(lesson=True, guidance=Teaching.LESSON_WORDS(words=self.table.words))
        self.tell_update(status, self.table.scripted if 0 in self.table.prompts else None)
