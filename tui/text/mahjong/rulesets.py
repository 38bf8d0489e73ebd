"""Each rule set in words: its line for the set-up screen, and its pages of help."""

import re

from parlour.core.game.options import read_options
from parlour.core.mahjong.notation import parse_tiles
from parlour.core.mahjong.options import Options
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.tiles import FLOWERS, WINDS, wind_of_flower
from parlour.tui.paint.text import Line, Span, line
from parlour.tui.text.help import Paragraph, entry, section, table_rules
from parlour.tui.text.mahjong.inline import chip
from parlour.tui.text.mahjong.tiles import tile_name
from parlour.tui.text.table_rules import RULESET_HELP
from parlour.tui.text.words import listed

_EIGHT_AND_THE_FAN = (
    "Every loser pays the winner 8. The discarder pays the fan as well, and after a self-drawn"
    " tile every loser does."
)
# What a rule set's declarations do not tell.
PARTICULARS = {
    "simple": [
        entry("payments", _EIGHT_AND_THE_FAN),
        entry("the deal", "In a match it moves on after every hand."),
    ],
    "mcr": [
        entry(
            "knitted hands",
            "147, 258 and 369, each in another suit, stand for three sets. Or 14 different"
            " tiles out of those nine and the honours make a whole hand.",
        ),
        entry("payments", _EIGHT_AND_THE_FAN, " A flower adds 1, but not toward the minimum."),
        entry("the deal", "It moves on after every hand. A full game is four rounds."),
    ],
    "hongkong": [
        entry(
            "payments",
            "The discarder pays twice the base, and each other loser the base. After a self-drawn"
            " tile every loser pays twice the base.",
        ),
        entry(
            "the deal",
            "A dealer who wins deals again, as after a hand with no winner, up to eight times"
            " running. Each time adds a hand to the match.",
        ),
    ],
}


def tiles(text: str) -> Line:
    return line(*(line(chip(tile), " ") for tile in parse_tiles(text)))


def rules_page(options: Options) -> list[Paragraph]:
    ruleset = options.make_ruleset()
    about = RULESET_HELP[options.ruleset]
    return [
        *section(ruleset.title, about, *_declared(ruleset), *PARTICULARS[options.ruleset]),
        *(_bases(ruleset) if ruleset.limit else ()),
        *(_flowers() if ruleset.flowers else ()),
        *table_rules(usual_options(options.ruleset)),
    ]


def usual_options(ruleset: str) -> Options:
    return read_options(Options, {"ruleset": ruleset})


def _declared(ruleset: RuleSet) -> list[Paragraph]:
    unit = ruleset.unit
    minimum = (
        f"A hand needs {ruleset.minimum} {unit} to win. The line under a ready hand says which of"
        " its waits reach that."
    )
    entries = [entry("minimum", minimum if ruleset.minimum else "None: any complete hand wins.")]
    if ruleset.limit:
        entries.append(entry("limit", f"No hand is worth more than {ruleset.limit} {unit}."))
    face_down = "It lies face down until the hand ends."
    entries.append(
        entry("concealed Gang", face_down if ruleset.face_down_gangs else "It is shown.")
    )
    if ruleset.table_points:
        points = listed(map(str, ruleset.table_points), "and")
        meaning = f"A match of four ends with {points} by place. Level scores share theirs."
        entries.append(entry("table points", meaning))
    return entries


def _bases(ruleset: RuleSet) -> list[Paragraph]:
    """The base is what a loser pays who did not give the tile."""
    totals = range(ruleset.limit + 1)
    bases = [-ruleset.payments(fan, seats=3, winner=0, source=1)[2] for fan in totals]
    return section(
        "What a win pays",
        entry(ruleset.unit, *(f"{fan:>4}" for fan in totals)),
        entry("base", *(f"{base:>4}" for base in bases)),
    )


def _flowers() -> list[Paragraph]:
    entries = []
    for place, wind in enumerate(WINDS):
        own = (flower for flower in FLOWERS if wind_of_flower(flower) == place)
        entries.append(entry(wind, *(line(chip(f), f" {tile_name(f):<22}") for f in own)))
    return section(
        "Flowers: one of each",
        "A flower is set aside by your name at once, and you pick up again. Each seat has two:",
        *entries,
    )


def fan_page(ruleset: RuleSet) -> list[Paragraph]:
    paragraphs = section(
        f"The {ruleset.unit}, from the smallest to the largest",
        "In an example [ ] is a declared set, ( ) a concealed Gang, and + the winning tile. The"
        " names say Chow, Pung and Kong for Chi, Peng and Gang.",
    )
    for fan in reversed(list(ruleset.fan.values())):
        points = Span(f"{min(fan.points, ruleset.limit or fan.points):>2} ", "gold", bold=True)
        instead = f". Not counted with it: {', '.join(fan.excludes)}" if fan.excludes else ""
        paragraphs += [
            Paragraph(line(points, Span(fan.name, bold=True), f"  {fan.chinese}")),
            Paragraph(line(f"   {fan.meaning}{instead}.", ink="soft"), 3),
            Paragraph(line("  ", _example(fan.example)), 3),
            Paragraph(),
        ]
    return paragraphs


def _example(text: str) -> Line:
    """A hand as `parlour score` takes it, with its tiles drawn and its brackets and words kept."""
    spans: list[Span] = []
    for place, part in enumerate(re.split(r"(\d+[mpszf])", text)):
        if place % 2:
            spans += tiles(part)[:-1]
        else:
            spans.append(Span(part or " ", "soft"))
    return spans
