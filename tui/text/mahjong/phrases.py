"""Why MahJong refuses a move, or tiles that a person has written."""

from collections.abc import Sequence
from functools import reduce

from parlour.core.mahjong.refusals import BadHand, BadTiles, Refusal, RuleConflict
from parlour.core.mahjong.tiles import Tile, spell
from parlour.tui.language import _, lazy, lazy_ngettext, lazy_pgettext, ngettext, pgettext
from parlour.tui.text.mahjong.fan import amount
from parlour.tui.text.mahjong.tiles import name_in_suit, tile_name
from parlour.tui.text.words import Sentences, quoted, suggestion

_SHAPES = {
    "seven_pairs": lazy_pgettext("special hand", "seven pairs"),
    "thirteen_orphans": lazy_pgettext("special hand", "thirteen orphans"),
    "honours_and_knitted": lazy_pgettext("special hand", "honours and knitted tiles"),
    "knitted_straight": lazy_pgettext("special hand", "a knitted straight"),
}


def _shape_is_off(shape: str, shanten: int) -> str:
    by_shanten = {
        -1: _("The hand would be complete as {shape}, but the rule special_hands is off."),
        0: _("The hand would be ready for {shape}, but the rule special_hands is off."),
        1: _("The hand would be 2 tiles from a win as {shape}, but the rule special_hands is off."),
    }
    return by_shanten[shanten].format(shape=_SHAPES[shape])


def _shape_not_in_ruleset(shape: str, shanten: int) -> str:
    by_shanten = {
        -1: _("The hand would be complete as {shape}, but that wins only with ruleset=mcr."),
        0: _("The hand would be ready for {shape}, but that wins only with ruleset=mcr."),
        1: _(
            "The hand would be 2 tiles from a win as {shape}, but that wins only with ruleset=mcr."
        ),
    }
    return by_shanten[shanten].format(shape=_SHAPES[shape])


def _not_ready(tile: str, shanten: int) -> str:
    sentence = ngettext(
        "{tile} does not complete the hand, which lacks {count} tile (shanten {shanten}).",
        "{tile} does not complete the hand, which lacks {count} tiles (shanten {shanten}).",
        shanten + 1,
    )
    return sentence.format(tile=tile, count=shanten + 1, shanten=shanten)


def _below_minimum(fan: int, minimum: int, unit: str) -> str:
    sentence = _("Complete, but {worth} of the {minimum} needed.")
    return sentence.format(worth=amount(fan, unit), minimum=minimum)


def _fifth_copy(tile: Tile, count: int) -> str:
    return ngettext(
        "There are only four of each tile, but {tile} ({name}) is there {count} time.",
        "There are only four of each tile, but {tile} ({name}) is there {count} times.",
        count,
    ).format(tile=tile, name=tile_name(tile), count=count)


def _unknown_way_to_win(word: str, known: Sequence[str]) -> str:
    sentence = _("{word} is neither a tile nor a way to win. {suggestion}")
    return sentence.format(word=quoted(word), suggestion=suggestion(word, known))


def _any_of(tiles: Sequence[Tile]) -> str:
    """`3s or 6s or 9s`."""
    pair = pgettext("list", "{others} or {last}")
    return reduce(lambda others, last: pair.format(others=others, last=last), tiles)


def _of_one_kind(tiles: Sequence[Tile]) -> str:
    """`3, 4 circles`, or one tile with its count."""
    if len(set(tiles)) > 1:
        return name_in_suit(tiles)
    return f"{tile_name(tiles[0])} ×{len(tiles)}" if len(tiles) > 1 else tile_name(tiles[0])


