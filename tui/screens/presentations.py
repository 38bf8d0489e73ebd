"""How each game appears in the program."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.geometry import Region

from parlour.core.play.link import Link
from parlour.tui.hiji import art as cards
from parlour.tui.hiji.screen import HijiScreen
from parlour.tui.hiji.view import furniture as hiji_furniture
from parlour.tui.mahjong import art as tiles
from parlour.tui.mahjong.screen import MahJongScreen
from parlour.tui.mahjong.view import furniture as mahjong_furniture
from parlour.tui.paint.canvas import Canvas
from parlour.tui.table.screen import TableScreen
from parlour.tui.table.stage import Furniture
from parlour.tui.text.help import Topic
from parlour.tui.text.hiji import help as hiji_manual
from parlour.tui.text.mahjong import help as mahjong_manual


class Presentation(NamedTuple):
    blurb: str
    emblem: Callable[[Canvas, Region], None]
    screen: Callable[[Link], TableScreen]
    furniture: Callable[[], Furniture]
    help: Callable[[], Sequence[Topic]]


PRESENTATIONS = {
    "hiji": Presentation(
        "Shed your cards, call the last.",
        cards.emblem,
        HijiScreen,
        hiji_furniture,
        hiji_manual.topics,
    ),
    "mahjong": Presentation(
        "Make four sets and a pair.",
        tiles.emblem,
        MahJongScreen,
        mahjong_furniture,
        mahjong_manual.topics,
    ),
}
