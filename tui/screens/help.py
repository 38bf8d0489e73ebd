"""The keys and the rules."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widgets import TabbedContent, TabPane

from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, wrapped
from parlour.tui.text.help import Topic
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, QUIT, BaseScreen, Bindings
from parlour.tui.widgets.controls import FAR, stepped

MARGIN = 2  # the scroll bar, and a gap before it

MOST_SPACED_TABS = 6


class Page(ScrollView, can_focus=False):
    """One topic. Only the rows in view are drawn, so a long topic opens as fast as a short one."""

    def __init__(self, topic: Topic) -> None:
        super().__init__()
        self._topic = topic
        self._rows: list[Line] = []

    def on_resize(self) -> None:
        width = self.outer_size.width - MARGIN
        self._rows = [
            row for text, indent in self._topic.paragraphs for row in wrapped(text, width, indent)
        ]
        self.virtual_size = Size(width, len(self._rows))
        self.refresh()

    def render_line(self, y: int) -> Strip:
        place = self.scroll_offset.y + y
        text = styled(self._rows[place] if place < len(self._rows) else ())
        strip = Strip(text.render(self.app.console))
        return strip.adjust_cell_length(self.size.width).apply_style(self.rich_style)


class Help(BaseScreen):
    AUTO_FOCUS = ""
    BINDINGS: ClassVar[Bindings] = [
        ("left", "turn(-1)", "page"),
        ("right", "turn(1)", "page"),
        ("up", "scroll_text(-1)", "scroll"),
        ("down", "scroll_text(1)", "scroll"),
        ("space", "page_text(1)", "more"),
        ("pageup", "page_text(-1)"),
        ("pagedown", "page_text(1)"),
        ("home", f"page_text(-{FAR})"),
        ("end", f"page_text({FAR})"),
        ("enter,question_mark", "app.back"),
        BACK,
        QUIT,
    ]

    def __init__(self, topics: Sequence[Topic]) -> None:
        super().__init__()
        self.set_class(len(topics) > MOST_SPACED_TABS, "-many-pages")
        self._tabs = TabbedContent()
        self._texts = [Page(topic) for topic in topics]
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

    def action_scroll_text(self, rows: int) -> None:
        self._texts[self._place].scroll_relative(y=rows, animate=False)

    def action_page_text(self, pages: int) -> None:
        self.action_scroll_text(pages * self._texts[self._place].size.height)
