"""What a table of either game says, apart from its log."""

from collections.abc import Iterator, Sequence

from parlour.core.play.link import Status
from parlour.core.play.session import NotNow
from parlour.core.play.viewpoint import AnyViewpoint
from parlour.tui.language import _, lazy, ngettext, npgettext, pgettext
from parlour.tui.paint.text import unstyled
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.log import about, match_result
from parlour.tui.text.scores import Terms
from parlour.tui.text.table_rules import MATCH_RULES, changed
from parlour.tui.text.words import Sentences, joined, printable

BESIDE_THE_RULES = 44  # the cells of the top line that are kept for its title and its right end

SENTENCES: Sentences = {
    NotNow.WAIT_FOR_YOUR_TURN: lazy("Wait for your turn."),
    NotNow.TIPS_ARE_OFF: lazy("With other people at the table, tips need the rule 'tips'."),
    NotNow.LESSON_IS_THE_TIP: lazy("For now the lesson is the tip."),
    NotNow.ANSWER_BEFORE_A_TIP: lazy("Make your move first. Then the coach gives its own."),
    NotNow.TIP_OUT_OF_TURN: lazy("A tip is for when it is your move."),
    NotNow.LESSON_NEEDS_CALLS: lazy("The lesson needs the calls."),
}


def to_viewer(view: AnyViewpoint, you: str, other: str) -> str:
    """A sentence that speaks to the viewer, and ends with their `{name}` if they have one."""
    seat = view.viewer
    if seat is None or (seat == view.you and view.players[seat].is_unnamed):
        return you
    return other.format(name=view.name(seat).removesuffix("."))


def your_turn(view: AnyViewpoint) -> str:
    return to_viewer(view, _("Your turn."), _("Your turn, {name}."))


def watching(status: Status) -> str:
    """What a person with no seat reads in place of a hand."""
    if status.watching and status.party.let_in:
        return _("You are watching, and will play from the next deal.")
    if status.watching and status.party.plays_next:
        return _("You are watching, and have asked for a seat at the next deal.")
    return _("You are watching.")


def pass_and_look_away(name: str) -> str:
    return _("Pass to {name}, and look away.").format(name=name)


def verdict(view: AnyViewpoint, terms: Terms) -> str:
    """The headline of a hand that has ended: who has won it, or the whole match."""
    winner = view.active_seat
    if view.board.is_match and view.board.over:
        return unstyled(match_result(view, winner))
    if winner is None:
        return _("No winner.")
    if view.board.is_match:
        return unstyled(about(view, winner, str(terms.you_win_hand), str(terms.another_wins_hand)))
    return unstyled(about(view, winner, _("You win!"), _("{name} wins!")))


def remarks(view: AnyViewpoint, status: Status, seconds_left: int) -> Iterator[str]:
    """The top line's remarks, the most pressing first, since a narrow line loses its end."""
    if status.daily_deal:
        yield pgettext("remark", "daily deal, {day}").format(day=printable(status.daily_deal))
    if status.lesson:
        yield pgettext("remark", "lesson")
    if status.second_try:
        yield pgettext("remark", "a second try")
    if status.rejoin_code:
        yield pgettext("remark", "rejoin code {code}").format(code=status.rejoin_code)
    if status.watching:
        yield pgettext("remark", "watching")
    if seconds_left and (view.asked or view.board.ended):
        yield pgettext("remark", "a bot moves in {seconds} s").format(seconds=seconds_left)
    if status.unsaved:
        yield pgettext("remark", "not saved")
    for seat in status.played_by_bots:
        yield pgettext("remark", "a bot plays for {name}").format(name=view.name(seat))
    for seat in status.gone:
        yield pgettext("remark", "{name} is gone").format(name=view.name(seat))
    if status.practice:
        yield pgettext("remark", "practice")
    if status.party.watchers and not status.watching:
        yield _watched_by(status.party.watchers)


def _watched_by(names: Sequence[str]) -> str:
    count = len(names)
    if count == 1:
        return pgettext("remark", "{name} watches").format(name=names[0])
    return npgettext("remark", "{count} watches", "{count} watch", count).format(count=count)


def table_rules(view: AnyViewpoint, width: int) -> list[str]:
    """The table's own rules: by name if a top line of this width has room, or else counted."""
    rules = changed(view.board.options, leaving_out=MATCH_RULES)  # its right end tells of those
    count = len(rules)
    if count <= 1 or cell_count(joined(rules)) <= width - BESIDE_THE_RULES:
        return rules
    remark = ngettext("{count} table rule: see ?", "{count} table rules: see ?", count)
    return [remark.format(count=count)]
