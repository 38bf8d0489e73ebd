"""The pieces that these lessons are written in.

A step's words must fit two rows of 78 columns, and its reason or a lesson's farewell one row. The
tests check every figure against the scorer, so write a pattern's in brackets: `Half Flush (6)`.
"""

from parlour.core.mahjong.deal import Setup
from parlour.tui.language import Lazy, lazy
from parlour.tui.text.lesson import LessonStep

_NO_CLAIMS = "147m147p147s2346z"  # no two of these make a set with a third


def dealt(hand: str, wall: str) -> Setup:
    """The learner is East, and picks up first."""
    return Setup([hand, _NO_CLAIMS], wall)


def you(move: str, words: Lazy, why: Lazy) -> LessonStep:
    return LessonStep(0, move, words, why)


def you_win(words: Lazy) -> LessonStep:
    return you("hu", words, lazy("That would give up a win: press h to call Hu."))


def mei_discards(tile: str) -> LessonStep:
    return LessonStep(1, f"discard {tile}")


# The middle of both lessons on All Pungs.
KEEPING_TO_PUNGS = (
    you(
        "discard 9m",
        lazy("Discard the lone 9 of characters."),
        lazy("Keep your pairs. The 9 of characters goes with nothing."),
    ),
    mei_discards("7p"),
    you(
        "pass",
        lazy("A single run would end All Pungs, and break your pair of 5s. Say No."),
        lazy("All Pungs has no room for a run: say No."),
    ),
    you(
        "discard 6p",
        lazy(
            "A third 5. Discard the 6 of circles, and either pair of bamboos can become the"
            " last Peng."
        ),
        lazy("Only without the 6 of circles is your hand ready."),
    ),
)
