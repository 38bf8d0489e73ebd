"""What the tiles, the winds, the suits and the calls are called."""

from collections.abc import Sequence

from parlour.core.mahjong.moves import Chi, Gang, Hu, Pass, Peng
from parlour.core.mahjong.tiles import Meld, Tile, is_flower, is_honour, rank_of, suit_of
from parlour.tui.language import Lazy, lazy_pgettext, ngettext, npgettext, pgettext
from parlour.tui.text.words import joined

_WINDS = (
    lazy_pgettext("wind", "East"),
    lazy_pgettext("wind", "South"),
    lazy_pgettext("wind", "West"),
    lazy_pgettext("wind", "North"),
)
_WIND_LETTERS = (
    lazy_pgettext("initial of a wind", "E"),
    lazy_pgettext("initial of a wind", "S"),
    lazy_pgettext("initial of a wind", "W"),
    lazy_pgettext("initial of a wind", "N"),
)
_DRAGONS = (
    lazy_pgettext("dragon", "White"),
    lazy_pgettext("dragon", "Green"),
    lazy_pgettext("dragon", "Red"),
)
_HONOURS = (
    lazy_pgettext("tile", "East wind"),
    lazy_pgettext("tile", "South wind"),
    lazy_pgettext("tile", "West wind"),
    lazy_pgettext("tile", "North wind"),
    lazy_pgettext("tile", "White dragon"),
    lazy_pgettext("tile", "Green dragon"),
    lazy_pgettext("tile", "Red dragon"),
)
_FLOWERS = (
    lazy_pgettext("tile", "Plum flower"),
    lazy_pgettext("tile", "Orchid flower"),
    lazy_pgettext("tile", "Chrysanthemum flower"),
    lazy_pgettext("tile", "Bamboo flower"),
    lazy_pgettext("tile", "Spring flower"),
    lazy_pgettext("tile", "Summer flower"),
    lazy_pgettext("tile", "Autumn flower"),
    lazy_pgettext("tile", "Winter flower"),
)
_SUITS = {
    "m": lazy_pgettext("suit", "Characters"),
    "p": lazy_pgettext("suit", "Circles"),
    "s": lazy_pgettext("suit", "Bamboos"),
    "z": lazy_pgettext("suit", "Honours"),
    "f": lazy_pgettext("suit", "Flowers"),
}
_CALLS: dict[type, Lazy] = {
    Chi: lazy_pgettext("call", "Chi"),
    Peng: lazy_pgettext("call", "Peng"),
    Gang: lazy_pgettext("call", "Gang"),
    Hu: lazy_pgettext("call", "Hu"),
    Pass: lazy_pgettext("call", "Pass"),
}


def tile_name(tile: Tile) -> str:
    """A tile's name in full.

    >>> [tile_name(tile) for tile in ("4s", "1p", "1z", "7z", "1f")]
    ['4 bamboos', '1 circle', 'East wind', 'Red dragon', 'Plum flower']
    """
    rank = rank_of(tile)
    if is_flower(tile):
        return str(_FLOWERS[rank - 1])
    if is_honour(tile):
        return str(_HONOURS[rank - 1])
    match suit_of(tile):
        case "m":
            name = npgettext("tile", "{rank} character", "{rank} characters", rank)
        case "p":
            name = npgettext("tile", "{rank} circle", "{rank} circles", rank)
        case _:
            name = npgettext("tile", "{rank} bamboo", "{rank} bamboos", rank)
    return name.format(rank=rank)


def name_in_suit(tiles: Sequence[Tile]) -> str:
    """Numbered tiles of one suit, which is named once.

    >>> name_in_suit(["3p", "4p", "5p"])
    '3, 4, 5 circles'
    """
    if len(tiles) == 1:
        return tile_name(tiles[0])
    match suit_of(tiles[0]):
        case "m":
            name = pgettext("tiles", "{ranks} characters")
        case "p":
            name = pgettext("tiles", "{ranks} circles")
        case _:
            name = pgettext("tiles", "{ranks} bamboos")
    return name.format(ranks=joined(str(rank_of(tile)) for tile in tiles))


def short_name(tile: Tile) -> str:
    """One word for an honour, as `East`. Any other tile gives its code, which no screen shows."""
    return str((*_WINDS, *_DRAGONS)[rank_of(tile) - 1]) if is_honour(tile) else tile


def wind_name(wind: int) -> str:
    """The wind of a seat or a round. 0 is East."""
    return str(_WINDS[wind])


def wind_letter(wind: int) -> str:
    """A wind in one character, which may be two cells wide."""
    return str(_WIND_LETTERS[wind])


def suit_name(suit: str) -> str:
    """The heading for the tiles whose codes end in this letter: `Circles`, `Honours`."""
    return str(_SUITS[suit])


def call_word(call: type) -> str:
    """What a player says for this kind of move: Chi, Peng, Gang, Hu or Pass."""
    return str(_CALLS[call])


def set_call(meld: Meld) -> str:
    """The call that makes this set."""
    return call_word(Chi if meld.is_run else Gang if meld.is_gang else Peng)


def tile_count(tiles: int) -> str:
    """A label that stands alone. A sentence that counts tiles has plurals of its own."""
    return ngettext("{count} tile", "{count} tiles", tiles).format(count=tiles)
