"""What the logs of both games share: how a sentence is filled in, and how the log is read."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from parlour.core.game.protocols import BoardT
from parlour.core.play.viewpoint import AnyViewpoint, TookBack, Viewpoint
from parlour.styles.palette import Tone
from parlour.tui.paint.text import Filling, Line, filled


class Narration(NamedTuple):
    """One event in words: a sentence for the log, and a few words for a player's place."""

    sentence: Line
    seat: int | None = None
    last_did: Line = ()
    chosen: bool = True  # False for what merely befell the player


# Words the entry at a place in the log, unless it is not worth a sentence.
Narrator: TypeAlias = Callable[[Viewpoint[BoardT], int], Narration | None]


def about(
    view: AnyViewpoint, seat: int, you: str, other: str, ink: Tone = "text", **fillings: Filling
) -> Line:
    """The sentence in its form for the reader, or for another with their `{name}`."""
    sentence = you if seat == view.you else other
    return filled(sentence, ink, bold=ink == "gold", name=view.name(seat), **fillings)


def whose(view: AnyViewpoint, seat: int) -> str:
    return "your" if seat == view.you else f"{view.name(seat)}'s"


def match_result(view: AnyViewpoint, winner: int | None) -> Line:
    if winner is None:
        return filled("The match is drawn.", "gold", bold=True)
    return about(view, winner, "You win the match!", "{name} wins the match!", "gold")


def read_back(
    view: Viewpoint[BoardT], narrate: Narrator[BoardT], end: int | None = None
) -> Iterator[tuple[int, Narration]]:
    """The log with each entry's place, the latest first. Only what is read is ever worded."""
    for place in reversed(range(view.log_length if end is None else end)):
        event = view.entries[place].event
        told = _took_back(view, event) if isinstance(event, TookBack) else narrate(view, place)
        if told:
            yield place, told


def latest_sentence(view: Viewpoint[BoardT], narrate: Narrator[BoardT]) -> Line:
    return next((told.sentence for _, told in read_back(view, narrate)), ())


def read_back_about(
    view: Viewpoint[BoardT], narrate: Narrator[BoardT], seat: int
) -> Iterator[tuple[int, Narration]]:
    """As `read_back`, for what one seat did or had done to it."""
    for place in reversed(range(view.log_length)):
        if getattr(view.entries[place].event, "seat", None) == seat:
            told = narrate(view, place)
            if told and told.seat == seat:
                yield place, told


def last_did(view: Viewpoint[BoardT], narrate: Narrator[BoardT], seat: int) -> Line:
    """The seat's last move in this hand, in a few words."""
    for place, told in read_back_about(view, narrate, seat):
        return told.last_did if view.entries[place].deals == view.board.deals else ()
    return ()


def _took_back(view: AnyViewpoint, undo: TookBack) -> Narration | None:
    people = [seat for seat, player in enumerate(view.players) if not player.is_bot]
    if not people:
        return None
    moves = "a move" if undo.moves == 1 else f"{undo.moves} moves"
    you, other = "You take back {moves}.", "{name} takes back {moves}."
    sentence = about(view, people[0], you, other, moves=moves)
    return Narration([span._replace(ink="gold") for span in sentence])
