"""How a cursor moves among a number of things."""

PAGE_STEP = 8
FAR = 999  # a step that goes as far as there is


def within(index: int, count: int) -> int:
    """The nearest place that there is, or 0 if there is none."""
    return max(min(index, count - 1), 0)


def stepped(index: int, step: int, count: int) -> int:
    """A single step goes round the ends, and a longer one stops at them."""
    return (index + step) % count if count and abs(step) == 1 else within(index + step, count)
