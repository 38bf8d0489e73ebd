"""The coach's review of a game: its accuracy, its course, and the worst mistakes."""

from collections.abc import Callable, Hashable

from textual.app import ComposeResult

from parlour.core.practice.review import WORST, Decision, Review
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.controls import Ask, Control, stepped, up_and_down
from parlour.tui.widgets.page import Page
from parlour.tui.widgets.report import Report


class ReviewScreen(Page):
    def __init__(
        self,
        review: Review,
        whose: str,
        show: Callable[[Decision], object],
        retry: Callable[[Decision], object] | None,
    ) -> None:
        super().__init__()
        self._review, self._whose, self._show, self._retry = review, whose, show, retry
        self._cursor = 0
        self._report = Report(id="body")

    def parts(self) -> ComposeResult:
        top_line = TopLine(
            Heading("Review", f"{self._whose} decisions, on what could be seen at the time")
        )
        yield from (top_line, self._report, self.prompt_bar, self.key_line)

    def show_cursor(self) -> None:
        self._report.show((self._review, self._cursor))

    def ask(self) -> Ask:
        keys = self.ways_out()
        mistakes = self._review.mistakes[:WORST] if self._review.done == 1 else []
        if not mistakes:
            return Ask(
                buttons=[Control("enter", "Watch the game", self.app.back)], keys=keys, lit=0
            )
        mistake, retry = mistakes[self._cursor], self._retry
        buttons = [Control("enter", "See the position", lambda: self._show(mistake))]
        if retry:
            buttons.append(Control("p", "Try it again", lambda: retry(mistake)))
        choose = up_and_down(
            "choose", lambda by: self.point(stepped(self._cursor, by, len(mistakes)))
        )
        return Ask(buttons=buttons, keys=[*choose, *keys], lit=0)

    def point(self, spot: Hashable) -> None:
        if isinstance(spot, int):
            self._cursor = spot

    def click(self, spot: Hashable) -> None:
        if spot == self._cursor:
            self.press("enter")
        self.point(spot)
