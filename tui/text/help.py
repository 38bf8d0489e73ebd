"""The pieces that a page of help is made of."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.core.game.options import TableOptions, declared, non_default
from parlour.tui.paint.text import Line, Span, line
from parlour.tui.text.table_rules import RULE_HELP

TERM_WIDTH = 16


class Paragraph(NamedTuple):
    text: Line = ()
    indent: int = 0  # of the rows after the first


class Topic(NamedTuple):
    title: str
    paragraphs: Sequence[Paragraph]


def section(title: str, *paragraphs: str | Paragraph) -> list[Paragraph]:
    body = [Paragraph(line(part)) if isinstance(part, str) else part for part in paragraphs]
    return [Paragraph([Span(title, "gold", bold=True)]), *body, Paragraph()]


def entry(term: str, *meaning: str | Span | Line) -> Paragraph:
    return Paragraph(line(Span(f"{term:<{TERM_WIDTH}}", bold=True), *meaning), TERM_WIDTH)


def table_rules(options: TableOptions) -> list[Paragraph]:
    entries = [
        entry(name.replace("_", " "), f"{RULE_HELP[name]} Default: {option.spell(option.default)}.")
        for name, option in options.applicable().items()
    ]
    return section("Rules that a table can set", *entries) if entries else []


def this_table(options: TableOptions) -> list[Topic]:
    """A page of the rules that differ from their defaults, if any do."""
    known = declared(type(options))
    entries = [
        entry(name.replace("_", " "), f"{known[name].spell(value)}. {RULE_HELP[name]}")
        for name, value in non_default(options).items()
    ]
    return [Topic("This table", section("Its own rules", *entries))] if entries else []


EVERYWHERE = section(
    "At any table",
    entry("↑ ↓", "Scroll the log, back to the deal. The mouse wheel does too."),
    entry("t", "A tip from the coach, with its reason."),
    entry("u", "Take back your last move, if you are the only person. It is then practice."),
    entry("/", "On a server: a line of chat. Tab there mutes one guest, or all."),
    entry("esc", "Go back, or open the menu. The bots wait meanwhile."),
    entry("?  q", "This help; quit. The game is always saved."),
    entry("mouse", "Every button, and everything on the bottom line, can be clicked."),
)
REPLAY = Topic(
    "Replay",
    section(
        "Watching a game again",
        entry("← →  < >", "One move back or on; ten. A click on the time line goes there."),
        entry("[  ]", "In a match, the deal before or the next. A ! marks a tile that dealt in."),
        entry("home  end", "The deal; the last move."),
        entry("space", "Play the moves by themselves, or pause."),
        entry("s  v", "The next seat's hand; all hands. Both only once the game is over."),
        entry("c", "The coach's review. A ? on the time line marks a mistake."),
        entry("p", "Play on from here, as a new practice game."),
    )
    + section(
        "The review",
        entry("↑ ↓  enter  p", "Choose a mistake; see its position; try it again."),
        entry("← →", "In a match, one hand at a time."),
        entry("s  tab  r", "The scores alone; the next player; the replay."),
    ),
)
GENERAL = Topic(
    "Parlour",
    section(
        "On every screen",
        entry("arrows", "Choose. The mouse does too."),
        entry("enter", "Do what the gold button says."),
        entry("esc", "Go back."),
        entry("?  q", "This help; quit. A game is always saved."),
        "The bottom line lists the keys that work, and each can be clicked. New to a game?"
        " Practice, in the lobby, has a lesson in each. The next pages have the rules.",
    )
    + EVERYWHERE,
)
