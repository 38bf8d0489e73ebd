"""`parlour score`: the fan of a winning MahJong hand."""

from collections.abc import Iterator
from typing import Any

import click

from parlour.tui.cli.hands import answer_each
from parlour.tui.cli.streams import json_flag


@click.command()
@click.argument("hand", nargs=-1, required=True)
@json_flag
def score(hand: tuple[str, ...], as_json: bool) -> None:
    """MahJong: the fan of a winning hand.

    HAND is the 13 tiles that waited, + the winning tile, and how it was won, such as
    123m456p1z '[789s] [555z]' +1z self-drawn. With - each line of standard input is a hand.

    \b
    self-drawn       the winner picked the tile up
    seat=E round=E   the winds: E, S, W or N; East unless given
    last-of-wall     the wall was empty afterwards
    last-of-four     the other three of the tile were in view
    gang             a replacement tile if self-drawn, else a robbed Gang
    """
    # Imported late, so that no other command pays for building the fan table.
    from parlour.core.mahjong.rulesets.query import score_text

    answer_each(hand, as_json, score_text, _describe)


def _describe(answer: dict[str, Any]) -> Iterator[str]:
    from parlour.core.mahjong.rulesets.fan.count import FAN

    yield f"{' '.join(answer['sets'])}, won on {answer['tile']}"
    names = [
        fan["name"] + (f" x{fan['count']}" if fan["count"] > 1 else "") for fan in answer["fan"]
    ]
    width = max(map(len, names))
    for name, fan in zip(names, answer["fan"], strict=True):
        yield f"{fan['points'] * fan['count']:3} {name:{width}}  {FAN[fan['name']].meaning}"
    yield f"{answer['total']:3} fan in all"
