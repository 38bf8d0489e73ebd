"""The pieces that a page of help is made of."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from parlour.core.game.options import TableOptions, declared, non_default
from parlour.tui.language import _, pgettext
from parlour.tui.paint.text import Line, Span, aligned, line
from parlour.tui.text.table_rules import rule_meaning, rule_term, value_term

TERM_WIDTH = 16  # cells. A wider term has a row to itself


class Paragraph(NamedTuple):
    """Text that the page wraps to its width. An empty one is a blank line."""

    text: Line = ()
    indent: int = 0  # of the rows after the first


class Topic(NamedTuple):
    """One page of the help."""

    title: str
    paragraphs: Callable[[], Sequence[Paragraph]]  # they are made only if the page is opened


def section(title: str, *paragraphs: str | Paragraph) -> list[Paragraph]:
    """Paragraphs under a heading."""
    body = [Paragraph(line(part)) if isinstance(part, str) else part for part in paragraphs]
    return [Paragraph([Span(title, "gold", bold=True)]), *body, Paragraph()]


def entry(term: str, *meaning: str | Span | Line) -> Paragraph:
    """A term, with its meaning beside it."""
    return Paragraph(line(Span(aligned(f"{term} ", TERM_WIDTH), bold=True), *meaning), TERM_WIDTH)


def table_rules(options: TableOptions) -> list[Paragraph]:
    """A section on every rule that such a table can set, with its default."""
    sentence = _("{meaning} Default: {value}.")
    entries = [
        entry(
            rule_term(rule),
            sentence.format(meaning=rule_meaning(rule), value=value_term(rule, rule.default)),
        )
        for rule in options.applicable().values()
    ]
    return section(_("Rules that a table can set"), *entries) if entries else []


def this_table(options: TableOptions) -> list[Topic]:
    """A page of the rules that differ from their defaults, if any do."""
    known = declared(type(options))
    changed = [(known[name], value) for name, value in non_default(options).items()]

    def paragraphs() -> list[Paragraph]:
        sentence = _("{value}. {meaning}")
        entries = (
            entry(
                rule_term(rule),
                sentence.format(value=value_term(rule, value), meaning=rule_meaning(rule)),
            )
            for rule, value in changed
        )
        return section(_("Its own rules"), *entries)

    return [Topic(pgettext("title", "This table"), paragraphs)] if changed else []
