"""Lines of coloured text. Nothing is ever parsed as markup, so a name stays as it was typed."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from string import Formatter
from typing import Literal, NamedTuple, TypeAlias

from parlour.styles.palette import Tone
from parlour.tui.terminal.cells import cell_count, cut


class Span(NamedTuple):
    """A piece of a line that has one colour and weight."""

    text: str
    ink: Tone = "text"
    bold: bool = False
    paper: Tone | None = None  # None keeps what lies beneath


Line: TypeAlias = Sequence[Span]
Filling: TypeAlias = int | str | Span | Line  # for a place in a sentence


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


def separated(lines: Iterable[Line], gap: str) -> list[Span]:
    """The lines one after another, with a gap between each and the next."""
    return [span for each in lines for span in (Span(gap), *each)][1:]


def width(spans: Line) -> int:
    """How many cells the line takes."""
    return sum([cell_count(span.text) for span in spans])


def unstyled(spans: Line) -> str:
    return "".join([span.text for span in spans])


def dimmed(spans: Line) -> list[Span]:
    """The line in soft ink, but for pieces with paper of their own, such as cards."""
    return [span if span.paper else Span(span.text, "soft") for span in spans]


def shortened(text: str, room: int) -> str:
    """As much of the text as fits, with an ellipsis if that is not all."""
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


def emphatic(text: str) -> list[Span]:
    """A line in bold gold, as headings are."""
    return [Span(text, "gold", bold=True)]


def fullest(ways: Iterable[Line], room: int) -> Line:
    """The first of the lines that fits, or else the last. A generator makes none after it."""
    way: Line = ()
    for way in ways:
        if width(way) <= room:
            break
    return way


def gauge(full: int, length: int, ink: Tone = "gold") -> list[Span]:
    """A bar of this length, of which so many cells are full."""
    full = min(full, length)
    return [Span("━" * full, ink), Span("─" * (length - full), "line")]
