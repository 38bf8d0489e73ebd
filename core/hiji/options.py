"""The rules that a HIJI table can set."""

from typing import Annotated

from parlour.core.game.options import TableOptions, number


class Options(TableOptions, frozen=True, kw_only=True):
    """One table's rules. Each default is the usual way to play."""

    target: Annotated[int, number(0, 5000, step=100)] = 0
    call_seconds: Annotated[int, number(1, 30)] = 3
    mixed_throw: bool = False
    free_throw: bool = False
    stack_fours: bool = False
    challenge: bool = False
    draw_to_match: bool = False
    must_play: bool = False
    seven_zero: bool = False
    false_call: bool = False
    open_hands: bool = False  # repeated so that it is listed before `cheat`
    cheat: bool = False

    @property
    def fours_are_owed(self) -> bool:
        """Whether a Wild Draw Four can be answered, and so is not drawn at once."""
        return self.stack_fours or self.challenge


# Rules that go well together, for those who would rather not set each.
NAMED_TABLES = {
    "usual": Options(),
    "official": Options(target=500, challenge=True),
    "party": Options(mixed_throw=True, stack_fours=True, seven_zero=True, false_call=True),
}
