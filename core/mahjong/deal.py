"""Laying out the tiles: a fresh deal, or a position that someone has set up."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from parlour.core.game.dealing import check_hand_count, deal_hands, split_stock
from parlour.core.game.errors import SetupError
from parlour.core.game.protocols import Shuffle
from parlour.core.mahjong.notation import Hand, check_copies, parse_hand, parse_tiles
from parlour.core.mahjong.refusals import BadHand
from parlour.core.mahjong.tiles import HAND_SIZE, Tile


class Setup(Struct, frozen=True, omit_defaults=True):
    """A position, as a record spells it. What it leaves out is dealt at random."""

    hands: list[str] | None = None
    wall: str = ""
    left: int | None = None


class Deal(NamedTuple):
    hands: list[Hand]
    wall: list[Tile]  # the first is picked up first


def deal(tiles: Sequence[Tile], seats: int, setup: Setup, shuffle: Shuffle) -> Deal:
    hands = [] if setup.hands is None else _read_hands(setup.hands, seats)
    wall = parse_tiles(setup.wall)
    named = [*(tile for hand in hands for tile in hand.tiles), *wall]
    check_copies(named)
    rest = shuffle((Counter(tiles) - Counter(named)).elements())

    hands = hands or [Hand(held, []) for held in deal_hands(rest, seats, HAND_SIZE, "tiles")]
    wall, _ = split_stock(wall, rest, setup.left, "tiles")
    return Deal(hands, wall)


def _read_hands(texts: list[str], seats: int) -> list[Hand]:
    check_hand_count(texts, seats)
    hands = [parse_hand(text) for text in texts]
    for seat, hand in enumerate(hands):
        if hand.size != HAND_SIZE:
            raise SetupError(BadHand.SETUP_HAND_SIZE(seat=seat, count=hand.size))
    return hands
