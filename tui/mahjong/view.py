"""The widgets that put MahJong on a screen."""

from functools import partial

from textual.geometry import Region, Size

from parlour.core.game.protocols import Event
from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import Tile
from parlour.tui.mahjong.all_hands import AllHands
from parlour.tui.mahjong.art import FLAT, LIT, SMALL, paint_tile
from parlour.tui.mahjong.coach_panel import CoachPanel
from parlour.tui.mahjong.felt import Felt
from parlour.tui.mahjong.hand import Held, TileHand, held_at_rest
from parlour.tui.mahjong.report import MahJongReport
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line
from parlour.tui.table.log import GameLog
from parlour.tui.table.messages import BoardChanged, HandChanged
from parlour.tui.table.motion import MIDDLE, Flight
from parlour.tui.table.view import GameView
from parlour.tui.text.mahjong import table as words
from parlour.tui.text.mahjong.log import narrate
from parlour.tui.widgets.sizes import WIDE_FROM, is_vast

SQUARE_WINDOW = Size(100, 30)  # the smallest that has a square table
SQUARE_OVER_LOG = 32  # rows, from which a square table has room for the log beneath it
PANEL_WIDTH = 52  # at the side, which takes a whole hand of small tiles
BESIDE_PANEL = 86  # the columns that it leaves for a square table and the hand
ROOMY_BESIDE_PANEL = Size(152, 36)  # the window from which the hand there has larger tiles


class MahJongView(GameView[Board]):
    """The felt, the coach's panel, the log and the hand, with all hands as a cover over them."""

    report = MahJongReport()

    def __init__(self) -> None:
        self._every_hand = AllHands()
        log = GameLog(narrate)
        self._panel = CoachPanel()
        super().__init__([Felt(log), self._panel, log], TileHand(), self._every_hand)
        self._live = False
        self._ended = False
        self._has_words = False  # the log holds a lesson's or a review's words
        self._wordy = False  # it has held some, and keeps its room so that the table does not jump
        self._surely_square = False  # so the table's centre counts the wall
        self._arrange()

    def summary(self, board: Board) -> Line:
        in_centre = self._surely_square and not self._every_hand.display
        return words.summary(board, brief=self.app.on_a_phone, with_wall=not in_centre)

    def on_resize(self) -> None:
        self._arrange()
        self.call_after_refresh(self._fit_all_hands)
        self.call_after_refresh(self._place_tip)

    def on_board_changed(self, message: BoardChanged[Board]) -> None:
        self._live = message.live
        self._has_words = bool(message.guidance or message.comment)
        self._wordy = self._has_words or (self._wordy and not message.opens)
        self._arrange()

    def on_hand_changed(self, message: HandChanged[Held]) -> None:
        """Open or close the coach's panel. Behind a curtain it is empty, and keeps its place."""
        counsel = message.hand.counsel if isinstance(message.hand, Held) else None
        is_tip = bool(counsel and counsel.is_tip)
        self.set_class(is_tip, "-tipped")
        self._place_tip()
        if isinstance(message.hand, Held):
            coached = counsel is not None and not is_tip
            if coached != self.has_class("-coached"):  # the table is laid out afresh anyway
                self._wordy = self._has_words
            self.set_class(coached, "-coached")
            self._arrange()

    def _place_tip(self) -> None:
        """Lay a tip over the foot of the table, just above the hand."""
        self._panel.styles.offset = 0, -self.hand.size.height if self.has_class("-tipped") else 0

    def _arrange(self) -> None:
        """Size the side panel, and put the log in the square's corner if it belongs there."""
        window = self.app.size
        coached = self.has_class("-coached")
        beside = coached and window.width >= WIDE_FROM and not is_vast(window)
        self.set_class(beside, "-beside")
        self.set_class(
            beside and window.region.contains_region(ROOMY_BESIDE_PANEL.region), "-roomy"
        )
        self._panel.styles.width = min(PANEL_WIDTH, window.width - BESIDE_PANEL) if beside else None
        is_square = window.region.contains_region(SQUARE_WINDOW.region)
        has_corner = window.height < SQUARE_OVER_LOG if beside else not is_vast(window)
        cornered = is_square and has_corner and not self._wordy
        self.set_class(cornered, "-cornered")
        self._surely_square = cornered or is_vast(window) or (beside and not has_corner)

    def show_all_hands(self, shown: bool, *, ended: bool) -> None:
        super().show_all_hands(shown, ended=ended)
        self._ended = ended
        self._fit_all_hands()

    def _fit_all_hands(self) -> None:
        """Size the cover. During play one's own hand stays in view beneath, except on a phone."""
        whole = self._ended or not self._live or self.app.on_a_phone
        self.hand.visible = not (whole and self._every_hand.display)
        self._every_hand.with_own_hand = whole
        if self._every_hand.display:
            self._every_hand.styles.height = self.size.height - (
                0 if whole else self.hand.size.height
            )

    def flight(self, event: Event) -> Flight | None:
        if not isinstance(event, ev.Discarded | ev.Claimed):
            return None
        paint = partial(_paint_flying, event.tile)
        if isinstance(event, ev.Discarded):
            return Flight(("seat", event.seat), ("river", event.seat), SMALL, paint)
        return Flight(("river", event.source), ("seat", event.seat), SMALL, paint)

    def dealt_to(self, event: Event, seat: int) -> Flight | None:
        is_deal = isinstance(event, ev.Dealt)
        return Flight(MIDDLE, ("seat", seat), FLAT, _paint_face_down) if is_deal else None

    def hand_at_rest(self, board: Board) -> Held:
        return held_at_rest(board)


def _paint_flying(tile: Tile, canvas: Canvas, x: int, y: int) -> None:
    paint_tile(canvas, Region(x, y, *SMALL), tile, LIT)


def _paint_face_down(canvas: Canvas, x: int, y: int) -> None:
    canvas.fill(Region(x, y, *FLAT), "jade")
    canvas.put(x, y + 1, "==" if canvas.ascii else "▄▄", "ivory")
