"""Why a file cannot be read as text, or as a record."""

from enum import auto

from parlour.core.game.phrases import PhraseKind


class BadRecord(PhraseKind):
    """What is wrong with a file or with one of its lines."""

    NOT_TEXT = auto()
    LINE_TOO_LONG = auto()
    ENTRY_TOO_LONG = auto()
    RECORD_EMPTY = auto()
    TOO_MANY_BYTES = auto()
    TOO_MANY_MOVES = auto()
    TOO_MANY_BRACKETS = auto()
    NOT_JSON = auto()
    WRONG_JSON = auto()
    NEWER_FORMAT = auto()
    UNKNOWN_GAME = auto()
    UNKNOWN_SETUP_KEY = auto()
    OTHER_EVENTS = auto()
    RULES_DISAGREE = auto()
    CANNOT_PLAY_ON = auto()
    CANNOT_ADD_MOVE = auto()
    EVENTS_DO_NOT_FIT = auto()
