"""Breaking a line into rows: at its spaces, and in Chinese between its characters."""

import re
import unicodedata
from collections.abc import Iterator

from parlour.tui.paint.text import Line, Span, line, unstyled, width
from parlour.tui.terminal.cells import cell_count, cells_of, chopped

KEPT_WHOLE = 14  # cells: a shorter run of Chinese may be a name, and is not broken
LABEL_KEPT_WHOLE = 8
_NEVER_FIRST = "，。、；：！？）」』》】…,.;:!?) "  # in a row of Chinese
_NEVER_LAST = "（「『《【("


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
