"""A match's scores as the sheet, the chart and the standings show them."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.core.game.protocols import AnyBoard
from parlour.core.play.score_sheet import ScoreSheet
from parlour.styles.palette import Tone
from parlour.tui.table.report import Report

_SEAT_INKS: Sequence[Tone] = "green-text", "red-text", "blue-text", "wild-text", "text", "jade"


class Scores(NamedTuple):
    """All that is needed to paint a match's scores."""

    sheet: ScoreSheet
    report: Report[AnyBoard]
    names: Sequence[str]
    own_seat: int  # its line is gold, and lies over the others
    table_points: Sequence[float] | None = None
    accuracies: Sequence[float | None] = ()  # in a review. None while the coach is at work
    chosen: int | None = None  # the place of the hand that is being looked at

    def ink(self, seat: int) -> Tone:
        return "gold" if seat == self.own_seat else _SEAT_INKS[seat]


class HandSpot(NamedTuple):
    """What a click on a hand's row of the sheet, or its stripe of the chart, stands for."""

    place: int  # the hand's place on the sheet
