"""What each picture shows."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from screenshots.positions import Position

ROOMY = 100, 30
LARGE = 120, 35
PHONE = 40, 24
MCR = {"ruleset": "mcr"}


class Scene(NamedTuple):
    shows: str  # must be on the screen, so that a broken scene fails instead of showing anything
    position: Position | None = None  # None starts in the lobby
    keys: Sequence[str] = ()
    size: tuple[int, int] = 80, 24
    flags: Sequence[str] = ()
    pause: float = 0  # seconds for work in the background to end


def _colourful(board: Any, legal: list[str]) -> bool:
    colours = {card[0] for card in board.hand}
    return len(board.hand) == 7 and len(colours) == 5 and board.pile < 50 and len(legal) > 6


def _in_debt(board: Any, legal: list[str]) -> bool:
    """Seat 0 owes four and could send the debt on, and another seat is on its last card."""
    colours = {card[0] for card in board.hand}
    can_answer = board.owed == 4 and len(legal) > 1
    return can_answer and len(colours) >= 4 and len(board.hand) < 9 and min(board.sizes) == 1


def _claim(board: Any, legal: list[str]) -> bool:
    sets = sum(map(len, board.melds[1:]))
    return (
        board.wall < 52 and sets >= 3 and not board.melds[0] and sum("chi" in m for m in legal) == 2
    )


def _middle(board: Any, legal: list[str]) -> bool:
    honours = any(tile[1] == "z" for tile in board.hand)
    return board.wall < 48 and len(board.melds[0]) == 1 and honours and "pass" not in legal


def _rich_win(board: Any, legal: list[str]) -> bool:
    return board.winner == 0 and len(board.scored.fan) == 4 and board.scores[0] > 45


def _won(board: Any, legal: list[str]) -> bool:
    return board.winner == 0 and board.scores[0] > 100


def _nearly_out(board: Any, legal: list[str]) -> bool:
    numbers = len(legal) == 2 and legal[1][-1].isdigit() and "+" not in legal[1]
    return len(board.hand) == 2 and len(set(board.hand)) == 2 and numbers and "draw" in legal


HIJI, MAHJONG = Position("hiji", 3, _colourful), Position("mahjong", 3, _claim)
SCENES = {
    "lobby": Scene("set up a table"),
    "setup": Scene("Competition Rules", keys=["right", "enter", "up", "right"]),
    "hiji": Scene("Your turn", HIJI),
    "hiji-banner": Scene("2.4 s", Position("hiji", 3, lambda board, legal: "hiji" in legal)),
    "hiji-large": Scene("Draw 4", Position("hiji", 3, _in_debt), size=ROOMY),
    "hiji-end": Scene("Another game", Position("hiji", 3, _won), size=ROOMY),
    "mahjong": Scene("Yes: ", MAHJONG),
    "mahjong-end": Scene("You win!", Position("mahjong", 3, _rich_win), size=ROOMY),
    "mahjong-square": Scene("Discard", Position("mahjong", 3, _middle, MCR), size=ROOMY),
    "mahjong-large": Scene("danger", Position("mahjong", 3, _middle, MCR), size=LARGE),
    "mahjong-phone": Scene("Discard", Position("mahjong", 3, _middle, MCR), size=PHONE),
    "hiji-phone": Scene("Your turn", HIJI, size=PHONE),
    "ascii": Scene("Your turn", HIJI, flags=["--ascii"]),
    "review": Scene(
        "See the position",
        Position("mahjong", 3, lambda board, legal: board.over, MCR | {"rounds": 1}, careless=True),
        ["c"],
        LARGE,
        pause=15,
    ),
    "drill": Scene("Completed by", keys=["p", *["down"] * 8, "enter", "enter"], size=LARGE),
}
# Played one after the other at the usual pace, with a moment's thought before each key.
FILM = (
    Scene("Your turn", Position("hiji", 3, _nearly_out), ["left", "right", "enter", "h", "", ""]),
    Scene("Yes: ", MAHJONG, ["right", "left", "y", "t", "enter", "", ""]),
)
