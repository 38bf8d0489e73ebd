"""File names with `*` and `?`, which on Windows a program must expand for itself."""

import sys
from collections.abc import Sequence
from glob import glob


def expanded(arguments: Sequence[str], platform: str = sys.platform) -> list[str]:
    """The arguments as a POSIX shell would have passed them, but with `[` left alone.

    No name on Windows holds `*` or `?`, whereas brackets belong to names and to MahJong's sets.
    """
    if platform != "win32":
        return list(arguments)
    return [name for argument in arguments for name in _matches(argument) or [argument]]


def _matches(argument: str) -> list[str]:
    if "*" not in argument and "?" not in argument:
        return []
    return sorted(glob(argument.replace("[", "[[]")))  # noqa: PTH207 (it may be absolute)
