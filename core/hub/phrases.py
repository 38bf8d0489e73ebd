"""What the hub tells a guest, or the host."""

from enum import auto

from parlour.core.game.phrases import PhraseKind


class HubNotice(PhraseKind):
    """A refusal, a farewell or a warning from the hub."""

    TABLE_NOT_REOPENED = auto()
    TABLES_NOT_SAVED = auto()
    STOPPING = auto()
    STOPPING_KEPT = auto()
    STOPPING_LOST = auto()
    CAME_IN_ELSEWHERE = auto()
    SEAT_TAKEN_ELSEWHERE = auto()
    NO_SEAT_FOR_A_PERSON = auto()
    TABLE_CLOSED = auto()
    NO_FREE_TABLE = auto()
    TOO_MANY_OWN_TABLES = auto()
    TABLE_REMOVED = auto()
    TABLE_MADE_PRIVATE = auto()
    TABLE_UNREADABLE = auto()
    SEATS_DAMAGED = auto()
    DISK_FAILS = auto()
    NO_SUCH_TABLE = auto()
    SEAT_IS_KEPT = auto()
    BOTS_STAY = auto()
    RULES_NOT_SEEN = auto()
    WRONG_CODE = auto()
    ONLY_THE_OPENER = auto()
    GAME_GOES_ON = auto()
    CHAT_TOO_LONG = auto()
    CHAT_TOO_FAST = auto()


class Happening(PhraseKind):
    """Something for the log of a table, beside the events of its game."""

    DROPPED = auto()
    LEFT = auto()
    CAME_BACK = auto()
    BOT_STOOD_IN = auto()
    BEGAN_TO_WATCH = auto()
    WANTS_SEAT = auto()
    TOOK_OVER = auto()
    LET_IN = auto()
    ABANDONED = auto()
    CLAIM_RAN_OUT = auto()
    CHANGED_RULES = auto()
    MADE_PRIVATE = auto()
    OPENED_UP = auto()
    SAID = auto()


class ReadyPhrase(PhraseKind):
    """A line of chat on a key of its own, which each guest reads in their own language."""

    HELLO = auto()
    NICE = auto()
    OOPS = auto()
    GOOD_GAME = auto()


class HostNews(PhraseKind):
    """What the host is told of the evening."""

    GUEST_ARRIVED = auto()
    GUEST_DEPARTED = auto()
    GAME_ENDED = auto()
