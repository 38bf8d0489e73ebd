"""Why a file cannot be read as text, or as a record."""

from parlour.core.records.refusals import BadRecord
from parlour.tui.language import _, lazy, lazy_ngettext
from parlour.tui.text.words import Sentences, printable, quoted, suggestion

_BAD_PART = {
    "header": lazy("Bad header: {cause}."),
    "move": lazy("Bad move: {cause}."),
    "events": lazy("Bad events: {cause}."),
    "setup": lazy("Bad setup: {cause}."),
}


def short_cause(cause: str) -> str:
    """A library's reason for refusing a value, made safe and short enough to show."""
    cause = printable(cause)
    # The end is kept, since it names the key.
    return f"{cause[:100]}...{cause[-97:]}" if len(cause) > 200 else cause


def _wrong_json(part: str, cause: str) -> str:
    return _BAD_PART[part].format(cause=short_cause(cause))


def _megabytes(count: int) -> int:
    return count // 1_000_000


def _unknown_game(name: str, known: list[str]) -> str:
    sentence = _("There is no game {name}. {suggestion}")
    return sentence.format(name=quoted(name), suggestion=suggestion(name, known))


def _unknown_setup_key(key: str, known: list[str]) -> str:
    sentence = _("The setup has no key {key}. {suggestion}")
    return sentence.format(key=quoted(key), suggestion=suggestion(key, known))


SENTENCES: Sentences = {
    BadRecord.NOT_TEXT: lazy("This is not valid {encoding} text. Save it as UTF-8."),
    BadRecord.LINE_TOO_LONG: lazy_ngettext(
        "A line is at most {count:,} character.", "A line is at most {count:,} characters."
    ),
    BadRecord.ENTRY_TOO_LONG: lazy_ngettext(
        "A header or a move is at most {count:,} character, apart from white space.",
        "A header or a move is at most {count:,} characters, apart from white space.",
    ),
    BadRecord.RECORD_EMPTY: lazy("The record is empty: its first line should be a header."),
    BadRecord.TOO_MANY_BYTES: lazy("A record is at most {most} MB.", most=_megabytes),
    BadRecord.TOO_MANY_MOVES: lazy_ngettext(
        "A record holds at most {count:,} move.", "A record holds at most {count:,} moves."
    ),
    BadRecord.TOO_MANY_BRACKETS: lazy("The line has too many brackets within brackets."),
    BadRecord.NOT_JSON: lazy(
        "This is not valid JSON near {near}. Check the commas, quotes and brackets.", near=quoted
    ),
    BadRecord.WRONG_JSON: _wrong_json,
    BadRecord.NEWER_FORMAT: lazy(
        "The record has format {version}: it needs a newer Parlour.", version=quoted
    ),
    BadRecord.UNKNOWN_GAME: _unknown_game,
    BadRecord.UNKNOWN_SETUP_KEY: _unknown_setup_key,
    BadRecord.OTHER_EVENTS: lazy("It leads to other events than those recorded."),
    BadRecord.RULES_DISAGREE: lazy(
        "Today's rules disagree with line {line} of this game: {reason}"
    ),
    BadRecord.CANNOT_PLAY_ON: lazy("{why} It can be watched, but not played on."),
    BadRecord.CANNOT_ADD_MOVE: lazy("{why} No move can be added to it."),
    BadRecord.EVENTS_DO_NOT_FIT: lazy("{why} Its events do not fit together either."),
}
