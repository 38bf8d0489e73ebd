"""How each game appears at a table. Each is loaded when needed, to spare the first frame."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from parlour.tui.table.controls import Controls
from parlour.tui.table.view import GameView
from parlour.tui.text.help import Topic


class Presentation(NamedTuple):
    view: Callable[[], GameView[Any]]
    controls: type[Controls[Any]]
    help: Callable[[Any], Sequence[Topic]]  # for a table with these options, or None for any


def _hiji() -> Presentation:
    from parlour.tui.hiji.controls import HijiControls
    from parlour.tui.hiji.view import HijiView
    from parlour.tui.text.hiji.help import topics

    return Presentation(HijiView, HijiControls, lambda options: topics())


def _mahjong() -> Presentation:
    from parlour.tui.mahjong.controls import MahJongControls
    from parlour.tui.mahjong.view import MahJongView
    from parlour.tui.text.mahjong.help import topics

    return Presentation(MahJongView, MahJongControls, topics)


def presentation(game: str) -> Presentation:
    return {"hiji": _hiji, "mahjong": _mahjong}[game]()
