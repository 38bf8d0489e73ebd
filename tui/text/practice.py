"""What a lesson and a second try have to say."""

from typing import TYPE_CHECKING

from parlour.core.practice.lesson import Teaching
from parlour.core.practice.own_mistakes import OwnMistake
from parlour.core.practice.second_try import SecondTry
from parlour.tui.language import _, lazy
from parlour.tui.text.words import Sentences

if TYPE_CHECKING:
    from parlour.tui.text.lesson import Lesson


def _lesson(name: str) -> "Lesson":
    # Every tip passes through this page, and should not wait for the lessons to load.
    from parlour.tui.text.courses import LESSONS

    return LESSONS[name]


def _at_step(lesson: str, step: int) -> str:
    """The words of this step, or of the last before it that has any."""
    so_far = [each.words for each in _lesson(lesson).steps[: step + 1] if each.words]
    return str(so_far[-1])


def _off_the_script(lesson: str, step: int) -> str:
    why = _lesson(lesson).steps[step].why
    return str(why) if why else _("Allowed, but this deal is laid out: for now follow the lesson.")


def _farewell(lesson: str) -> str:
    return str(_lesson(lesson).farewell)


SENTENCES: Sentences = {
    Teaching.LESSON_STEP: _at_step,
    Teaching.OFF_THE_SCRIPT: _off_the_script,
    Teaching.LESSON_OVER: _farewell,
    SecondTry.FIND_BETTER: lazy("You chose '{move}' here. Find a better move."),
    SecondTry.GOOD_TRY: lazy("Good. {move}: {reason}."),
    SecondTry.COACH_HAS_BETTER: lazy("The coach has better. {move}: {reason}."),
    OwnMistake.MISTAKE_SOLVED: lazy("Solved. {move}: {reason}."),
    OwnMistake.MISTAKE_COMES_BACK: lazy("Not yet: it will come back. {move}: {reason}."),
}
