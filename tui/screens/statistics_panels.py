"""The panels under the list of statistics: each a chart and the figures that go with it."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from textual.containers import Horizontal

from parlour.core.game.tally import RECENT
from parlour.core.store.stats import PlayerTotals
from parlour.styles.palette import Tone
from parlour.tui.language import Lazy, _, lazy_pgettext, pgettext
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import shortened
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text import saves as words
from parlour.tui.text.scores import place_name
from parlour.tui.widgets.painted import Painted

LEFT = 6  # the fewest columns for a chart's labels
CAPTION_ROW = 5


def _after(labels: Sequence[str]) -> int:
    """The column in which a chart with these labels begins."""
    return max(LEFT, *(cell_count(label) + 1 for label in labels))


def _write_caption(canvas: Canvas, caption: str) -> None:
    canvas.put(0, CAPTION_ROW, shortened(caption, canvas.width), "soft")


def _draw_results(canvas: Canvas, totals: PlayerTotals) -> None:
    """The latest games, with wins above the line."""
    won, lost = pgettext("chart", "won"), pgettext("chart", "lost")
    left = _after([won, lost])
    step = 2 if canvas.width - left >= 2 * RECENT + 2 else 1
    canvas.put(0, 0, won, "soft")
    canvas.put(0, 4, lost, "soft")
    canvas.put(left, 2, "─" * (RECENT * step + 1), "line")
    for place, result in enumerate(totals.tally.recent):
        x = left + place * step
        if result == "W":
            canvas.stamp(x, 0, "▊▊", "gold")
        elif result == "L":
            canvas.stamp(x, 3, "▊▊", "red-text")
        else:
            canvas.put(x, 2, "•")
    _write_caption(canvas, _("the latest games, oldest first"))


def _draw_placings(canvas: Canvas, totals: PlayerTotals) -> None:
    """A bar for each place in which a match can end."""
    placings = totals.tally.hands.placings
    places = [place_name(row + 1) for row in range(len(placings))]
    left = _after(places)
    most = max(*placings, 1)
    room = canvas.width - left - len(f" {most}")
    for row, (place, count) in enumerate(zip(places, placings, strict=True)):
        length = ceil(room * count / most)
        canvas.put(0, row, place, "soft")
        canvas.put(left, row, "━" * length, "jade" if row else "gold")
        canvas.put(left + length + bool(length), row, str(count))
    if any(placings):
        _write_caption(canvas, _("placings in matches"))
    else:
        _write_caption(canvas, _("placings: no match finished yet"))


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
    if shown:
        _write_caption(canvas, _("reviewed games, oldest first"))
    else:
        _write_caption(canvas, _("review a game to see it here"))


class Breakdown(NamedTuple):
    """One way to look at a person's results: what a panel shows."""

    name: Lazy
    draw: Callable[[Canvas, PlayerTotals], None]
    figures: Callable[[PlayerTotals], Sequence[words.Figure]]


BY_HAND = Breakdown(lazy_pgettext("statistics", "by hand"), _draw_placings, words.hand_figures)
BY_GAME = Breakdown(lazy_pgettext("statistics", "by game"), _draw_results, words.figures)
ACCURACY = Breakdown(
    lazy_pgettext("statistics", "accuracy"), _draw_accuracy, words.accuracy_figures
)


class Chart(Painted[tuple[Breakdown, PlayerTotals]]):
    """The left half of a panel."""

    PAPER = "panel"

    def paint(self, canvas: Canvas, value: tuple[Breakdown, PlayerTotals]) -> None:
        breakdown, totals = value
        breakdown.draw(canvas, totals)


class Figures(Painted[Sequence[words.Figure]]):
    """The right half of a panel: a row for each figure."""

    PAPER = "panel"

    def paint(self, canvas: Canvas, value: Sequence[words.Figure]) -> None:
        for row, (name, figure) in enumerate(value):
            x = canvas.width - cell_count(figure)
            canvas.put(0, row, shortened(name, x - 1), "soft")
            canvas.put(x, row, figure, bold=True)


class BreakdownPanel(Horizontal):
    """A chart beside its figures, or on a phone above them."""

    def __init__(self) -> None:
        self._chart = Chart()
        self._figures = Figures()
        super().__init__(self._chart, self._figures, classes="panel")

    def show(self, breakdown: Breakdown, totals: PlayerTotals) -> None:
        self._chart.show((breakdown, totals))
        self._figures.show(breakdown.figures(totals))
