"""One mistake: the hand as it was, the move that was made and the coach's, with their reasons."""

from collections.abc import Sequence

from textual.geometry import Offset, Region

from parlour.core.game.advice import Advice
from parlour.core.game.protocols import AnyBoard, Move
from parlour.core.practice.review import Decision
from parlour.tui.language import _, pgettext
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, aligned, clipped, filled, line, width
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.table.report import Piece, Report, Spacing
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text import review as words
from parlour.tui.text.phrases import worded
from parlour.tui.text.standing import kind_name

LABEL = 10  # the fewest columns that say when it was
LOSS = 7  # the columns that say what it cost
AIRY_ROWS = 3  # more rows of pieces are closed up, to leave room for the reasons
REASONS = 60  # the least that the reasons need beside the pieces


class MistakePicture:
    """A mistake laid out for so many columns. A `roomy` one may have the largest pieces."""

    def __init__(
        self,
        mistake: Decision,
        board: AnyBoard,
        report: Report[AnyBoard],
        name: str,
        columns: int,
        *,
        roomy: bool,
    ) -> None:
        self._mistake = mistake
        self._report = report
        self._title = report.title(board.result()) if board.is_match else ""
        self._number = _("move {number}").format(number=mistake.number)
        self._label_room = max(LABEL, cell_count(self._title) + 1, cell_count(self._number) + 1)
        self._pieces = report.pieces(board, mistake.made.move, mistake.best.move)
        self._narrow = columns < 60  # the label and the loss then have a row of their own
        self._left = 0 if self._narrow else self._label_room
        room = columns if self._narrow else columns - self._label_room - LOSS
        self._spacing, self._corners = _arrange(self._pieces, report.SPACINGS[not roomy :], room)
        size = self._spacing.size
        pieces_end = self._left + max(corner.x for corner in self._corners) + size.width
        pieces_rows = self._narrow + self._corners[-1].y + size.height + 1
        after = max(cell_count(self._pieces[-1].caption) + 2, 3)  # it may stand to the right
        beside = max(pieces_end + after, min(columns * 44 // 100, 96))
        if columns - beside - LOSS >= REASONS:
            self._words = Offset(beside, int(size.height > 2))
        else:
            self._words = Offset(0, pieces_rows)
        room = columns - self._words.x - LOSS * (self._words.y < pieces_rows)
        self._reasons = [
            row
            for chip, each in zip(_chips(name), (mistake.made, mistake.best), strict=True)
            for row in wrapped(
                line(chip, " ", _reasoned(each)),
                room,
                indent=1 if self._narrow else cell_count(chip.text) + 1,
            )
        ]
        # Its kind stands before the loss, unless the pieces or the reasons are in the way.
        self._top_row_end = self._label_room * 2 if self._narrow else pieces_end
        if not self._words.y:
            self._top_row_end = self._words.x + width(self._reasons[0])
        self.height = max(pieces_rows, self._words.y + len(self._reasons))

    def paint(self, canvas: Canvas, area: Region) -> None:
        when = [self._title, self._number]
        first, second = when if self._title else reversed(when)
        end = canvas.put(area.x, area.y, first, bold=True)
        canvas.put(*((end + 2, area.y) if self._narrow else (area.x, area.y + 1)), second, "soft")
        self._paint_loss(canvas, area, self._top_row_end)
        origin = area.offset + Offset(self._left, self._narrow)
        for index, (piece, corner) in enumerate(zip(self._pieces, self._corners, strict=True)):
            spot = Region(*(origin + corner), *self._spacing.size)
            self._report.paint_piece(canvas, spot, piece, not self._spacing.gap and index % 2 == 1)
            _paint_under(canvas, spot, piece, area.right)
        x, y = area.offset + self._words
        canvas.write_rows(x, y, self._reasons)

    def paint_in_a_row(self, canvas: Canvas, area: Region) -> None:
        """Write the mistake in one row, where there is no room for its picture."""
        label = self._title or self._number
        canvas.put(area.x, area.y, label, "soft")
        moves = line(
            Span(f"{words.PLAYED_MARK} {worded(self._mistake.made.name)}  ", "red-text"),
            Span(f"{words.ADVISED_MARK} {worded(self._mistake.best.name)}", "green-text"),
        )
        shown = moves[:1] if self._narrow else moves
        shown = clipped(shown, area.width - self._label_room - LOSS)
        canvas.write(area.x + self._label_room, area.y, shown)
        self._paint_loss(canvas, area, self._label_room + width(shown))

    def _paint_loss(self, canvas: Canvas, area: Region, taken: int) -> None:
        """Write what it cost, after its kind if the columns that are taken leave room for that."""
        made = self._mistake.made
        loss = line(words.loss(made.loss, self._report.TERMS), ink="red-text", bold=True)
        with_kind = line(Span(f"{kind_name(made.kind)}  ", "soft"), loss)
        has_room = taken + width(with_kind) < area.width
        canvas.write_to(area.right, area.y, with_kind if has_room else loss)


def _chips(name: str) -> tuple[Span, Span]:
    """Two labels of one width, for the player's move and the coach's."""
    coach = pgettext("whose move", "Coach")
    player = name if cell_count(name) <= cell_count(coach) else pgettext("whose move", "Chose")
    room = max(cell_count(coach), cell_count(player))
    return (
        Span(f" {words.PLAYED_MARK} {aligned(player, room)} ", "ink", True, "blush"),
        Span(f" {words.ADVISED_MARK} {aligned(coach, room)} ", "ink", True, "mint"),
    )


def _reasoned(advice: Advice[Move]) -> Line:
    """A move in bold, with its reason."""
    move = Span(worded(advice.name), bold=True)
    return filled(_("{move}: {reason}"), move=move, reason=worded(advice.reason))


def _paint_under(canvas: Canvas, spot: Region, piece: Piece, right: int) -> None:
    """Paint a piece's marks, and its caption if that ends by this column."""
    played = Span(words.PLAYED_MARK if piece.played else "", "red-text", bold=True)
    advised = Span(words.ADVISED_MARK if piece.advised else "", "green-text", bold=True)
    canvas.centre(spot.bottom, [played, advised], spot)
    x = spot.right + 1 if piece.played or piece.advised else spot.x
    if x + cell_count(piece.caption) <= right:
        canvas.put(x, spot.bottom, piece.caption, "soft")


def _arrange(
    pieces: Sequence[Piece], spacings: Sequence[Spacing], room: int
) -> tuple[Spacing, list[Offset]]:
    """The pieces' size and corners: the largest that fit one row, or the smallest in several."""
    for spacing in spacings:
        (columns, rows), gap = spacing
        corners = [Offset(0, 0)]
        for piece in pieces[1:]:
            corner = corners[-1] + Offset(columns + gap + piece.apart, 0)
            corners.append(corner if corner.x + columns <= room else Offset(0, corner.y + rows + 1))
        if not corners[-1].y:
            break
    return spacing, _closed_up(pieces, corners)


def _closed_up(pieces: Sequence[Piece], corners: list[Offset]) -> list[Offset]:
    """The corners of a hand of many rows, without the line under each row that has no mark."""
    tops = {corner.y for corner in corners}
    if len(tops) <= AIRY_ROWS:
        return corners
    placed = zip(pieces, corners, strict=True)
    bare = tops - {at.y for piece, at in placed if piece.played or piece.advised or piece.caption}
    return [Offset(x, y - sum(top < y for top in bare)) for x, y in corners]
