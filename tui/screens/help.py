"""The help: pages about the keys and the rules."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widgets import TabbedContent, TabPane

from parlour.tui.language import lazy_pgettext, pgettext
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Line, Span, line, width
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.text.help import TERM_WIDTH, Paragraph, Topic
from parlour.tui.widgets.actions import UP_AND_DOWN, action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, BACK_BUTTON, BaseScreen
from parlour.tui.widgets.button_bar import ButtonBar
from parlour.tui.widgets.cursor import FAR, stepped

MARGIN = 2  # the scroll bar, and a gap before it

MOST_SPACED_TABS = 6
NARROW_PAGE = 50
NARROW_INDENT = 2
PAGE = lazy_pgettext("key", "page")


def _rows_of(paragraph: Paragraph, room: int) -> list[list[Span]]:
    """The paragraph wrapped. A wide term, or any on a narrow page, stands above its meaning."""
    text, indent = paragraph
    if indent < TERM_WIDTH or (room >= NARROW_PAGE and width(text[:1]) <= indent):
        return wrapped(text, room, indent)
    if room < NARROW_PAGE:
        indent = NARROW_INDENT
    term, *meaning = text
    rows = wrapped(meaning, room - indent) if meaning else []
    return [*wrapped([term], room), *([Span(" " * indent), *row] for row in rows)]


class HelpPage(ScrollView, can_focus=False):
    """One topic. Only the rows in view are drawn, so a long topic opens as fast as a short one."""

    def __init__(self, topic: Topic) -> None:
        super().__init__()
        self._topic = topic
        self._rows: list[Line] = []
        self._width = 0

    def on_resize(self) -> None:
        room = self.outer_size.width - MARGIN
        if room == self._width or room <= 0:
            return
        self._width = room
        share_read = self.scroll_offset.y / max(len(self._rows), 1)
        self._rows = [row for part in self._topic.paragraphs() for row in _rows_of(part, room)]
        self.virtual_size = Size(room, len(self._rows))
        self.scroll_to(y=round(share_read * len(self._rows)), animate=False)
        self.refresh()

    def render_line(self, y: int) -> Strip:
        place = self.scroll_offset.y + y
        text = styled(self._rows[place] if place < len(self._rows) else ())
        strip = Strip(text.render(self.app.console))
        return strip.adjust_cell_length(self.size.width).apply_style(self.rich_style)


class Help(BaseScreen[None]):
    """The screen of help, with a tab for each topic."""

    STYLESHEETS = "screens", "help"
    AUTO_FOCUS = ""
    WITHOUT = ("f1",)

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
                yield TabPane(Content(title), self._pages[place], id=f"topic-{place}")
        yield ButtonBar()  # on a phone, in place of the tabs
        yield self.key_line

    def on_resize(self) -> None:
        self._show_place()

    def on_tabbed_content_tab_activated(self) -> None:
        self._show_place()

    def _show_place(self) -> None:
        title = pgettext("title", "Help")
        if self.app.on_a_phone:
            count = line(f"{self._place + 1}/{len(self._titles)}", ink="soft")
            self._top_line.show(Heading(title, [self._titles[self._place]], count))
        else:
            self._top_line.show(Heading(title))

    @property
    def _place(self) -> int:
        return int(self._tabs.active.removeprefix("topic-") or 0)

    def on_descendant_focus(self) -> None:
        """Take back the focus that a click gives the tabs, which would change how they look."""
        self.set_focus(None)

    def lit_button(self) -> int:
        return 1

    @action("left", label=PAGE, button=lazy_pgettext("button", "Previous"))
    def turn_back(self) -> None:
        self._turn(-1)

    @action("right", label=PAGE, button=lazy_pgettext("button", "Next"))
    def turn_on(self) -> None:
        self._turn(1)

    @action(UP_AND_DOWN, label=lazy_pgettext("key", "scroll"))
    def scroll_text(self, rows: int) -> None:
        self._pages[self._place].scroll_relative(y=rows, animate=False)

    @action(
        {"space": 1},
        also={"pageup": -1, "pagedown": 1, "home": -FAR, "end": FAR},
        label=lazy_pgettext("key", "more"),
        button=lazy_pgettext("button", "More"),
    )
    def page_text(self, pages: int) -> None:
        self.scroll_text(pages * self._pages[self._place].size.height)

    @action("escape", also="enter", label=BACK, button=BACK_BUTTON)
    def back(self) -> None:
        self.app.back()

    @action("?")
    def show_help(self) -> None:
        """Close the help, with the key that opened it."""
        self.back()

    def _turn(self, step: int) -> None:
        self._tabs.active = f"topic-{stepped(self._place, step, len(self._titles))}"
