"""`parlour analyse`: the shanten, useful tiles and discards of a MahJong hand."""

from collections.abc import Iterator
from typing import Any

import click

from parlour.core.mahjong.analysis import query
from parlour.tui.cli.hands import answer_each
from parlour.tui.cli.streams import json_flag


@click.command()
@click.argument("hand", nargs=-1, required=True)
@json_flag
def analyse(hand: tuple[str, ...], as_json: bool) -> None:
    """MahJong: a hand's shanten, useful tiles and discards.

    HAND is such as 123m456p23s11z '[789s]', and may end with seen=TILES for other visible tiles.
    With - each line of standard input is a hand.

    The suits are m characters, p circles and s bamboos; 1z to 7z are East, South, West, North,
    White, Green and Red. Shanten is how many tiles the hand must exchange to be one from a win.
    """
    answer_each(hand, as_json, query.analyse, _describe)


def _describe(answer: dict[str, Any]) -> Iterator[str]:
    yield f"{answer['hand']}: {_standing(answer['shanten'])} (shanten {answer['shanten']})"
    if "useful" in answer:
        yield f"  {_useful(answer['useful'])}"
    for discard in answer.get("discards", ()) if answer["shanten"] >= 0 else ():
        standing = _standing(discard["shanten"])
        yield f"  discard {discard['tile']}: {standing}, {_useful(discard['useful'])}"


def _standing(shanten: int) -> str:
    return {-1: "complete", 0: "ready"}.get(shanten, f"{shanten} from ready")


def _useful(useful: dict[str, int]) -> str:
    tiles = " ".join(f"{tile}({copies})" for tile, copies in useful.items())
    return f"{sum(useful.values())} useful: {tiles}"
