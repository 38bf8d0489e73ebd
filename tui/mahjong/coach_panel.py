"""The coach's panel: the best moves, and what a ready hand waits for."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from textual.geometry import Region

from parlour.core.mahjong.ai.risk_levels import HIGH_RISK
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.tui.mahjong.art import LYING, paint_tile
from parlour.tui.mahjong.coach import Counsel
from parlour.tui.mahjong.hand import Held
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, clipped, emphatic, gauge, line, width
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.table.messages import HandChanged
from parlour.tui.text.mahjong import coach_panel as words
from parlour.tui.text.mahjong.inline import chip, written_tiles
from parlour.tui.text.mahjong.waits import wait_captions, wait_news
from parlour.tui.widgets.painted import Painted

if TYPE_CHECKING:
    from parlour.core.mahjong.ai.evaluation import Evaluation

MOVES_SHOWN = 3
CARD_HEIGHT = 4
TEXT_X = LYING.width + 2
FULL_BAR = 0.1  # the danger that fills its bar
PHRASED_FROM = 70  # the width at which a move's one row has words for its figures


class CoachPanel(Painted[Counsel]):
    PAPER = "panel"

    def on_hand_changed(self, message: HandChanged[Held]) -> None:
        counsel = message.hand.counsel if isinstance(message.hand, Held) else None
        if counsel != self.value:
            self.value = counsel
            self.repaint()

    def paint(self, canvas: Canvas, value: Counsel) -> None:
        _paint_heading(canvas, 0, words.COACH, words.BEST_MOVES if value.asked else words.ON_TURN)
        cards = canvas.height > MOVES_SHOWN * CARD_HEIGHT + 1
        for place, judged in enumerate(value.moves[:MOVES_SHOWN]):
            if cards:
                area = Region(0, 1 + place * CARD_HEIGHT, canvas.width, CARD_HEIGHT - 1)
                _paint_card(canvas, area, judged, value.ruleset, best=not place)
            else:
                _paint_row(canvas, 1 + place, judged, value.ruleset)
        y = 1 + MOVES_SHOWN * (CARD_HEIGHT if cards else 1)
        if value.waits:
            _paint_waits(canvas, y, value, headed=cards)
        elif value.useful and cards and canvas.height - y > 1:
            _paint_useful(canvas, y, value)


def _paint_heading(canvas: Canvas, y: int, title: str, detail: str) -> None:
    canvas.put(1, y, "─" * (canvas.width - 2), "line")
    canvas.write(1, y, emphatic(f"{title} "))
    if detail:
        canvas.put(canvas.width - len(detail) - 2, y, f" {detail}", "soft")


def _paint_card(
    canvas: Canvas, area: Region, judged: "Evaluation", ruleset: RuleSet, *, best: bool
) -> None:
    """The tile that is given up, and beside it the aim, the value and the danger."""
    if best:
        canvas.fill(area, "felt")
    if judged.discard:
        paint_tile(canvas, Region(1, area.y, *LYING), judged.discard, "lit" if best else "ivory")
    room = area.width - TEXT_X - 1
    canvas.write(TEXT_X, area.y, words.aim(judged, ruleset, room))
    x = canvas.write(TEXT_X, area.y + 1, words.value(judged))
    call = clipped(words.call(judged), area.right - x - 2)
    canvas.write_to(area.right - 1, area.y + 1, call)
    x = canvas.put(TEXT_X, area.y + 2, f"{words.DANGER} ", "soft")
    cells = area.right - x - 6
    full = round(cells * judged.risk / FULL_BAR)
    bar = gauge(full, cells, "red-text" if judged.risk >= HIGH_RISK else "green-text")
    canvas.write(x, area.y + 2, line(bar, f"{words.risk(judged):>5}"))


def _paint_row(canvas: Canvas, y: int, judged: "Evaluation", ruleset: RuleSet) -> None:
    figures = words.figures(judged, phrased=canvas.width >= PHRASED_FROM)
    canvas.write_to(canvas.width - 1, y, figures)
    x = max(canvas.write(1, y, words.move(judged)) + 1, TEXT_X + 1)
    room = canvas.width - x - width(figures) - 2
    aim = words.aim(judged, ruleset, room)
    if width(aim) <= room:  # after a claim's long name there may be none
        canvas.write(x, y, aim)


def _paint_waits(canvas: Canvas, y: int, counsel: Counsel, *, headed: bool) -> None:
    """Paint each wait as a tile, or write it in a row of its own, or all in a few words."""
    if headed and canvas.height - y > 1:
        _paint_heading(canvas, y, words.READY, words.after(counsel.after))
        y += 1
    waits = counsel.waits
    room = canvas.height - y
    rows: Sequence[Line] = []
    if len(waits) * 2 <= room:
        drawn = len(waits) * LYING.height <= room
        for tile, wait in waits.items():
            if drawn:
                paint_tile(canvas, Region(1, y, *LYING), tile)
            else:
                canvas.write(1, y, [chip(tile)])
            canvas.write(TEXT_X, y, words.on_discard(wait, counsel.ruleset))
            canvas.write_to(canvas.width - 1, y, line(words.left(wait), ink="soft"))
            canvas.write(TEXT_X, y + 1, words.self_drawn(wait, counsel.ruleset))
            y += LYING.height if drawn else 2
    elif len(waits) <= room:
        rows = [line(chip(t), " ", wait_news(wait, counsel.ruleset)) for t, wait in waits.items()]
    else:
        ways = [wrapped(each, canvas.width - 2) for each in wait_captions(waits, counsel.ruleset)]
        rows = next((way for way in ways if len(way) <= room), ways[-1])
    canvas.write_rows(1, y, (clipped(row, canvas.width - 2) for row in rows))


def _paint_useful(canvas: Canvas, y: int, counsel: Counsel) -> None:
    """The tiles that would bring the hand a step nearer: drawn if there is room, or written."""
    _paint_heading(canvas, y, words.USEFUL, words.after(counsel.after))
    across = (canvas.width - 1) // LYING.width
    step = LYING.height + 1
    if len(counsel.useful) > across * ((canvas.height - y - 1) // step):
        tiles = wrapped(written_tiles(list(counsel.useful)), canvas.width - 2)
        canvas.write_rows(1, y + 1, tiles)
        return
    for index, (tile, unseen) in enumerate(counsel.useful.items()):
        row, column = divmod(index, across)
        area = Region(1 + column * LYING.width, y + 1 + row * step, *LYING)
        paint_tile(canvas, area, tile)
        canvas.put(area.x + 1, area.bottom, f"×{unseen}", "soft")
