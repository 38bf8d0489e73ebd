"""Why a file cannot be read as text, or as a record."""

from parlour.core.records.refusals import BadRecord
from parlour.tui.text.words import Sentences, printable, quoted, suggestion


def _wrong_json(part: str, cause: str) -> str:
    cause = printable(cause)
    if len(cause) > 200:
        cause = f"{cause[:100]}...{cause[-97:]}"  # The end is kept, since it names the key.
    return f"Bad {part}: {cause}."


SENTENCES: Sentences = {
    BadRecord.NOT_TEXT: lambda encoding: f"This is not valid {encoding} text. Save it as UTF-8.",
    BadRecord.LINE_TOO_LONG: lambda most: f"A line is at most {most:,} characters.",
    BadRecord.ENTRY_TOO_LONG: lambda most: (
        f"A header or a move is at most {most:,} characters, apart from white space."
    ),
    BadRecord.RECORD_EMPTY: "The record is empty: its first line should be a header.",
    BadRecord.TOO_MANY_BYTES: lambda most: f"A record is at most {most // 1_000_000} MB.",
    BadRecord.TOO_MANY_MOVES: lambda most: f"A record holds at most {most:,} moves.",
    BadRecord.TOO_MANY_BRACKETS: "The line has too many brackets within brackets.",
    BadRecord.NOT_JSON: lambda near: (
        f"This is not valid JSON near {quoted(near)}. Check the commas, quotes and brackets."
    ),
    BadRecord.WRONG_JSON: _wrong_json,
    BadRecord.NEWER_FORMAT: lambda version: (
        f"The record has format {quoted(version)}: it needs a newer Parlour."
    ),
    BadRecord.UNKNOWN_GAME: lambda name, known: (
        f"There is no game {quoted(name)}. {suggestion(name, known)}"
    ),
    BadRecord.UNKNOWN_SETUP_KEY: lambda key, known: (
        f"The setup has no key {quoted(key)}. {suggestion(key, known)}"
    ),
    BadRecord.OTHER_EVENTS: "It leads to other events than those recorded.",
    BadRecord.RULES_DISAGREE: lambda line, reason: (
        f"Today's rules disagree with line {line} of this game: {reason}"
    ),
    BadRecord.CANNOT_PLAY_ON: lambda why: f"{why} It can be watched, but not played on.",
    BadRecord.CANNOT_ADD_MOVE: lambda why: f"{why} No move can be added to it.",
    BadRecord.EVENTS_DO_NOT_FIT: lambda why: f"{why} Its events do not fit together either.",
}