IN_CODES: Sentences = {
    Refusal.CLAIM_NEEDS_TILES: lazy("That needs {tiles} in your hand.", tiles=spell),
}
SENTENCES: Sentences = {
    Refusal.MAHJONG_IS_OVER: lazy("The game is over."),
    Refusal.ANOTHER_TO_DISCARD: lazy("It is not your turn."),
    Refusal.TILE_NOT_HELD: lazy("You have no {tile} to discard.", tile=tile_name),
    Refusal.NOTHING_ON_OFFER: lazy("No tile is on offer: it is your turn to discard."),
    Refusal.MUST_DISCARD: lazy("After a Peng or a Chi the only move is a discard."),
    Refusal.HAND_INCOMPLETE: lazy("Hu needs a complete hand, such as four sets and a pair."),
    Refusal.BELOW_MINIMUM: _below_minimum,
    Refusal.NO_WALL_FOR_GANG: lazy(
        "The wall is empty, so there is no tile to pick up after a Gang."
    ),
    Refusal.NO_GANG_HELD: lazy(
        "A Gang needs four alike in hand, or the fourth tile of your own Peng."
    ),
    Refusal.CLAIMS_ARE_OPEN: lazy(
        "The claims on the {tile} must be settled first.", tile=tile_name
    ),
    Refusal.NO_CLAIM_LEFT: lazy("You have no claim on the {tile} left to answer.", tile=tile_name),
    Refusal.OTHER_TILE_ON_OFFER: lazy("The tile on offer is the {tile}.", tile=tile_name),
    Refusal.ROBBING_ONLY_FOR_HU: lazy("A tile added to a Peng can be claimed only for Hu."),
    Refusal.NO_WALL_FOR_CLAIM: lazy("The wall is empty, so a discard can be claimed only for Hu."),
    Refusal.CHI_IS_OFF: lazy("There is no Chi at this table."),
    Refusal.CHI_OUT_OF_TURN: lazy("Only the next player can Chi."),
    Refusal.CLAIM_NEEDS_TILES: lazy("That needs {tiles} in your hand.", tiles=_of_one_kind),
    RuleConflict.NO_LIMIT_IN_RULESET: lazy(
        "The rule limit does not go with ruleset={ruleset}, which pays every hand in full."
    ),
    RuleConflict.LIMIT_OUT_OF_RANGE: lazy(
        "With ruleset={ruleset} the limit is {least} to {most}, not {limit}."
    ),
    RuleConflict.MINIMUM_ABOVE_LIMIT: lazy(
        "No hand could win: the minimum of {minimum} is above the limit of {limit}."
    ),
    BadTiles.NOT_A_TILE: lazy("{text} is not a tile. Tiles look like 123m 5p 9s 1z.", text=quoted),
    BadTiles.NOT_ONE_TILE: lazy("Name one tile, such as 5m, not {count}."),
    BadTiles.SUIT_MISSING: lazy("{text} needs a suit after its digits: m, p, s or z.", text=quoted),
    BadTiles.NO_SUCH_HONOUR: lazy("There is no tile {tile}: the honours are 1z to 7z."),
    BadTiles.NO_SUCH_FLOWER: lazy("There is no tile {tile}: the flowers are 1f to 8f."),
    BadTiles.BOTZONE_AMONG_OTHERS: lazy(
        "{text} is not a tile here. Botzone's codes are read only if every tile is one.",
        text=quoted,
    ),
    BadTiles.BAMBOOS_OR_CIRCLES: lazy(
        "{text} could be bamboos, or Botzone's circles. Write all the hands and the wall in"
        " Botzone's codes, or none.",
        text=quoted,
    ),
    BadTiles.ONLY_B_CODES: lazy(
        "B codes alone could be bamboos, or Botzone's circles. For bamboos write b1 b2 b3 or"
        " 123s, and for circles c1 c2 c3 or 123p."
    ),
    BadTiles.HONOUR_OR_LETTER_FIRST: lazy(
        "{text} can be read in two ways. Put a space after its first tile.", text=quoted
    ),
    BadTiles.FLOWER_IS_SET_ASIDE: lazy("{tile} is a flower, which is only ever set aside."),
    BadTiles.SECOND_FLOWER: lazy_ngettext(
        "There is only one of each flower, but {tile} is there {count} time.",
        "There is only one of each flower, but {tile} is there {count} times.",
    ),
    BadTiles.FIFTH_COPY: _fifth_copy,
    BadTiles.LONE_BRACKET: lazy("A '{bracket}' has no partner. Sets look like [789s] or (5555z)."),
    BadTiles.NOT_A_CONCEALED_GANG: lazy(
        "{text} is no concealed Gang, which is four alike.", text=quoted
    ),
    BadTiles.NOT_A_SET: lazy(
        "{text} is no set: that is three or four alike, or a run of three.", text=quoted
    ),
    BadTiles.NOT_A_RUN: lazy("{text} is no run: three in a row of one suit, as 345m.", text=quoted),
    BadTiles.NOT_A_MAHJONG_MOVE: lazy(
        "{text} is not a MahJong move. Moves look like: discard 5m, chi 345m, peng 5m, gang 5m,"
        " hu, pass.",
        text=quoted,
    ),
    BadHand.SETUP_HAND_SIZE: lazy_ngettext(
        "The setup gives seat {seat} {count} tile. A hand has 13, with each declared set as three.",
        "The setup gives seat {seat} {count} tiles. A hand has 13, with each declared set as"
        " three.",
    ),
    BadHand.SETUP_ROUND: lazy("The setup's round is E, S, W or N, not {given}.", given=quoted),
    BadHand.SETUP_FLOWERS_OFF: lazy(
        "The setup names the flower {tile}, but the rule flowers is off."
    ),
    BadHand.TOO_MANY_TILES: lazy_ngettext(
        "That is {count} tile. A hand has 13 or 14, with each declared set as three.",
        "That is {count} tiles. A hand has 13 or 14, with each declared set as three.",
    ),
    BadHand.CONCEALED_COUNT: lazy_ngettext(
        "That is {count} concealed tile. A hand has 13, 10, 7, 4 or 1, and one more when it"
        " must discard.",
        "That is {count} concealed tiles. A hand has 13, 10, 7, 4 or 1, and one more when it"
        " must discard.",
    ),
    BadHand.WAITING_COUNT: lazy_ngettext(
        "That is {count} tile before the winning one. A hand waits with 13, with each declared"
        " set as three.",
        "That is {count} tiles before the winning one. A hand waits with 13, with each declared"
        " set as three.",
    ),
    BadHand.NOT_ONE_WINNING_TILE: lazy(
        "Name one winning tile after a +, as in 123m456p789s1122z +2z."
    ),
    BadHand.HAND_FLOWERS_OFF: lazy(
        "The hand names the flower {tile}, but the rule flowers is off."
    ),
    BadHand.WIND_MISSING: lazy("Give {word} a wind, as in {word}=S: E, S, W or N."),
    BadHand.TWO_WINDS: lazy("There are two winds for {word}. Give one."),
    BadHand.UNKNOWN_WAY_TO_WIN: _unknown_way_to_win,
    BadHand.WAY_TO_WIN_WITH_VALUE: lazy("{word} takes no value. Write it alone, or leave it out."),
    BadHand.TILE_DOES_NOT_COMPLETE: lazy("{tile} does not complete the hand."),
    BadHand.WAITS_FOR_OTHERS: lazy(
        "{tile} does not complete the hand: it is ready (shanten 0), but waits for {waits}.",
        waits=_any_of,
    ),
    BadHand.NOT_READY: _not_ready,
    BadHand.SHAPE_IS_OFF: _shape_is_off,
    BadHand.SHAPE_NOT_IN_RULESET: _shape_not_in_ruleset,
    BadHand.INCOMPLETE_AND_BARRED: lazy("{incomplete} {barred}"),
    BadHand.REPLACEMENT_WITHOUT_GANG: lazy(
        "A replacement tile follows a Gang, and this hand has none."
    ),
    BadHand.ROBBER_HOLDS_TILE: lazy(
        "A Gang of {tile} cannot be robbed by a hand that holds another."
    ),
    BadHand.ROBBED_WITHOUT_WALL: lazy("There is no Gang to rob once the wall is empty."),
    BadHand.NOT_THE_FIRST_TURN: lazy(
        "first-pick-up is a self-drawn win by East, and first-discard another seat's win on"
        " East's discard. Neither goes with a declared set, gang or last-of-four."
    ),
    BadHand.NOT_LAST_OF_FOUR: lazy(
        "{tile} is not the last of four while the hand conceals another."
    ),
}
