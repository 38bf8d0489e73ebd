"""The ways that people write tiles, and which of them a text is in.

They overlap: `B3` is bamboos to some and circles to Botzone, and `C1` may be a circle or the start
of Red and `123m`. So a whole hand is read in one spelling, the first that fits all of it.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cached_property

from parlour.core.game.errors import NotationError
from parlour.core.game.phrases import Phrase
from parlour.core.mahjong.refusals import BadTiles
from parlour.core.mahjong.tiles import FLOWERS, HONOURS, INDEX, KINDS, SUITS, WINDS, Tile


def _named(names: Sequence[str], tiles: Sequence[Tile]) -> dict[str, Tile]:
    return dict(zip(names, tiles, strict=True))


def _numbered(letters: str) -> dict[str, Tile]:
    """The numbered tiles, by names that put these letters before the ranks of the three suits."""
    return _named([f"{letter}{rank}" for letter in letters for rank in range(1, 10)], KINDS[:27])


def _pictured(first: str, tiles: Sequence[Tile]) -> dict[str, Tile]:
    return {chr(code): tile for code, tile in enumerate(tiles, ord(first))}


_LETTER_FIRST = _numbered("acb") | _named([f"{letter}0" for letter in "eswndgr"], HONOURS)
_BOTZONE = _numbered("wbt") | _named(["f1", "f2", "f3", "f4", "j3", "j2", "j1"], HONOURS)
_HONOUR_LETTERS = _named("eswnpfc", HONOURS)
# Unicode has the winds, the dragons from red to white, then characters, bamboos and circles.
_PICTURED = (*KINDS[27:31], "7z", "6z", "5z", *KINDS[:9], *KINDS[18:27], *KINDS[9:18])
_PICTURES = _pictured("🀀", _PICTURED)
_CHINESE = {
    **_named("东南西北白发中", HONOURS),
    **_named("東南西北白發中", HONOURS),
    **_named(["东风", "南风", "西风", "北风", "白板", "发财", "红中"], HONOURS),
    **_named(["東風", "南風", "西風", "北風", "白板", "發財", "紅中"], HONOURS),
    **_named("梅兰菊竹春夏秋冬", FLOWERS),
    **_named("梅蘭菊竹春夏秋冬", FLOWERS),
}
_FLOWER_PICTURES = _pictured("🀢", ("1f", "2f", "4f", "3f", *FLOWERS[4:]))

# As a seat's or a round's wind is written. 0 is East.
WIND_WORDS = {
    **{word.lower(): place for place, wind in enumerate(WINDS) for word in (wind, wind[0])},
    **{word: HONOURS.index(tile) for word, tile in _CHINESE.items() if tile in HONOURS[:4]},
}

_CHINESE_RANKS = "一二三四五伍六七八九"
_CHINESE_SUITS = "万萬筒饼餅条條索"
_FROM_CHINESE = str.maketrans(_CHINESE_RANKS + _CHINESE_SUITS, "1234556789" + "mmpppsss")
_RANK = f"[0-9{_CHINESE_RANKS}]"
_SUIT = f"[mpszf{_CHINESE_SUITS}]"
_SEPARATORS = r"[\s,、\ufe0e\ufe0f]+"
_PUNCTUATION = re.compile(r"[][()+]")


class Spelling:
    """One way to write tiles, which can read a text that is written so."""

    def __init__(self, suited: str, named: str, names: Mapping[str, Tile]) -> None:
        """Patterns for some ranks with their suit, and for one tile that is among the `names`."""
        self._names = names
        self._pattern = f"{_SEPARATORS}|(?P<suited>{suited})|(?P<named>{named})"

    @cached_property
    def _token(self) -> re.Pattern[str]:
        return re.compile(self._pattern)

    def fits(self, text: str) -> bool:
        try:
            self.read(_PUNCTUATION.sub(" ", text))
        except NotationError:
            return False
        return True

    def read(self, text: str) -> list[Tile]:
        """The tiles in the order written."""
        text = normalised(text)
        tiles: list[Tile] = []
        at = 0
        while at < len(text):
            token = self._token.match(text, at)
            if token and token["suited"]:
                tiles += _suited(token["suited"])
            elif token and token["named"] in self._names:
                tiles.append(self._names[token["named"]])
            elif not token or token["named"]:
                raise NotationError(_mistake(text, at))
            at = token.end()
        return tiles


_ONE_NAME = f"{'|'.join(name for name in _CHINESE if len(name) > 1)}|[^a-z]"
_NAMES = _PICTURES | _FLOWER_PICTURES | _CHINESE | _HONOUR_LETTERS
_LETTER_THEN_TILES = f"[a-z](?=[0-9]+{_SUIT})"

USUAL = Spelling("[0-9]+[mpsz]", "[a-z][0-9]|.", _LETTER_FIRST | _PICTURES)
BOTZONE = Spelling("[0-9]+f", "[a-z][0-9]", _BOTZONE)  # flowers are written `15f` here too
_WITH_LETTERS = Spelling(f"{_RANK}+{_SUIT}", f"[a-z]|{_ONE_NAME}", _NAMES)
# Letter-first tiles among the newer spellings. `c1` or `e0` is refused where the digit could
# belong to what follows it, which `s0` does not make so.
_MIXED = Spelling(
    f"{_RANK}+{_SUIT}",
    f"[ceswn][0-9](?![0-9]*{_SUIT}(?!0))|[abdgr][0-9]|[a-z](?![0-9])"
    f"|(?!c[1-9]|[eswn]0){_LETTER_THEN_TILES}|{_ONE_NAME}",
    _NAMES | _LETTER_FIRST,
)


def normalised(text: str) -> str:
    """The text in lower case, without the full-width forms that a Chinese keyboard gives."""
    return unicodedata.normalize("NFKC", text).lower().replace("【", "[").replace("】", "]")


def spelling_of(text: str) -> Spelling:
    """The spelling of a whole hand. If none fits, the one that will best say what is wrong."""
    # Botzone's comes last, so that `b3` beside a flower is still bamboos.
    spellings = (USUAL, _WITH_LETTERS, _MIXED, BOTZONE)
    likeliest = BOTZONE if _has_mistyped_code(text) else _MIXED
    return next((each for each in spellings if each.fits(text)), likeliest)


def spellings_of(texts: Sequence[str]) -> list[Spelling]:
    """The spelling of each text of one position. Among Botzone's codes, `B3` is one too."""
    together = spelling_of(" ".join(texts))
    if together in (USUAL, BOTZONE):
        return [together] * len(texts)
    coded = [
        text for text in texts if re.search("[a-z][0-9]", normalised(text)) and BOTZONE.fits(text)
    ]
    ambiguous = [text for text in coded if _MIXED.fits(text)]
    if ambiguous and ambiguous != coded:
        raise NotationError(BadTiles.BAMBOOS_OR_CIRCLES(text=ambiguous[0]))
    return [spelling_of(text) for text in texts]


