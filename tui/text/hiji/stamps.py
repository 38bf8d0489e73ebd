"""The words for what has befallen a seat: on its stamp, and in a sentence at the prompt."""

from collections.abc import Iterator, Sequence

from parlour.core.hiji.board import Board
from parlour.core.hiji.moments import Moment, moments
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.language import _, ngettext, npgettext, pgettext


def moments_in(view: Viewpoint[Board]) -> list[Moment]:
    """The moments that hold at the step which is shown. A seat's hits are added up into one."""
    merged: dict[tuple[int, str], Moment] = {}
    for moment in _each_moment(view):
        earlier = merged.get((moment.seat, moment.kind))
        if earlier and moment.kind == "hit":
            moment = earlier._replace(cards=earlier.cards + moment.cards, reason="debt")
        merged[moment.seat, moment.kind] = moment
    return list(merged.values())


def _each_moment(view: Viewpoint[Board]) -> list[Moment]:
    return moments(view.board, view.events_before(view.log_length), view.own_seats)


def stamp_words(moment: Moment) -> str:
    """A word or two for a stamp or a plate, which read as well after "You" as after a name."""
    count = moment.cards
    match moment.kind, moment.reason:
        case "debt", _:
            text = npgettext("stamp", "{count} to draw", "{count} to draw", count)
        case "hit", "late":
            text = pgettext("stamp", "late: +{count}")
        case "hit", "false":
            text = pgettext("stamp", "false: +{count}")
        case "hit", _:
            text = npgettext("stamp", "took {count}", "took {count}", count)
        case "skip", _:
            text = pgettext("stamp", "skipped")
        case "last card", _:
            text = pgettext("stamp", "last card")
        case _:
            text = pgettext("stamp", "reversed")
    return text.format(count=count)


def blows(view: Viewpoint[Board]) -> Iterator[str]:
    """What others have done to the viewer since the viewer's last move, in sentences."""
    own = [moment for moment in _each_moment(view) if moment.seat == view.viewer]
    # One who has paid a debt knows of it already.
    hits = [moment for moment in own if moment.reason == "four"]
    skips = [moment for moment in own if moment.kind == "skip"]
    if hits:
        yield _hit(_culprit(view, hits), sum(hit.cards for hit in hits))
    if skips and (name := _culprit(view, skips)):
        yield _("{name} skips you.").format(name=name)
    elif skips:
        yield _("You are skipped.")
    for moment in own:
        if moment.reason == "challenge" and (name := _culprit(view, [moment])):
            yield _("{name} catches your bluff.").format(name=name)


def latest_blow(view: Viewpoint[Board]) -> str:
    """What the last throw has done to another player than the viewer, if anything."""
    board = view.board
    for moment in _each_moment(view):
        if moment.by != board.thrower or moment.seat == view.viewer:
            continue
        name, count = view.name(moment.seat), moment.cards
        if moment.kind == "debt":
            text = ngettext("{name} owes {count} card.", "{name} owes {count} cards.", count)
        elif moment.kind == "hit":
            text = ngettext("{name} takes {count} card.", "{name} takes {count} cards.", count)
        else:
            text = _("{name} is skipped.")
        return text.format(name=name, count=count)
    return ""


def _culprit(view: Viewpoint[Board], suffered: Sequence[Moment]) -> str:
    """The name of the one player who did all this, if it was only one."""
    seat, *others = {moment.by for moment in suffered}
    return "" if others or seat is None else view.name(seat)


def _hit(name: str, count: int) -> str:
    if not name:
        text = ngettext("You are hit for {count} card.", "You are hit for {count} cards.", count)
    elif count == 4:
        text = _("{name} hits you for four.")
    else:
        text = ngettext(
            "{name} hits you for {count} card.", "{name} hits you for {count} cards.", count
        )
    return text.format(name=name, count=count)
