"""What the commands print on standard output and standard error."""

import errno
import io
import json
import os
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress

from parlour.core.game.errors import ParlourError
from parlour.core.game.phrases import Phrase
from parlour.tui.text.phrases import worded


def complaint(message: Phrase | ParlourError) -> str:
    return f"parlour: {worded(message)}"


def complain(message: Phrase | ParlourError) -> None:
    with suppress(OSError):  # with the terminal gone there is nobody to tell
        print(complaint(message), file=sys.stderr)


def prepare_output() -> None:
    """No character can fail to print. Windows would write to a pipe in a code page of the past."""
    needs_utf8 = sys.platform == "win32" and not os.environ.get("PYTHONIOENCODING")
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if needs_utf8 else None, errors="backslashreplace")


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of standard output has left, which Windows calls an invalid argument."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def keep_to_ascii() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="ascii", errors="replace")


def print_json(value: object) -> None:
    print(json.dumps(value, default=worded), flush=True)


def print_answer(as_json: bool, answer: object, in_words: Iterable[str]) -> None:
    if as_json:
        print_json(answer)
    else:
        print(*in_words, sep="\n")
