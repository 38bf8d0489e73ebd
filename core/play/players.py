"""Who sits at a table. Every name is checked here, once, as it enters."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec import Struct

from parlour.core.game.errors import SetupError
from parlour.core.game.protocols import AnyGame, Viewer
from parlour.core.play.refusals import BadPlayer

NAME_WIDTH = 16
YOU = "You"  # stored for a person who has given no name
BOT_NAMES = ("Mei", "Kofi", "Lena", "Ravi", "Suki", "Omar")
SPACES = " \u00a0\u3000"  # plain, unbreakable and wide
JOINERS = "\u200c\u200d"  # Persian and the scripts of India need them between letters
# Letters, marks and symbols that draw nothing.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc"
    "\U00013441\U00013442\U00016fe4\U0001d159]"
)
_BOT = re.compile("bot(:|$)")


class Player(Struct, frozen=True):
    """A person, or a bot of some level under the name that the table calls it."""

    name: str
    level: str | None = None

    @property
    def is_bot(self) -> bool:
        return self.level is not None

    @property
    def is_unnamed(self) -> bool:
        """Whether the name is the default one, which cannot be said of them to anybody else."""
        return self.name.casefold() == YOU.casefold()

    def __str__(self) -> str:
        return f"bot:{self.level}" if self.is_bot else self.name


# What the player in a seat is called before a reader, who is given by their own seat if they have
# one. A screen's way of naming puts a person who gave no name into the reader's language.
Naming: TypeAlias = Callable[[Sequence[Player], int, Viewer], str]


def read_players(
    game: AnyGame, entries: Sequence[str], *, typed: bool = False, any_level: bool = False
) -> tuple[Player, ...]:
    """The players that entries such as `Ann` and `bot:random` name, in the same order.

    Names that were just `typed` get the stricter check. `any_level` is for a game that has been
    played already, perhaps by bots that this Parlour lacks.
    """
    if len(entries) not in game.seats:
        raise SetupError(
            BadPlayer.WRONG_PLAYER_COUNT(
                game=game.name, least=game.seats[0], most=game.seats[-1], count=len(entries)
            )
        )
    levels = [_level(game, entry.strip(), any_level) for entry in entries]
    people: list[str] = []
    for entry, level in zip(entries, levels, strict=True):
        if level is None:
            people.append((read_name if typed else read_stored_name)(entry, people))
    bots = (name for name in BOT_NAMES if not any(same_name(name, other) for other in people))
    names = iter(people)
    return tuple(Player(next(bots if level else names), level) for level in levels)


def with_three_bots(game: AnyGame, name: str) -> tuple[Player, ...]:
    return read_players(game, [name, "bot", "bot", "bot"])


def lone_person(players: Sequence[Player]) -> int | None:
    """The seat of the only person among bots, if there is just one."""
    people = [seat for seat, player in enumerate(players) if not player.is_bot]
    return people[0] if len(people) == 1 else None


def stored_name(players: Sequence[Player], seat: int, you: Viewer) -> str:
    """The `Naming` for when nobody is reading: each name as the record has it."""
    return players[seat].name


def read_name(text: str, taken: Sequence[str] = ()) -> str:
    """A name that a person has just typed, fit to show on any terminal."""
    name = read_stored_name(text, taken)
    # With no letter before it, a mark would land on whatever stands beside the name.
    if _BLANK.search(name) or unicodedata.category(name[0]).startswith("M"):
        raise _unshowable(name)
    if not _fits(name):
        raise SetupError(BadPlayer.NAME_TOO_LONG(name=name))
    return name


def read_stored_name(text: str, taken: Sequence[str] = ()) -> str:
    """A name that was accepted once. This check may never grow stricter: saves would not open."""
    name = text.strip(SPACES)
    if not all(map(is_name_character, name)) or _has_loose_joiner(name):
        raise _unshowable(name)
    letters = sum(unicodedata.category(char) not in ("Mn", "Me") for char in name)
    if not letters:
        raise SetupError(BadPlayer.NAME_EMPTY())
    # Widths change from one Unicode to the next, so few enough letters pass at any width.
    if len(name) > 3 * NAME_WIDTH or (letters > NAME_WIDTH and not _fits(name)):
        raise SetupError(BadPlayer.NAME_TOO_LONG(name=name))
    if _BOT.match(name):
        raise SetupError(BadPlayer.NAME_KEPT_FOR_BOTS(name=name))
    if any(same_name(name, other) for other in taken):
        raise SetupError(BadPlayer.NAME_USED_TWICE(name=name))
    return name


def numbered(name: str, number: int) -> str:
    """`Ann 2`, from as much of the name as leaves room for a number."""
    stem = name[: 3 * NAME_WIDTH - 4]
    while columns(stem) > NAME_WIDTH - 4:
        stem = stem[:-1]
    return f"{stem.rstrip(SPACES + JOINERS)} {number}"


def same_name(one: str, other: str) -> bool:
    return comparable(one) == comparable(other)


def is_name_character(char: str) -> bool:
    if char in SPACES + JOINERS:
        return True
    # Terminals disagree on the width of whatever a variation selector follows.
    return char.isprintable() and "VARIATION SELECTOR" not in unicodedata.name(char, "")


def columns(text: str) -> int:
    """How wide the text is on a terminal."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # It is slow to load, and most names do without it.

    return wcswidth(text)


def _level(game: AnyGame, entry: str, any_level: bool) -> str | None:
    if not _BOT.match(entry):
        return None
    level = "normal" if entry == "bot" else entry.removeprefix("bot:")
    if level in game.bots or (any_level and re.fullmatch("[a-z]{1,12}", level)):
        return level
    raise SetupError(BadPlayer.UNKNOWN_BOT(entry=entry, levels=list(game.bots)))


def _fits(name: str) -> bool:
    """Whether the name is narrow enough. A short one always is, which spares loading widths."""
    return 2 * len(name) <= NAME_WIDTH or columns(name) <= NAME_WIDTH


def _has_loose_joiner(name: str) -> bool:
    """Whether a joiner stands anywhere but between two letters or marks."""
    kinds = "".join("-" if char in JOINERS else unicodedata.category(char)[0] for char in name)
    return bool(re.search("(?<![LM])-|-(?![LM])", kinds))


def _unshowable(name: str) -> SetupError:
    spelled = _BLANK.sub(lambda blank: ascii(blank[0])[1:-1], name)
    return SetupError(BadPlayer.NAME_UNSHOWABLE(name=spelled))


def comparable(name: str) -> str:
    """A form of the name that is the same for any two that a reader would take for one."""
    return unicodedata.normalize("NFKC", re.sub(f"[{JOINERS}]", "", name)).casefold()
