"""The widget that shows the coach: at the side of the table, or as a strip across it."""

from textual.geometry import Size

from parlour.tui.language import pgettext
from parlour.tui.mahjong.counsel import Counsel
from parlour.tui.mahjong.hand import Held
from parlour.tui.paint.blocks import Block, Box, Text
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import emphatic
from parlour.tui.table.messages import HandChanged
from parlour.tui.widgets.painted import Painted
from parlour.tui.widgets.sizes import WIDE_FROM


class CoachPanel(Painted[Counsel]):
    """The coach's panel, or a tip. A step of the cursor does not paint it again."""

    PAPER = "panel"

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

    def _block(self, counsel: Counsel, room: Size) -> Block:
        if not counsel.thought:
            return Box(Text(emphatic(pgettext("title", "Coach"))), left=2)
        # Late, to spare the first frame.
        from parlour.tui.mahjong.coach_strip import panel_strip, tip_strip
        from parlour.tui.mahjong.side_panel import side_panel

        if counsel.is_tip:
            return tip_strip(counsel, counsel.thought, room.width)
        form = side_panel if self.app.size.width >= WIDE_FROM else panel_strip
        return form(counsel, counsel.thought, room)
