"""A dialog's buttons as a short list of choices, and the dialog that asks for a yes or a no."""

from typing import Any

from textual import events, getters
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from parlour.tui.paint.text import aligned, line, unstyled
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.terminal.cells import padded
from parlour.tui.widgets.actions import CHOOSE, CONFIRM, UP_AND_DOWN, Action, action
from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.base_screen import BaseScreen

LABEL_WIDTH = 29  # cells, with the gap before the key


class Menu(OptionList):
    """The buttons of a dialog, one above another, in a frame with a title."""

    app = getters.app(BaseApp)

    def __init__(self, dialog: BaseScreen[Any], title: str, remark: str = "") -> None:
        super().__init__()
        self._dialog = dialog
        self.border_title = Content(title)
        self.border_subtitle = Content(remark) if remark else None

    def on_mount(self) -> None:
        self._fill()
        self.screen.screen_layout_refresh_signal.subscribe(self, lambda _: self._fill())

    def on_actions_changed(self) -> None:
        self._fill()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.highlighted = event.style.meta.get("option", self.highlighted)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.app.click_key(event.option_id or "", event.time)

    @action(UP_AND_DOWN, label=CHOOSE)
    def step(self, step: int) -> None:
        self.highlighted = ((self.highlighted or 0) + step) % self.option_count

    @action({"pageup": False, "home": False, "pagedown": True, "end": True})
    def jump(self, to_end: bool) -> None:
        self.highlighted = self.option_count - 1 if to_end else 0

    @action("enter", label=CONFIRM)
    def confirm(self) -> object:
        return self._dialog.press(self.options[self.highlighted or 0].id or "")

    def _fill(self) -> None:
        rows = {choice.key: self._row(choice) for choice in self._dialog.buttons()}
        if list(rows.values()) == [option.prompt for option in self.options]:
            return
        place = self.highlighted or 0
        self.set_options([part for key, row in rows.items() for part in (None, Option(row, key))])
        self.highlighted = place
        self.refresh(layout=True)

    def _row(self, choice: Action) -> Content:
        """A choice with its key. It has a second row for a long label, or for a finger."""
        first, *others = map(unstyled, wrapped(line(choice.button), LABEL_WIDTH - 1))
        if self.app.on_a_phone and not others:
            others = [" "]
        rows = [aligned(first.rstrip(), LABEL_WIDTH) + choice.key, *others]
        return Content(padded("\n".join(rows)))


class YesOrNo(BaseScreen[bool | None]):
    """A question, dismissed with its answer or by Esc with None. Enter at once says no."""

    IS_DIALOG = True

    def __init__(self, title: str, no: str, yes: str, remark: str = "") -> None:
        super().__init__()
        self._answers = {False: no, True: yes}
        self._menu = Menu(self, title, remark)

    def compose(self) -> ComposeResult:
        yield from (self._menu, self.key_line)

    @action({"n": False, "y": True}, button=lambda self, yes: self._answers[yes])
    def give_answer(self, yes: bool) -> None:
        self.dismiss(yes)

    @action("left right")
    def other_answer(self) -> None:
        self._menu.step(1)
