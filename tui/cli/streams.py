"""What the commands print on standard output and standard error."""

import errno
import io
import json
import os
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from gettext import NullTranslations

from parlour.core.game.errors import ParlourError
from parlour.core.game.phrases import Phrase
from parlour.tui.language import speak, spoken
from parlour.tui.text.phrases import worded

_ENGLISH = NullTranslations()


def complaint(message: Phrase | ParlourError) -> str:
    return f"parlour: {worded(message, in_codes=True)}"


def complain(message: Phrase | ParlourError) -> None:
    with suppress(OSError):  # with the terminal gone there is nobody to tell
        print(complaint(message), file=sys.stderr)


def prepare_output() -> None:
    """See that any character prints. Windows would write to a pipe in a code page of the past."""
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
    """One line for a program, in which a phrase is in English whatever the person's language."""
    print(json.dumps(value, default=_in_english), flush=True)


def _in_english(phrase: Phrase | ParlourError) -> str:
    language = spoken()
    speak(_ENGLISH)
    try:
        return worded(phrase, in_codes=True)
    finally:
        speak(language)


def print_answer(as_json: bool, answer: object, in_words: Iterable[str]) -> None:
    if as_json:
        print_json(answer)
    else:
        print(*in_words, sep="\n")
