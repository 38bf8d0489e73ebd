"""Why a table refuses a move or a player."""

from enum import auto

from parlour.core.game.phrases import PhraseKind


class TableRefusal(PhraseKind):
    """The kinds of refusal that come from a table, and not from its game's rules."""

    NO_SUCH_SEAT = auto()
    PROMPT_HAS_CLOSED = auto()
    UNDO_NEEDS_ONE_PERSON = auto()
    NOTHING_TO_UNDO = auto()
    GAME_NEVER_ENDS = auto()


class BadPlayer(PhraseKind):
    """What can be wrong with a list of players, or with a name."""

    WRONG_PLAYER_COUNT = auto()
    UNKNOWN_BOT = auto()
    NAME_EMPTY = auto()
    NAME_TOO_LONG = auto()
    NAME_UNSHOWABLE = auto()
    NAME_KEPT_FOR_BOTS = auto()
    NAME_USED_TWICE = auto()
