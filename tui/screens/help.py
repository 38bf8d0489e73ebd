"""The keys and the rules."""

from collections.abc import Sequence
from typing import ClassVar

from rich.console import Console, ConsoleOptions, RenderResult
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static, TabbedContent, TabPane

from parlour.tui.paint.look import styled
from parlour.tui.paint.text import line, wrapped
from parlour.tui.text.help import Topic
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, QUIT, BaseScreen, Bindings
from parlour.tui.widgets.controls import stepped

MOST_SPACED_TABS = 6


class Paragraphs:
    """Wrapped to any width with their hanging indents, which Textual's own wrapping lacks."""

    def __init__(self, topic: Topic) -> None:
        self._topic = topic

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for text, indent in self._topic.paragraphs:
            for row in wrapped(text, options.max_width - 1, indent):
                yield styled(line(row, "\n"))


class Help(BaseScreen):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        ("left", "turn(-1)", "page"),
        ("right", "turn(1)", "page"),
        ("up", "scroll_text('up')", "scroll"),
        ("down", "scroll_text('down')", "scroll"),
        ("space", "page_text('down')", "more"),
        ("pageup", "page_text('up')"),
        ("pagedown", "page_text('down')"),
        ("home", "scroll_text('home')"),
        ("end", "scroll_text('end')"),
        ("enter,question_mark", "app.back"),
        BACK,
        QUIT,
    ]

    def __init__(self, topics: Sequence[Topic]) -> None:
        super().__init__()
        self.set_class(len(topics) > MOST_SPACED_TABS, "-many-pages")
        self._tabs = TabbedContent()
        self._texts = [VerticalScroll(Static(Paragraphs(t)), can_focus=False) for t in topics]
        self._panes = [
            TabPane(topic.title, text, id=f"topic-{place}")
            for place, (topic, text) in enumerate(zip(topics, self._texts, strict=True))
        ]

    def compose(self) -> ComposeResult:
        yield TopLine(Heading("Help"))
        with self._tabs:
            yield from self._panes
        yield self.key_line

    @property
    def _place(self) -> int:
        return int(self._tabs.active.removeprefix("topic-") or 0)

    def on_descendant_focus(self) -> None:
        """A click gives the tabs the focus, and their keys would hide this screen's."""
        self.set_focus(None)

    def action_turn(self, step: int) -> None:
        self._tabs.active = f"topic-{stepped(self._place, step, len(self._panes))}"

    async def action_scroll_text(self, way: str) -> None:
        await self._texts[self._place].run_action(f"scroll_{way}")

    async def action_page_text(self, way: str) -> None:
        await self._texts[self._place].run_action(f"page_{way}")
