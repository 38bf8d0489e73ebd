"""What the hub tells a guest, or the host."""

from enum import auto

from parlour.core.game.phrases import PhraseKind


class HubNotice(PhraseKind):
    TABLE_NOT_REOPENED = auto()
    STOPPING_UNSAVED = auto()
