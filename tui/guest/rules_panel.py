"""What is not as usual at a table, for a guest who thinks of playing there."""

from textual import getters
from textual.widgets import Static

from parlour.core.hub.messages import Plan
from parlour.tui.language import pgettext
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import separated
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.text import guests as words
from parlour.tui.widgets.base_app import BaseApp


class RulesPanel(Static):
    """A panel with the rules of one table."""

    app = getters.app(BaseApp)

    def __init__(self, *, in_lines: bool = False) -> None:
        """`in_lines` gives each rule a line of its own, if there is room."""
        super().__init__(classes="panel")
        self.border_title = pgettext("title", "Rules")
        self._in_lines = in_lines
        self._plan: Plan | None = None

    def show_plan(self, plan: Plan | None) -> None:
        self.display = plan is not None
        if plan and plan != self._plan:
            self._plan = plan
            self._show()

    def on_resize(self) -> None:
        self.call_after_refresh(self._show)  # a change of height in mid-layout would be lost

    def least_height(self, columns: int) -> int:
        """The rows that it needs at this width, with its border."""
        rules = words.own_rules(self._plan, explained=True) if self._plan else []
        return len(wrapped(separated(rules, " "), columns - 4)) + 2

    def _show(self) -> None:
        if not self._plan:
            return
        rules = words.own_rules(self._plan, explained=not self.app.on_a_phone)
        rows = sum(len(wrapped(rule, max(self.size.width, 1))) for rule in rules)
        has_room = self._in_lines and not self.app.on_a_phone and rows <= self.size.height
        self.update(styled(separated(rules, "\n" if has_room else " ")))
