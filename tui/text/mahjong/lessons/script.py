"""The pieces that these lessons are written in.

Words must fit two rows of 78 columns, and a reason or a farewell one. The tests check every figure
against the scorer, and know a pattern's by its brackets: `Half Flush (6)`.
"""

from parlour.core.mahjong.deal import Setup
from parlour.core.practice.lesson import LessonStep

_NO_CLAIMS = "147m147p147s2346z"  # no two of these make a set with a third


def dealt(hand: str, wall: str) -> Setup:
    """The learner is East, and picks up first."""
    return Setup([hand, _NO_CLAIMS], wall)


def you(move: str, words: str, why: str) -> LessonStep:
    return LessonStep(0, move, words, why)


def you_win(words: str) -> LessonStep:
    return you("hu", words, "That would give up a win: press h to call Hu.")


def mei_discards(tile: str) -> LessonStep:
    return LessonStep(1, f"discard {tile}")
