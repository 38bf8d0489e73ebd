"""What a table's screen lets a hub add to it. A table at one keyboard has none of this."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias

from textual.widget import Widget

from parlour.core.game.protocols import AnyBoard
from parlour.tui.table.controls import Controls
from parlour.tui.table.prompt import Ask
from parlour.tui.widgets.bars import Heading
from parlour.tui.widgets.base_app import TakesText


class Sharing(TakesText, Protocol):
    controls: Controls[AnyBoard]  # of the game that is being shown
    widgets: Sequence[Widget]  # they lie over the table

    def follow(self) -> None:
        """The session has changed."""

    def heading(self, heading: Heading) -> Heading: ...

    def ask(self, ask: Ask) -> Ask: ...


Share: TypeAlias = Callable[[Controls[AnyBoard]], Sharing]
