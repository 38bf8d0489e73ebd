"""The rules that a MahJong table can set."""

from typing import Annotated

from msgspec import Struct

from parlour.core.game.options import OpenHands, Tips, number, switch


class Options(Struct, frozen=True, kw_only=True):
    rounds: Annotated[
        int, number(0, 4, "A match of this many rounds, in which everyone deals. 0 is one hand.")
    ] = 0
    chi: Annotated[bool, switch("The next player may take a discard for a run.")] = True
    special_hands: Annotated[bool, switch("Seven pairs and the thirteen orphans also win.")] = True
    open_hands: OpenHands = False
    tips: Tips = False
