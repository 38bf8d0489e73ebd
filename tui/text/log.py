"""What the logs of both games share: how a sentence is filled in, and how the log is read."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from parlour.core.game.protocols import BoardT
from parlour.core.play.viewpoint import AnyViewpoint, TookBack, Viewpoint
from parlour.styles.palette import Tone
from parlour.tui.language import (
    _,
    ngettext,
)
from parlour.tui.paint.text import Filling, Line, filled


class Narration(NamedTuple):
    """One event in words: a sentence for the log, and a few words for a player's place."""

    sentence: Line
    seat: int | None = None
    last_did: Line = ()
    chosen: bool = True  # False for what merely befell the player
    last_pieces: Line = ()  # only the cards in `last_did`, for a place with no room for words


# A game's function that words the entry at a place in the log, if that is worth a sentence.
Narrator: TypeAlias = Callable[[Viewpoint[BoardT], int], Narration | None]


def about(
    view: AnyViewpoint, seat: int, you: str, other: str, ink: Tone = "text", **fillings: Filling
) -> Line:
    """A sentence about a seat: `you` if it is the reader's, or else `other`, with its `{name}`.

    Both are given translated.
    """
    sentence = you if seat == view.you else other
    return filled(sentence, ink, bold=ink == "gold", name=view.name(seat), **fillings)


def match_result(view: AnyViewpoint, winner: int | None) -> Line:
    if winner is None:
        return filled(_("The match is drawn."), "gold", bold=True)
    return about(view, winner, _("You win the match!"), _("{name} wins the match!"), "gold")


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
    """The part of the log that tells what one seat did or had done to it, the latest first."""
    for place in reversed(range(view.log_length)):
        if getattr(view.entries[place].event, "seat", None) == seat:
            told = narrate(view, place)
            if told and told.seat == seat:
                yield place, told


def last_told(view: Viewpoint[BoardT], narrate: Narrator[BoardT], seat: int) -> Narration | None:
    """The last thing that the log tells of the seat in this hand."""
    for place, told in read_back_about(view, narrate, seat):
        return told if view.entries[place].deals == view.board.deals else None
    return None


def last_did(view: Viewpoint[BoardT], narrate: Narrator[BoardT], seat: int) -> Line:
    """The seat's last move in this hand, in a few words."""
    told = last_told(view, narrate, seat)
    return told.last_did if told else ()


def _took_back(view: AnyViewpoint, undo: TookBack) -> Narration | None:
    people = [seat for seat, player in enumerate(view.players) if not player.is_bot]
    if not people:
        return None
    count = undo.moves
    if count == 1:
        you, other = _("You take back a move."), _("{name} takes back a move.")
    else:
        you = ngettext("You take back {count} move.", "You take back {count} moves.", count)
        other = ngettext(
            "{name} takes back {count} move.", "{name} takes back {count} moves.", count
        )
    sentence = about(view, people[0], you, other, count=count)
    return Narration([span._replace(ink="gold") for span in sentence])
