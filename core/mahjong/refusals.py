"""Why MahJong refuses a move, or tiles that a person has written."""

from enum import auto

from parlour.core.game.phrases import PhraseKind


class Refusal(PhraseKind):
    """Why a move cannot be made."""

    MAHJONG_IS_OVER = auto()
    ANOTHER_TO_DISCARD = auto()
    TILE_NOT_HELD = auto()
    NOTHING_ON_OFFER = auto()
    MUST_DISCARD = auto()
    HAND_INCOMPLETE = auto()
    BELOW_MINIMUM = auto()
    NO_WALL_FOR_GANG = auto()
    NO_GANG_HELD = auto()
    CLAIMS_ARE_OPEN = auto()
    NO_CLAIM_LEFT = auto()
    OTHER_TILE_ON_OFFER = auto()
    ROBBING_ONLY_FOR_HU = auto()
    NO_WALL_FOR_CLAIM = auto()
    CHI_IS_OFF = auto()
    CHI_OUT_OF_TURN = auto()
    CLAIM_NEEDS_TILES = auto()


class RuleConflict(PhraseKind):
    """Why some table rules do not go together."""

    NO_LIMIT_IN_RULESET = auto()
    LIMIT_OUT_OF_RANGE = auto()
    MINIMUM_ABOVE_LIMIT = auto()


class BadTiles(PhraseKind):
    """Why a text cannot be read as tiles, a set or a move."""

    NOT_A_TILE = auto()
    NOT_ONE_TILE = auto()
    SUIT_MISSING = auto()
    NO_SUCH_HONOUR = auto()
    NO_SUCH_FLOWER = auto()
    BOTZONE_AMONG_OTHERS = auto()
    BAMBOOS_OR_CIRCLES = auto()
    ONLY_B_CODES = auto()
    HONOUR_OR_LETTER_FIRST = auto()
    FLOWER_IS_SET_ASIDE = auto()
    SECOND_FLOWER = auto()
    FIFTH_COPY = auto()
    LONE_BRACKET = auto()
    NOT_A_CONCEALED_GANG = auto()
    NOT_A_SET = auto()
    NOT_A_RUN = auto()
    NOT_A_MAHJONG_MOVE = auto()


class BadHand(PhraseKind):
    """Why tiles that can be read are not the hand or the position that was asked for."""

    SETUP_HAND_SIZE = auto()
    SETUP_ROUND = auto()
    SETUP_FLOWERS_OFF = auto()
    TOO_MANY_TILES = auto()
    CONCEALED_COUNT = auto()
    WAITING_COUNT = auto()
    NOT_ONE_WINNING_TILE = auto()
    HAND_FLOWERS_OFF = auto()
    WIND_MISSING = auto()
    TWO_WINDS = auto()
    UNKNOWN_WAY_TO_WIN = auto()
    WAY_TO_WIN_WITH_VALUE = auto()
    TILE_DOES_NOT_COMPLETE = auto()
    WAITS_FOR_OTHERS = auto()
    NOT_READY = auto()
    SHAPE_IS_OFF = auto()
    SHAPE_NOT_IN_RULESET = auto()
    INCOMPLETE_AND_BARRED = auto()
    REPLACEMENT_WITHOUT_GANG = auto()
    ROBBER_HOLDS_TILE = auto()
    ROBBED_WITHOUT_WALL = auto()
    NOT_LAST_OF_FOUR = auto()
    NOT_THE_FIRST_TURN = auto()
