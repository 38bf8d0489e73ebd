"""The base of the hand-made widgets: it paints a value on a canvas, and reports the mouse."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeAlias, TypeVar

from textual import events, getters
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from parlour.styles.palette import Tone
from parlour.tui.language import spoken
from parlour.tui.paint.canvas import Canvas
from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.sizes import without_layout

T = TypeVar("T")
Disguise: TypeAlias = Callable[[Canvas], Canvas]  # what to show in place of a canvas


@dataclass(eq=False, repr=False)
class Pointed(Message):
    """The mouse has moved to this spot of a canvas, or to None."""

    spot: Hashable


@dataclass(eq=False, repr=False)
class Clicked(Message):
    """The mouse's button has gone down and up on this spot of a canvas."""

    spot: Hashable
    arrived: float


@dataclass(eq=False, repr=False)
class Dragged(Message):
    """The mouse has gone from one spot to another with its button down."""

    source: Hashable
    target: Hashable


class Painted(Widget, Generic[T]):
    """A widget that paints on a canvas. It sends only the rows that change, to keep a key quick.

    It paints its whole area, so a border or padding needs a container round it.
    """

    PAPER: ClassVar[Tone] = "felt"
    # Where a drag means something, or a slip would be costly, a click must not move at all.
    EXACT_CLICKS: ClassVar[bool] = False
    app = getters.app(BaseApp)
    virtual_size = without_layout()

    def __init__(self, value: T | None = None) -> None:
        super().__init__()
        self.value = value
        self.canvas = Canvas(0, 0, self.PAPER)
        self._shown = self.canvas  # with any mark or disguise
        self._strips: list[Strip] = []  # its rows, in the terminal's colours
        self._painted_for: Hashable = None
        self._mark: Hashable = None
        self._disguise: Disguise | None = None
        # The spot where the button went down, and the cell, until the mouse leaves it.
        self._pressed: tuple[Hashable, Offset | None] | None = None

    def paint(self, canvas: Canvas, value: T) -> None:
        raise NotImplementedError

    def show(self, value: T) -> None:
        self.value = value
        self.repaint()

    def repaint(self) -> None:
        is_put_away = not self.display and not self._shown.height
        if not is_put_away:  # else it is painted when it is next given a size
            self._paint()
            self._send(self._to_show())

    def mark(self, tag: Hashable) -> None:
        """Make what has this tag stand out, without painting again."""
        if tag != self._mark:
            self._mark = tag
            self._send(self._to_show())

    def disguise(self, disguise: Disguise | None) -> None:
        """Show something else for the moment, such as a card in flight. Painting goes on unseen."""
        if disguise or self._disguise:
            self._disguise = disguise
            self._send(self._to_show())

    @property
    def picture(self) -> Canvas:
        """What it shows when it has no disguise."""
        return self.canvas.marked(self._mark)

    def _to_show(self) -> Canvas:
        return self._disguise(self.picture) if self._disguise else self.picture

    def render_lines(self, crop: Region) -> list[Strip]:
        """The rows as they were last made. Textual's own would style each again in every frame."""
        if self._painted_for != self._conditions or self._shown.size != self.outer_size:
            self._paint()
            self._take(self._to_show())
        strips = self._strips[crop.y : crop.bottom]
        if crop.width == self._shown.width:
            return strips
        return [strip.crop(crop.x, crop.right) for strip in strips]

    @property
    def _conditions(self) -> Hashable:
        return self.app.look, self.app.too_small, spoken()

    def _paint(self) -> None:
        if self._painted_for != self._conditions:
            self._painted_for = self._conditions
            self._strips = []
        size = self.size
        self.canvas = self.app.look.canvas(*size, self.PAPER)
        if self.value is not None and size and not self.app.too_small:
            self.paint(self.canvas, self.value)

    def _send(self, canvas: Canvas) -> None:
        """Refresh the rows that have changed. The wire thins them down to cells."""
        if rows := self._take(canvas):
            tops = (y for y in rows if y - 1 not in rows)
            ends = (y + 1 for y in rows if y + 1 not in rows)
            bands = zip(tops, ends, strict=True)
            self.refresh(*(Region(0, top, canvas.width, end - top) for top, end in bands))

    def _take(self, canvas: Canvas) -> Sequence[int]:
        """Show this canvas from now on. Returns the rows that have changed."""
        old = self._shown
        self._shown = canvas
        strip = self.app.look.strip
        if old.size != canvas.size or not self._strips:
            self._strips = [strip(canvas, y) for y in range(canvas.height)]
            return range(canvas.height)
        rows = canvas.changed_rows(old)
        for y in rows:
            self._strips[y] = strip(canvas, y)
        return rows

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == 1:
            self._pressed = self.canvas.spot_at(*event.offset), event.offset

    def on_mouse_move(self, event: events.MouseMove) -> None:
        spot = self.canvas.spot_at(*event.offset)
        if not event.button:
            self._pressed = None
            self.post_message(Pointed(spot))
        elif self._pressed and self.EXACT_CLICKS and event.offset != self._pressed[1]:
            self._drag_to(spot)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if not self._pressed:
            return
        spot = self.canvas.spot_at(*event.offset)
        source, origin = self._pressed
        if self.EXACT_CLICKS and event.offset != origin:
            self._drag_to(spot)
        elif spot == source:
            self.post_message(Clicked(spot, event.time))
        self._pressed = None

    def _drag_to(self, spot: Hashable) -> None:
        source = self._pressed[0] if self._pressed else None
        moved = source is not None and spot is not None and spot != source
        if moved:
            self.post_message(Dragged(source, spot))
        self._pressed = spot if moved else source, None
