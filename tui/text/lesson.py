"""What a lesson is made of: a deal, and every move with the words that go with it."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.core.game.options import TableOptions
from parlour.core.game.protocols import Setup
from parlour.core.practice.lesson import Script
from parlour.tui.language import Lazy


class LessonStep(NamedTuple):
    """One move of a lesson. The learner is seat 0."""

    seat: int
    move: str
    words: Lazy | None = None  # shown until the next step that has any
    why: Lazy | None = None  # why no other move will do, for a learner who tries one


class Lesson(NamedTuple):
    """A game that is laid out to teach one thing. It must be listed in `courses.py`."""

    name: str  # by which its table asks for its words
    setup: Setup
    options: TableOptions
    steps: Sequence[LessonStep]
    farewell: Lazy
    title: Lazy | None = None  # this and the summary are for a lesson in a course
    summary: Lazy | None = None

    @property
    def script(self) -> Script:
        return Script(self.name, self.setup, self.options, [step.move for step in self.steps])
