"""Why HIJI refuses a card, a position or a move."""

from enum import auto

from parlour.core.game.phrases import PhraseKind


class Refusal(PhraseKind):
    CALL_NOT_DUE = auto()
