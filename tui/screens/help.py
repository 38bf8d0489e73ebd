"""The keys and the rules."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, wrapped
from parlour.tui.text.help import Topic
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.controls import Ask, Control, arrows, stepped, up_and_down
from parlour.tui.widgets.page import Page
from parlour.tui.widgets.painted import Painted

TEXT_WIDTH = 96
TAB_ROWS = 3


class Opening(NamedTuple):
    topics: Sequence[Topic]
    topic: int
    top: int


class Book(Painted[Opening]):
    def __init__(self) -> None:
        super().__init__(id="body")
        self._rows: dict[tuple[str, int], list[Line]] = {}

    def rows(self, topic: Topic) -> list[Line]:
        key = topic.title, min(self.size.width - 6, TEXT_WIDTH)
        if key not in self._rows:
            self._rows[key] = [
                row for text, indent in topic.paragraphs for row in wrapped(text, key[1], indent)
            ]
        return self._rows[key]

    def last_top(self, topic: Topic) -> int:
        return max(len(self.rows(topic)) - 1 - (self.size.height - TAB_ROWS), 0)

    def paint(self, canvas: Canvas, value: Opening) -> None:
        left = x = max((canvas.width - TEXT_WIDTH) // 2, 2)
        for index, topic in enumerate(value.topics):
            if index == value.topic:
                tab = Span(f" {topic.title} ", "on-gold", True, "gold")
            else:
                tab = Span(f" {topic.title} ", "text", False, "raised")
            end = canvas.write(x, 1, [tab])
            canvas.spot(Region(x, 1, end - x, 1), index)
            x = end + 1
        topic = value.topics[value.topic]
        last = self.last_top(topic)
        top = min(value.top, last)
        for y, row in enumerate(self.rows(topic)[top : top + canvas.height], TAB_ROWS):
            canvas.write(left, y, row)
        if last:
            canvas.put(canvas.width - left - 4, 1, f"{top / last:>4.0%}", "soft")
        for more, y, arrow, key in (
            (top, TAB_ROWS, "▲", "pageup"),
            (top < last, canvas.height - 1, "▼", "pagedown"),
        ):
            if more:
                canvas.put(canvas.width - left - 1, y, f" {arrow} ", "gold", "raised")
                canvas.spot(Region(canvas.width - left - 1, y, 3, 1), key)


class Help(Page):
    def __init__(self, topics: Sequence[Topic]) -> None:
        super().__init__()
        self._at = Opening(topics, 0, 0)
        self._book = Book()

    def parts(self) -> ComposeResult:
        yield TopLine(Heading("Help"))
        yield self._book
        yield self.key_line

    def show_cursor(self) -> None:
        self._book.show(self._at)

    def ask(self) -> Ask:
        at, close = self._at, self.app.pop_screen
        keys = [
            Control("home", None, lambda: self._scroll(-at.top)),
            Control("end", None, lambda: self._scroll(1 << 20)),
            *arrows("page", lambda step: self.click(stepped(at.topic, step, len(at.topics)))),
            *up_and_down("scroll", self._scroll, page=self._book.size.height - TAB_ROWS - 1),
            Control("space", "more", lambda: self.press("pagedown")),
            Control("escape", "back", close),
            Control("enter", None, close),
            Control("?", None, close),
            Control("q", "quit", self.app.exit),
        ]
        return Ask(keys=keys)

    def click(self, spot: Hashable) -> None:
        if isinstance(spot, int):
            self._at = self._at._replace(topic=spot, top=0)

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self._scroll(-2)

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self._scroll(2)

    def _scroll(self, rows: int) -> None:
        last = self._book.last_top(self._at.topics[self._at.topic])
        self._at = self._at._replace(top=min(max(self._at.top + rows, 0), last))
        self.show_cursor()
