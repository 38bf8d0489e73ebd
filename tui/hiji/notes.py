"""Above the log of a large table: the race to the target and, on a vast one, help."""

from collections import Counter

from textual.geometry import Size

from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import COLOURS, FACES, Card
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.language import (
    Lazy,
    lazy,
    pgettext,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, aligned, gauge, line, shortened, width
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.table.view import BoardWidget
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.hiji import table as words
from parlour.tui.text.hiji.inline import SHADES, colour_label, label
from parlour.tui.widgets.sizes import is_vast

NAMES = 10  # columns
COLOUR = 3  # the columns of a colour's name
FACE = 5  # the columns of an action card's label
_EFFECTS: dict[Card, Lazy] = {
    "Rskip": lazy("The next player loses a turn."),
    "Rrev": lazy("Play changes direction."),
    "R+2": lazy("The next owes two, or passes it on."),
    "W": lazy("You name the colour."),
    "W+4": lazy("A wild, and the next takes four."),
}


class Notes(BoardWidget[Board]):
    """The panel of notes, which is as tall as what it has to say."""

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
        sections: dict[str, list[Line]] = {}  # by their titles
        if board.is_match:
            race = pgettext("title", "Race to {target}").format(target=board.options.target)
            sections[race] = _race(view, room)
        if is_vast(self.app.size):
            fits: list[Line] = [*wrapped(words.what_fits(board), room), ()]
            sections[pgettext("title", "What fits")] = fits[:2]
            if not board.is_match:
                sections[pgettext("title", "Action cards")] = _effects(room)
            sections[pgettext("title", "Thrown since the shuffle")] = _thrown(board)
        rows: list[Line] = []
        for title, body in sections.items():
            rule = Span(" " + "─" * (room - cell_count(title) - 1), "line")
            rows += [(), [Span(title, "gold", bold=True), rule], *body]
        return rows


def _race(view: Viewpoint[Board], room: int) -> list[Line]:
    """A bar for each player's way to the target, the leader's first."""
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


def _effects(room: int) -> list[Line]:
    """What each action card does."""
    rows: list[Line] = []
    for card, effect in _EFFECTS.items():
        face = Span(aligned(label(card, long=True), FACE), bold=True)
        rows += wrapped(line(face, str(effect), ink="soft"), room, indent=FACE)
    return rows


def _thrown(board: Board) -> list[Line]:
    """How many of each coloured card lie among the discards."""
    thrown = Counter(board.thrown)
    heads = (aligned(label(f"R{face}"), 3, "right") for face in FACES)
    rows: list[Line] = [line(" " * COLOUR, *heads, ink="soft")]
    for colour in COLOURS:
        letter = colour[0].upper()
        ink = SHADES[colour].text
        counts = (thrown[letter + face] for face in FACES)
        cells = [Span(f"{n:3}", ink, bold=True) if n else Span("  .", "line") for n in counts]
        name = Span(aligned(colour_label(colour, COLOUR), COLOUR), ink, bold=True)
        rows.append(line(name, cells))
    return rows
