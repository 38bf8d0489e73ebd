"""How each game appears at a table. Each is loaded when needed, to spare the first frame."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from parlour.tui.table.controls import Controls
    from parlour.tui.table.view import GameView
    from parlour.tui.text.help import Topic


class Presentation(NamedTuple):
    view: Callable[[], "GameView[Any]"]
    controls: type["Controls[Any]"]


def presentation(game: str) -> Presentation:
    if game == "hiji":
        from parlour.tui.hiji.controls import HijiControls
        from parlour.tui.hiji.view import HijiView

        return Presentation(HijiView, HijiControls)
    from parlour.tui.mahjong.controls import MahJongControls
    from parlour.tui.mahjong.view import MahJongView

    return Presentation(MahJongView, MahJongControls)


def help_topics(game: str, options: Any) -> Sequence["Topic"]:
    """The game's help for a table with these options, or for any table if they are None."""
    if game == "hiji":
        from parlour.tui.text.hiji import help as hiji

        return hiji.topics()
    from parlour.tui.text.mahjong import help as mahjong

    return mahjong.topics(options)
