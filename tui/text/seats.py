"""What a seat says beside its name, in either game."""

from parlour.core.play.link import Status
from parlour.core.play.viewpoint import AnyViewpoint

BOT = "bot"
MINE = "you"
AWAY = "away: bot"
GONE = "gone"  # their connection has dropped


def absence(status: Status, seat: int) -> str:
    return GONE if seat in status.gone else AWAY if seat in status.played_by_bots else ""


def who_sits(view: AnyViewpoint, seat: int) -> str:
    """Who is in the seat, where the name does not say."""
    if view.players[seat].is_bot:
        return BOT
    if seat == view.you:
        return "" if view.players[seat].is_unnamed else MINE
    return MINE if seat == view.viewer and seat in view.own_seats else ""


def seconds_left(seconds: int) -> str:
    """`0:09`, since `9s` is a tile."""
    return f"{seconds // 60}:{seconds % 60:02}"
