"""Every colour, under the name of what it is for."""

from typing import Literal, TypeAlias

# fmt: off
Tone: TypeAlias = Literal[
    "felt", "tray", "panel", "raised", "line", "text", "soft", "gold", "on-gold", "alarm", "good",
    "accent", "on-accent", "penalty", "on-penalty", "plate", "bubble",
    "red", "yellow", "green", "blue", "wild", "back", "on-card", "on-yellow",
    "red-dim", "red-text", "yellow-text", "green-text", "blue-text", "wild-text",
    "ivory", "bone", "bone-dark", "lit", "chosen", "twin", "blush", "mint", "jade", "river",
    "ink", "ink-red", "ink-green", "ink-blue", "ink-gold", "ink-pink",
    "fur-brown", "fur-orange", "fur-white", "fur-grey", "fur-sand", "fur-lilac", "muzzle",
]
# fmt: on

Shades: TypeAlias = dict[Tone, tuple[str, str]]

# In full colour, and as one of the 256. Those have no quiet dark green, so there the cloth is teal.
FELT: Shades = {
    "felt": ("#143d32", "#005f5f"),
    "tray": ("#10332a", "#005f5f"),
    "panel": ("#0b2620", "#262626"),
    "raised": ("#27604f", "#008787"),
    "line": ("#2f6b59", "#5f8787"),
    "text": ("#f1ecdc", "#eeeeee"),
    "soft": ("#92b5a8", "#afd7d7"),
    "gold": ("#f5c451", "#ffd75f"),
    "on-gold": ("#1d1a10", "#121212"),
    "alarm": ("#c9302c", "#d70000"),
    "good": ("#1f8049", "#00875f"),
    "accent": ("#9beeff", "#87ffff"),  # what is selected, and who is in turn
    "on-accent": ("#10181c", "#121212"),
    "penalty": ("#ff85cb", "#ffafd7"),  # a stamp at a seat that is hit or skipped
    "on-penalty": ("#1c1018", "#121212"),
    "plate": ("#27604f", "#008787"),  # the bar that a name is on
    "bubble": ("#cdb6ff", "#d7afff"),  # behind what somebody says
    # HIJI's cards
    "red": ("#d93f3a", "#d75f5f"),
    "yellow": ("#f0bb2e", "#ffd700"),
    "green": ("#22a06b", "#008700"),
    "blue": ("#2f68e0", "#0087ff"),
    "wild": ("#1b1b24", "#000000"),
    "back": ("#4a3578", "#5f5faf"),
    "on-card": ("#ffffff", "#ffffff"),
    "on-yellow": ("#2a2208", "#121212"),
    "red-dim": ("#7d3733", "#870000"),
    "red-text": ("#ff9288", "#ffafaf"),
    "yellow-text": ("#ffd966", "#ffd700"),
    "green-text": ("#7fe09b", "#87ff87"),
    "blue-text": ("#8fbcff", "#87d7ff"),
    "wild-text": ("#dcb8ff", "#d7afff"),
    # MahJong's tiles
    "ivory": ("#f9f4e4", "#ffffd7"),
    "bone": ("#e0d8c0", "#d7d7af"),
    "bone-dark": ("#c8bfa4", "#afaf87"),
    "lit": ("#ffe08a", "#ffd787"),
    "chosen": ("#9beeff", "#87ffff"),  # the accent as a tile's face, light in every theme
    "twin": ("#d2f3fb", "#d7ffff"),
    "blush": ("#ffc4bc", "#ffd7d7"),  # in a review, the tile that was played
    "mint": ("#b4f0c2", "#afffaf"),  # and the coach's
    "jade": ("#2c9670", "#00af87"),
    "river": ("#1c4a3d", "#005f5f"),  # the tray that discards lie in
    "ink": ("#23252b", "#121212"),
    "ink-red": ("#b8231d", "#af0000"),
    "ink-green": ("#136f35", "#005f00"),
    "ink-blue": ("#1b50a8", "#005faf"),
    "ink-gold": ("#a86a06", "#875f00"),
    "ink-pink": ("#c23a68", "#d7005f"),
    # The bots' faces, whose features are in ink
    "fur-brown": ("#bb8450", "#af875f"),
    "fur-orange": ("#f58b3c", "#ff875f"),
    "fur-white": ("#ebe7f2", "#eeeeee"),
    "fur-grey": ("#9ba6b2", "#a8a8a8"),
    "fur-sand": ("#e3c27e", "#d7af87"),
    "fur-lilac": ("#b49ce8", "#af87d7"),
    "muzzle": ("#ffe9c7", "#ffd7af"),
}

