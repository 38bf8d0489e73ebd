"""The HIJI banner: a countdown, and then how the call went. Another's is only a strip."""

import math
from typing import NamedTuple

from parlour.core.game.protocols import Event
from parlour.core.hiji import events as ev
from parlour.core.hiji.board import Board
from parlour.core.play.clock import Delay
from parlour.core.play.viewpoint import Viewpoint
from parlour.styles.palette import Tone
from parlour.tui.language import (
    _,
    pgettext,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.paint.text import Line, Span, line, width
from parlour.tui.table.messages import BoardChanged, CallDue
from parlour.tui.text.hiji.cards import card_count
from parlour.tui.text.table import to_viewer
from parlour.tui.widgets.painted import Painted

TICK = 0.2
LINGER = 1.4
LOGO = "HIJI!"  # a picture in large letters, which is the same in every language


class Countdown(NamedTuple):
    """A call that is due, with the seconds allowed for it and those that are left."""

    words: str
    seconds: float
    left: float
    own: bool = True


class Outcome(NamedTuple):
    """A call that has been made or missed."""

    words: str
    in_time: bool
    own: bool = True


class Banner(Painted[Countdown | Outcome]):
    """The banner over the table. It only shows the time: the table keeps the clock that counts."""

    def __init__(self) -> None:
        super().__init__()
        self._next = Delay(self.app.clock)  # the next tick, or the end of an outcome

    def on_call_due(self, message: CallDue[Board]) -> None:
        text = to_viewer(message.view, _("One card left."), _("One card left, {name}."))
        self._open(Countdown(text, message.seconds, message.seconds))

    def on_prompt_seen(self) -> None:
        if (countdown := self._countdown(own=True)) and not self._next.pending:
            self._tick(countdown, self.app.clock.now() + countdown.seconds)

    def on_looked_away(self) -> None:
        if self._countdown(own=True):
            self._next.cancel()

    def on_prompt_changed(self) -> None:
        if self._countdown(own=True):
            self._lower()

    def on_dismissed(self) -> None:
        if isinstance(self.value, Outcome):
            self._lower()

    def on_unmount(self) -> None:
        self._next.cancel()

    def on_board_changed(self, message: BoardChanged[Board]) -> None:
        view = message.view
        board = view.board
        if self._countdown(own=False) and not board.calling:
            self._lower()
        for step in message.steps:
            for event in step.events:
                if outcome := _outcome(view, event, step.seconds):
                    self._report(outcome)
                elif isinstance(event, ev.Won):
                    self._lower()
        is_anothers = message.live and board.calling and board.turn not in view.own_seats
        if is_anothers and not self._countdown(own=False):
            seconds = board.options.call_seconds
            text = _("{name} has one card!").format(name=view.name(board.turn))
            countdown = Countdown(text, seconds, seconds, own=False)
            self._open(countdown)
            self._tick(countdown, self.app.clock.now() + seconds)

    def _countdown(self, *, own: bool) -> Countdown | None:
        """The countdown on show, if there is one, and it is this keyboard's or else another's."""
        return self.value if isinstance(self.value, Countdown) and self.value.own == own else None

    def _report(self, outcome: Outcome) -> None:
        self._open(outcome)
        self._next.set(LINGER, self._lower)

    def _lower(self) -> None:
        self._next.cancel()
        self.value = None
        self.display = False

    def _open(self, value: Countdown | Outcome) -> None:
        self._next.cancel()
        self.display = True
        self.set_class(not value.own, "-strip")
        self.show(value)

    def _tick(self, countdown: Countdown, end: float) -> None:
        left = max(end - self.app.clock.now(), 0)
        self.show(countdown._replace(left=left))
        if left:
            self._next.set(TICK, lambda: self._tick(countdown, end))

    def paint(self, canvas: Canvas, value: Countdown | Outcome) -> None:
        if isinstance(value, Countdown):
            canvas.fill(canvas.region, "alarm")
        else:
            failed: Tone = "red-dim" if canvas.shades else "panel"
            canvas.fill(canvas.region, "good" if value.in_time else failed)
        if not value.own:
            _paint_strip(canvas, value)
        elif isinstance(value, Countdown):
            _paint_countdown(canvas, value)
        else:
            top = (canvas.height - 5) // 2
            for y, row in enumerate(lettering(LOGO, ascii_only=canvas.ascii), top):
                canvas.centre(y, [Span(row, "on-card")])
            canvas.centre(top + 4, [Span(value.words, "on-card", bold=True)])


def _outcome(view: Viewpoint[Board], event: Event, seconds: float | None) -> Outcome | None:
    """How a call went, if this event tells of one."""
    match event:
        case ev.Called(seat, in_time=True) if seat in view.own_seats:
            text = _("Called in {seconds} s.").format(seconds=f"{seconds or 0:.1f}")
            return Outcome(text, in_time=True)
        case ev.Called(seat, in_time=True):
            text = _("{name} calls HIJI!").format(name=view.name(seat))
            return Outcome(text, in_time=True, own=False)
        case ev.Drew(seat, count, reason="late") if seat in view.own_seats:
            text = _("Too late: {cards} drawn.").format(cards=card_count(count))
            return Outcome(text, in_time=False)
        case ev.Drew(seat, reason="late"):
            text = _("{name} is too late.").format(name=view.name(seat))
            return Outcome(text, in_time=False, own=False)
    return None


def _paint_strip(canvas: Canvas, value: Countdown | Outcome) -> None:
    y = canvas.height // 2
    text = Span(value.words, "on-card", bold=True)
    if isinstance(value, Outcome):
        canvas.centre(y, [text])
    else:
        seconds = _seconds(value)
        length = min(canvas.width - width([text, seconds]) - 5, 40)
        canvas.centre(y, line(text, " ", _bar(canvas, value, length), " ", seconds))


def _paint_countdown(canvas: Canvas, countdown: Countdown) -> None:
    sign = lettering(LOGO, ascii_only=canvas.ascii)
    text = Span(countdown.words, "on-card", bold=True)
    length = min(canvas.width - 4, 90)
    left = (canvas.width - length) // 2
    if length < 60:
        top = (canvas.height - 7) // 2
        canvas.stamp(left, top, sign, "on-card")
        canvas.write_to(left + length, top + 1, [_seconds(countdown)])
        x = left
        rows = (top + 4, top + 5, top + 6)
    else:
        top = (canvas.height - 5) // 2
        canvas.stamp(left, top, sign, "on-card")
        canvas.write_to(left + length, top + 2, [_seconds(countdown)])
        x = left + len(sign[0]) + 4
        rows = (top, top + 2, top + 4)
    canvas.write(x, rows[0], [text])
    canvas.put(x, rows[1], _("Press {key} or click here.").format(key="h"), "on-card")
    canvas.write(left, rows[2], _bar(canvas, countdown, length))
    canvas.spot(canvas.region, "h")


def _seconds(countdown: Countdown) -> Span:
    text = pgettext("time left", "{seconds} s").format(seconds=f"{countdown.left:4.1f}")
    return Span(text, "gold", bold=True)


def _bar(canvas: Canvas, countdown: Countdown, length: int) -> Line:
    full = math.ceil(length * countdown.left / countdown.seconds)
    spent: Tone = "red-dim" if canvas.shades else "on-card"
    return [Span("█" * full, "gold"), Span("─" * (length - full), spent)]
