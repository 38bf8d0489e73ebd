"""What a lesson, a second try and the daily deal have to say."""

from datetime import date

from parlour.core.practice.lesson import Teaching
from parlour.core.practice.own_mistakes import OwnMistake
from parlour.core.practice.second_try import SecondTry
from parlour.tui.text.words import Sentences

SENTENCES: Sentences = {
    Teaching.LESSON_WORDS: lambda words: words,
    Teaching.OFF_THE_SCRIPT: "Allowed, but this deal is laid out: for now follow the lesson.",
    SecondTry.FIND_BETTER: lambda move: f"You chose '{move}' here. Find a better move.",
    OwnMistake.MISTAKE_SOLVED: lambda move, reason: f"Solved. {move}: {reason}.",
    OwnMistake.MISTAKE_COMES_BACK: lambda move, reason: (
        f"Not yet: it will come back. {move}: {reason}."
    ),
    SecondTry.GOOD_TRY: lambda move, reason: f"Good. {move}: {reason}.",
    SecondTry.COACH_HAS_BETTER: lambda move, reason: f"The coach has better. {move}: {reason}.",
}

RULESET_HELP = "The rules of the four drills below."
SHARED_RULESET_HELP = "The rules of the four drills below, and of MahJong's daily deal."


def daily_deal_help(day: date) -> list[str]:
    """For HIJI, for MahJong by the chosen rule set, and for simple MahJong."""
    return [
        f"HIJI: the same deal for everyone on {day}.",
        f"MahJong by the chosen rule set: the same deal for everyone on {day}.",
        f"Simple MahJong: the same deal for everyone on {day}.",
    ]
