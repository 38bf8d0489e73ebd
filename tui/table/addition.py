"""What a server or a drill adds to the screen of a table."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias

from textual.widget import Widget

from parlour.core.game.protocols import AnyBoard
from parlour.tui.table.controls import Controls
from parlour.tui.table.prompt import Ask
from parlour.tui.widgets.bars import Heading


class Seated(Protocol):
    """The table's screen, as far as an addition needs it."""

    controls: Controls[AnyBoard]  # of the game that is on show now


class Addition:
    """This one adds nothing, as at an ordinary table. Another overrides what it needs."""

    widgets: Sequence[Widget] = ()  # they lie over the table

    def __init__(self, table: Seated) -> None:
        self._table = table

    @property
    def controls(self) -> Controls[AnyBoard]:
        return self._table.controls

    def follow(self) -> None:
        """The session has changed."""

    def heading(self, heading: Heading) -> Heading:
        return heading

    def ask(self, ask: Ask) -> Ask:
        return ask

    def is_typing(self) -> bool:
        return False

    def take_text(self, text: str, *, pasted: bool) -> bool:
        return False


MakeAddition: TypeAlias = Callable[[Seated], Addition]
