"""Who sits at a table. Every name is checked here, once, as it enters."""

import unicodedata
from collections.abc import Sequence

from msgspec import Struct

from parlour.core.game.errors import SetupError, listed, quoted
from parlour.core.game.protocols import AnyGame

NAME_WIDTH = 16
YOU = "You"
BOT_NAMES = ("Mei", "Kofi", "Lena", "Ravi", "Suki", "Omar")


class Player(Struct, frozen=True):
    """A person, or a bot of some level under the name that the table calls it."""

    name: str
    level: str | None = None

    @property
    def is_bot(self) -> bool:
        return self.level is not None

    def __str__(self) -> str:
        return f"bot:{self.level}" if self.is_bot else self.name


def read_players(game: AnyGame, entries: Sequence[str]) -> tuple[Player, ...]:
    """The players that entries such as `Ann` and `bot:random` name, in the same order."""
    if len(entries) not in game.seats:
        span = f"{game.seats[0]} to {game.seats[-1]}"
        raise SetupError(
            f"{game.title} is for {span} players, not {len(entries)}. List them as Ann,bot."
        )
    levels = [_level(game, entry.strip()) for entry in entries]
    people: list[str] = []
    for entry, level in zip(entries, levels, strict=True):
        if level is None:
            people.append(read_name(entry, people))
    bots = (name for name in BOT_NAMES if not any(same_name(name, other) for other in people))
    names = iter(people)
    return tuple(Player(next(bots if level else names), level) for level in levels)


def read_name(text: str, taken: Sequence[str] = ()) -> str:
    """A person's name, fit to show on any terminal."""
    name = text.strip(" ")
    if not all(map(_is_showable, name)):
        raise SetupError(f"The name {quoted(name)} holds a character that cannot be shown.")
    if not columns(name):
        raise SetupError("A name cannot be empty.")
    if columns(name) > NAME_WIDTH or len(name) > 3 * NAME_WIDTH:
        raise SetupError(f"The name {quoted(name)} is too long: {NAME_WIDTH} letters at most.")
    if _names_a_bot(name):
        raise SetupError(f"The name {quoted(name)} is kept for bots.")
    if any(same_name(name, other) for other in taken):
        raise SetupError(f"Two players cannot both be called {quoted(name)}.")
    return name


def same_name(one: str, other: str) -> bool:
    return _likeness(one) == _likeness(other)


def _names_a_bot(entry: str) -> bool:
    return entry.partition(":")[0] == "bot"


def _level(game: AnyGame, entry: str) -> str | None:
    if not _names_a_bot(entry):
        return None
    level = "normal" if entry == "bot" else entry.removeprefix("bot:")
    if level not in game.bots:
        known = listed(f"bot:{level}" for level in game.bots)
        raise SetupError(f"There is no bot {quoted(entry)}. Use {known}.")
    return level


def _is_showable(char: str) -> bool:
    # Terminals disagree on the width of whatever a variation selector follows.
    return char.isprintable() and "VARIATION SELECTOR" not in unicodedata.name(char, "")


def columns(name: str) -> int:
    """How wide the text is on a terminal."""
    return sum(
        2 if unicodedata.east_asian_width(char) in "WF" else 1
        for char in name
        if unicodedata.category(char) not in ("Mn", "Me")
    )


def _likeness(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()
