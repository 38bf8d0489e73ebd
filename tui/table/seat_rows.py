"""The panel of seats under a verdict: for each, a face, a name with its scores, and a hand."""

from collections.abc import Callable, Iterable, Sequence

from textual.geometry import Size

from parlour.core.play.viewpoint import AnyViewpoint
from parlour.tui.paint.blocks import Block, Box, Clipped, Fill, Row, Space, Stack, Text, level
from parlour.tui.paint.text import Line, clipped, emphatic, line, separated, width
from parlour.tui.table.portrait import (
    LARGE_PORTRAIT,
    PORTRAIT,
    SMALL_PORTRAIT,
    Mood,
    large_portrait,
    portrait,
    small_portrait,
)
from parlour.tui.table.rivalry import rivalry_line
from parlour.tui.table.verdict import ScoreColumns
from parlour.tui.text.scores import Terms

NOTE_WIDTH = 14  # columns, at the least, for what is said under a name
_FACES = {LARGE_PORTRAIT: large_portrait, PORTRAIT: portrait, SMALL_PORTRAIT: small_portrait}


def face_beside(piece: Size) -> Size:
    """The size of portrait that suits cards or tiles of this size."""
    return LARGE_PORTRAIT if piece.height > LARGE_PORTRAIT.height else PORTRAIT


class SeatRows:
    """The maker of one form of the panel, `room` columns wide. `face` is a portrait's size.

    The names give way to leave `spare` columns beside them.
    """

    def __init__(
        self,
        view: AnyViewpoint,
        terms: Terms,
        moods: Callable[[int], Mood],
        room: int,
        *,
        face: Size = SMALL_PORTRAIT,
        scored: bool = True,
        spare: int = 0,
        table_points: Sequence[float] | None = None,
    ) -> None:
        self._view = view
        self._moods = moods
        self._face_size = face
        self._margin = 2 if room >= 90 else 1
        self.inside = room - 2 * self._margin
        self._face_room = face.width + 1
        rest = self.inside - self._face_room
        self._scores = ScoreColumns(view, terms, rest - spare, table_points, scored=scored)
        self._name_room = max(self._scores.width, NOTE_WIDTH if face.height > 1 else 0)
        self.beside = rest - self._name_room - 1  # the columns for a hand

    def with_hand(self, seat: int, hand: Block, *notes: str, end: Line = ()) -> Block:
        """A seat beside its hand. As many notes go under the name as the height allows."""
        height = max(hand.height, self._face_size.height)
        room = self._name_room
        said = (note for note in (*notes, self._record(seat, room)) if note)
        under = [clipped(line(note, ink="soft"), room) for note in said][: height - 1]
        name = Box(Stack(self._scores.row_of(seat), Text(*under)), width=room)
        who = level(self._face(seat, self._face_size), name)
        return Row(level(who, hand, gap=1), Fill(), Box(Text(end), top=(height - 1) // 2))

    def with_words(self, seat: int, words: Line = ()) -> Block:
        """A seat on one row, with some words and, if there is room, the record against it."""
        record = line(self._record(seat, self.beside - width(words) - 3), ink="soft")
        said = separated(filter(width, (words, record)), "   ")
        name = Row(
            self._face(seat, SMALL_PORTRAIT), Box(self._scores.row_of(seat), width=self._name_room)
        )
        return Row(name, Box(Clipped(said), left=1))

    def panel(
        self, rows: Iterable[Block], title: str = "", end: str = "", *, gap: int = 0, edge: int = 0
    ) -> Block:
        """The rows on a panel, under any heads. `edge` is the blank rows at its top and foot."""
        head: Block = Space()
        if title or self._scores.has_heads:
            heads = Box(self._scores.row_of_heads(), left=self._face_room)
            named: Block = Clipped(emphatic(title))
            named = (
                Row(heads, Box(named, left=int(bool(title)))) if self._scores.has_heads else named
            )
            head = Row(named, Text(line(end, ink="soft")))
        body = Stack(*([head] if head.height else []), *rows, gap=gap)
        margin = self._margin
        return Box(body, left=margin, right=margin, top=edge, bottom=edge, paper="panel")

    def _face(self, seat: int, size: Size) -> Block:
        face = _FACES[size](self._view.players[seat], self._moods(seat), self._view.name(seat))
        return Box(face, left=(self._face_size.width - size.width) // 2, width=self._face_room)

    def _record(self, seat: int, room: int) -> str:
        """How the reader has fared against this seat, if it is a bot and the words fit."""
        player = self._view.players[seat]
        words = rivalry_line(self._view.rivalries.get(player.name)) if player.is_bot else ""
        return words if width(line(words)) <= room else ""
