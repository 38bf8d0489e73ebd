"""Every hand, face up: with the fan and the payments at the end, or for a look during play."""

from collections.abc import Sequence
from math import ceil

from textual.geometry import Region, Size

from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.standings import table_points
from parlour.core.mahjong.tiles import Flower, in_order
from parlour.core.play.viewpoint import Viewpoint
from parlour.styles.palette import Tone
from parlour.tui.mahjong.art import (
    BRIEF,
    FLAT,
    TALL,
    UPRIGHT,
    melds_width,
    paint_melds,
    paint_tile,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import clipped, line, width
from parlour.tui.table.verdict import NAMES, SCORES, paint_score, paint_score_heads, paint_verdict
from parlour.tui.table.view import BoardWidget
from parlour.tui.text.log import latest_sentence
from parlour.tui.text.mahjong import table as words
from parlour.tui.text.mahjong.inline import flower_row
from parlour.tui.text.mahjong.log import narrate, winning_sentence
from parlour.tui.text.table import verdict

FAN_WIDTH = 78
FLOWERS_WIDTH = 16
TABLE_POINTS_WIDTH = 6


class AllHands(BoardWidget[Board]):
    def paint(self, canvas: Canvas, value: Viewpoint[Board]) -> None:
        board = value.board
        seats = sorted(range(board.seats), key=lambda seat: -board.scores[seat])
        if not board.ended:
            canvas.centre(0, latest_sentence(value, narrate))
            _paint_hands(canvas, 2, value, [s for s in range(board.seats) if s != value.viewer])
        elif board.win and board.scored:
            y = _paint_win(canvas, value, board.win, board.scored)
            _paint_hands(canvas, y, value, seats)
        else:
            headline, happy = verdict(value, words.HAND), value.active_seat is not None
            y = paint_verdict(canvas, headline, line(words.WALL_RAN_OUT), happy=happy)
            _paint_hands(canvas, y, value, seats)


def _paint_win(canvas: Canvas, view: Viewpoint[Board], win: ev.Won, scored: ev.Scored) -> int:
    """The headline, the hand in its sets, and the fan. Returns the first free row."""
    board = view.board
    roomy = canvas.width >= 124 and canvas.height >= 30 + len(scored.fan)
    y = paint_verdict(
        canvas, verdict(view, words.HAND), winning_sentence(view, win), slim=not roomy
    )
    crowded = y + UPRIGHT.height + len(scored.fan) + board.seats + 2 > canvas.height
    size, melds = TALL if roomy else FLAT if crowded else UPRIGHT, board.melds[win.seat]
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
            paper: Tone = "lit" if winning else "bone" if index % 2 else "ivory"
            paint_tile(canvas, Region(x, y, *size), tile, paper)
            if winning:
                canvas.put(x + size.width // 2 - 1, y + size.height, "▲▲", "gold")
            x += size.width
            marked |= winning
        x += gap
    y += size.height + 1
    y = _paint_fan(canvas, y, scored, board.ruleset, canvas.height - y - board.seats - 1)
    _paint_total(canvas, y, scored, board.ruleset, board.flowers[win.seat])
    return y + 1 + roomy


def _paint_fan(canvas: Canvas, y: int, scored: ev.Scored, ruleset: RuleSet, room: int) -> int:
    """Each with its meaning, or if there are too many, two to a row without."""
    fan = scored.fan
    left, columns = (canvas.width - FAN_WIDTH) // 2, 1 if len(fan) <= room else 2
    for place, awarded in enumerate(fan):
        row, x = y + place // columns, left + place % columns * FAN_WIDTH // 2
        times = f" ×{awarded.count}" if awarded.count > 1 else ""
        canvas.put(x, row, f"{awarded.points * awarded.count:>3}", "gold", bold=True)
        end = canvas.put(x + 4, row, awarded.name + times, bold=True)
        if columns == 1 and awarded.name in ruleset.fan:
            start = max(x + 35, end + 1)
            meaning = line(ruleset.fan[awarded.name].meaning, ink="soft")
            canvas.write(start, row, clipped(meaning, canvas.width - start))
    return y + ceil(len(fan) / columns)


def _paint_total(
    canvas: Canvas, y: int, scored: ev.Scored, ruleset: RuleSet, flowers: Sequence[Flower]
) -> None:
    """A rule with the total at one end and the flowers at the other. Column heads go between."""
    left = (canvas.width - FAN_WIDTH) // 2
    canvas.put(left, y, "─" * FAN_WIDTH, "line")
    total = words.worth(ruleset.total(scored.fan), ruleset)
    canvas.put(left + 3, y, f" {total} ", "gold", bold=True)
    right = left + FAN_WIDTH - 1
    for note in flower_row(flowers, FLOWERS_WIDTH), line(words.remark_on_total(scored, ruleset)):
        if cells := width(note):
            canvas.write(right - cells - 2, y, line(" ", note, " "))
            right -= cells + 1


def _paint_hands(canvas: Canvas, y: int, view: Viewpoint[Board], seats: list[int]) -> None:
    """A row for each seat, with tiles as large as there is room for."""
    board = view.board
    margin, room = NAMES + (SCORES if board.ended else 0), canvas.height - y
    if points := table_points(board):
        margin += TABLE_POINTS_WIDTH
    shown = [seat for seat in seats if seat != board.hand_winner]

    def rows(size: Size, gap: int) -> int:
        return len(shown) * size.height + len(seats) - len(shown) + gap * (len(seats) - 1)

    def span(size: Size) -> int:
        hands = (
            melds_width(board.melds[seat], size.width) + board.sizes[seat] * (size.width + 1)
            for seat in shown
        )
        return margin + max(hands, default=0) + 2

    layouts = (UPRIGHT, 1), (FLAT, 1), (FLAT, 0)
    size, gap = next(
        ((s, g) for s, g in layouts if rows(s, g) <= room and span(s) <= canvas.width), (BRIEF, 0)
    )
    left = max((canvas.width - span(size)) // 2, 0)
    paint_score_heads(canvas, left, y - 1, view, words.HAND)
    points_x = left + NAMES + SCORES
    if points:
        canvas.put(points_x, y - 1, f"{words.TABLE_POINTS} ", "soft")
    for seat in seats:
        paint_score(canvas, left, y, view, seat)
        if points:
            canvas.put(points_x, y, f"{words.table_points(points[seat]):>5}", "gold", bold=True)
        if seat in shown:
            # Rows that touch are told apart by their shade.
            paper: Tone = "bone-dark" if not gap and shown.index(seat) % 2 else "ivory"
            x = paint_melds(canvas, left + margin, y, board.melds[seat], size)
            for index, tile in enumerate(in_order(board.hands[seat] or [])):
                paint_tile(canvas, Region(x + index * (size.width + 1), y, *size), tile, paper)
        else:
            free = canvas.width - left - margin
            canvas.write(
                left + margin, y, clipped(line(words.payments(view, free), ink="soft"), free)
            )
        y += (size.height if seat in shown else 1) + gap
