"""Every colour, under the name of what it is for."""

from typing import Literal, TypeAlias

# fmt: off
Tone: TypeAlias = Literal[
    "felt", "tray", "panel", "raised", "line", "text", "soft", "gold", "on-gold", "alarm", "good",
    "red", "yellow", "green", "blue", "wild", "back", "on-card", "on-yellow", "on-dim",
    "red-dim", "yellow-dim", "green-dim", "blue-dim", "wild-dim",
    "red-text", "yellow-text", "green-text", "blue-text", "wild-text",
    "ivory", "bone", "bone-dark", "lit", "twin", "jade", "ink", "ink-red", "ink-green", "ink-blue",
    "blush", "mint",
]
# fmt: on

Shades: TypeAlias = dict[Tone, tuple[str, str]]

# In full colour, and as one of the 256: left to itself, a terminal turns dark green into grey.
FELT: Shades = {
    "felt": ("#143d32", "#005f5f"),
    "tray": ("#10332a", "#262626"),
    "panel": ("#0b2620", "#1c1c1c"),
    "raised": ("#27604f", "#3a3a3a"),
    "line": ("#2f6b59", "#008787"),
    "text": ("#f1ecdc", "#eeeeee"),
    "soft": ("#92b5a8", "#87afaf"),
    "gold": ("#f5c451", "#ffd75f"),
    "on-gold": ("#1d1a10", "#121212"),
    "alarm": ("#c9302c", "#d70000"),
    "good": ("#1f8049", "#00875f"),
    # HIJI's cards
    "red": ("#d93f3a", "#d70000"),
    "yellow": ("#f0bb2e", "#ffaf00"),
    "green": ("#2f9e52", "#008700"),
    "blue": ("#2f74d8", "#005fff"),
    "wild": ("#1b1b24", "#080808"),
    "back": ("#3b2a5c", "#5f005f"),
    "on-card": ("#ffffff", "#ffffff"),
    "on-yellow": ("#2a2208", "#121212"),
    "on-dim": ("#cfd3c8", "#c6c6c6"),
    "red-dim": ("#7d3733", "#870000"),
    "yellow-dim": ("#85702a", "#875f00"),
    "green-dim": ("#286b40", "#005f00"),
    "blue-dim": ("#28528a", "#00005f"),
    "wild-dim": ("#22292b", "#303030"),
    "red-text": ("#ff9288", "#ff8787"),
    "yellow-text": ("#ffd966", "#ffd700"),
    "green-text": ("#7fe09b", "#87ff87"),
    "blue-text": ("#8fbcff", "#87d7ff"),
    "wild-text": ("#dcb8ff", "#d7afff"),
    # MahJong's tiles
    "ivory": ("#f9f4e4", "#ffffff"),
    "bone": ("#e0d8c0", "#dadada"),
    "bone-dark": ("#c8bfa4", "#bcbcbc"),
    "lit": ("#ffe08a", "#ffd787"),
    "twin": ("#b5e6ff", "#afffff"),
    "blush": ("#ffc4bc", "#ffd7d7"),  # in a review, the tile that was played
    "mint": ("#b4f0c2", "#afffaf"),  # and the coach's
    "jade": ("#2c9670", "#00af87"),
    "ink": ("#23252b", "#121212"),
    "ink-red": ("#b8231d", "#af0000"),
    "ink-green": ("#136f35", "#005f00"),
    "ink-blue": ("#1b50a8", "#0000af"),
}