NIGHT: Shades = FELT | {
    "felt": ("#1a2340", "#262626"),
    "tray": ("#151d36", "#1c1c1c"),
    "panel": ("#0e1428", "#121212"),
    "raised": ("#33416f", "#444444"),
    "plate": ("#33416f", "#5f5f87"),
    "river": ("#232e52", "#303030"),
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
    "accent": ("#005f78", "#005f87"),
    "on-accent": ("#ffffff", "#ffffff"),
    "penalty": ("#a3176b", "#87005f"),
    "on-penalty": ("#ffffff", "#ffffff"),
    "plate": ("#a9c7b1", "#87afaf"),
    "river": ("#bfd4c3", "#87af87"),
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
    "plate": ("#444444", "#444444"),
    "river": ("#2b2b2b", "#303030"),
    "soft": ("#c0c0c0", "#c6c6c6"),
    "red": ("#d14900", "#d70000"),
    "yellow": ("#f0e442", "#ffff5f"),
    "green": ("#006b60", "#005f5f"),
    "blue": ("#3d8ff0", "#0087ff"),
    "wild": ("#4d4d4d", "#4e4e4e"),
    "red-dim": ("#6b3408", "#875f00"),
    "red-text": ("#ff9d52", "#ff875f"),
    "green-text": ("#6fe0c2", "#5fffd7"),
    "ink-red": ("#c44f00", "#af5f00"),
    "ink-green": ("#1e1e1e", "#121212"),
    "ink-blue": ("#0064b0", "#005fd7"),
}
THEMES = {"felt": FELT, "night": NIGHT, "paper": PAPER, "clear": CLEAR}


_LIGHT: dict[Tone, Tone] = {"gold": "lit", "accent": "chosen"}


def legible(ink: Tone, paper: Tone, *, among_256: bool = False) -> tuple[Tone, Tone]:
    """The pair, with another ink where this one would be faint."""
    if paper in ("alarm", "back", "wild"):  # dark even on a light table, whose gold is dark too
        return _LIGHT.get(ink, ink), paper
    if among_256 and ink == "soft" and paper in ("raised", "plate"):
        return "text", paper
    return ink, paper


_ON_LIGHT: tuple[Tone, ...] = "on-gold", "on-yellow", "on-accent", "on-penalty"
_AMONG_SIXTEEN: dict[str, tuple[Tone, ...]] = {
    "black": ("felt", "tray", "panel", "river", "ink", *_ON_LIGHT),
    "red": ("red", "alarm", "ink-red", "ink-gold", "red-dim"),
    "green": ("green", "good", "line", "jade", "ink-green"),
    "yellow": ("yellow", "lit", "fur-brown", "fur-orange", "fur-sand"),
    "blue": ("blue", "raised", "plate", "ink-blue"),
    "magenta": ("wild", "back", "ink-pink", "fur-lilac"),
    "cyan": ("bone-dark", "chosen", "twin"),
    "white": (
        "soft",
        "ivory",
        "bone",
        "blush",
        "mint",
        "bubble",
        "fur-white",
        "fur-grey",
        "muzzle",
    ),
    "bright_white": ("text", "on-card"),
    "bright_red": ("red-text",),
    "bright_green": ("green-text",),
    "bright_yellow": ("gold", "yellow-text"),
    "bright_cyan": ("accent", "blue-text"),
    "bright_magenta": ("penalty", "wild-text"),
}
SIXTEEN = {tone: colour for colour, tones in _AMONG_SIXTEEN.items() for tone in tones}
# To colour-blind eyes a terminal's green is its red or its yellow, so this theme does without it.
_CLEAR_SIXTEEN: dict[Tone, str] = {
    **SIXTEEN,
    "green": "cyan",
    "green-text": "bright_cyan",
    "blue-text": "bright_blue",
}


def among_sixteen(theme: str) -> dict[Tone, str]:
    return _CLEAR_SIXTEEN if theme == "clear" else SIXTEEN


# With no colour at all these are reversed, and the rest are the terminal's own background.
SOLID: frozenset[Tone] = frozenset((
    "gold", "alarm", "good", "accent", "penalty", "bubble",
    "red", "yellow", "green", "blue", "wild",
    "ivory", "bone", "lit", "chosen", "jade", "blush", "mint",
    "fur-brown", "fur-orange", "fur-white", "fur-grey", "fur-sand", "fur-lilac", "muzzle",
))  # fmt: skip
