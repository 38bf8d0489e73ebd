"""The coach's review of a game: its accuracy, its course, and the worst mistakes."""

import math
from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.widgets import ProgressBar, Static

from parlour.core.practice.review import WORST, Decision, Review
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import Span, line
from parlour.tui.text import screens as words
from parlour.tui.text.phrases import tip
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, BaseScreen, Bindings, help_and_quit
from parlour.tui.widgets.buttons import Prompt
from parlour.tui.widgets.menu import PointedList
from parlour.tui.widgets.painted import Painted


class CourseChart(Painted[Review]):
    """A bar for each decision, the higher the nearer the player was to winning."""

    PAPER = "panel"

    def paint(self, canvas: Canvas, value: Review) -> None:
        decisions = value.decisions
        worst = value.mistakes[:WORST]
        height = canvas.height - 1
        room = canvas.width - 6
        canvas.put(0, 0, "near", "soft")
        canvas.put(0, height - 1, "far", "soft")
        per_bar = math.ceil(len(decisions) / room) or 1
        bars = [decisions[at : at + per_bar] for at in range(0, len(decisions), per_bar)]
        step = min(room // max(len(bars), 1), 8)
        across = max(step - 1, 1)
        for place, bar in enumerate(bars):
            decision = max(bar, key=lambda decision: decision.made.loss)
            slip = decision.made.loss >= value.loss_scale.mistake
            x = 5 + place * step
            halves = max(round(2 * height * decision.progress), 1)
            for up in range(math.ceil(halves / 2)):
                block = "▄" if halves - 2 * up == 1 else "█"
                canvas.put(x, height - 1 - up, block * across, "red-text" if slip else "jade")
            mark = str(worst.index(decision) + 1) if decision in worst else "?" * slip
            canvas.put(x + (across - 1) // 2, height, mark, "gold", bold=True)


class Mistakes(PointedList):
    def __init__(self, mistakes: list[Decision]) -> None:
        super().__init__(classes="panel")
        self.border_title = words.WORST_MISTAKES
        self._mistakes = mistakes
        self.add_options("" for _ in mistakes)
        self.highlighted = 0

    def watch_highlighted(self, highlighted: int | None) -> None:
        for place, mistake in enumerate(self._mistakes):
            text = line(
                Span(f"{'▶' if place == highlighted else ' '}{place + 1} ", "gold", bold=True),
                [Span("Yours ", "soft"), Span(tip(mistake.made), "red-text")],
                [Span("\n   Coach ", "soft"), Span(tip(mistake.best), "green-text")],
            )
            self.replace_option_prompt_at_index(place, styled(text))

    def on_click(self, event: events.Click) -> None:
        """The first click only chooses, where the terminal has not told of pointing."""
        if (place := event.style.meta.get("option")) not in (None, self.highlighted):
            event.prevent_default()
            self.highlighted = place


class ReviewScreen(BaseScreen):
    BINDINGS: ClassVar[Bindings] = [("enter", "see"), ("p", "retry"), BACK, *help_and_quit()]

    def __init__(
        self,
        review: Review,
        whose: str,
        show: Callable[[Decision], object],
        retry: Callable[[Decision], object] | None,
    ) -> None:
        super().__init__()
        self._review = review
        self._whose = whose
        self._show = show
        self._retry = retry
        self._body = Vertical(id="report")
        self._prompt = Prompt()
        self._reported = False

    def compose(self) -> ComposeResult:
        yield TopLine(Heading("Review", words.review_detail(self._whose)))
        with self._body:
            yield Static(id="progress")
            yield ProgressBar(1, show_percentage=False, show_eta=False)
        yield from (self._prompt, self.key_line)

    def on_mount(self) -> None:
        self._prompt.show("", [("enter", "Watch the game")])
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        """Show how far the coach has got, or the report once it is done."""
        if self._reported or not self._body.is_mounted:
            return
        if self._review.done < 1:
            self.query_one("#progress", Static).update(words.reviewing(self._review.done))
            self.query_one(ProgressBar).update(progress=self._review.done)
            return
        self._reported = True
        self._body.remove_children()
        box = Container(CourseChart(self._review), id="course", classes="panel")
        box.border_title = words.accuracy(self._review.accuracy, len(self._review.decisions))
        box.border_subtitle = words.COURSE_CAPTION
        if mistakes := self._review.mistakes[:WORST]:
            self._body.mount(box, listed := Mistakes(mistakes))
            self.set_focus(listed)
            retry = [("p", "Try it again")] if self._retry else []
            self._prompt.show("", [("enter", "See the position"), *retry])
        else:
            self._body.mount(box, praise := Static(words.NO_MISTAKES, id="praise", classes="panel"))
            praise.border_title = words.WORST_MISTAKES

    @property
    def _mistake(self) -> Decision | None:
        if isinstance(self.focused, Mistakes):
            return self._review.mistakes[self.focused.highlighted or 0]
        return None

    def on_option_list_option_selected(self) -> None:
        self.app.call_later(self.app.run_binding, "enter")

    def action_see(self) -> None:
        if mistake := self._mistake:
            self._show(mistake)
        else:
            self.dismiss()

    def action_retry(self) -> None:
        if self._retry and (mistake := self._mistake):
            self._retry(mistake)
