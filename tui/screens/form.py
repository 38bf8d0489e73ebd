"""The base of the screens that are rows of choices."""

from collections.abc import Hashable, Sequence

from parlour.tui.widgets.controls import Control, arrows, stepped, up_and_down
from parlour.tui.widgets.form import Form, Panel, Pick, Row
from parlour.tui.widgets.page import Page


class FormPage(Page):
    def __init__(self, form: Form, cursor: int = 0) -> None:
        super().__init__()
        self._form, self._cursor = form, cursor

    def panels(self) -> Sequence[Panel]:
        raise NotImplementedError

    def rows(self) -> list[Row]:
        return [row for panel in self.panels() for row in panel.rows]

    def show_cursor(self) -> None:
        self._form.show((self.panels(), self._cursor))

    def form_keys(self, rows: Sequence[Row]) -> list[Control]:
        """Up and Down go from row to row, and Left and Right change one."""
        cursor, row = self._cursor, rows[self._cursor]
        return [
            *up_and_down("row", lambda step: self.point(Pick(stepped(cursor, step, len(rows))))),
            *arrows("change", lambda step: row.choose(stepped(row.chosen, step, len(row.values)))),
        ]

    def point(self, spot: Hashable) -> None:
        # The mouse may have been over a row that a key has since taken away.
        if isinstance(spot, Pick) and spot.row < len(self.rows()):
            self._cursor = spot.row

    def click(self, spot: Hashable) -> None:
        if isinstance(spot, Pick) and spot.row < len(self.rows()):
            self.point(spot)
            self.picked(self.rows()[spot.row], spot)

    def picked(self, row: Row, spot: Pick) -> None:
        if spot.value is not None:
            row.choose(spot.value)
        elif spot.renames and row.rename:
            row.rename()