def spelling_of_typed(tiles: str, as_typed: str) -> Spelling:
    """The spelling of a hand for `score` or `analyse`. One that has two meanings is refused.

    `tiles` is normalised and has no words left in it, so the letter case is seen in `as_typed`.
    """
    spelling = spelling_of(tiles)
    also_botzone = spelling is not BOTZONE and has_b_code(tiles) and BOTZONE.fits(tiles)
    if also_botzone and not re.search("b[1-9]", unicodedata.normalize("NFKC", as_typed)):
        raise NotationError(BadTiles.ONLY_B_CODES())
    ambiguous = re.search("(?<![0-9])(c[1-9]|[eswn]0)[0-9]*[mpsz]", tiles)
    if ambiguous and spelling is USUAL and _WITH_LETTERS.fits(tiles):
        raise NotationError(BadTiles.HONOUR_OR_LETTER_FIRST(text=ambiguous[0]))
    return spelling


def has_b_code(text: str) -> bool:
    """Whether the text has a code such as `B3`, which is bamboos to some and circles to Botzone."""
    return bool(re.search("b[1-9]", normalised(text)))


def _has_mistyped_code(text: str) -> bool:
    """Whether these are Botzone's codes, but for some that are a tile in no spelling, as `J4`."""
    text = re.sub(_SEPARATORS, "", _PUNCTUATION.sub("", normalised(text)))
    if not re.fullmatch("([a-z][0-9])+", text):
        return False
    others = set(re.findall("..", text)) - _BOTZONE.keys()
    return others.isdisjoint(_LETTER_FIRST)


def _suited(text: str) -> list[Tile]:
    *ranks, suit = list(text.translate(_FROM_CHINESE))
    tiles = [("5" if rank == "0" and suit in SUITS else rank) + suit for rank in ranks]
    for tile in tiles:
        if tile not in INDEX:
            refusal = BadTiles.NO_SUCH_FLOWER if suit == "f" else BadTiles.NO_SUCH_HONOUR
            raise NotationError(refusal(tile=tile))
    return tiles


def _mistake(text: str, at: int) -> Phrase:
    """Why no tile begins at this place."""
    rest = text[at:]
    if ranks := re.match(f"{_RANK}+[a-z]?", rest):
        return BadTiles.SUIT_MISSING(text=ranks[0])
    if found := re.match(f"(c[1-9]|[eswn]0)[0-9]*{_SUIT}", rest):
        return BadTiles.HONOUR_OR_LETTER_FIRST(text=found[0])
    if rest[:2] in _BOTZONE.keys() - _LETTER_FIRST.keys():
        return BadTiles.BOTZONE_AMONG_OTHERS(text=rest[:2].upper())
    # The first letters of a stray word, such as `north`, may have passed for honours.
    begun = re.search(r"(?<!\S)[a-z]+\Z", text[:at])
    return BadTiles.NOT_A_TILE(text=(begun[0] if begun else "") + rest.split()[0])
