"""Lines of coloured text. Nothing is ever parsed as markup, so a name stays as it was typed."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from string import Formatter
from typing import Literal, NamedTuple, TypeAlias

from parlour.styles.palette import Tone
from parlour.tui.terminal.cells import cell_count, cells_of, chopped, cut


class Span(NamedTuple):
    text: str
    ink: Tone = "text"
    bold: bool = False
    paper: Tone | None = None  # None keeps what lies beneath


Line: TypeAlias = Sequence[Span]
Filling: TypeAlias = int | str | Span | Line  # for a place in a sentence

KEPT_WHOLE = 14  # cells: a shorter run of Chinese may be a name, and is not broken
LABEL_KEPT_WHOLE = 8
_NEVER_FIRST = "，。、；：！？）」』》】…,.;:!?) "  # in a row of Chinese
_NEVER_LAST = "（「『《【("


def line(*parts: str | Span | Line, ink: Tone = "text", bold: bool = False) -> list[Span]:
    """The parts one after another, with the plain ones in this ink."""
    spans: list[Span] = []
    for part in parts:
        if isinstance(part, str):
            spans.append(Span(part, ink, bold))
        elif isinstance(part, Span):
            spans.append(part)
        else:
            spans += part
    return spans


def filled(sentence: str, ink: Tone = "text", bold: bool = False, **fillings: Filling) -> Line:
    """Like `str.format`, but a filling may bring its own colours."""
    parts: list[str | Span | Line] = []
    for text, field in _fields(sentence):
        filling = fillings[field] if field else ()
        parts += text, str(filling) if isinstance(filling, int) else filling
    return line(*parts, ink=ink, bold=bold)


@lru_cache(maxsize=128)
def _fields(sentence: str) -> list[tuple[str, str | None]]:
    return [(text, field) for text, field, _, _ in Formatter().parse(sentence)]


def width(spans: Line) -> int:
    return sum([cell_count(span.text) for span in spans])


def unstyled(spans: Line) -> str:
    return "".join([span.text for span in spans])


def dimmed(spans: Line) -> list[Span]:
    return [span if span.paper else Span(span.text, "soft") for span in spans]


def shortened(text: str, room: int) -> str:
    return text if cell_count(text) <= room else cut(text, max(room - 1, 0)) + "…"


def aligned(text: str, room: int, side: Literal["left", "centre", "right"] = "left") -> str:
    """The text padded to this many cells. `str.ljust` and the like would count characters."""
    spare = max(room - cell_count(text), 0)
    before = {"left": 0, "centre": (spare + (room & spare & 1)) // 2, "right": spare}[side]
    return " " * before + text + " " * (spare - before)


def clipped(spans: Line, room: int) -> list[Span]:
    """As much of the line as fits, with an ellipsis if that is not all."""
    if width(spans) <= room:
        return list(spans)
    kept: list[Span] = []
    for span in spans:
        if cell_count(span.text) >= room:
            return [*kept, span._replace(text=cut(span.text, max(room - 1, 0)) + "…")]
        kept.append(span)
        room -= cell_count(span.text)
    return kept


def wrapped(spans: Line, room: int, indent: int = 0) -> list[list[Span]]:
    """The line broken between words, with the later rows indented."""
    rows: list[list[Span]] = [[]]
    used = 0
    for word in _words(spans, longest=max(room - indent, 2)):
        text = unstyled(word)
        if rows[-1] and used + cell_count(text.rstrip()) > room:
            rows.append([Span(" " * indent)])
            used = indent
        rows[-1] += word
        used += cell_count(text)
    return rows


def in_two_rows(label: str) -> tuple[str, str]:
    """A label broken at the first place where a row may end, or long Chinese in its middle."""
    first, *others = [*_between_spaces([Span(label)])] or [[]]
    if not others and cell_count(label) > LABEL_KEPT_WHOLE:
        pieces = list(_between_wide_characters(first))
        middle = (len(pieces) + 1) // 2
        first, others = line(*pieces[:middle]), pieces[middle:]
    return unstyled(first).rstrip(), unstyled(line(*others))


def _words(spans: Line, longest: int) -> Iterator[list[Span]]:
    """The pieces between which a row may end, each with the spaces after it."""
    for run in _between_spaces(spans):
        length = cell_count(unstyled(run).rstrip(" "))
        if length <= min(longest, KEPT_WHOLE):
            yield run
        else:
            for word in _between_wide_characters(run):
                yield from _chopped(word, longest)


def _between_spaces(spans: Line) -> Iterator[list[Span]]:
    """A span with paper, such as a card, is never divided."""
    run: list[Span] = []
    for span in spans:
        if span.paper:
            run.append(span)
            continue
        for text in re.findall(r"[^ \t\n]+ *| +", span.text):  # a wide space stays in its name
            run.append(Span(text, span.ink, span.bold))
            if text.endswith(" "):
                yield run
                run = []
    if run:
        yield run


def _between_wide_characters(run: list[Span]) -> Iterator[list[Span]]:
    """Chinese has no spaces, and may be broken beside any character but some punctuation."""
    if unstyled(run).isascii():
        yield run
        return
    word: list[Span] = []
    for span in run:
        for text in [span.text] if span.paper else filter(None, cells_of(span.text)):
            piece = span._replace(text=text)
            if word and _may_break(word[-1], piece):
                yield word
                word = []
            word.append(piece)
    yield word


def _may_break(before: Span, after: Span) -> bool:
    letters = (span.text[0] for span in (before, after) if not span.paper)
    is_wide = any(unicodedata.east_asian_width(letter) in "WF" for letter in letters)
    stay_together = before.text in _NEVER_LAST or (after.text in _NEVER_FIRST and not after.paper)
    return is_wide and not stay_together


def _chopped(word: list[Span], longest: int) -> Iterator[list[Span]]:
    """A word that no row can hold, such as a path, in pieces that fit."""
    piece: list[Span] = []
    for span in word:
        text = span.text.rstrip(" ")
        parts = [span.text] if span.paper else chopped(text, longest) or [""]
        for part in parts:
            if piece and width(piece) + cell_count(part) > longest:
                yield piece
                piece = []
            piece.append(span._replace(text=part))
        if not span.paper and text != span.text:
            piece.append(span._replace(text=span.text[len(text) :]))
    yield piece


def emphatic(text: str) -> list[Span]:
    return [Span(text, "gold", bold=True)]


def gauge(full: int, length: int, ink: Tone = "gold") -> list[Span]:
    """A bar of this length, of which so many cells are full."""
    full = min(full, length)
    return [Span("━" * full, ink), Span("─" * (length - full), "line")]
