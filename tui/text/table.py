"""What a table of either game says, apart from its log."""

from collections.abc import Sequence

from parlour.core.play.link import Status
from parlour.core.play.session import NotNow
from parlour.core.play.viewpoint import AnyViewpoint
from parlour.tui.paint.text import Line, unstyled
from parlour.tui.text.log import about
from parlour.tui.text.table_rules import MATCH_RULES, changed
from parlour.tui.text.words import Sentences, printable

NOBODY_LOOKING = "No hand is shown yet"
AWAY = "A bot is playing for you."
CONFIRM_UNDO = "Press u again to undo. The result then leaves the statistics."

SENTENCES: Sentences = {
    NotNow.WAIT_FOR_YOUR_TURN: "Wait for your turn.",
    NotNow.TIPS_ARE_OFF: "With other people at the table, tips need the rule 'tips'.",
    NotNow.LESSON_IS_THE_TIP: "For now the lesson is the tip.",
    NotNow.ANSWER_BEFORE_A_TIP: "Make your move first. Then the coach gives its own.",
    NotNow.TIP_OUT_OF_TURN: "A tip is for when it is your move.",
    NotNow.LESSON_NEEDS_CALLS: "The lesson needs the calls.",
}


def to_viewer(view: AnyViewpoint, you: str, other: str) -> str:
    """A sentence that speaks to the viewer, and ends with their `{name}` if they have one."""
    seat = view.viewer
    if seat is None or (seat == view.you and view.players[seat].is_unnamed):
        return you
    return other.format(name=view.name(seat).removesuffix("."))


def your_turn(view: AnyViewpoint) -> str:
    return to_viewer(view, "Your turn.", "Your turn, {name}.")


def playing(view: AnyViewpoint) -> Line:
    return about(view, view.board.turn, "You are playing…", "{name} is playing…", "soft")


def watching(status: Status) -> str:
    if status.watching and status.company.let_in:
        return "You are watching, and will play from the next deal."
    if status.watching and status.company.plays_next:
        return "You are watching, and have asked for a seat at the next deal."
    return "You are watching."


def pass_to(name: str) -> str:
    return f"Pass to {name}"


def pass_and_look_away(name: str) -> str:
    return f"Pass to {name}, and look away."


def verdict(view: AnyViewpoint, hand: str) -> str:
    """`hand` is what this game calls one deal of a match."""
    board = view.board
    if view.active_seat is None:
        return "The match is drawn." if board.is_match and board.over else "No winner."
    if not board.is_match:
        you, other = "You win!", "{name} wins!"
    elif board.over:
        you, other = "You win the match!", "{name} wins the match!"
    else:
        you, other = "You win this {hand}!", "{name} wins this {hand}!"
    return unstyled(about(view, view.active_seat, you, other, hand=hand))


def remarks(view: AnyViewpoint, status: Status, seconds_left: int) -> list[str]:
    """The top line's remarks, the most pressing first, since a narrow line loses its end."""
    offered = [
        (status.title, printable(status.title)),
        (status.lesson, "lesson"),
        (status.second_try, "a second try"),
        (status.rejoin_code, f"rejoin code {status.rejoin_code}"),
        (status.watching, "watching"),
        (seconds_left and (view.asked or view.board.ended), f"a bot moves in {seconds_left} s"),
        (status.unsaved, "not saved"),
        *((True, f"a bot plays for {view.name(seat)}") for seat in status.played_by_bots),
        *((True, f"{view.name(seat)} is gone") for seat in status.gone),
        (status.practice, "practice"),
        (status.company.watchers and not status.watching, _watched_by(status.company.watchers)),
    ]
    return [remark for applies, remark in offered if applies]


def own_code(code: str) -> str:
    return f"Rejoin code {code}" if code else ""


def _watched_by(names: Sequence[str]) -> str:
    return f"{names[0]} watches" if len(names) == 1 else f"{len(names)} watch"


def code_as_title(rejoin_code: str) -> str:
    return f"code {rejoin_code}"


def table_rules(view: AnyViewpoint, width: int) -> list[str]:
    """The table's own rules: by name if a top line of this width has room, or else counted."""
    rules = changed(view.board.options, leaving_out=MATCH_RULES)  # its right end tells of those
    fit = len(rules) <= 1 or len(", ".join(rules)) <= width - 44
    return rules if fit else [f"{len(rules)} table rules: see ?"]
