"""What a server or a drill adds to the screen of a table."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias

from textual.widget import Widget

from parlour.core.game.protocols import AnyBoard
from parlour.tui.table.controls import Controls
from parlour.tui.table.prompt import Ask
from parlour.tui.widgets.bars import Heading


class HasControls(Protocol):
    """The table's screen, as far as an addition needs it."""

    controls: Controls[AnyBoard]  # of the game that is on show now


class Addition:
    """What is added to a table's screen. This base adds nothing, as at an ordinary table."""

    widgets: Sequence[Widget] = ()  # they lie over the table

    def __init__(self, table: HasControls) -> None:
        self._table = table

    @property
    def controls(self) -> Controls[AnyBoard]:
        return self._table.controls

    def follow(self) -> None:
        """Catch up with the session, which has changed."""

    def heading(self, heading: Heading) -> Heading:
        """The top line, as it is to be shown."""
        return heading

    def ask(self, ask: Ask) -> Ask:
        """The question, as it is to be asked."""
        return ask

    def is_typing(self) -> bool:
        """Whether keys are going into a line of text, such as the chat's."""
        return False

    def take_text(self, text: str, *, pasted: bool) -> bool:
        """Take what was typed or pasted, and say whether it was wanted."""
        return False


MakeAddition: TypeAlias = Callable[[HasControls], Addition]
