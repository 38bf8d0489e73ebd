"""Keys from an input method, or from a layout that is not Latin."""

import unicodedata

# The name of the key that ends a run of text. Only a text field may take it for Enter.
TEXT_ENTER = "text_enter"


def narrowed(text: str) -> str:
    """The text with the full-width letters, digits and signs of an input method as plain ones."""
    return "".join(
        unicodedata.normalize("NFKC", char) if unicodedata.east_asian_width(char) == "F" else char
        for char in text
    )


def is_other_layout(text: str) -> bool:
    """Whether the text has a letter from beyond ASCII, as another keyboard layout types.

    Which key made such a letter cannot be known: Cyrillic has several layouts, for one.
    """
    return any(
        not char.isascii() and unicodedata.category(char)[0] in "LM" for char in narrowed(text)
    )
