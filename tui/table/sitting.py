"""The tally of the sitting, at the end of a game: each player's wins and points at this table."""

from collections.abc import Callable, Iterable, Iterator

from parlour.core.play.sitting import Score
from parlour.core.play.viewpoint import AnyViewpoint
from parlour.tui.language import pgettext
from parlour.tui.paint.blocks import (
    Block,
    Box,
    Clipped,
    Fill,
    Form,
    Row,
    Space,
    Stack,
    Text,
    centred,
    packed,
)
from parlour.tui.paint.text import (
    Span,
    aligned,
    clipped,
    emphatic,
    filled,
    line,
    separated,
    shortened,
)
from parlour.tui.terminal.cells import cell_count

MOST_STARS = 5
WIDEST_TABLE = 90  # columns, from which the tally would be hard to read across
BRIEF_NAME = 10  # cells


def with_sitting(
    view: AnyViewpoint, span: int, panels: Callable[[int], Iterable[Form]]
) -> Iterator[Form]:
    """Each form of a panel, with the tally beside it or under it, all `span` columns wide.

    `panels` gives the forms for a width. The tally is as brief as it must be.
    """
    below = [Form(0, Space())]
    if view.sitting:
        tally = sitting_table(view)
        below = [
            Form(5, Box(Box(tally, paper="panel"), top=1)),
            Form(7, Box(tally, paper="panel")),
            *(
                Form(loss, Box(sitting_in_brief(view, span - 2, rows=rows), left=1, paper="panel"))
                for loss, rows in ((11, 4), (35, 3), (40, 2), (45, 1))
            ),
        ]
        if span >= 2 * tally.width + 10:
            yield from _beside(view, span, panels)
        if span >= WIDEST_TABLE:
            below = below[2:]
    for loss, panel in panels(span):
        for more, block in below:
            yield Form(loss + more, centred(Box(Stack(panel, block), width=span)))


def _beside(
    view: AnyViewpoint, span: int, panels: Callable[[int], Iterable[Form]]
) -> Iterator[Form]:
    tight, airy = sitting_table(view), sitting_table(view, gap=1)
    across = max(tight.width, span // 4)
    for loss, panel in panels(span - across - 1):
        tally = Box(airy, top=1) if airy.height + 2 <= panel.height else tight
        height = max(panel.height, tally.height)
        left = Box(panel, width=span - across - 1, height=height, paper="panel")
        right = Box(tally, width=across, height=height, paper="panel")
        yield Form(loss, centred(Stack(Row(left, right, gap=1))))


def sitting_in_brief(view: AnyViewpoint, room: int, *, rows: int) -> Block:
    """The tally in a few rows of words, the leader first. It is empty if there is no tally."""
    if not view.sitting:
        return Space()
    entries = (
        filled(
            pgettext("wins and points in a sitting", "{name} {wins} ({points})"),
            "soft",
            name=Span(shortened(view.name(seat), BRIEF_NAME), bold=seat == view.you),
            wins=emphatic(f"★{score.wins}"),
            points=score.points,
        )
        for seat, score in _ranked(view)
    )
    lines = packed([emphatic(pgettext("before a tally", "This sitting:")), *entries], room)
    last = separated(lines[rows - 1 :], "  ")
    return Text(*lines[: rows - 1], *([clipped(last, room)] if last else []))


def sitting_table(view: AnyViewpoint, gap: int = 0) -> Block:
    """A row for each player under the heads of the columns. The reader's is raised."""
    ranked = _ranked(view)
    heads = pgettext("column", "wins"), pgettext("column", "points")
    rooms = [
        max(cell_count(head), *(len(str(figure)) for figure in figures)) + 2
        for head, figures in zip(
            heads, zip(*((s.wins, s.points) for _, s in ranked), strict=True), strict=True
        )
    ]

    def figures(*cells: object) -> str:
        return "".join(aligned(str(c), room, "right") for c, room in zip(cells, rooms, strict=True))

    title = Text(emphatic(pgettext("title", "This sitting")))
    rows = [Box(Row(title, Fill(), Text(line(figures(*heads), ink="soft"))), left=1, right=1)]
    names = min(max(map(cell_count, view.names)), BRIEF_NAME)
    for seat, score in ranked:
        own = seat == view.you
        name = Text(line(aligned(shortened(view.name(seat), names), names + 1), bold=own))
        stars = Clipped(emphatic("★" * min(score.wins, MOST_STARS)))
        counts = Text(line(figures(score.wins, score.points), bold=own))
        row = Row(name, Box(stars, width=MOST_STARS), counts)
        rows.append(Box(row, left=1, right=1, paper="raised" if own else None))
    return Stack(*rows, gap=gap)


def _ranked(view: AnyViewpoint) -> list[tuple[int, Score]]:
    scores = view.sitting.scores if view.sitting else ()
    return sorted(enumerate(scores), key=lambda each: (-each[1].wins, -each[1].points))
