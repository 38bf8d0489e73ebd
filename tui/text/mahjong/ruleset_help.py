"""A rule set's two pages of help: its rules, and its fan."""

import re

from parlour.core.game.options import read_options
from parlour.core.mahjong.notation import parse_tiles
from parlour.core.mahjong.options import Options
from parlour.core.mahjong.rulesets.patterns import Fan
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.tiles import FLOWERS, WIND_TILES, wind_of_flower
from parlour.tui.language import _, lazy, lazy_pgettext, pgettext
from parlour.tui.paint.text import Line, Span, aligned, line
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.help import Paragraph, entry, section, table_rules
from parlour.tui.text.mahjong.fan import amount, fan_label, fan_words, unit_name
from parlour.tui.text.mahjong.inline import chip
from parlour.tui.text.mahjong.tiles import tile_name, wind_name
from parlour.tui.text.table_rules import ruleset_summary, ruleset_title
from parlour.tui.text.words import all_of, joined

_PAYMENTS = lazy_pgettext("term", "payments")
_THE_DEAL = lazy_pgettext("term", "the deal")
# For each rule set, what its declarations do not tell: terms, each with its meaning.
_PARTICULARS = {
    "simple": {
        _PAYMENTS: lazy(
            "Every loser pays the winner 8. The discarder pays the fan as well, and after a"
            " self-drawn tile every loser does."
        ),
        _THE_DEAL: lazy("In a match it moves on after every hand."),
    },
    "mcr": {
        lazy_pgettext("term", "knitted hands"): lazy(
            "147, 258 and 369, each in another suit, stand for three sets. Or 14 different"
            " tiles out of those nine and the honours make a whole hand."
        ),
        _PAYMENTS: lazy(
            "Every loser pays the winner 8. The discarder pays the fan as well, and after a"
            " self-drawn tile every loser does. A flower adds 1, but not toward the minimum."
        ),
        _THE_DEAL: lazy("It moves on after every hand. A full game is four rounds."),
    },
    "hongkong": {
        _PAYMENTS: lazy(
            "The discarder pays twice the base, and each other loser the base. After a self-drawn"
            " tile every loser pays twice the base."
        ),
        _THE_DEAL: lazy(
            "A dealer who wins deals again, as after a hand with no winner, up to eight times"
            " running. Each time adds a hand to the match."
        ),
    },
}
_FAN_PAGE_TITLES = {
    "fan": lazy_pgettext("title", "The fan, from the smallest to the largest"),
    "faan": lazy_pgettext("title", "The faan, from the smallest to the largest"),
}


def chips(codes: str) -> Line:
    """Tiles such as `123m`, drawn small with a space between them."""
    return line(*(line(chip(tile), " ") for tile in parse_tiles(codes)))[:-1]


def usual_options(ruleset: str) -> Options:
    return read_options(Options, {"ruleset": ruleset})


def rules_page(options: Options) -> list[Paragraph]:
    name = options.ruleset
    ruleset = options.make_ruleset()
    particulars = [entry(str(term), str(meaning)) for term, meaning in _PARTICULARS[name].items()]
    return [
        *section(ruleset_title(name), ruleset_summary(name), *_declared(ruleset), *particulars),
        *(_bases(ruleset) if ruleset.limit else ()),
        *(_flowers() if ruleset.flowers else ()),
        *table_rules(usual_options(name)),
    ]


def _declared(ruleset: RuleSet) -> list[Paragraph]:
    """The entries that follow from the rule set's fields."""
    if ruleset.minimum:
        minimum = _(
            "A hand needs {amount} to win. The line under a ready hand says which of its waits"
            " reach that."
        ).format(amount=amount(ruleset.minimum, ruleset.unit))
    else:
        minimum = _("None: any complete hand wins.")
    entries = [entry(pgettext("rule", "minimum"), minimum)]
    if ruleset.limit:
        most = amount(ruleset.limit, ruleset.unit)
        limit = _("No hand is worth more than {amount}.").format(amount=most)
        entries.append(entry(pgettext("rule", "limit"), limit))
    is_hidden = ruleset.face_down_gangs
    gang = _("It lies face down until the hand ends.") if is_hidden else _("It is shown.")
    entries.append(entry(pgettext("term", "concealed Gang"), gang))
    if ruleset.table_points:
        sentence = _("A match of four ends with {points} by place. Level scores share theirs.")
        meaning = sentence.format(points=all_of(map(str, ruleset.table_points)))
        entries.append(entry(pgettext("term", "table points"), meaning))
    return entries


def _bases(ruleset: RuleSet) -> list[Paragraph]:
    """The base for each total. It is what a loser pays who did not give the tile."""
    totals = range(ruleset.limit + 1)
    bases = [-ruleset.payments(fan, seats=3, winner=0, source=1)[2] for fan in totals]
    return section(
        pgettext("title", "What a win pays"),
        entry(unit_name(ruleset.unit), *(f"{fan:>4}" for fan in totals)),
        entry(pgettext("term", "base"), *(f"{base:>4}" for base in bases)),
    )


def _flowers() -> list[Paragraph]:
    """Each seat's own flowers, in columns."""
    room = max(cell_count(tile_name(flower)) for flower in FLOWERS) + 2
    entries = []
    for wind in range(len(WIND_TILES)):
        own = (flower for flower in FLOWERS if wind_of_flower(flower) == wind)
        named = (line(chip(flower), " ", aligned(tile_name(flower), room)) for flower in own)
        entries.append(entry(wind_name(wind), *named))
    return section(
        pgettext("title", "Flowers: one of each"),
        _("A flower is set aside by your name at once, and you pick up again. Each seat has two:"),
        *entries,
    )


def fan_page(ruleset: RuleSet) -> list[Paragraph]:
    paragraphs = section(
        str(_FAN_PAGE_TITLES[ruleset.unit]),
        _(
            "In an example [ ] is a declared set, ( ) a concealed Gang, and + the winning tile. The"
            " names say Chow, Pung and Kong for Chi, Peng and Gang."
        ),
    )
    for fan in reversed(list(ruleset.fan.values())):
        paragraphs += _about_fan(fan, ruleset)
    return paragraphs


def _about_fan(fan: Fan, ruleset: RuleSet) -> list[Paragraph]:
    """A fan's worth and names, its meaning and its example."""
    words = fan_words(fan.id, ruleset.unit)
    points = Span(f"{min(fan.points, ruleset.limit or fan.points):>2} ", "gold", bold=True)
    sentence = _("{meaning}. Not counted with it: {others}.") if fan.excludes else _("{meaning}.")
    others = joined(fan_label(other, ruleset.unit) for other in fan.excludes)
    meaning = sentence.format(meaning=words.meaning, others=others)
    return [
        Paragraph(line(points, Span(str(words.label), bold=True), f"  {words.chinese}")),
        Paragraph(line(f"   {meaning}", ink="soft"), 3),
        Paragraph(line("  ", _example(fan.example)), 3),
        Paragraph(),
    ]


def _example(text: str) -> Line:
    """A hand as `parlour score` takes it, with its tiles drawn and its brackets and words kept."""
    spans: list[Span] = []
    for place, part in enumerate(re.split(r"(\d+[mpszf])", text)):
        if place % 2:
            spans += chips(part)
        else:
            spans.append(Span(part or " ", "soft"))
    return spans
