"""MahJong's pages of help."""

import re

from parlour.core.mahjong.notation import parse_tiles
from parlour.core.mahjong.options import Options
from parlour.core.mahjong.rulesets.fan.count import FAN
from parlour.tui.paint.text import Line, Span, line
from parlour.tui.text.help import EVERYWHERE, Paragraph, Topic, entry, section, table_rules
from parlour.tui.text.mahjong.inline import chip


def tiles(text: str) -> Line:
    return line(*(line(chip(tile), " ") for tile in parse_tiles(text)))


_KEYS = section(
    "At the table",
    entry("← → home end", "Select a tile, or a claim."),
    entry("enter", "Discard the selected tile, or confirm the claim."),
    entry("h  g", "Hu; declare a Gang."),
    entry("y  n  2 3 4", "Take the best claim; refuse; take another."),
    entry("<  >", "Move the selected tile. Shift with an arrow does too."),
    entry("s", "Sort the hand, and keep it sorted."),
    entry("e", "The coach's panel: where the selected discard would leave you."),
    entry("x", "No calls: pass every claim but Hu. Again to be asked once more."),
    entry("mouse", "Click a tile to discard it. Drag it to move it."),
)
_RULES = [
    *section(
        "The aim",
        "Make four sets and a pair. A set is three alike, four alike (a Gang), or a run of three in"
        " one suit. Seven pairs also win, and so do the thirteen orphans: every 1, 9, wind and"
        " dragon, with a second of any.",
        "On your turn a tile is picked up for you, and you discard one.",
    ),
    *section(
        "The tiles: four of each",
        entry("characters", tiles("123m"), "and so on to 9. The coach writes 1m"),
        entry("circles", tiles("123p"), "and so on to 9. The coach writes 1p"),
        entry("bamboos", tiles("123s"), "and so on to 9. The coach writes 1s"),
        entry("winds", tiles("1234z"), "East, South, West, North"),
        entry("dragons", tiles("567z"), "White, Green, Red"),
    ),
    *section(
        "Claiming a discard, strongest first",
        entry("Hu", "It completes your hand, and you win."),
        entry("Gang", "You hold three alike. Declare the four, and pick up again."),
        entry("Peng", "You hold two alike. Declare the three, and discard."),
        entry("Chi", "It makes a run, and you play next. Declare it, and discard."),
        "You are asked only when you have a claim. Once the wall is empty, only Hu can be claimed.",
    ),
    *section(
        "A Gang on your own turn",
        "Declare four alike from your hand, or add the fourth tile to your Peng, and pick up again."
        " A player whose hand the added tile completes may rob it with Hu.",
    ),
    *section("The end", "A Hu ends the game. If the wall runs out first, nobody wins."),
    *section(
        "Points",
        "A winning hand counts its fan, which the next page lists. Every loser pays the winner 8."
        " The discarder pays the fan as well, and after a self-drawn tile every loser does.",
    ),
    *table_rules(Options),
]


def _fan() -> list[Paragraph]:
    paragraphs = section(
        "The fan, from the commonest to the rarest",
        "In an example [ ] is a declared set, ( ) a concealed Gang, and + the winning tile. The"
        " official names say Chow, Pung and Kong for Chi, Peng and Gang.",
    )
    for fan in reversed(FAN.values()):
        points = Span(f"{fan.points:>2} ", "gold", bold=True)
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
    for place, part in enumerate(re.split(r"(\d+[mpsz])", text)):
        if place % 2:
            spans += tiles(part)[:-1]
        else:
            spans.append(Span(part or " ", "soft"))
    return spans


def topics() -> list[Topic]:
    return [
        Topic("MahJong keys", _KEYS + EVERYWHERE),
        Topic("MahJong rules", _RULES),
        Topic("Fan", _fan()),
    ]
