"""The panels under the list of statistics: each a chart and the figures that go with it."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from textual.containers import Horizontal

from parlour.core.store.stats import PlayerTotals
from parlour.styles.palette import Tone
from parlour.tui.paint.canvas import Canvas
from parlour.tui.text import saves as words
from parlour.tui.text.scores import PLACES
from parlour.tui.widgets.painted import Painted

LEFT = 6  # the columns for a chart's labels
CAPTION_ROW = 5


def _draw_results(canvas: Canvas, totals: PlayerTotals) -> None:
    """The latest games, with wins above the line."""
    step = 2 if canvas.width >= 48 else 1
    canvas.put(0, 0, words.WON, "soft")
    canvas.put(0, 4, words.LOST, "soft")
    canvas.put(LEFT, 2, "─" * (20 * step + 1), "line")
    for place, result in enumerate(totals.tally.recent):
        x = LEFT + place * step
        if result == "W":
            canvas.stamp(x, 0, "▊▊", "gold")
        elif result == "L":
            canvas.stamp(x, 3, "▊▊", "red-text")
        else:
            canvas.put(x, 2, "•")
    canvas.put(0, CAPTION_ROW, words.CHART_CAPTION, "soft")


def _draw_placings(canvas: Canvas, totals: PlayerTotals) -> None:
    placings = totals.tally.hands.placings
    most = max(*placings, 1)
    room = canvas.width - LEFT - len(f" {most}")
    for row, (place, count) in enumerate(zip(PLACES, placings, strict=False)):
        length = ceil(room * count / most)
        canvas.put(0, row, place, "soft")
        canvas.put(LEFT, row, "━" * length, "jade" if row else "gold")
        canvas.put(LEFT + length + bool(length), row, str(count))
    canvas.put(0, CAPTION_ROW, words.placings_caption(totals), "soft")


def _draw_accuracy(canvas: Canvas, totals: PlayerTotals) -> None:
    """A bar for each review that fits, on a scale that begins just under the lowest."""
    room = max(canvas.width - LEFT, 1)
    shown = totals.accuracy[-room:]
    floor = max(ceil(10 * min(shown, default=0)) - 1, 0) / 10
    step = min(room // max(len(shown), 1), 3)
    canvas.put(0, 0, "100%", "soft")
    canvas.put(0, CAPTION_ROW - 1, f"{floor:4.0%}", "soft")
    for place, accuracy in enumerate(shown):
        halves = max(round(2 * CAPTION_ROW * (accuracy - floor) / (1 - floor)), 1)
        rows = "▄" * (halves % 2) + "█" * (halves // 2)
        bar = [block * max(step - 1, 1) for block in rows]
        ink: Tone = "gold" if place == len(shown) - 1 else "jade"
        canvas.stamp(LEFT + place * step, CAPTION_ROW - len(bar), bar, ink)
    canvas.put(0, CAPTION_ROW, words.accuracy_caption(totals), "soft")


class Breakdown(NamedTuple):
    name: str
    draw: Callable[[Canvas, PlayerTotals], None]
    figures: Callable[[PlayerTotals], Sequence[tuple[str, str]]]


BY_HAND = Breakdown("by hand", _draw_placings, words.hand_figures)
BY_GAME = Breakdown("by game", _draw_results, words.figures)
ACCURACY = Breakdown("accuracy", _draw_accuracy, words.accuracy_figures)


class Chart(Painted[tuple[Breakdown, PlayerTotals]]):
    PAPER = "panel"

    def paint(self, canvas: Canvas, value: tuple[Breakdown, PlayerTotals]) -> None:
        breakdown, totals = value
        breakdown.draw(canvas, totals)


class Figures(Painted[Sequence[tuple[str, str]]]):
    PAPER = "panel"

    def paint(self, canvas: Canvas, value: Sequence[tuple[str, str]]) -> None:
        for row, (name, figure) in enumerate(value):
            canvas.put(0, row, name, "soft")
            canvas.put(canvas.width - len(figure), row, figure, bold=True)


class BreakdownPanel(Horizontal):
    def __init__(self) -> None:
        self._chart = Chart()
        self._figures = Figures()
        super().__init__(self._chart, self._figures, classes="panel")

    def show(self, breakdown: Breakdown, totals: PlayerTotals) -> None:
        self._chart.show((breakdown, totals))
        self._figures.show(breakdown.figures(totals))
