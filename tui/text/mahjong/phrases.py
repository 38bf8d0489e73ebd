"""Why MahJong refuses a move, or tiles that a person has written."""

from parlour.core.mahjong.refusals import BadHand, BadTiles, Refusal, RuleConflict
from parlour.core.mahjong.tiles import spell
from parlour.tui.text.mahjong.tiles import tile_name
from parlour.tui.text.words import Sentences, quoted, suggestion

_SHAPES = {
    "seven_pairs": "seven pairs",
    "thirteen_orphans": "thirteen orphans",
    "honours_and_knitted": "honours and knitted tiles",
    "knitted_straight": "a knitted straight",
}
# By the hand's shanten in that shape.
_SHAPE_IS_OFF = {
    -1: "The hand would be complete as {shape}, but the rule special_hands is off.",
    0: "The hand would be ready for {shape}, but the rule special_hands is off.",
    1: "The hand would be 1 from ready for {shape}, but the rule special_hands is off.",
}
_SHAPE_NOT_IN_RULESET = {
    -1: "The hand would be complete as {shape}, but that wins only with ruleset=mcr.",
    0: "The hand would be ready for {shape}, but that wins only with ruleset=mcr.",
    1: "The hand would be 1 from ready for {shape}, but that wins only with ruleset=mcr.",
}

