"""A TOML text cut into statements, so that a mistake in one does not cost the others.

TOML's libraries refuse a whole text for one mistake, and cannot say on which line a key stands.
"""

import re
import tomllib
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

Keys: TypeAlias = tuple[str, ...]  # `rules.hiji.cheat` is three

_LINE_END = r"\r\n?|\n"
_QUOTED = r""""(?:[^"\\\r\n]|\\.)*+"|'[^'\r\n]*+'"""
_KEY = rf"[\w-]++|{_QUOTED}"
_DOTTED = rf"(?:{_KEY})(?:[^\S\r\n]*+\.[^\S\r\n]*+(?:{_KEY}))*+"
_ASSIGNMENT = re.compile(rf"[^\S\r\n]*+({_DOTTED})[^\S\r\n]*+=[^\S\r\n]*+")
_HEADER = re.compile(rf"\[\s*+({_DOTTED})\s*+\]")
_TABLE_BEGINS = re.compile(rf"\[(?=[^\W\d]){_DOTTED}\]")
_TOKEN = re.compile(
    rf'''(?s:"""(?:[^\\]|\\.)*?"{{3,5}}|\'\'\'.*?\'{{3,5}})|{_QUOTED}|"[^#\r\n]*+'''
    rf"|(?P<comment>#[^\r\n]*+)|(?P<opens>[\[{{])|(?P<closes>[\]}}])|(?P<end>{_LINE_END}|\Z)"
)


class Statement(NamedTuple):
    """A line, or the lines of one long value. `lead`, `body` and `tail` add up to its text."""

    line: int
    table: Keys | None  # that it stands in or begins. None if that table's header is unreadable
    keys: Keys  # before its `=`, if it has one
    lead: str  # up to its value
    body: str  # the value, or the header. Empty for a line with nothing but a comment
    tail: str  # the comment and the line's end

    @property
    def text(self) -> str:
        return self.lead + self.body + self.tail

    @property
    def is_header(self) -> bool:
        return not self.keys and self.body.startswith("[")

    @property
    def path(self) -> Keys:
        """All the keys that lead to its value, or none if it has no value."""
        return (*self.table, *self.keys) if self.keys and self.table is not None else ()

    @property
    def comments(self) -> list[str]:
        """Those among the lines of its value."""
        return [token[0] for token in _TOKEN.finditer(self.body) if token["comment"]]

    def value(self) -> object:
        """Its value, or None if that is not TOML."""
        return _value(self.body)


def statements(text: str) -> list[Statement]:
    found = []
    table: Keys | None = ()
    line = 1
    for start, body_end, end in _spans(text):
        code = text[start:body_end].rstrip()
        assignment = _ASSIGNMENT.match(text, start)
        keys = _keys(assignment[1]) if assignment else ()
        lead = assignment[0] if assignment else code[: len(code) - len(code.lstrip())]
        body = code[len(lead) :]
        if not keys and body.startswith("["):
            table = _keys(header[1]) if (header := _HEADER.fullmatch(body)) else None
        found.append(Statement(line, table, keys, lead, body, text[start + len(lead + body) : end]))
        line += len(re.findall(_LINE_END, text[start:end]))
    return found


def folded(key: str) -> str:
    """A key as Parlour spells it: `Side-Panel` is `side_panel`."""
    return key.strip().lower().replace("-", "_")


def _spans(text: str) -> Iterator[tuple[int, int, int]]:
    """Where each statement begins, where its last comment does, and where it ends."""
    start = depth = 0
    comment = None
    for token in _TOKEN.finditer(text):
        if token.lastgroup == "comment":
            comment = token.start()
        elif token.lastgroup == "opens":
            depth += 1
        elif token.lastgroup == "closes":
            depth -= 1
        elif token.lastgroup == "end":
            end = token.end()
            # A bracket that was never closed must not swallow the statements after it.
            is_next = _ASSIGNMENT.match(text, end) or _TABLE_BEGINS.match(text, end)
            if start < end and (depth <= 0 or is_next or end == len(text)):
                yield start, token.start() if comment is None else comment, end
                start, depth = end, 0
            comment = None


def _keys(dotted: str) -> Keys:
    parts = re.findall(_KEY, dotted)
    return tuple(str(_value(part) or part) if part[0] in "\"'" else part for part in parts)


def _value(text: str) -> object:
    try:
        return tomllib.loads(f"value = {re.sub(_LINE_END, chr(10), text)}")["value"]
    except (ValueError, RecursionError):
        return None
