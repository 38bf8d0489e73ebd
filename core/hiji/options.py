"""The rules that a HIJI table can set."""

from typing import Annotated

from msgspec import Struct

from parlour.core.game.options import OpenHands, Tips, number, switch


class Options(Struct, frozen=True, kw_only=True):
    target: Annotated[
        int, number(0, 5000, "Play rounds to this many points: 500 is official, 0 one round.", 100)
    ] = 0
    call_seconds: Annotated[
        int, number(1, 30, "Seconds in which to call HIJI on your last card.")
    ] = 3
    mixed_throw: Annotated[bool, switch("A throw may mix colours of one number or symbol.")] = False
    free_throw: Annotated[bool, switch("A throw may hold any number cards that each fit.")] = False
    stack_fours: Annotated[bool, switch("A Wild Draw Four answers a debt, and is owed as one.")] = (
        False
    )
    challenge: Annotated[bool, switch("A Wild Draw Four can be challenged as a bluff.")] = False
    draw_to_match: Annotated[bool, switch("Drawing goes on until a card fits.")] = False
    must_play: Annotated[bool, switch("You may draw or pass only when no card fits.")] = False
    seven_zero: Annotated[
        bool, switch("A 7 swaps hands with a player; a 0 passes all hands on.")
    ] = False
    false_call: Annotated[bool, switch("Calling HIJI with more than one card costs two.")] = False
    open_hands: OpenHands = False
    cheat: Annotated[bool, switch("A Cheat menu: win at once, peek, or pick your next card.")] = (
        False
    )
    tips: Tips = False

    @property
    def fours_are_owed(self) -> bool:
        """Whether a Wild Draw Four can be answered, and so is not drawn at once."""
        return self.stack_fours or self.challenge
