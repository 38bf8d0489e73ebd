"""Laying out the tiles: a fresh deal, or a position that someone has set up."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from parlour.core.game.dealing import check_hand_count, deal_hands, split_stock
from parlour.core.game.errors import SetupError
from parlour.core.game.hands import for_event, without
from parlour.core.game.protocols import Shuffle
from parlour.core.mahjong.events import Dealt, Melds
from parlour.core.mahjong.notation import Hand, check_copies, parse_hand, parse_tiles
from parlour.core.mahjong.refusals import BadHand
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.spellings import WIND_WORDS, normalised, spellings_of
from parlour.core.mahjong.tiles import HAND_SIZE, Flower, Tile, is_flower


class Setup(Struct, frozen=True, omit_defaults=True):
    """A position, as a record spells it. What it leaves out is dealt at random."""

    hands: list[str] | None = None
    wall: str = ""
    left: int | None = None
    round: str = "E"

    @property
    def all_tiles(self) -> str:
        return " ".join([self.wall, *(self.hands or ())])


def deal(
    ruleset: RuleSet, seats: int, dealer: int, setup: Setup, shuffle: Shuffle
) -> tuple[Dealt, list[Tile]]:
    """The deal and the wall, whose first tile is picked up first."""
    first_round = _read_round(setup.round)
    wall_spelling, *spellings = spellings_of([setup.wall, *(setup.hands or ())])
    hands = [*map(parse_hand, setup.hands or (), spellings)]
    wall = parse_tiles(setup.wall, wall_spelling)
    named = [*(tile for hand in hands for tile in hand.tiles), *wall]
    flowers = [_take_flowers(hand.concealed) for hand in hands] or [[] for _ in range(seats)]
    if setup.hands is not None:
        _check_sizes(hands, seats)
    _check_named(named, ruleset)
    rest = shuffle((Counter(ruleset.tiles) - Counter(named)).elements())

    hands = hands or [Hand(held, []) for held in deal_hands(rest, seats, HAND_SIZE, "tiles")]
    wall, _ = split_stock(wall, rest, setup.left, "tiles")
    for seat in (*range(dealer, seats), *range(dealer)):
        flowers[seat] += _replace_flowers(hands[seat].concealed, wall)
    melds = tuple(tuple(hand.melds) for hand in hands)
    dealt = Dealt(
        hands=for_event(hand.concealed for hand in hands),
        melds=melds,
        wall=len(wall),
        flowers=for_event(flowers) if any(flowers) else (),
        first_round=first_round,
        face_down=any_face_down(ruleset, melds),
    )
    return dealt, wall


def any_face_down(ruleset: RuleSet, melds: Melds) -> bool:
    return ruleset.face_down_gangs and any(meld.concealed for own in melds for meld in own)


def _take_flowers(held: list[Tile]) -> list[Flower]:
    flowers = [tile for tile in held if is_flower(tile)]
    held[:] = without(held, flowers)
    return flowers


def _replace_flowers(held: list[Tile], wall: list[Tile]) -> list[Flower]:
    """Exchange the held flowers for tiles of the wall, while it lasts, and give the flowers."""
    flowers: list[Flower] = []
    while taken := _take_flowers(held):
        flowers += taken
        held += wall[: len(taken)]
        del wall[: len(taken)]
    return flowers


def _read_round(text: str) -> int:
    wind = WIND_WORDS.get(normalised(text).strip())
    if wind is None:
        raise SetupError(BadHand.SETUP_ROUND(given=text))
    return wind


def _check_sizes(hands: Sequence[Hand], seats: int) -> None:
    check_hand_count(hands, seats)
    for seat, hand in enumerate(hands):
        if hand.size != HAND_SIZE:
            raise SetupError(BadHand.SETUP_HAND_SIZE(seat=seat, count=hand.size))


def _check_named(named: Sequence[Tile], ruleset: RuleSet) -> None:
    for flower in filter(is_flower, named):
        if not ruleset.flowers:
            raise SetupError(BadHand.SETUP_FLOWERS_OFF(tile=flower))
    check_copies(named)
