r"""Who sits in a seat: each bot's face in each of its moods, and a plain token for a person.

>>> canvas = Canvas(*PORTRAIT, "felt", ascii_only=True)
>>> portrait(Player("Mei", "normal"), "pleased").paint(canvas, canvas.region)
>>> print(*("".join(row).strip() for row in canvas.chars), sep="\n")
/\___/\
( ^ ^ )
= w =
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from textual.geometry import Region, Size

from parlour.core.play.players import BOT_NAMES, Player
from parlour.styles.palette import Tone
from parlour.tui.paint.blocks import Block, Picture
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, Span, aligned
from parlour.tui.terminal.cells import cell_count, cells_of

Mood: TypeAlias = Literal[
    "resting", "thinking", "pleased", "surprised", "hurt", "sulking", "sad", "won"
]

PORTRAIT = Size(7, 3)
SMALL_PORTRAIT = Size(5, 1)
LARGE_PORTRAIT = Size(14, 6)

# The left eye, the right eye and the mouth. With no mouth here, the animal keeps its own.
_FEATURES: dict[Mood, str] = {
    "resting": "●●",
    "thinking": "¬¬",
    "pleased": "^^",
    "surprised": "OOo",
    "hurt": "><~",
    "sulking": "--_",
    "sad": "TT~",
    "won": "★★U",
}
_IN_ASCII = str.maketrans("●¬★ω▼", "o'*wv")

# A large face has two cells by two for each cell of the usual one: two above, and two below.
# fmt: off
_ENLARGED = {
    " ": "    ", "█": "████", "▄": "  ██", "▀": "██  ", "▐": " █ █", "▌": "█ █ ",
    "▟": "▗███", "▙": "█▖██", "▜": "██▝█", "▛": "███▘", "▚": "▙ ▜█", "▞": " ▟█▛",
    "▗": "  ▗█", "▖": "  █▖", "▝": "▝█  ", "▘": "█▘  ",
    "●": "▄▄▀▀", "¬": "▄▄ ▀", "^": "▞▚  ", "O": "▟▙▜▛", ">": "▚▖▞▘", "<": "▗▞▝▚",
    "-": "▄▄  ", "T": "▄▄▐▌", "★": "▞▚  ", "(": "    ", ")": "    ", "=": "──  ",
    "ω": "╰╯  ", "▼": "▜▛  ", "x": "▀▀╰╯", "o": "╭╮╰╯", "~": "  ╭╮", "_": "──  ", "U": "▄▄▝▘",
}
# fmt: on


class _Animal(NamedTuple):
    """A bot's face. In its rows, `L` and `R` stand for the eyes and `M` for the mouth."""

    fur: Tone
    mouth: str
    rows: tuple[str, str, str]
    # For each cell, `f` is fur, `m` muzzle and `e` ear. A capital is a feature on that colour.
    colours: tuple[str, str, str]
    ascii_rows: tuple[str, str, str]
    one_row: str


# fmt: off
_CAT = _Animal(
    "fur-white", "ω",
    ("█▄▄▄▄▄█",
     "  L R  ",
     "▜= M =▛"), ("fffffff", "FFFFFFF", "fFFFFFf"),
    ("/\\___/\\", "( L R )", " = M = "), "=LMR=",
)
_BEAR = _Animal(
    "fur-brown", "▼",
    ("▟▙▄▄▄▟▙",
     "▐ L R ▌",
     "▝█ M █▘"), ("fffffff", "fFFFFFf", "ffMMMff"),
    ("()___()", "( L R )", " ( M ) "), "(LMR)",
)
_FOX = _Animal(
    "fur-orange", "▼",
    ("█▙▄▄▄▟█",
     "  L R  ",
     "▝▀ M ▀▘"), ("fffffff", "FFFFFFF", "mmMMMmm"),
    ("|\\___/|", "< L R >", " \\ M / "), "<LMR>",
)
_OWL = _Animal(
    "fur-grey", "▼",
    ("▚▄▄▄▄▄▞",
     "(L) (R)",
     "▜  M  ▛"), ("fffffff", "MMMFMMM", "fFFFFFf"),
    (",_____,", "(L) (R)", " { M } "), "{LMR}",
)
_RABBIT = _Animal(
    "fur-lilac", "x",
    (" ▐█ █▌ ",
     "▟ L R ▙",
     "▜█ M █▛"), ("fffffff", "fFFFFFf", "ffMMMff"),
    (" (\\_/) ", "( L R )", " ( M ) "), "\\LMR/",
)
_DOG = _Animal(
    "fur-sand", "▼",
    ("▗▄▄▄▄▄▖",
     "█ L R █",
     "▀▜ M ▛▀"), ("eefffee", "eFFFFFe", "efMMMfe"),
    (" _____ ", "U L R U", " \\ M / "), "dLMRb",
)
# fmt: on
_ANIMALS = dict(zip(BOT_NAMES, (_CAT, _BEAR, _FOX, _OWL, _RABBIT, _DOG), strict=True))


