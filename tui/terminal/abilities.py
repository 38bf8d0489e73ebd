"""What a terminal can show, as far as its environment tells."""

import locale
import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

Depth: TypeAlias = Literal["truecolor", "256", "16", "none"]

_TRUE_COLOUR = ("direct", "kitty", "ghostty", "alacritty", "wezterm", "foot")
# Locales with no suffix that are UTF-8, though Python's table gives them an encoding of the past.
_NOW_UTF8 = re.compile(r"\w+_IN|az_AZ|eo|iu_CA|lo_LA|(nr|nso|ss|tn|ts)_ZA|rw_RW|tt_RU|ur_PK|vi_VN")


class Abilities(NamedTuple):
    """What one terminal can show."""

    depth: Depth = "truecolor"  # how many colours it has
    ascii: bool = False  # whether it has no other characters


def is_dumb(term: str | None) -> bool:
    """Whether a terminal of this TERM cannot move its cursor, and so cannot show a table."""
    return (term or "dumb") in ("dumb", "unknown")


def abilities_of(environment: Mapping[str, str]) -> Abilities:
    """What the terminal with these variables can show. They may be a guest's, sent over SSH."""
    term = environment.get("TERM", "")
    console = term.partition("-")[0] == "linux"
    serial = bool(re.match(r"vt\d", term))
    ascii_only = console or serial or not is_utf8(environment)
    true_colour = environment.get("COLORTERM") in ("truecolor", "24bit")
    depth: Depth = "16"
    if environment.get("NO_COLOR") or serial or term.endswith(("-mono", "-m")):
        depth = "none"
    elif console:
        depth = "16"
    elif true_colour or any(name in term for name in _TRUE_COLOUR):
        depth = "256" if _may_be_gnu_screen(environment) else "truecolor"
    elif "256" in term:
        depth = "256"
    return Abilities(depth, ascii_only)


def worth_asking(environment: Mapping[str, str]) -> bool:
    """Whether the terminal may have more colours than these variables tell, and is safe to ask."""
    depth, ascii_only = abilities_of(environment)
    return depth in ("256", "16") and not ascii_only and not _may_be_gnu_screen(environment)


def _may_be_gnu_screen(environment: Mapping[str, str]) -> bool:
    """Whether this may be GNU screen, which hands on COLORTERM but cannot draw full colour.

    tmux can, and may call itself screen too. Over SSH nothing tells the two apart.
    """
    called_screen = environment.get("TERM", "").startswith("screen")
    return bool(environment.get("STY")) or (called_screen and not environment.get("TMUX"))


def is_utf8(environment: Mapping[str, str]) -> bool:
    """Whether the locale is UTF-8, by its name alone, since a guest's may not be installed here."""
    name = _locale_name(environment)
    if "." not in name:
        if _NOW_UTF8.fullmatch(name.partition("@")[0]):
            return True
        name = locale.normalize(name)
        if re.fullmatch(r"[a-z]{2,3}_[A-Z]{2}(@\w+)?", name):  # newer than the table, so UTF-8
            return True
    return "utf8" in name.lower().replace("-", "")


def _locale_name(environment: Mapping[str, str]) -> str:
    return next(filter(None, map(environment.get, ("LC_ALL", "LC_CTYPE", "LANG"))), "C")


def own_environment() -> dict[str, str]:
    """This process's environment as the person set it, with the encoding of an installed locale."""
    environment = dict(os.environ)
    if sys.platform == "win32":
        return {"LANG": "UTF-8", "COLORTERM": "truecolor", "TERM": "xterm", **environment}
    if "LC_CTYPE" in environment:
        environment["LC_CTYPE"] = _given_ctype()
    if _locale_name(environment) == locale.setlocale(locale.LC_CTYPE):
        environment["LC_ALL"] = f"C.{locale.getencoding()}"
    return environment


def _given_ctype() -> str:
    """LC_CTYPE as this process was given it.

    In the C locale, or one that is not installed, Python writes one of its own over it.
    """
    try:
        at_start = Path("/proc/self/environ").read_bytes()
    except OSError:
        return "" if os.environ.get("LANG") in ("C", "POSIX") else os.environ["LC_CTYPE"]
    given = re.search(rb"(?:^|\0)LC_CTYPE=([^\0]*)", at_start)
    return os.fsdecode(given[1]) if given else ""