NIGHT: Shades = FELT | {
    "felt": ("#1a2340", "#262626"),
    "tray": ("#151d36", "#1c1c1c"),
    "panel": ("#0e1428", "#121212"),
    "raised": ("#33416f", "#444444"),
    "line": ("#3f4f85", "#5f5f87"),
    "soft": ("#9fabd0", "#afafd7"),
    "wild": ("#07070c", "#000000"),
}
PAPER: Shades = FELT | {
    "felt": ("#cfe0d2", "#afd7af"),
    "tray": ("#b7cdbc", "#87af87"),
    "panel": ("#e9f1e8", "#d7ffd7"),
    "raised": ("#a9c7b1", "#c6c6c6"),
    "line": ("#7c9f88", "#5f875f"),
    "text": ("#16251c", "#121212"),
    "soft": ("#47614f", "#444444"),
    "gold": ("#8a4b00", "#875f00"),
    "on-gold": ("#ffffff", "#ffffff"),
    "red-text": ("#b3201b", "#af0000"),
    "yellow-text": ("#7a5c00", "#875f00"),
    "green-text": ("#11652f", "#005f00"),
    "blue-text": ("#1a4da3", "#0000af"),
    "wild-text": ("#6a2ea0", "#5f00af"),
    "ivory": ("#ffffff", "#ffffff"),
    "bone": ("#fbf6e6", "#ffffd7"),
    "bone-dark": ("#e6dcc0", "#dadada"),
}
# After Okabe and Ito: the four colours differ in lightness as well as in hue.
CLEAR: Shades = NIGHT | {
    "felt": ("#1c1c1c", "#1c1c1c"),
    "tray": ("#141414", "#121212"),
    "panel": ("#000000", "#000000"),
    "raised": ("#444444", "#444444"),
    "soft": ("#c0c0c0", "#c6c6c6"),
    "red": ("#d55e00", "#d75f00"),
    "yellow": ("#f0e442", "#ffff5f"),
    "green": ("#00735a", "#005f5f"),
    "blue": ("#3d9be0", "#0087ff"),
    "wild": ("#4d4d4d", "#4e4e4e"),
    "red-dim": ("#6b3408", "#875f00"),
    "yellow-dim": ("#706b28", "#5f5f00"),
    "green-dim": ("#0c3d32", "#303030"),
    "red-text": ("#ff9d52", "#ff875f"),
    "green-text": ("#6fe0c2", "#5fffd7"),
    "ink-red": ("#c44f00", "#af5f00"),
    "ink-green": ("#1e1e1e", "#121212"),
    "ink-blue": ("#0064b0", "#005fd7"),
}
THEMES = {"felt": FELT, "night": NIGHT, "paper": PAPER, "clear": CLEAR}


def legible(ink: Tone, paper: Tone) -> tuple[Tone, Tone]:
    """Gold is dark on a light table, so beside a colour that is dark in every theme it is lit."""
    if ink == "gold" and paper in ("alarm", "back"):
        return "lit", paper
    return ink, paper


_AMONG_SIXTEEN: dict[str, tuple[Tone, ...]] = {
    "black": ("felt", "tray", "panel", "on-gold", "on-yellow", "ink", "wild-dim"),
    "red": ("red", "alarm", "ink-red", "red-dim"),
    "green": ("green", "good", "line", "jade", "ink-green", "green-dim"),
    "yellow": ("yellow", "lit", "yellow-dim"),
    "blue": ("blue", "raised", "ink-blue", "blue-dim"),
    "magenta": ("wild", "back"),
    "cyan": ("bone-dark", "twin"),
    "white": ("soft", "on-dim", "ivory", "bone", "blush", "mint"),
    "bright_white": ("text", "on-card"),
    "bright_red": ("red-text",),
    "bright_green": ("green-text",),
    "bright_yellow": ("gold", "yellow-text"),
    "bright_cyan": ("blue-text",),
    "bright_magenta": ("wild-text",),
}
SIXTEEN = {tone: colour for colour, tones in _AMONG_SIXTEEN.items() for tone in tones}

# With no colour at all these are reversed, and the rest are the terminal's own background.
SOLID: frozenset[Tone] = frozenset(
    (
        "gold",
        "alarm",
        "good",
        "red",
        "yellow",
        "green",
        "blue",
        "wild",
        "ivory",
        "bone",
        "lit",
        "jade",
        "blush",
        "mint",
    )
)
