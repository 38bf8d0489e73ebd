"""The words of MahJong's coach."""

from collections.abc import Sequence

from parlour.core.mahjong.ai.coach import Tip, reason
from parlour.core.mahjong.analysis.efficiency import Outlook
from parlour.core.mahjong.tiles import SUITS, Tile, is_honour, spell, suit_of
from parlour.tui.text.mahjong.tiles import short_name
from parlour.tui.text.phrases import worded
from parlour.tui.text.words import Sentences

WIDTH = 70
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight")


def describe(subject: str, left: Outlook) -> str:
    """`Discard 9p: one from ready, 12 useful tiles (3s 6s East South)`."""
    return f"{subject}: {worded(reason(subject, left))}"


def _outlook(subject: str, shanten: int, copies: int, tiles: Sequence[Tile]) -> str:
    if not shanten:
        said = "ready, 1 winning tile" if copies == 1 else f"ready, {copies} winning tiles"
    elif copies == 1:
        said = f"{_NUMBERS[shanten - 1]} from ready, 1 useful tile"
    else:
        said = f"{_NUMBERS[shanten - 1]} from ready, {copies} useful tiles"
    by_suit = (spell(tile for tile in tiles if suit_of(tile) == suit) for suit in SUITS)
    compact = [*filter(None, by_suit), *map(short_name, filter(is_honour, tiles))]
    for names in " ".join(map(short_name, tiles)), " ".join(compact):
        if tiles and len(f"{subject}: {said} ({names})") <= WIDTH:
            return f"{said} ({names})"
    return said


SENTENCES: Sentences = {
    Tip.DISCARD_TILE: lambda tile: f"Discard {short_name(tile)}",
    Tip.CALL_CHI: lambda tiles: f"Chi {spell(tiles)}",
    Tip.CALL_PENG: lambda tile: f"Peng {short_name(tile)}",
    Tip.CALL_GANG: lambda tile: f"Gang {short_name(tile)}",
    Tip.CALL_HU: "Hu",
    Tip.PASS_TILE: "Pass",
    Tip.HAND_IS_COMPLETE: "your hand is complete",
    Tip.GIVES_UP_HU: "it gives up a win",
    Tip.LEAVES_OUTLOOK: _outlook,
}
