"""Every hand, face up: with the fan and the payments at the end, or for a look during play."""

from collections.abc import Sequence

from textual.geometry import Region, Size

from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.rulesets.fan.count import FAN
from parlour.core.mahjong.rulesets.win import Awarded
from parlour.core.mahjong.tiles import HAND_SIZE, in_order
from parlour.styles.palette import Tone
from parlour.tui.mahjong.art import (
    BRIEF,
    FLAT,
    STANDING,
    TALL,
    paint_melds,
    paint_tile,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Span, clipped, line
from parlour.tui.table.story import Story
from parlour.tui.table.verdict import NAMES, SCORES, paint_score, paint_score_heads, paint_verdict
from parlour.tui.terminal.cells import cell_count
from parlour.tui.widgets.painted import Painted

TILES = HAND_SIZE + 1
FAN_WIDTH = 78


class Showdown(Painted[Story]):
    def paint(self, canvas: Canvas, value: Story) -> None:
        board: Board = value.board
        seats = sorted(range(board.seats), key=lambda seat: -board.scores[seat])
        if not board.ended:
            canvas.centre(0, value.log[-1] if value.log else ())
            _paint_hands(canvas, 2, value, [s for s in range(board.seats) if s != value.viewer])
        elif board.win and board.scored:
            y = _paint_win(canvas, value, board.win, board.scored)
            _paint_hands(canvas, y, value, seats)
        else:
            y = paint_verdict(
                canvas, value.verdict, line("The wall ran out."), happy=value.active is not None
            )
            _paint_hands(canvas, y, value, seats)


def _paint_win(canvas: Canvas, story: Story, win: ev.Won, scored: ev.Scored) -> int:
    """The headline, the hand in its sets, and the fan. Returns the first free row."""
    board: Board = story.board
    roomy = canvas.width >= 124 and canvas.height >= 30 + len(scored.fan)
    y = paint_verdict(canvas, story.verdict, story.last_word, slim=not roomy)
    crowded = y + STANDING.height + len(scored.fan) + board.seats + 2 > canvas.height
    size, melds = TALL if roomy else FLAT if crowded else STANDING, board.melds[win.seat]
    sets = [*(meld.tiles for meld in melds), *scored.groups]
    tiles, gaps = size.width * sum(map(len, sets)), len(sets) - 1
    gap = 2 if tiles + 2 * gaps < canvas.width else 1
    x = (canvas.width - tiles - gap * gaps) // 2
    for meld in melds:
        paint_melds(canvas, x, y, [meld], size)
        x += size.width * len(meld.tiles) + gap
    marked = False
    for group in scored.groups:
        for index, tile in enumerate(group):
            winning = tile == win.tile and not marked
            paint_tile(
                canvas,
                Region(x, y, *size),
                tile,
                "lit" if winning else "bone" if index % 2 else "ivory",
            )
            if winning:
                canvas.put(x + size.width // 2 - 1, y + size.height, "▲▲", "gold")
            x, marked = x + size.width, marked or winning
        x += gap
    y += size.height + 1
    return _paint_fan(canvas, y, scored.fan, canvas.height - y - board.seats - 1) + roomy


def _paint_fan(canvas: Canvas, y: int, fan: Sequence[Awarded], room: int) -> int:
    """Each with its meaning, or if there are too many, two to a row without."""
    left, columns = (canvas.width - FAN_WIDTH) // 2, 1 if len(fan) <= room else 2
    for place, awarded in enumerate(fan):
        row, x = y + place // columns, left + place % columns * FAN_WIDTH // 2
        times = f" ×{awarded.count}" if awarded.count > 1 else ""
        canvas.put(x, row, f"{awarded.points * awarded.count:>3}", "gold", bold=True)
        canvas.write(x + 4, row, clipped([Span(awarded.name + times, bold=True)], 30))
        if columns == 1 and awarded.name in FAN:
            canvas.put(x + 35, row, FAN[awarded.name].meaning, "soft")
    y += -(-len(fan) // columns)
    total = f" {sum(awarded.points * awarded.count for awarded in fan)} fan "
    canvas.put(canvas.put(left, y, "─" * 3, "line"), y, total.ljust(FAN_WIDTH - 3, "─"), "line")
    canvas.put(left + 3, y, total, "gold", bold=True)
    return y + 1


def _paint_hands(canvas: Canvas, y: int, story: Story, seats: list[int]) -> None:
    """A row for each seat, with tiles as large as there is room for."""
    board: Board = story.board
    margin, room = NAMES + (SCORES if board.ended else 0), canvas.height - y
    shown = [seat for seat in seats if seat != board.hand_winner]

    def rows(size: Size, gap: int) -> int:
        return len(shown) * size.height + len(seats) - len(shown) + gap * (len(seats) - 1)

    def width(size: Size) -> int:
        return margin + TILES * (size.width + 1) + 2

    layouts = (STANDING, 1), (FLAT, 1), (FLAT, 0)
    size, gap = next(
        ((s, g) for s, g in layouts if rows(s, g) <= room and width(s) <= canvas.width), (BRIEF, 0)
    )
    left = max((canvas.width - width(size)) // 2, 0)
    paint_score_heads(canvas, left, y - 1, story)
    for seat in seats:
        paint_score(canvas, left, y, story, seat)
        if seat in shown:
            # Rows that touch are told apart by their shade.
            paper: Tone = "bone-dark" if not gap and shown.index(seat) % 2 else "ivory"
            x = paint_melds(canvas, left + margin, y, board.melds[seat], size)
            for index, tile in enumerate(in_order(board.hands[seat] or [])):
                paint_tile(canvas, Region(x + index * (size.width + 1), y, *size), tile, paper)
        else:
            free = canvas.width - left - margin
            canvas.write(left + margin, y, clipped(line(_payments(story, free), ink="soft"), free))
        y += (size.height if seat in shown else 1) + gap


def _payments(story: Story, room: int) -> str:
    """Each payer by name if there is room. At most one of them pays more than the rest."""
    debts = [(-gain, story.name(seat)) for seat, gain in enumerate(story.board.gains) if gain < 0]
    named = ", ".join(f"{debt} from {name}" for debt, name in debts)
    if cell_count(named) <= room:
        return named
    (most, name), (least, _) = max(debts), min(debts)
    return f"{most} from {name}, {least} from each other" if most > least else f"{most} from each"
