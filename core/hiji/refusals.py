"""Why HIJI refuses a card, a position or a move."""

from enum import auto

from parlour.core.game.phrases import PhraseKind


class Refusal(PhraseKind):
    """The kinds of refusal. Their sentences are in `tui/text/hiji/phrases.py`."""

    NOT_A_CARD = auto()
    NO_CARD_NAMED = auto()
    WILD_NEEDS_COLOUR = auto()
    COLOUR_NEEDS_WILD = auto()
    NOT_A_HIJI_MOVE = auto()
    SEVERAL_TOP_CARDS = auto()
    SEAT_WITHOUT_CARDS = auto()
    MORE_THAN_IN_DECK = auto()
    NO_NUMBER_FOR_TOP = auto()
    HIJI_IS_OVER = auto()
    ANOTHER_SEATS_TURN = auto()
    CALL_IS_DUE = auto()
    CALL_NOT_DUE = auto()
    SWAP_IS_DUE = auto()
    SWAP_NOT_DUE = auto()
    NOTHING_TO_CHALLENGE = auto()
    SECOND_DRAW = auto()
    PASS_BEFORE_DRAW = auto()
    MUST_THROW = auto()
    NO_CHEATS_IN_HIJI = auto()
    CARD_NOT_IN_PILE = auto()
    EMPTY_THROW = auto()
    NOT_ONE_THROW = auto()
    CARD_NOT_HELD = auto()
    TOO_FEW_COPIES_HELD = auto()
    ONLY_THE_DRAWN_CARD = auto()
    COLOUR_MISNAMED = auto()
    MUST_DRAW_DEBT = auto()
    MUST_DRAW_OR_ANSWER_DEBT = auto()
    DOES_NOT_FIT = auto()
    DOES_NOT_FIT_ON_WILD = auto()
