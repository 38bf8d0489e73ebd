"""How each game appears at a table. Each is loaded when needed, to spare the first frame."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast

if TYPE_CHECKING:
    from parlour.tui.table.controls import Controls
    from parlour.tui.table.view import GameView
    from parlour.tui.text.help import Paragraph, Topic


class Presentation(NamedTuple):
    """A game's widgets, and the controls that say what can be done with them."""

    game_view: Callable[[], "GameView[Any]"]
    controls: type["Controls[Any]"]


def presentation(game: str) -> Presentation:
    if game == "hiji":
        from parlour.tui.hiji.controls import HijiControls
        from parlour.tui.hiji.view import HijiView

        return Presentation(HijiView, HijiControls)
    from parlour.tui.mahjong.controls import MahJongControls
    from parlour.tui.mahjong.view import MahJongView

    return Presentation(MahJongView, MahJongControls)


class HelpPages(Protocol):
    """A game's module of help."""

    def keys_title(self) -> str: ...

    def keys(self, declared: list["Paragraph"]) -> list["Paragraph"]: ...

    def topics(self, options: Any) -> list["Topic"]: ...


def help_pages(game: str) -> HelpPages:
    return cast(HelpPages, import_module(f"parlour.tui.text.{game}.help"))
