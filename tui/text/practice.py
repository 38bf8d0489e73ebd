"""What a lesson and a second try have to say."""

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
