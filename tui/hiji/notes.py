"""Above the log of a large table: the race to the target and, on a vast one, help."""

from collections import Counter

from textual.geometry import Size

from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import COLOURS, FACES
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, gauge, line, shortened, width
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.table.view import BoardWidget
from parlour.tui.text.hiji import table as words
from parlour.tui.text.hiji.inline import SHADES, label
from parlour.tui.widgets.sizes import is_vast

NAMES = 10  # columns


class Notes(BoardWidget[Board]):
    PAPER = "panel"

    def show(self, value: Viewpoint[Board]) -> None:
        first = self.value is None
        super().show(value)
        if first:
            self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._rows(self.value, width)) if self.value else 0

    def paint(self, canvas: Canvas, value: Viewpoint[Board]) -> None:
        canvas.write_rows(2, 0, self._rows(value, canvas.width))

    def _rows(self, view: Viewpoint[Board], columns: int) -> list[Line]:
        board = view.board
        room = columns - 4
        sections: dict[str, list[Line]] = {}
        if board.is_match:
            sections[words.race_to(board.options.target)] = _race(view, room)
        if is_vast(self.app.size):
            fits: list[Line] = [*wrapped(words.what_fits(board), room), ()]
            sections[words.WHAT_FITS] = fits[:2]
            if not board.is_match:
                sections[words.ACTION_CARDS] = _effects()
            sections[words.THROWN] = _thrown(board)
        rows: list[Line] = []
        for title, body in sections.items():
            rule = Span(" " + "─" * (room - len(title) - 1), "line")
            rows += [(), [Span(title, "gold", bold=True), rule], *body]
        return rows


def _race(view: Viewpoint[Board], room: int) -> list[Line]:
    board = view.board
    length = room - NAMES - 5
    rows: list[Line] = []
    for seat in sorted(range(board.seats), key=lambda seat: -board.scores[seat]):
        score = board.scores[seat]
        name = Span(
            shortened(view.name(seat), NAMES - 1), "gold" if seat == view.viewer else "text"
        )
        bar = gauge(length * score // board.options.target, length)
        rows.append(line(name, " " * (NAMES - width([name])), bar, f"{score:5}"))
    return rows


def _effects() -> list[Line]:
    return [
        line(Span(f"{face:<5}", bold=True), effect, ink="soft")
        for face, effect in words.EFFECTS.items()
    ]


def _thrown(board: Board) -> list[Line]:
    """How many of each coloured card lie among the discards."""
    thrown = Counter(board.thrown)
    rows: list[Line] = [line(" ", *(f"{label('R' + face):>3}" for face in FACES), ink="soft")]
    for colour in COLOURS:
        letter = colour[0].upper()
        ink = SHADES[colour].text
        counts = (thrown[letter + face] for face in FACES)
        cells = [Span(f"{n:3}", ink, bold=True) if n else Span("  .", "line") for n in counts]
        rows.append(line(Span(letter, ink, bold=True), cells))
    return rows
