"""The rules that a HIJI table can set."""

from typing import Annotated

from msgspec import Meta, Struct


class Options(Struct, frozen=True, kw_only=True):
    call_seconds: Annotated[
        int, Meta(ge=1, le=30, description="Seconds in which to call HIJI on your last card.")
    ] = 3
    cheat: Annotated[
        bool, Meta(description="A Cheat menu: win at once, see every hand, or pick your next card.")
    ] = False
