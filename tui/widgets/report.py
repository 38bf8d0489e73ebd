"""A review as a chart of the game's course, above the worst mistakes."""

from textual.geometry import Region

from parlour.core.practice.review import SLIP, WORST, Decision, Review
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Span, clipped, counted, line
from parlour.tui.text.phrases import tip
from parlour.tui.widgets.painted import Painted
from parlour.tui.widgets.sheet import centred


class Report(Painted[tuple[Review, int]]):
    """The value's number is the mistake under the cursor."""

    def paint(self, canvas: Canvas, value: tuple[Review, int]) -> None:
        review, cursor = value
        area = centred(canvas)
        if review.done < 1:
            y, full = area.height // 2, round(40 * review.done)
            canvas.centre(y - 1, line(f"The coach is looking at the game: {review.done:.0%}"))
            canvas.centre(y + 1, [Span("█" * full, "gold"), Span("─" * (40 - full), "soft")])
            return
        mistakes, spacing = review.mistakes[:WORST], 2 + (area.height > 24)
        chart_height = max(area.height - 2 - spacing * max(len(mistakes), 2), 7)
        chart, rest = area.split_horizontal(chart_height)
        decisions = counted(len(review.decisions), "decision")
        canvas.panel(
            chart,
            f"Accuracy {review.accuracy:.0%} over {decisions}",
        )
        canvas.put(chart.right - 23, chart.y, " nearness to a win ", "soft")
        canvas.panel(rest, "The worst mistakes")
        self._paint_chart(canvas, chart.shrink((1, 2, 1, 2)), review, mistakes)
        if not mistakes:
            canvas.centre(rest.y + rest.height // 2, line("None worth the name. Well played."))
        for place, mistake in enumerate(mistakes):
            row = Region(rest.x + 1, rest.y + 1 + place * spacing, rest.width - 2, 2)
            canvas.fill(row, "raised" if place == cursor else "panel")
            number = f"{'▶' if place == cursor else ' '}{place + 1}"
            canvas.put(row.x, row.y, number, "gold", bold=True)
            made = [Span("Yours ", "soft"), Span(tip(mistake.made), "red-text")]
            best = [Span("Coach ", "soft"), Span(tip(mistake.best), "green-text")]
            for y, words in enumerate((made, best), row.y):
                canvas.write(row.x + 3, y, clipped(words, row.width - 3))
            canvas.spot(row, place)

    def _paint_chart(
        self, canvas: Canvas, area: Region, review: Review, worst: list[Decision]
    ) -> None:
        """A bar for each decision, as high as the player stood near to winning."""
        decisions, height, room = review.decisions, area.height - 1, area.width - 6
        canvas.put(area.x, area.y, "near", "soft")
        canvas.put(area.x, area.y + height - 1, "far", "soft")
        share = -(-len(decisions) // room) or 1  # decisions to a bar
        bars = [decisions[at : at + share] for at in range(0, len(decisions), share)]
        step = min(room // max(len(bars), 1), 8)
        for place, bar in enumerate(bars):
            decision = max(bar, key=lambda decision: decision.made.loss)
            slip = decision.made.loss >= SLIP
            x, across = area.x + 5 + place * step, max(step - 1, 1)
            halves = max(round(2 * height * decision.progress), 1)
            for up in range(-(-halves // 2)):
                block = "▄" if halves - 2 * up == 1 else "█"
                canvas.put(
                    x, area.y + height - 1 - up, block * across, "red-text" if slip else "jade"
                )
            mark = str(worst.index(decision) + 1) if decision in worst else "?" * slip
            canvas.put(x + (across - 1) // 2, area.y + height, mark, "gold", bold=True)