def portrait(player: Player, mood: Mood = "resting", name: str | None = None) -> Block:
    """A face or a token, of size `PORTRAIT`. `name` is what the reader calls a person."""
    if player.is_bot:
        return Picture(PORTRAIT, _paint_face, _ANIMALS[player.name], mood)
    return Picture(PORTRAIT, _paint_token, name or player.name)


def small_portrait(player: Player, mood: Mood = "resting", name: str | None = None) -> Block:
    """The same on one row, of size `SMALL_PORTRAIT`."""
    return Picture(SMALL_PORTRAIT, _paint_small, player, mood, name or player.name)


def large_portrait(player: Player, mood: Mood = "resting", name: str | None = None) -> Block:
    """The same for a large window, of size `LARGE_PORTRAIT`."""
    return Picture(LARGE_PORTRAIT, _paint_large, player, mood, name)


def _paint_large(
    canvas: Canvas, area: Region, player: Player, mood: Mood, name: str | None
) -> None:
    if canvas.ascii:  # letters cannot be enlarged
        portrait(player, mood, name).paint_at(canvas, area.x + 3, area.y + 2)
    elif player.is_bot:
        for across, down, char, pen in _cells_of_face(_ANIMALS[player.name], mood):
            x, y = area.x + 2 * across, area.y + 2 * down
            canvas.put(x, y, _ENLARGED[char][:2], *pen)
            canvas.put(x, y + 1, _ENLARGED[char][2:], *pen)
    else:
        edge = "█" * (area.width - 4)
        rows = f" ▄{edge}▄ ", f"██{edge}██", f"██{edge}██", f"██{edge}██", f" ▀{edge}▀ "
        canvas.stamp(area.x, area.y + 1, rows, "bubble")
        canvas.write(area.x, area.y + 3, _lettering(name or player.name, area.width))


def _paint_small(canvas: Canvas, area: Region, player: Player, mood: Mood, name: str) -> None:
    if player.is_bot:
        animal = _ANIMALS[player.name]
        face = _with_features(animal.one_row, animal, mood, canvas.ascii)
        canvas.put(area.x, area.y, face, "ink", animal.fur, bold=True)
    else:
        # It stands right beside the name, so it bears only the first letter.
        canvas.write(area.x, area.y, _lettering(cells_of(name)[0], area.width))


def _paint_face(canvas: Canvas, area: Region, animal: _Animal, mood: Mood) -> None:
    x, top = area.offset
    if canvas.ascii:
        ears, eyes, chin = (_with_features(row, animal, mood, True) for row in animal.ascii_rows)
        canvas.put(x, top, ears, bold=True)
        canvas.put(x, top + 1, eyes, "ink", animal.fur, bold=True)
        canvas.put(x + 1, top + 2, chin[1:-1], "ink", animal.fur, bold=True)
        return
    for across, down, char, pen in _cells_of_face(animal, mood):
        canvas.put(x + across, top + down, char, *pen)


def _cells_of_face(
    animal: _Animal, mood: Mood
) -> Iterator[tuple[int, int, str, tuple[Tone, Tone | None, bool]]]:
    """Each cell's column, row and character, with its ink, any paper, and whether it is bold."""
    tones: dict[str, Tone] = {"f": animal.fur, "m": "muzzle", "e": "fur-brown"}
    for y, (row, colours) in enumerate(zip(animal.rows, animal.colours, strict=True)):
        cells = zip(_with_features(row, animal, mood, False), colours, strict=True)
        for x, (char, colour) in enumerate(cells):
            tone = tones[colour.lower()]
            yield x, y, char, ("ink", tone, True) if colour.isupper() else (tone, None, False)


def _with_features(row: str, animal: _Animal, mood: Mood, ascii_only: bool) -> str:
    features = (_FEATURES[mood] + animal.mouth)[:3]
    face = row.translate(str.maketrans("LRM", features))
    return face.translate(_IN_ASCII) if ascii_only else face


def _paint_token(canvas: Canvas, area: Region, name: str) -> None:
    top, foot = (".-----.", "'-----'") if canvas.ascii else ("▗▄▄▄▄▄▖", "▝▀▀▀▀▀▘")
    rim: Tone = "soft" if canvas.ascii else "bubble"
    canvas.put(area.x, area.y, top, rim)
    canvas.write(area.x, area.y + 1, _lettering(name, area.width))
    canvas.put(area.x, area.y + 2, foot, rim)


def _lettering(name: str, room: int) -> Line:
    """What a token bears: a short name whole, and the first letter of a longer one."""
    letters = name if cell_count(name) <= room - 2 else cells_of(name)[0]
    return [Span(aligned(letters, room, "centre"), "ink", True, "bubble")]
