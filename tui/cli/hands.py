"""`parlour analyse` and `parlour score`, which answer one MahJong hand, or a hand a line."""

import io
import sys
from collections.abc import Callable, Iterable
from typing import cast

import click

from parlour.core.game.errors import ParlourError
from parlour.core.mahjong.analysis import query
from parlour.core.records.text import Line, read_lines
from parlour.tui.cli.streams import complain, json_flag, print_json
from parlour.tui.text import reports
from parlour.tui.text.commands import Failure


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
    _answer_each(hand, as_json, query.analyse, reports.analysis)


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
    # Imported late, so that no other command pays for loading it.
    from parlour.core.mahjong.rulesets.query import score_text

    _answer_each(hand, as_json, score_text, reports.score)


def _answer_each(
    words: tuple[str, ...],
    as_json: bool,
    answer_to: Callable[[str], reports.Json],
    describe: Callable[[reports.Json], Iterable[str]],
) -> None:
    """A bad hand fails the command, but only after the rest are answered."""
    failed = False
    lines: Iterable[Line] = [Line(0, " ".join(words), sys.getfilesystemencoding())]
    if words == ("-",):
        lines = read_lines(cast(io.BufferedReader, sys.stdin.buffer)) if sys.stdin else []
    for line in lines:
        try:
            answer = answer_to(line.text())
        except ParlourError as error:
            failed = True
            complain(Failure.IN_LINE(line=line.number, why=error.phrase) if line.number else error)
            if as_json:
                print_json({"error": error})
        else:
            if as_json:
                print_json(answer)
            else:
                print(*describe(answer), sep="\n")
    raise click.exceptions.Exit(failed)


COMMANDS = (analyse, score)
