"""The words of MahJong's coach."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from parlour.core.mahjong.ai.coach import Tip
from parlour.core.mahjong.ai.risk_levels import HIGH_RISK, LOW_RISK
from parlour.core.mahjong.analysis.efficiency import Outlook
from parlour.core.mahjong.tiles import SUITS, Tile, is_honour, spell, suit_of
from parlour.tui.text.mahjong.tiles import short_name, short_names
from parlour.tui.text.words import Sentences, listed

WIDTH = 70
TIP_WIDTH = 76
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight")


def describe(subject: str, left: Outlook) -> str:
    """`Discard 9p: one from ready, 12 useful tiles (3s 6s East South)`."""
    live = [tile for tile, copies in left.useful.items() if copies]
    return f"{subject}: {_outlook(subject, left.shanten, left.copies, live)}"


def _outlook(subject: str, shanten: int, copies: int, tiles: Sequence[Tile]) -> str:
    if not shanten:
        said = "ready, 1 winning tile" if copies == 1 else f"ready, {copies} winning tiles"
    elif copies == 1:
        said = f"{_NUMBERS[shanten - 1]} from ready, 1 useful tile"
    else:
        said = f"{_NUMBERS[shanten - 1]} from ready, {copies} useful tiles"
    for names in short_names(tiles), _packed(tiles):
        if tiles and len(f"{subject}: {said} ({names})") <= WIDTH:
            return f"{said} ({names})"
    return said


def _packed(tiles: Sequence[Tile]) -> str:
    """`147m 25p East`."""
    by_suit = (spell(tile for tile in tiles if suit_of(tile) == suit) for suit in SUITS)
    return " ".join([*filter(None, by_suit), *map(short_name, filter(is_honour, tiles))])


def _either(tiles: Sequence[Tile]) -> str:
    """`3s, 6s or 9s`."""
    return listed(map(short_name, tiles))


def _dangers(risk: float | None, fits_sets: bool) -> list[str]:
    """The ways to say it, the fullest first."""
    if risk is None:
        return [""]
    if risk < LOW_RISK:
        return ["low risk"]
    plain = [f"{risk:.0%} risk of giving a win", f"{risk:.0%} risk"]
    fitting = [f"{risk:.0%} risk, as it fits a player's sets"]
    return fitting + plain if fits_sets and risk >= HIGH_RISK else plain


def _reason(
    aims: Callable[..., Sequence[str]],
    move: str,
    then: Tile | None,
    risk: float | None,
    fits_sets: bool,
    **facts: Any,
) -> str:
    """The discard that follows, the aim and the danger, as fully as the line has room for.

    `aims` is given the other facts, and has the ways to say the aim, the fullest first.
    """
    follows = f"then discard {short_name(then)}" if then else ""
    ways = [
        "; ".join(filter(None, (follows, aim, danger)))
        for aim in aims(**facts)
        for danger in _dangers(risk, fits_sets)
    ]
    return next((way for way in ways if len(f"{move}: {way}") <= TIP_WIDTH), ways[-1])


def _tiles_away(
    pattern: str | None,
    fan: int,
    unit: str,
    needs: Sequence[Tile],
    concealed: bool,
    drawn: Sequence[Tile],
) -> list[str]:
    counted = f"a hand of {fan} {unit}"
    if drawn:
        hands = ["a win by your pick-up", "a self-drawn win"]
    elif concealed:
        hands = [f"{pattern or counted} if you claim no set", f"{fan} {unit} with no claim"]
    else:
        hands = [*filter(None, [pattern]), counted]
    # Other tiles may do as well, so these are not said to be needed.
    lists = [f" (get {short_names(needs)})", ""]
    return [f"{len(needs)} tiles from {hand}{tiles}" for hand in hands for tiles in lists]


def _fewer_ways(chance: int, best_chance: int) -> list[str]:
    return [f"fewer ways to win ({chance}% chance, not {best_chance}%)", "fewer ways to win"]


def _ready(
    pattern: str | None,
    waits: Sequence[Tile],
    copies: int,
    best: Sequence[Tile],
    drawn: Sequence[Tile],
) -> list[str]:
    given = [tile for tile in waits if tile not in drawn]
    if not given:
        only = f"ready, but only if you pick up {_either(waits)} yourself"
        return [only, "ready, but only for a pick-up", "ready for a pick-up"]
    unseen = "" if drawn else f" ({copies} unseen)"
    plain = [f"ready to win on {_either(given)}{unseen}", f"ready on {_packed(given)}"]
    named = []
    best = [tile for tile in best if tile in given]
    if pattern and best == given:
        named = [f"ready for {pattern} on {_either(given)}{more}" for more in (unseen, "")]
        named.append(f"ready for {pattern}")
    elif pattern:
        named = [f"ready on {_either(given)}, with {pattern} on {_either(best)}"]
        named.append(f"ready for {pattern} on {_either(best)}")
    return [*named, *plain, "ready to win"]


SENTENCES: Sentences = {
    Tip.DISCARD_TILE: lambda tile: f"Discard {short_name(tile)}",
    Tip.CALL_CHI: lambda tiles: f"Chi {spell(tiles)}",
    Tip.CALL_PENG: lambda tile: f"Peng {short_name(tile)}",
    Tip.CALL_GANG: lambda tile: f"Gang {short_name(tile)}",
    Tip.CALL_HU: "Hu",
    Tip.PASS_TILE: "Pass",
    Tip.HAND_IS_COMPLETE: "your hand is complete",
    Tip.GIVES_UP_HU: "it gives up a win",
    Tip.LEAVES_READY: partial(_reason, _ready),
    Tip.LEAVES_TILES_AWAY: partial(_reason, _tiles_away),
    Tip.LEAVES_FEWER_WAYS: partial(_reason, _fewer_ways),
    Tip.LEAVES_SMALLER_WINS: partial(_reason, lambda: ["as near a win, but a smaller one"]),
    Tip.LEAVES_NO_AIM: partial(_reason, lambda: ["no likely way to win is left"]),
    Tip.PLAYS_SAFE: partial(_reason, lambda: ["a win is unlikely now, so play it safe"]),
}
