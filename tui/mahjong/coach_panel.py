"""The widget that shows the coach: at the side of the table, or as a strip across it."""

from textual.geometry import Region, Size

from parlour.tui.language import pgettext, spoken
from parlour.tui.mahjong.counsel import Counsel
from parlour.tui.mahjong.hand import Held
from parlour.tui.paint.blocks import Block, Space
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import clipped, emphatic, line
from parlour.tui.table.messages import HandChanged
from parlour.tui.widgets.painted import Painted
from parlour.tui.widgets.sizes import WIDE_FROM


class CoachPanel(Painted[Counsel]):
    """The coach's panel, or a tip. A step of the cursor does not paint it again."""

    PAPER = "panel"

    def __init__(self) -> None:
        super().__init__()
        self._last_block: Block = Space()
        self._last_key: object = None  # all that the last block was made from

    def on_hand_changed(self, message: HandChanged[Held]) -> None:
        counsel = message.hand.counsel if isinstance(message.hand, Held) else None
        if counsel != self.value:
            self.value = counsel
            self.repaint()
            if counsel and counsel.is_tip:
                self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """The rows of a tip. The stylesheet gives a panel its own."""
        return self._block(self.value, Size(width, 0)).height if self.value else 0

    def paint(self, canvas: Canvas, value: Counsel) -> None:
        block = self._block(value, canvas.size)
        if not value.is_tip or block.fits(canvas.size):  # else it is about to be given its rows
            block.paint(canvas, canvas.region)
        if value.is_past or not value.thought:
            canvas.erase(Region(1, 0, canvas.width - 1, 1), self.PAPER)
            state = pgettext("coach", "thinking…") if value.is_past else ""
            title = line(emphatic(pgettext("title", "Coach")), "  ", state, ink="soft")
            canvas.write(2, 0, clipped(title, canvas.width - 2))

    def _block(self, counsel: Counsel, room: Size) -> Block:
        """The panel laid out. It is kept, so that making the move does not wait for a layout."""
        key = (
            counsel._replace(is_past=False),
            room.width if counsel.is_tip else room,
            self.app.size,
            spoken(),
        )
        if key != self._last_key:
            self._last_key = key
            self._last_block = _laid_out(counsel, room, at_side=self.app.size.width >= WIDE_FROM)
        return self._last_block


def _laid_out(counsel: Counsel, room: Size, *, at_side: bool) -> Block:
    if not counsel.thought:
        return Space()
    # Late, to spare the first frame.
    from parlour.tui.mahjong.coach_strip import panel_strip, tip_strip
    from parlour.tui.mahjong.side_panel import side_panel

    if counsel.is_tip:
        return tip_strip(counsel, counsel.thought, room.width)
    return (side_panel if at_side else panel_strip)(counsel, counsel.thought, room)
