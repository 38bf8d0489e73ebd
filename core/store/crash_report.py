"""The report of a crash. It holds places in the code and no values, and so no hidden hand."""

import platform
import traceback
from enum import auto
from pathlib import Path

from parlour.core.game.phrases import Phrase, PhraseKind


class Crash(PhraseKind):
    """What a person is told of a crash."""

    CRASH_REPORTED = auto()
    CRASH_NOT_REPORTED = auto()


def report(error: BaseException, folder: Path, name: str = "crash.txt") -> Phrase:
    """Write the report, and return what to tell the person."""
    from importlib.metadata import version  # It is slow to load, and only a crash needs it.

    versions = ", ".join(f"{package} {version(package)}" for package in ("parlour", "textual"))
    lines = [f"{versions}, Python {platform.python_version()}, {platform.system()}\n"]
    cause: BaseException | None = error
    while cause and len(lines) < 500:
        # The error's message is left out too, since it may quote a card.
        lines += "\n", *traceback.format_tb(cause.__traceback__), f"{type(cause).__name__}\n"
        cause = cause.__cause__ or cause.__context__
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / name).write_text("".join(lines), "utf-8")
    except OSError as failure:
        return Crash.CRASH_NOT_REPORTED(error=type(error).__name__, cause=failure.strerror)
    return Crash.CRASH_REPORTED(error=type(error).__name__, path=str(folder / name))
