"""The keys and the rules."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widgets import TabbedContent, TabPane

from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, Span, line, wrapped
from parlour.tui.text.help import TERM_WIDTH, Paragraph, Topic
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.bindings import BACK, QUIT, Bindings
from parlour.tui.widgets.button_bar import ButtonBar
from parlour.tui.widgets.cursor import FAR, stepped

MARGIN = 2  # the scroll bar, and a gap before it

MOST_SPACED_TABS = 6
NARROW_PAGE = 50
NARROW_INDENT = 2
PHONE_BUTTONS = ("left", "Previous"), ("right", "Next"), ("space", "More"), ("escape", "Back")


def _rows_of(paragraph: Paragraph, room: int) -> list[list[Span]]:
    """On a narrow page a term has a row to itself, with its meaning beneath."""
    text, indent = paragraph
    if room >= NARROW_PAGE or indent < TERM_WIDTH:
        return wrapped(text, room, indent)
    term, *meaning = text
    rows = wrapped(meaning, room - NARROW_INDENT) if meaning else []
    return [*wrapped([term], room), *([Span(" " * NARROW_INDENT), *row] for row in rows)]


class HelpPage(ScrollView, can_focus=False):
    """One topic. Only the rows in view are drawn, so a long topic opens as fast as a short one."""

    def __init__(self, topic: Topic) -> None:
        super().__init__()
        self._topic = topic
        self._rows: list[Line] = []
        self._width = 0

    def on_resize(self) -> None:
        width = self.outer_size.width - MARGIN
        if width == self._width or width <= 0:
            return
        self._width = width
        share_read = self.scroll_offset.y / max(len(self._rows), 1)
        self._rows = [row for part in self._topic.paragraphs for row in _rows_of(part, width)]
        self.virtual_size = Size(width, len(self._rows))
        self.scroll_to(y=round(share_read * len(self._rows)), animate=False)
        self.refresh()

    def render_line(self, y: int) -> Strip:
        place = self.scroll_offset.y + y
        text = styled(self._rows[place] if place < len(self._rows) else ())
        strip = Strip(text.render(self.app.console))
        return strip.adjust_cell_length(self.size.width).apply_style(self.rich_style)


class Help(BaseScreen):
    STYLESHEETS = "screens", "help"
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
        self._titles = [topic.title for topic in topics]
        self._top_line = TopLine()
        self._tabs = TabbedContent()
        self._pages = [HelpPage(topic) for topic in topics]

    def compose(self) -> ComposeResult:
        yield self._top_line
        with self._tabs:
            for place, title in enumerate(self._titles):
                yield TabPane(title, self._pages[place], id=f"topic-{place}")
        yield ButtonBar(PHONE_BUTTONS, lit=1)  # on a phone, in place of the tabs
        yield self.key_line

    def on_resize(self) -> None:
        self._show_place()

    def on_tabbed_content_tab_activated(self) -> None:
        self._show_place()

    def _show_place(self) -> None:
        if self.app.on_a_phone:
            count = line(f"{self._place + 1}/{len(self._titles)}", ink="soft")
            self._top_line.show(Heading("Help", self._titles[self._place], count))
        else:
            self._top_line.show(Heading("Help"))

    @property
    def _place(self) -> int:
        return int(self._tabs.active.removeprefix("topic-") or 0)

    def on_descendant_focus(self) -> None:
        """A click gives the tabs the focus, and their keys would hide this screen's."""
        self.set_focus(None)

    def action_turn(self, step: int) -> None:
        self._tabs.active = f"topic-{stepped(self._place, step, len(self._titles))}"

    def action_scroll_text(self, rows: int) -> None:
        self._pages[self._place].scroll_relative(y=rows, animate=False)

    def action_page_text(self, pages: int) -> None:
        self.action_scroll_text(pages * self._pages[self._place].size.height)
