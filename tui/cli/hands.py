"""`parlour analyse` and `parlour score`, which answer one MahJong hand, or a hand a line."""

import io
import sys
from collections.abc import Callable, Iterable
from typing import cast

import click

from parlour.core.game.errors import ParlourError
from parlour.core.game.options import read_assignments
from parlour.core.game.phrases import Phrase
from parlour.core.mahjong.analysis import query
from parlour.core.mahjong.options import Options
from parlour.core.mahjong.rulesets.query import score_text
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.records.text import InputLine, read_lines
from parlour.tui.cli.declare import command
from parlour.tui.cli.options import json_flag, rule_option
from parlour.tui.cli.streams import complain, print_answer, print_json
from parlour.tui.language import lazy
from parlour.tui.text.commands import Failure
from parlour.tui.text.reports import hands

_ANALYSE = lazy("MahJong: a hand's shanten, useful tiles and discards, and the fan of each wait.")
_SCORE = lazy("MahJong: the fan of a winning hand.")


@command(
    summary=_ANALYSE,
    about=[
        _ANALYSE,
        lazy(
            "HAND is such as 123m456p23s11z '[789s]', and may end with seen=TILES for other visible"
            " tiles. seat=S and round=W set the winds for the fan. With - each line of standard"
            " input is a hand."
        ),
        lazy(
            "The suits are m characters, p circles and s bamboos; 1z to 7z are East, South, West,"
            " North, White, Green and Red, as are E S W N P F C; 1f to 8f are flowers. Chinese"
            " characters and Botzone's codes work too. Shanten is how many tiles the hand must"
            " exchange to be one from a win."
        ),
    ],
)
@click.argument("hand", nargs=-1, required=True)
@rule_option
@json_flag
def analyse(hand: tuple[str, ...], rule: tuple[str, ...], as_json: bool) -> None:
    ruleset = _ruleset(rule, otherwise=["flowers=on"])
    _answer_each(hand, as_json, ruleset, query.analyse, hands.analysis)


@command(
    summary=_SCORE,
    about=[
        _SCORE,
        lazy(
            "HAND is the 13 tiles that waited, + the winning tile, and how it was won, such as"
            " 123m456p1z '[789s] [555z]' +1z self-drawn. With no +, the last of 14 tiles is the"
            " winning one. With - each line of standard input is a hand. Unless --rule names a"
            " ruleset, all of MCR's fan count, and there is no minimum."
        ),
    ],
    terms={
        "self-drawn": lazy("the winner picked the tile up"),
        "seat=E round=E": lazy("the winds: E, S, W or N; East unless given"),
        "last-of-wall": lazy("the wall was empty afterwards"),
        "last-of-four": lazy("the other three of the tile were in view"),
        "gang": lazy("a replacement tile if self-drawn, else a robbed Gang"),
        "first-pick-up": lazy("the dealer's first tile, which counts in Hong Kong"),
        "first-discard": lazy("the dealer's first discard, likewise"),
    },
)
@click.argument("hand", nargs=-1, required=True)
@rule_option
@json_flag
def score(hand: tuple[str, ...], rule: tuple[str, ...], as_json: bool) -> None:
    ruleset = _ruleset(rule, otherwise=["ruleset=mcr", "minimum=0"])
    _answer_each(hand, as_json, ruleset, score_text, hands.score)


def _ruleset(rules: tuple[str, ...], otherwise: list[str]) -> RuleSet:
    """The rule set of these `--rule`s. `otherwise` are the defaults for when they name none."""
    options = read_assignments(Options, rules)
    if not any(rule.partition("=")[0].strip().lower() == "ruleset" for rule in rules):
        options = read_assignments(Options, [*otherwise, *rules])
    return options.make_ruleset()


def _answer_each(
    words: tuple[str, ...],
    as_json: bool,
    ruleset: RuleSet,
    answer_to: Callable[[str, RuleSet], hands.Answer],
    describe: Callable[[hands.Answer, RuleSet], Iterable[str]],
) -> None:
    """Answer the hand, or each line of input. A bad one fails the command, but only at the end."""
    failed = False
    lines: Iterable[InputLine] = [InputLine(0, " ".join(words), sys.getfilesystemencoding())]
    if words == ("-",):
        lines = read_lines(cast(io.BufferedReader, sys.stdin.buffer)) if sys.stdin else []
    for line in lines:
        try:
            answer = answer_to(line.text(), ruleset)
        except ParlourError as error:
            failed = True
            _remark(line, error.phrase)
            if as_json:
                print_json({"error": error})
        else:
            print_answer(as_json, answer, describe(answer, ruleset))
    raise click.exceptions.Exit(failed)


def _remark(line: InputLine, phrase: Phrase) -> None:
    complain(Failure.IN_LINE(line=line.number, why=phrase) if line.number else phrase)
