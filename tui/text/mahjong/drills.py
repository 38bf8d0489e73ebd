"""What the drills say."""

from collections.abc import Sequence

RIGHT = "Right!"
WRONG = "Not quite"
SUIT_LETTERS = "m characters   p circles   s bamboos"
WHICH_DISCARD = "Which discard?"
DISCARD_HINT = "Stay nearest to ready, and keep the most useful tiles."
WHICH_WAITS = "What does this hand wait for?"
WAITS_HINT = "Mark every tile that would complete it."
MARK_FIRST = "First mark at least one tile, with Space or a click."


def best_discard(names: Sequence[str]) -> str:
    return f"The best discard is {' or '.join(names)}."


def waits(right: Sequence[str], wrong: Sequence[str]) -> str:
    if wrong:
        return f"It waits for {' '.join(right)}, not {' '.join(wrong)}."
    return f"It waits for {' '.join(right)}."
