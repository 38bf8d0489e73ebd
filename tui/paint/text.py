"""Lines of coloured text. Nothing is ever parsed as markup, so a name stays as it was typed."""

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from parlour.styles.palette import Tone
from parlour.tui.terminal.cells import cell_count, chopped, cut


class Span(NamedTuple):
    text: str
    ink: Tone = "text"
    bold: bool = False
    paper: Tone | None = None  # None keeps what lies beneath


Line: TypeAlias = Sequence[Span]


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


def width(spans: Line) -> int:
    return sum([cell_count(span.text) for span in spans])


def unstyled(spans: Line) -> str:
    return "".join([span.text for span in spans])


def dimmed(spans: Line) -> list[Span]:
    return [span if span.paper else Span(span.text, "soft") for span in spans]


def shortened(text: str, room: int) -> str:
    return text if cell_count(text) <= room else cut(text, max(room - 1, 0)) + "…"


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
    words = _words(spans, longest=max(room - indent, 2))
    rows: list[list[Span]] = [[]]
    used = 0
    for word in filter(None, words):
        text = unstyled(word)
        if rows[-1] and used + cell_count(text.rstrip()) > room:
            rows.append([Span(" " * indent)])
            used = indent
        rows[-1] += word
        used += cell_count(text)
    return rows


def _words(spans: Line, longest: int) -> list[list[Span]]:
    """Each with the spaces after it. A longer one, such as a path or Chinese, is broken."""
    words: list[list[Span]] = [[]]
    for span in spans:
        if span.paper:
            words[-1].append(span)
            continue
        for text in re.findall(r"[^ \t\n]+ *| +", span.text):  # a wide space stays in its name
            if cell_count(text) > longest:
                *pieces, last = chopped(text.rstrip(" "), longest) or [""]
                for piece in pieces:
                    words[-1].append(span._replace(text=piece))
                    words.append([])
                text = last + " " * text.endswith(" ")
            words[-1].append(Span(text, span.ink, span.bold))
            if text.endswith(" "):
                words.append([])
    return words


def emphatic(text: str) -> list[Span]:
    return [Span(text, "gold", bold=True)]


def gauge(full: int, length: int, ink: Tone = "gold") -> list[Span]:
    """A bar of this length, of which so many cells are full."""
    full = min(full, length)
    return [Span("━" * full, ink), Span("─" * (length - full), "line")]
