"""What a person can do now. The prompt, the bottom line and the keys all come from one `Ask`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textual.geometry import Region, Size
from textual.message import Message

from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, clipped, line, width
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.widgets.actions import Action
from parlour.tui.widgets.buttons import paint_blocks, paint_row, row_width
from parlour.tui.widgets.painted import Painted

FOR_A_FINGER_TOO = "v", "t", "/", "escape"  # keys of the bottom line that a phone makes buttons


class Ask(NamedTuple):
    """The prompt, and the actions on offer with it. Of two with one key, the first acts."""

    text: Line = ()
    actions: Sequence[Action] = ()
    lit: int | None = None  # the button that Enter presses
    choosing: bool = False  # whether the arrows move among the buttons
    aside: Line = ()  # the coach's word, on the row above
    stacked: bool = False  # the text above the buttons even if it would fit beside them

    @property
    def buttons(self) -> list[Action]:
        return [each for each in self.actions if each.button]

    def adding(self, *actions: Action) -> "Ask":
        return self._replace(actions=[*self.actions, *actions])


@dataclass(eq=False, repr=False)
class AskChanged(Message):
    """To the prompt: this is what the person is being asked now."""

    ask: Ask
    notice: str  # why the last thing tried did not work


class _Shown(NamedTuple):
    """What the prompt shows: the question, and why the last thing tried did not work."""

    ask: Ask = Ask()
    notice: str = ""


class PromptBar(Painted[_Shown]):
    """The prompt and its buttons. The row above takes a notice, or text that would not fit.

    On a phone the words stand above the buttons, and long ones rise over the foot of the table.
    """

    def on_ask_changed(self, message: AskChanged) -> None:
        self.show(_Shown(message.ask, message.notice))
        if self.app.on_a_phone and self._phone_height() != self.size.height:
            self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._phone_height()

    def paint(self, canvas: Canvas, value: _Shown) -> None:
        ask, notice = value
        if self.app.on_a_phone:
            self._paint_for_a_finger(canvas, ask, notice)
            return
        room = canvas.width - 2
        if not ask.buttons and not notice and not ask.aside:
            rows = wrapped(ask.text, room)[:2]
            canvas.write_rows(1, 2 - len(rows), rows)
            return
        beside = not ask.stacked and width(ask.text) + row_width(ask.buttons) < room
        x = canvas.write(1, 1, ask.text) + 2 if beside and ask.text else 1
        paint_row(canvas, x, 1, ask.buttons, ask.lit)
        if notice:
            canvas.write(0, 0, clipped([Span(f" {notice} ", "on-card", True, "alarm")], room + 2))
        elif ask.aside or not beside:
            canvas.write(1, 0, clipped(ask.aside or ask.text, room))

    def _paint_for_a_finger(self, canvas: Canvas, ask: Ask, notice: str) -> None:
        if notice:
            canvas.fill(Region(0, 0, canvas.width, canvas.height - 2), "alarm")
        canvas.write_rows(1, 0, self._phone_words())
        # A key's own label serves as its button, with a capital in a script that has them.
        extras = [
            each._replace(button=each.label[0].upper() + each.label[1:])
            for each in ask.actions
            if each.key in FOR_A_FINGER_TOO and each.label
        ]
        paint_blocks(canvas, ask.buttons, extras, ask.lit)

    def _phone_words(self) -> Sequence[Line]:
        ask, notice = self.value or _Shown()
        words = line(notice, ink="on-card", bold=True) if notice else ask.aside or ask.text
        return wrapped(words, self.app.size.width - 2)

    def _phone_height(self) -> int:
        return len(self._phone_words()) + 2
