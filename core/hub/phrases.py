"""What the hub tells a guest, or the host."""

from enum import auto

from parlour.core.game.phrases import PhraseKind


class HubNotice(PhraseKind):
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
    WRONG_CODE = auto()


class HostNews(PhraseKind):
    GUEST_ARRIVED = auto()
    GUEST_DEPARTED = auto()
    GAME_ENDED = auto()
