"""The report of a crash. It holds places in the code and no values, and so no hidden hand."""

import platform
import traceback
from importlib.metadata import version
from pathlib import Path

from parlour.core.store.home import shown


def report(error: BaseException, folder: Path, name: str = "crash.txt") -> str:
    """Write it, and return what to tell the person."""
    versions = ", ".join(f"{package} {version(package)}" for package in ("parlour", "textual"))
    lines = [f"{versions}, Python {platform.python_version()}, {platform.system()}\n"]
    cause: BaseException | None = error
    while cause and len(lines) < 500:
        # Not its message either, which may quote a card.
        lines += "\n", *traceback.format_tb(cause.__traceback__), f"{type(cause).__name__}\n"
        cause = cause.__cause__ or cause.__context__
    told = f"Parlour has crashed ({type(error).__name__})."
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / name).write_text("".join(lines), "utf-8")
    except OSError as failure:
        return f"{told} Its report could not be written: {failure.strerror}."
    return f"{told} A report is in {shown(folder / name)}"
