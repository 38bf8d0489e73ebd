"""Every colour, under the name of what it is for."""

from typing import Literal, TypeAlias

# fmt: off
Tone: TypeAlias = Literal[
    "felt", "tray", "panel", "raised", "line", "text", "soft", "gold", "on-gold", "alarm", "good",
    "red", "yellow", "green", "blue", "wild", "back", "on-card", "on-yellow", "on-dim",
    "red-dim", "yellow-dim", "green-dim", "blue-dim", "wild-dim",
    "red-text", "yellow-text", "green-text", "blue-text", "wild-text",
    "ivory", "bone", "bone-dark", "lit", "jade", "ink", "ink-red", "ink-green", "ink-blue",
]
# fmt: on

# In full colour, and as one of the 256: left to itself, a terminal turns dark green into grey.
FELT: dict[Tone, tuple[str, str]] = {
    "felt": ("#143d32", "#005f5f"),
    "tray": ("#10332a", "#005f5f"),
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
    "green": ("#2f9e52", "#00af00"),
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
    "jade": ("#2c9670", "#00af87"),
    "ink": ("#23252b", "#121212"),
    "ink-red": ("#b8231d", "#af0000"),
    "ink-green": ("#136f35", "#005f00"),
    "ink-blue": ("#1b50a8", "#0000af"),
}
