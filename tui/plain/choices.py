"""Reading a typed answer. It is matched against the words that Parlour says, in any language."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial

from parlour.core.game.errors import NotationError
from parlour.core.game.protocols import AnyBoard, Move
from parlour.core.play.viewpoint import AnyViewpoint
from parlour.tui.plain.voices import Voice
from parlour.tui.text import plain as words


def gist(text: str) -> str:
    """The text without what cannot be heard: letter case, spaces and punctuation."""
    return "".join(char for char in _folded(text) if unicodedata.category(char)[0] not in "PZC")


def as_command(text: str) -> str:
    return " ".join(_folded(text).split())


def chosen_place(text: str, labels: Sequence[str]) -> int | None:
    """Which choice this is the number of, or the whole line of, counted from 0."""
    digits = text.removesuffix(".")
    if digits.isdecimal():
        return int(digits) - 1 if len(digits) < 10 and 1 <= int(digits) <= len(labels) else None
    typed = gist(text)
    fitting = [
        place
        for place, label in enumerate(labels)
        if typed in (gist(label), gist(words.choice(place + 1, label)))
    ]
    return fitting[0] if len(fitting) == 1 else None


class Choices:
    """The moves on offer at one question, and the ways to type them."""

    def __init__(
        self,
        voice: Voice[AnyBoard],
        view: AnyViewpoint,
        legal: Sequence[Move],
        parse_move: Callable[[str], Move],
    ) -> None:
        self.legal = legal
        self._voice = voice
        self._view = view
        self._parse_move = parse_move
        self._advised: dict[str, Move] = {}

    @cached_property
    def labels(self) -> list[str]:
        return [self._voice.label(self._view, move) for move in self.legal]

    def accept(self, name: str, move: Move) -> None:
        """Take this name for a move too, since the coach has read it out."""
        self._advised[gist(name)] = move

    def meant_by(self, text: str) -> list[Move]:
        """The move, or each of the legal moves if the words fit several. Raises `NotationError`.

        It need not be legal: the rules can say better than "that is no move" why it is not.
        """
        if (place := chosen_place(text, self.labels)) is not None:
            return [self.legal[place]]
        if advised := self._advised.get(gist(text)):
            return [advised]
        if legal := self._called(text, self.legal):
            return legal
        try:
            return [self._parse_move(text)]
        except NotationError as error:
            if others := self._called(text, self._voice.every_move()):
                return others[:1]
            try:
                return [self._parse_move(_in_notation(text, self._voice.notation))]
            except NotationError:
                raise error from None  # it quotes what was typed

    def _called(self, text: str, moves: Iterable[Move]) -> list[Move]:
        """Those of the moves that this is a way to say."""
        typed = gist(text)
        ways = partial(self._voice.ways_to_say, self._view)
        return [move for move in moves if typed and typed in map(gist, ways(move))]


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _in_notation(text: str, notation: Mapping[str, str]) -> str:
    """`play red 5 green 5` as `play R5 G5`. The longest name wins, since one may begin another."""
    codes = {_folded(name): code for name, code in notation.items()}
    names = "|".join(map(re.escape, sorted(codes, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda found: codes[found[0]], as_command(text))
