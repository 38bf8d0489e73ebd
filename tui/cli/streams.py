"""What the commands print on standard output and standard error."""

import io
import json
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
