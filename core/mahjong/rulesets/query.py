"""The score of a win that a person has typed."""

import re
from collections.abc import Sequence

from msgspec import to_builtins

from parlour.core.game.errors import NotationError
from parlour.core.mahjong.analysis.efficiency import is_complete, outlook
from parlour.core.mahjong.notation import (
    Hand,
    check_copies,
    parse_hand,
    parse_tiles,
    set_flowers_aside,
)
from parlour.core.mahjong.refusals import BadHand
from parlour.core.mahjong.rulesets.barred import barred_shape
from parlour.core.mahjong.rulesets.mcr import Mcr
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Circumstances, Win
from parlour.core.mahjong.spellings import WIND_WORDS, normalised, spelling_of_typed
from parlour.core.mahjong.tiles import HAND_SIZE, WINDS, Flower, is_flower, spell

ANY_WIN = Mcr(minimum=0)

_FLAGS = ("self-drawn", "last-of-wall", "last-of-four", "gang", "first-pick-up", "first-discard")
# Three letters in a row begin a word, unless the whole row is honours such as `EECC`.
_WORD = re.compile(
    r"(?<![a-z0-9])(?![eswncfp]+(?![a-z_=-]))([a-z]{3}[a-z_-]*)(?:\s*=\s*([^\s,]*))?"
)
_WINNER = re.compile(r"\+\s*([^\s,+[(]*)")


def score_text(text: str, ruleset: RuleSet = ANY_WIN) -> dict[str, object]:
    """The total, the fan and the reading, as JSON values."""
    win = parse_win(text, ruleset)
    score = ruleset.score(win)
    flowers = win.circumstances.flowers
    return {
        "total": score.total,
        "wins": ruleset.reaches_minimum(score),
        "toward_minimum": ruleset.toward_minimum(score),
        "fan": to_builtins(list(score.fan)),
        "hand": as_read(win.hand, flowers),
        "tile": win.tile,
        "sets": [*map(spell, score.groups), *map(str, win.hand.melds)],
        "flowers": list(flowers),
    }


def parse_win(typed: str, ruleset: RuleSet = ANY_WIN) -> Win:
    """The win in a text such as `123m456p1z [789s] [555z] +1z self-drawn seat=S`.

    What could not win at a table is refused.
    """
    text = normalised(typed)
    circumstances = read_circumstances(_WORD.findall(text))
    text = _WORD.sub(" ", text)
    spelling = spelling_of_typed(text, typed)
    held, melds = parse_hand(_WINNER.sub(" ", text), spelling)
    after_plus = parse_tiles(" ".join(_WINNER.findall(text)), spelling)
    hand, flowers = set_flowers_aside(Hand([*held, *filter(is_flower, after_plus)], melds))
    winners = [tile for tile in after_plus if not is_flower(tile)]
    if "+" not in text and hand.size == HAND_SIZE + 1:
        winners = [hand.concealed.pop()]
    if len(winners) != 1:
        raise NotationError(BadHand.NOT_ONE_WINNING_TILE())
    if hand.size != HAND_SIZE:
        raise NotationError(BadHand.WAITING_COUNT(count=hand.size))
    check_copies([*hand.tiles, *winners, *flowers])
    check_flowers(flowers, ruleset)
    win = Win(hand, winners[0], circumstances._replace(flowers=flowers))
    _check_complete(win, ruleset)
    _check_possible(win)
    return win


def spell_win(win: Win) -> str:
    """The win as `parse_win` reads it. A wind is left unsaid if it is East."""
    hand, tile, won = win
    flags = [flag for flag in _FLAGS if getattr(won, flag.replace("-", "_"))]
    winds = {"seat": won.seat_wind, "round": won.round_wind}
    words = [f"{word}={WINDS[wind][0]}" for word, wind in winds.items() if wind]
    return " ".join([as_read(hand, won.flowers), f"+{tile}", *flags, *words])


def as_read(hand: Hand, flowers: Sequence[Flower]) -> str:
    """The hand in our own notation, so that a person can see how it was understood."""
    return f"{hand} {spell(flowers)}".rstrip()


def check_flowers(flowers: Sequence[Flower], ruleset: RuleSet) -> None:
    if flowers and not ruleset.flowers:
        raise NotationError(BadHand.HAND_FLOWERS_OFF(tile=flowers[0]))


def read_circumstances(words: list[tuple[str, str]]) -> Circumstances:
    """The circumstances that typed words give. Each has its value, which may be empty."""
    winds: dict[str, int] = {}
    for word, value in words:
        if word in ("seat", "round"):
            if value not in WIND_WORDS:
                raise NotationError(BadHand.WIND_MISSING(word=word))
            if winds.setdefault(word, WIND_WORDS[value]) != WIND_WORDS[value]:
                raise NotationError(BadHand.TWO_WINDS(word=word))
        elif word not in _FLAGS:
            known = [*_FLAGS, "seat=E", "round=E"]
            raise NotationError(BadHand.UNKNOWN_WAY_TO_WIN(word=word, known=known))
        elif value:
            raise NotationError(BadHand.WAY_TO_WIN_WITH_VALUE(word=word))
    flags = {word for word, _ in words}
    return Circumstances(
        self_drawn="self-drawn" in flags or "first-pick-up" in flags,
        seat_wind=winds.get("seat", 0),
        round_wind=winds.get("round", 0),
        last_of_wall="last-of-wall" in flags,
        last_of_four="last-of-four" in flags,
        gang="gang" in flags,
        first_pick_up="first-pick-up" in flags,
        first_discard="first-discard" in flags,
    )


def _check_complete(win: Win, ruleset: RuleSet) -> None:
    (waiting, melds), tile, _ = win
    if is_complete([*waiting, tile], ruleset.shapes):
        return
    if (barred := barred_shape(ruleset, [*waiting, tile], melds)) and barred.shanten < 0:
        raise NotationError(barred.phrase)
    shanten, useful = outlook(waiting, melds, shapes=ruleset.shapes)
    if shanten == 0:
        raise NotationError(BadHand.WAITS_FOR_OTHERS(tile=tile, waits=list(useful)))
    refusal = BadHand.NOT_READY(tile=tile, shanten=shanten)
    if barred := barred_shape(ruleset, waiting, melds):
        refusal = BadHand.INCOMPLETE_AND_BARRED(incomplete=refusal, barred=barred.phrase)
    raise NotationError(refusal)


def _check_possible(win: Win) -> None:
    hand, tile, won = win
    robbed = won.gang and not won.self_drawn
    if won.gang and won.self_drawn and not any(meld.is_gang for meld in hand.melds):
        raise NotationError(BadHand.REPLACEMENT_WITHOUT_GANG())
    if robbed and tile in hand.tiles:
        raise NotationError(BadHand.ROBBER_HOLDS_TILE(tile=tile))
    if robbed and won.last_of_wall:
        raise NotationError(BadHand.ROBBED_WITHOUT_WALL())
    if won.last_of_four and tile in hand.concealed:
        raise NotationError(BadHand.NOT_LAST_OF_FOUR(tile=tile))
    if (won.first_pick_up or won.first_discard) and not _could_be_first_turn(win):
        raise NotationError(BadHand.NOT_THE_FIRST_TURN())


def _could_be_first_turn(win: Win) -> bool:
    hand, _, won = win
    if hand.melds or won.gang or won.last_of_four:
        return False
    if won.first_discard:
        return won.seat_wind != 0 and not won.self_drawn
    return won.seat_wind == 0
