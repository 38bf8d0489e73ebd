"""What each picture shows. Look at the pictures again whenever the bots or the shuffler change."""

from collections.abc import Sequence
from typing import NamedTuple

from screenshots.positions import Position

LARGE = 140, 40
FOUR = "You,bot,bot,bot"
SIX = "You,bot,bot,bot,bot,bot"


class Scene(NamedTuple):
    shows: str  # must be on the screen, so that a stale seed fails instead of showing any old thing
    position: Position | None = None  # None starts in the lobby
    keys: Sequence[str] = ()
    size: tuple[int, int] = 80, 24


SCENES = {
    "lobby": Scene("set up a table"),
    "setup": Scene("Start the game", keys=["enter"]),
    "hiji": Scene("Your turn", Position("hiji", FOUR, 581, 71)),
    "hiji-banner": Scene("2.4 s", Position("hiji", FOUR, 275, 24)),
    "hiji-large": Scene("Your turn", Position("hiji", SIX, 128, 28), size=LARGE),
    "mahjong": Scene("Yes: Chi", Position("mahjong", FOUR, 53, 69)),
    "mahjong-end": Scene("You win!", Position("mahjong", FOUR, 100)),
    "mahjong-large": Scene("Your turn", Position("mahjong", FOUR, 55, 63), size=LARGE),
}
