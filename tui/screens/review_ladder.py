"""The head of a review: what the player lost a hand, on a ladder with each level of bot."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual.geometry import Region, Size

from parlour.core.practice.levels import Levels, Lost
from parlour.core.practice.standing import Standing
from parlour.styles.palette import Tone
from parlour.tui.language import pgettext
from parlour.tui.paint.blocks import (
    Block,
    Box,
    Space,
    Stack,
    Text,
    first_that_fits,
    packed,
    paragraph,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, aligned, line, separated, shortened
from parlour.tui.table.frames import paint_panel
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text import standing as words
from parlour.tui.text.labels import level_label

NAME = 12  # the most columns of a name
GAP = 2  # between two columns
LONGEST_BAR = 40
PADDING = 2  # from the frame to what it holds, with the frame's own cell


class Rung(NamedTuple):
    """The player or a level of bot, with what they lose a hand."""

    name: str
    lost: Lost
    own: bool = False

    @property
    def total(self) -> float:
        return sum(self.lost.values())


class Ladder(NamedTuple):
    """All that the head of a review shows."""

    game: str
    name: str
    standing: Standing
    levels: Levels
    sign: str  # what follows a figure
    ready: bool  # False while the coach is at work, and the player has no figures yet

    def block(self, room: Size) -> Block:
        """The fullest form that fits in a frame of this size, or an empty block."""
        inside = Size(room.width - 2 * PADDING, room.height - 2)
        return first_that_fits(inside, self._forms(inside.width))

    def paint(self, canvas: Canvas, block: Block) -> int:
        """Paint a form in its frame, at the top. Returns the rows that it took."""
        if not block.height:
            return 0
        area = Region(0, 0, canvas.width, block.height + 2)
        note = words.length(self.game, self.standing.hands)
        inside = paint_panel(canvas, area, words.title(self.game), note)
        block.paint(canvas, inside.shrink((0, PADDING - 1, 0, PADDING - 1)))
        return area.height

    def _forms(self, columns: int) -> Iterator[Block]:
        own = Rung(shortened(self.name, NAME), self.standing.lost_a_hand, own=True)

        bots = [Rung(words.bot(level), lost) for level, lost in self.levels.lost.items()]
        rungs = sorted([own, *bots], key=lambda rung: rung.total)
        remarks = self._remarks(columns)
        # No form shows the bots' figures without saying that they are for another table.
        caveat: Block = Space()
        if not self.levels.comparable:
            caveat = paragraph(line(words.other_table(), ink="soft"), columns)
        table = self._table(rungs, list(own.lost), columns)
        yield Stack(table, remarks, gap=1)
        yield Stack(table, remarks)
        kinds = [self._own_kind(kind) for kind in own.lost]
        yield Stack(self._table(rungs, [], columns), Text(*packed(kinds, columns)), remarks)
        figures = Text(*packed([self._total(own), *kinds], columns))
        levels = [Rung(level_label(level), lost) for level, lost in self.levels.lost.items()]
        label = line(pgettext("before the levels' figures", "Bots:"), ink="soft")
        others = Text(*packed([label, *map(self._total, reversed(levels))], columns))
        yield Stack(figures, others, remarks)
        yield Stack(figures, others, caveat)
        yield figures
        yield Space()

    def _remarks(self, columns: int) -> Block:
        """What to work on and any cautions, in one row if they fit and else each in its own."""
        sentences = [line(words.verdict(self.standing))] if self.standing.weakest else []
        cautions = words.cautions(self.game, self.standing, self.levels)
        sentences += [line(each, ink="soft") for each in cautions]
        apart = Stack(*(paragraph(each, columns) for each in sentences))
        together = paragraph(separated(sentences, " "), columns)
        # An empty row keeps the place of the verdict, so that nothing moves when that comes.
        return Box(together if together.height < apart.height else apart, height=1)

    def _table(self, rungs: Sequence[Rung], kinds: Sequence[str], columns: int) -> Block:
        """A row for each rung: a figure and a bar for its total, and then for each kind."""
        names = max(cell_count(rung.name) for rung in rungs) + 2
        figures = max(cell_count(self._figure(rung.total, own=rung.own)) for rung in rungs)
        heads = [words.in_all(), *map(words.kind_name, kinds)]
        spare = columns - names - GAP * len(heads)
        least = max(figures + 3, *map(cell_count, heads))
        each = max(min(spare // (len(heads) + 1), figures + LONGEST_BAR // 2), least)
        first = max(min(spare - each * len(kinds), figures + LONGEST_BAR), least)
        most = max(rung.total for rung in rungs)
        most_of_a_kind = max((rung.lost[kind] for rung in rungs for kind in kinds), default=0)

        def cell(rung: Rung, points: float, scale: float, room: int, ink: Tone) -> Line:
            longest = room - figures - 1
            bar = "━" * math.ceil(longest * (points / scale)) if round(points, 1) else ""
            figure = aligned(self._figure(points, own=rung.own), figures, "right")
            return line(
                Span(f"{' ' * GAP}{figure} ", ink if rung.own else "text", rung.own),
                Span(aligned(bar, longest), ink),
            )

        rows: list[Block] = []
        if kinds:
            head = [Span(" " * (names + GAP) + aligned(heads[0], first), "soft")]
            for kind, name in zip(kinds, heads[1:], strict=True):
                weak = kind == self.standing.weakest
                head.append(Span(" " * GAP + aligned(name, each), _ink(weak, "soft"), weak))
            rows.append(Text(head))
        for rung in rungs:
            ink: Tone = "gold" if rung.own else "jade"
            name = aligned(f"{'•' if rung.own else ' '} {rung.name}", names)
            spans = [Span(name, "gold" if rung.own else "text", rung.own)]
            spans += cell(rung, rung.total, most, first, ink)
            for kind in kinds:
                weak = rung.own and kind == self.standing.weakest
                spans += cell(rung, rung.lost[kind], most_of_a_kind, each, _ink(weak, ink))
            rows.append(Box(Text(spans), paper="tray" if rung.own else None))
        return Stack(*rows)

    def _total(self, rung: Rung) -> Line:
        ink: Tone = "gold" if rung.own else "soft"
        return line(f"{rung.name} {self._figure(rung.total, own=rung.own)}", ink=ink, bold=rung.own)

    def _own_kind(self, kind: str) -> Line:
        weak = kind == self.standing.weakest
        figure = self._figure(self.standing.lost_a_hand[kind], own=True)
        return line(f"{words.kind_name(kind)} {figure}", ink=_ink(weak, "text"), bold=weak)

    def _figure(self, points: float, *, own: bool) -> str:
        return "…" if own and not self.ready else f"{points:.1f}{self.sign}"


def _ink(weakest: bool, otherwise: Tone) -> Tone:
    return "red-text" if weakest else otherwise
