"""What a terminal can show, as far as its environment tells."""

import os
import re
import sys
from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

Depth: TypeAlias = Literal["truecolor", "256", "16", "none"]

_TRUE_COLOUR = ("direct", "kitty", "ghostty", "alacritty", "wezterm", "foot")


class Abilities(NamedTuple):
    depth: Depth = "truecolor"
    ascii: bool = False


def is_dumb(term: str | None) -> bool:
    return (term or "dumb") in ("dumb", "unknown")


def abilities_of(environment: Mapping[str, str]) -> Abilities:
    term = environment.get("TERM", "")
    console, serial = term.partition("-")[0] == "linux", bool(re.match(r"vt\d", term))
    plain = console or serial or not is_utf8(environment)
    true_colour = environment.get("COLORTERM") in ("truecolor", "24bit")
    depth: Depth = "16"
    if environment.get("NO_COLOR") or serial or term.endswith(("-mono", "-m")):
        depth = "none"
    elif console:
        depth = "16"
    elif true_colour or any(name in term for name in _TRUE_COLOUR):
        depth = "truecolor"
    elif "256" in term:
        depth = "256"
    return Abilities(depth, plain)


def is_utf8(environment: Mapping[str, str]) -> bool:
    locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "C")
    return "utf8" in locale.lower().replace("-", "")


def own_environment() -> dict[str, str]:
    """This process's, as the person set it."""
    environment = dict(os.environ)
    if sys.platform == "win32":
        return {"LANG": "UTF-8", "COLORTERM": "truecolor", "TERM": "xterm", **environment}
    # In the C locale Python turns its UTF-8 mode on and writes an LC_CTYPE of its own.
    if sys.flags.utf8_mode and "PYTHONUTF8" not in environment:
        environment.pop("LC_CTYPE", None)
    return environment
