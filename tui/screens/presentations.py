"""How each game appears in the program."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from textual.geometry import Region

from parlour.tui.hiji import art as cards
from parlour.tui.hiji.controls import HijiControls
from parlour.tui.hiji.view import HijiView
from parlour.tui.mahjong import art as tiles
from parlour.tui.mahjong.controls import MahJongControls
from parlour.tui.mahjong.view import MahJongView
from parlour.tui.paint.canvas import Canvas
from parlour.tui.table.controls import Controls
from parlour.tui.table.view import GameView
from parlour.tui.text.help import Topic
from parlour.tui.text.hiji import help as hiji_help
from parlour.tui.text.mahjong import help as mahjong_help


class Presentation(NamedTuple):
    blurb: str
    emblem: Callable[[Canvas, Region], None]
    view: Callable[[], GameView[Any]]
    controls: type[Controls[Any]]
    help: Callable[[], Sequence[Topic]]


PRESENTATIONS = {
    "hiji": Presentation(
        "Shed your cards, call the last.", cards.emblem, HijiView, HijiControls, hiji_help.topics
    ),
    "mahjong": Presentation(
        "Make four sets and a pair.",
        tiles.emblem,
        MahJongView,
        MahJongControls,
        mahjong_help.topics,
    ),
}
