"""How each game appears in the program."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.geometry import Region

from parlour.tui.hiji import art as cards
from parlour.tui.hiji import manual as hiji_manual
from parlour.tui.hiji.furniture import furniture as hiji_furniture
from parlour.tui.hiji.screen import HijiScreen
from parlour.tui.link import Link
from parlour.tui.mahjong import art as tiles
from parlour.tui.mahjong import manual as mahjong_manual
from parlour.tui.mahjong.furniture import furniture as mahjong_furniture
from parlour.tui.mahjong.screen import MahJongScreen
from parlour.tui.manual import Topic
from parlour.tui.paint.canvas import Canvas
from parlour.tui.screens.stage import Furniture
from parlour.tui.screens.table import TableScreen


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
