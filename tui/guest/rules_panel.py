"""A table's rules, whole, for a guest who thinks of joining it."""

from textual import getters
from textual.widgets import Static

from parlour.core.hub.messages import Plan
from parlour.tui.language import pgettext
from parlour.tui.paint.look import styled
from parlour.tui.paint.text import line
from parlour.tui.text import guests as words
from parlour.tui.widgets.base_app import BaseApp

ROWS_FOR_OWN_RULES = 5


class RulesPanel(Static):
    """A panel with the rules of one table."""

    app = getters.app(BaseApp)

    def __init__(self, *, with_usual: bool = False) -> None:
        """`with_usual` goes on to the rules that have not been changed, as far as there is room."""
        super().__init__(classes="panel")
        self.border_title = pgettext("title", "Rules")
        self._with_usual = with_usual
        self._plan: Plan | None = None

    def show_plan(self, plan: Plan | None) -> None:
        self.display = plan is not None
        if plan and plan != self._plan:
            self._plan = plan
            self._show(plan)

    def on_resize(self) -> None:
        if self._plan and self._with_usual:
            self._show(self._plan)

    def _show(self, plan: Plan) -> None:
        text = words.own_rules(plan)
        if self._with_usual and not self.app.on_a_phone:
            usual = words.usual_rules(plan)
            joint = "\n" if self.size.height >= len(usual) + ROWS_FOR_OWN_RULES else " "
            text = line(text, "\n\n", joint.join(usual), ink="soft")
        self.update(styled(text))
