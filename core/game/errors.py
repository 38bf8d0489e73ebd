"""Everything that Parlour refuses, each with a phrase that names the cause."""

from parlour.core.game.phrases import Phrase


class ParlourError(Exception):
    """Bad input. `worded` gives the sentence to show for it."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase


class NotationError(ParlourError):
    """Text that spells no card, tile, hand or move."""


class SetupError(ParlourError):
    """Players, rules or a position that no game can start from."""


class IllegalMove(ParlourError):
    """A move that the rules refuse. Nothing has changed."""


class RecordError(ParlourError):
    """A record that cannot be read past this line, counted from 1."""

    def __init__(self, reason: Phrase, line: int) -> None:
        super().__init__(reason)
        self.line = line


class StoreError(ParlourError):
    """Something that cannot be read from disk or written to it."""


class Conflict(ParlourError):
    """Another Parlour has changed the save of this game."""
