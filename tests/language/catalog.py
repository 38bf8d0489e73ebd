"""The source's messages as a translator gets them, and a language made up from them."""

import io
import re
import zlib
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.frontend import parse_keywords
from babel.messages.mofile import write_mo

from parlour.tui import language

ROOT = Path(language.__file__).parents[1]
SOURCES = sorted([*ROOT.glob("core/**/*.py"), *ROOT.glob("tui/**/*.py")])
KEYWORDS = parse_keywords(
    [
        *("_", "pgettext:1c,2", "ngettext:1,2", "npgettext:1c,2,3"),
        *("lazy", "lazy_pgettext:1c,2", "lazy_ngettext:1,2"),
    ]
)
# None of these is on a tile.
SYLLABLES = "啊波次的鹅佛歌喝衣机科勒摸呢哦坡七日思特乌鱼西呀资"
_PUNCTUATION = str.maketrans(",:;?!", "，：；？！")


@cache
def messages():
    """Each as its context, and its text or its singular and plural."""
    found = {}
    for path in SOURCES:
        if "parlour.tui.language" in path.read_text("utf-8"):
            for _, message, _, context in extract_from_file("python", path, KEYWORDS):
                found[context, message] = None
    return list(found)


def made_up(message):
    """The message in wide characters with no spaces, about as many cells long as the English."""
    pieces = []
    for text, place, spec, _ in Formatter().parse(message):
        words = re.sub("[A-Za-z][A-Za-z']*", _made_up_word, text)
        words = re.sub(r"(?<=\w)\.(?!\w)", "。", words).translate(_PUNCTUATION)
        pieces.append(re.sub(r"(?<=[^\x00-\x7f]) (?=[^\x00-\x7f])", "", words))
        pieces.append("" if place is None else f"{{{place}{':' * bool(spec)}{spec}}}")
    return "".join(pieces)


def _made_up_word(found):
    word = found[0]
    seeds = (zlib.crc32(f"{word} {place}".encode()) for place in range((len(word) + 1) // 2))
    return "".join(SYLLABLES[seed % len(SYLLABLES)] for seed in seeds)


@cache
def made_up_catalog():
    """Compiled as a real one is, so a message that Babel cannot find stays in English."""
    catalog = Catalog("zh_CN", fuzzy=False)  # which has one form for any count
    for context, message in messages():
        is_counted = not isinstance(message, str)
        translation = (made_up(message[1]),) if is_counted else made_up(message)
        catalog.add(message, translation, context=context)
    compiled = io.BytesIO()
    write_mo(compiled, catalog)
    compiled.seek(0)
    return GNUTranslations(compiled)


@contextmanager
def speaking(catalog):
    before = language.spoken()
    language.speak(catalog)
    try:
        yield
    finally:
        language.speak(before)