SENTENCES: Sentences = {
    Refusal.MAHJONG_IS_OVER: "The game is over.",
    Refusal.ANOTHER_TO_DISCARD: "It is not your turn.",
    Refusal.TILE_NOT_HELD: lambda tile: f"You have no {tile_name(tile)} to discard.",
    Refusal.NOTHING_ON_OFFER: "No tile is on offer: it is your turn to discard.",
    Refusal.MUST_DISCARD: "After a Peng or a Chi the only move is a discard.",
    Refusal.HAND_INCOMPLETE: "Hu needs a complete hand, such as four sets and a pair.",
    Refusal.BELOW_MINIMUM: lambda fan, minimum, unit: (
        f"Complete, but {fan} {unit} of the {minimum} needed."
    ),
    Refusal.NO_WALL_FOR_GANG: "The wall is empty, so there is no tile to pick up after a Gang.",
    Refusal.NO_GANG_HELD: "A Gang needs four alike in hand, or the fourth tile of your own Peng.",
    Refusal.CLAIMS_ARE_OPEN: lambda tile: (
        f"The claims on the {tile_name(tile)} must be settled first."
    ),
    Refusal.NO_CLAIM_LEFT: lambda tile: (
        f"You have no claim on the {tile_name(tile)} left to answer."
    ),
    Refusal.OTHER_TILE_ON_OFFER: lambda tile: f"The tile on offer is the {tile_name(tile)}.",
    Refusal.ROBBING_ONLY_FOR_HU: "A tile added to a Peng can be claimed only for Hu.",
    Refusal.NO_WALL_FOR_CLAIM: "The wall is empty, so a discard can be claimed only for Hu.",
    Refusal.CHI_IS_OFF: "There is no Chi at this table.",
    Refusal.CHI_OUT_OF_TURN: "Only the next player can Chi.",
    Refusal.CLAIM_NEEDS_TILES: lambda tiles: f"That needs {spell(tiles)} in your hand.",
    RuleConflict.NO_LIMIT_IN_RULESET: lambda ruleset: (
        f"The rule limit does not go with ruleset={ruleset}, which pays every hand in full."
    ),
    RuleConflict.LIMIT_OUT_OF_RANGE: lambda ruleset, limit, least, most: (
        f"With ruleset={ruleset} the limit is {least} to {most}, not {limit}."
    ),
    RuleConflict.MINIMUM_ABOVE_LIMIT: lambda minimum, limit: (
        f"No hand could win: the minimum of {minimum} is above the limit of {limit}."
    ),
    BadTiles.NOT_A_TILE: lambda text: (
        f"{quoted(text)} is not a tile. Tiles look like 123m 5p 9s 1z."
    ),
    BadTiles.NOT_ONE_TILE: lambda count: f"Name one tile, such as 5m, not {count}.",
    BadTiles.SUIT_MISSING: lambda text: (
        f"{quoted(text)} needs a suit after its digits: m, p, s or z."
    ),
    BadTiles.NO_SUCH_HONOUR: lambda tile: f"There is no tile {tile}: the honours are 1z to 7z.",
    BadTiles.NO_SUCH_FLOWER: lambda tile: f"There is no tile {tile}: the flowers are 1f to 8f.",
    BadTiles.BOTZONE_AMONG_OTHERS: lambda text: (
        f"{quoted(text)} is not a tile here. Botzone's codes are read only if every tile is one."
    ),
    BadTiles.BAMBOOS_OR_CIRCLES: lambda text: (
        f"{quoted(text)} could be bamboos, or Botzone's circles. Write all the hands and the wall"
        " in Botzone's codes, or none."
    ),
    BadTiles.ONLY_B_CODES: (
        "B codes alone could be bamboos, or Botzone's circles. For bamboos write b1 b2 b3 or 123s,"
        " and for circles c1 c2 c3 or 123p."
    ),
    BadTiles.HONOUR_OR_LETTER_FIRST: lambda text: (
        f"{quoted(text)} can be read in two ways. Put a space after its first tile."
    ),
    BadTiles.FLOWER_IS_SET_ASIDE: lambda tile: f"{tile} is a flower, which is only ever set aside.",
    BadTiles.SECOND_FLOWER: lambda tile, count: (
        f"There is only one of each flower, but {tile} is there {count} times."
    ),
    BadTiles.FIFTH_COPY: lambda tile, count: (
        f"There are only four of each tile, but {tile} ({tile_name(tile)}) is there {count} times."
    ),
    BadTiles.LONE_BRACKET: lambda bracket: (
        f"A '{bracket}' has no partner. Sets look like [789s] or (5555z)."
    ),
    BadTiles.NOT_A_CONCEALED_GANG: lambda text: (
        f"{quoted(text)} is no concealed Gang, which is four alike."
    ),
    BadTiles.NOT_A_SET: lambda text: (
        f"{quoted(text)} is no set: that is three or four alike, or a run of three."
    ),
    BadTiles.NOT_A_RUN: lambda text: (
        f"{quoted(text)} is no run: three in a row of one suit, as 345m."
    ),
    BadTiles.NOT_A_MAHJONG_MOVE: lambda text: (
        f"{quoted(text)} is not a MahJong move. Moves look like: discard 5m, chi 345m, peng 5m,"
        " gang 5m, hu, pass."
    ),
    BadHand.SETUP_HAND_SIZE: lambda seat, count: (
        f"The setup gives seat {seat} {count} tiles. A hand has 13, with each declared set as"
        " three."
    ),
    BadHand.SETUP_ROUND: lambda given: f"The setup's round is E, S, W or N, not {quoted(given)}.",
    BadHand.SETUP_FLOWERS_OFF: lambda tile: (
        f"The setup names the flower {tile}, but the rule flowers is off."
    ),
    BadHand.TOO_MANY_TILES: lambda count: (
        f"That is {count} tiles. A hand has 13 or 14, with each declared set as three."
    ),
    BadHand.CONCEALED_COUNT: lambda count: (
        f"That is {count} concealed tiles. A hand has 13, 10, 7, 4 or 1, and one more when it must"
        " discard."
    ),
    BadHand.WAITING_COUNT: lambda count: (
        f"That is {count} tiles before the winning one. A hand waits with 13, with each declared"
        " set as three."
    ),
    BadHand.NOT_ONE_WINNING_TILE: "Name one winning tile after a +, as in 123m456p789s1122z +2z.",
    BadHand.HAND_FLOWERS_OFF: lambda tile: (
        f"The hand names the flower {tile}, but the rule flowers is off."
    ),
    BadHand.WIND_MISSING: lambda word: f"Give {word} a wind, as in {word}=S: E, S, W or N.",
    BadHand.TWO_WINDS: lambda word: f"There are two winds for {word}. Give one.",
    BadHand.UNKNOWN_WAY_TO_WIN: lambda word, known: (
        f"{quoted(word)} is neither a tile nor a way to win. {suggestion(word, known)}"
    ),
    BadHand.WAY_TO_WIN_WITH_VALUE: lambda word: (
        f"{word} takes no value. Write it alone, or leave it out."
    ),
    BadHand.TILE_DOES_NOT_COMPLETE: lambda tile: f"{tile} does not complete the hand.",
    BadHand.WAITS_FOR_OTHERS: lambda tile, waits: (
        f"{tile} does not complete the hand: it is ready (shanten 0), but waits for"
        f" {' or '.join(waits)}."
    ),
    BadHand.NOT_READY: lambda tile, shanten: (
        f"{tile} does not complete the hand: before that tile it is {shanten} from ready"
        f" (shanten {shanten})."
    ),
    BadHand.SHAPE_IS_OFF: lambda shape, shanten: _SHAPE_IS_OFF[shanten].format(
        shape=_SHAPES[shape]
    ),
    BadHand.SHAPE_NOT_IN_RULESET: lambda shape, shanten: _SHAPE_NOT_IN_RULESET[shanten].format(
        shape=_SHAPES[shape]
    ),
    BadHand.INCOMPLETE_AND_BARRED: lambda incomplete, barred: f"{incomplete} {barred}",
    BadHand.REPLACEMENT_WITHOUT_GANG: "A replacement tile follows a Gang, and this hand has none.",
    BadHand.ROBBER_HOLDS_TILE: lambda tile: (
        f"A Gang of {tile} cannot be robbed by a hand that holds another."
    ),
    BadHand.ROBBED_WITHOUT_WALL: "There is no Gang to rob once the wall is empty.",
    BadHand.NOT_THE_FIRST_TURN: (
        "first-pick-up is a self-drawn win by East, and first-discard another seat's win on East's"
        " discard. Neither goes with a declared set, gang or last-of-four."
    ),
    BadHand.NOT_LAST_OF_FOUR: lambda tile: (
        f"{tile} is not the last of four while the hand conceals another."
    ),
}
