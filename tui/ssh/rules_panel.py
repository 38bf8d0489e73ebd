"""A table's rules, whole, for a guest who thinks of joining it."""

from textual.widgets import Static

from parlour.core.hub.messages import Plan
from parlour.tui.paint.look import styled
from parlour.tui.text import guests as words


class RulesPanel(Static):
    def __init__(self) -> None:
        super().__init__(classes="panel")
        self.border_title = words.RULES
        self._plan: Plan | None = None

    def show_plan(self, plan: Plan | None) -> None:
        self.display = plan is not None
        if plan and plan != self._plan:
            self._plan = plan
            self.update(styled(words.rules_in_full(plan)))
