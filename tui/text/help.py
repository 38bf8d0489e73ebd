"""The pieces that a page of help is made of."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from parlour.core.game.options import TableOptions, declared, non_default
from parlour.tui.paint.text import Line, Span, aligned, line
from parlour.tui.text.table_rules import RULE_HELP

TERM_WIDTH = 16  # cells. A wider term has a row to itself


class Paragraph(NamedTuple):
    text: Line = ()
    indent: int = 0  # of the rows after the first


class Topic(NamedTuple):
    title: str
    paragraphs: Callable[[], Sequence[Paragraph]]  # they are made only if the page is opened


def section(title: str, *paragraphs: str | Paragraph) -> list[Paragraph]:
    body = [Paragraph(line(part)) if isinstance(part, str) else part for part in paragraphs]
    return [Paragraph([Span(title, "gold", bold=True)]), *body, Paragraph()]


def entry(term: str, *meaning: str | Span | Line) -> Paragraph:
    """A term, with its meaning beside it."""
    return Paragraph(line(Span(aligned(f"{term} ", TERM_WIDTH), bold=True), *meaning), TERM_WIDTH)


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
    return [Topic("This table", lambda: section("Its own rules", *entries))] if entries else []
