"""What each game says in lines of text."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any, Protocol

from parlour.core.game.on_demand import OnDemand
from parlour.core.game.phrases import Phrase
from parlour.core.game.protocols import AnyGame, BoardT, BoardT_contra, Move
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.text import plain as words
from parlour.tui.text.log import Narration, read_back


class Voice(Protocol[BoardT_contra]):
    """A game's part of what is said in lines of text. An empty line is left unsaid."""

    @property
    def names(self) -> Mapping[str, str]:
        """The names of the cards or tiles, by how a screen draws them in a sentence."""

    @property
    def notation(self) -> Mapping[str, str]:
        """How a record spells the cards or tiles, by each name that is read out for them."""

    @property
    def help(self) -> Sequence[str]: ...

    @property
    def has_claims(self) -> bool:
        """Whether a person is asked about the others' discards, and may choose not to be."""

    def narrate(self, view: Viewpoint[BoardT_contra], place: int) -> Narration | None: ...

    def table(self, view: Viewpoint[BoardT_contra]) -> Iterator[str]:
        """All that can be seen, apart from the viewer's hand."""

    def hand(self, view: Viewpoint[BoardT_contra]) -> Iterator[str]: ...

    def question(self, view: Viewpoint[BoardT_contra], legal: Sequence[Move]) -> Iterator[str]:
        """As much as a person needs at each move."""

    def label(self, view: Viewpoint[BoardT_contra], move: Move) -> str: ...

    def ways_to_say(self, view: Viewpoint[BoardT_contra], move: Move) -> Iterator[str]:
        """What may be typed for the move besides its whole label, such as the name of its card."""

    def every_move(self) -> Iterator[Move]:
        """The moves that have a name, whether or not they can be made now."""

    def ending(self, view: Viewpoint[BoardT_contra]) -> Iterator[str]:
        """What the log leaves out of the end of a hand."""

    def debrief(self, game: AnyGame, views: Sequence[Viewpoint[BoardT_contra]]) -> Iterator[str]:
        """What there is to learn from the hand that has ended, for each person at the table."""

    def aloud(self, view: Viewpoint[BoardT_contra], phrase: Phrase) -> str:
        """The coach's name for a move, or its reason, with cards and tiles named in full."""

    def more_on_tip(self, view: Viewpoint[BoardT_contra], legal: Sequence[Move]) -> Iterator[str]:
        """What a coach's panel would show of the best move, beyond its reason."""


def _hiji() -> Voice[Any]:
    from parlour.tui.text.hiji.plain import HijiVoice

    return HijiVoice()


def _mahjong() -> Voice[Any]:
    from parlour.tui.mahjong.readiness import Readiness
    from parlour.tui.text.mahjong.plain import MahJongVoice

    return MahJongVoice(lambda view: Readiness(view).shortfall)


VOICES = OnDemand({"hiji": _hiji, "mahjong": _mahjong})  # a game waits only for its own


def log_since(voice: Voice[BoardT], view: Viewpoint[BoardT], first: int) -> list[str]:
    """The log's sentences from this place on."""
    news = takewhile(lambda told: told[0] >= first, read_back(view, voice.narrate))
    return [words.spoken(told.sentence, voice.names) for _, told in news][::-1]
