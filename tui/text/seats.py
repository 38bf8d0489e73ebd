"""What a seat is called, and what it says beside its name, in either game."""

from collections.abc import Sequence
from itertools import count

from parlour.core.game.protocols import Viewer
from parlour.core.play.players import YOU, Player, same_name
from parlour.core.play.viewpoint import AnyViewpoint
from parlour.tui.language import lazy_pgettext, pgettext

BOT = lazy_pgettext("seat", "bot")


def shown_name(players: Sequence[Player], seat: int, you: Viewer) -> str:
    """What the player in `seat` is called before the person in the seat `you`, or before a group.

    A person with no name is `You` to themselves, and to anybody else goes by their seat.
    """
    player = players[seat]
    if not player.is_unnamed:
        return player.name
    if seat == you:
        return pgettext("name", "You") if player.name == YOU else player.name
    by_seat = pgettext("name", "Player {number}")
    spare = (by_seat.format(number=number) for number in count(seat + 1))
    return next(name for name in spare if not any(same_name(name, p.name) for p in players))


def who_sits(view: AnyViewpoint, seat: int) -> str:
    """A word for who is in the seat, where the name does not say."""
    player = view.players[seat]
    if player.is_bot:
        return str(BOT)
    if seat == view.you and player.is_unnamed:
        return ""
    is_mine = seat == view.you or (seat == view.viewer and seat in view.own_seats)
    return pgettext("seat", "you") if is_mine else ""
