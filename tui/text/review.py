"""What a replay and the coach's review of it say."""

from parlour.core.game.hand_result import HandResult
from parlour.core.play.score_sheet import ScoreSheet
from parlour.core.play.viewpoint import AnyViewpoint
from parlour.core.practice.review import Decision
from parlour.tui.language import _, ngettext, pgettext
from parlour.tui.paint.text import Line, line, unstyled
from parlour.tui.text.log import about
from parlour.tui.text.phrases import tip, worded
from parlour.tui.text.scores import Terms
from parlour.tui.text.table import table_rules

PLAYED_MARK = "×"
ADVISED_MARK = "★"


def replay_remarks(viewpoint: AnyViewpoint, width: int, *, view_only: bool) -> list[str]:
    """For the top line of a replay."""
    remarks = [pgettext("remark", "replay")]
    if (seat := viewpoint.viewer) is not None:
        remarks.append(unstyled(about(viewpoint, seat, _("your hand"), _("{name}'s hand"))))
    if view_only:
        remarks.append(_("viewing only"))
    return [*remarks, *table_rules(viewpoint, width)]


def comment(decision: Decision) -> Line:
    """The coach's word on the move that a replay has reached."""
    if not decision.made.loss:
        return line(f"{ADVISED_MARK} {tip(decision.made)}", ink="green-text")
    sentence = _("{move} was played. Better: {tip}").format(
        move=worded(decision.made.name), tip=tip(decision.best)
    )
    return line(f"{PLAYED_MARK} {sentence}", ink="gold")


def dealt_in(viewpoint: AnyViewpoint, hand: HandResult) -> Line:
    """The warning at the discard that gave this hand to its winner."""
    assert hand.winner is not None, "a tile is given only to a winner"
    you = _("! This tile deals in: you win with it.")
    other = _("! This tile deals in: {name} wins.")
    return about(viewpoint, hand.winner, you, other, "red-text")


def review_remarks(viewpoint: AnyViewpoint, seat: int) -> list[str]:
    """For the top line of a review."""
    subject = about(viewpoint, seat, _("your decisions"), _("{name}'s decisions"))
    return [unstyled(subject), _("on what could be seen at the time")]


def outcome(viewpoint: AnyViewpoint, sheet: ScoreSheet) -> str:
    """Who won the match, and by how many points."""
    if not sheet.lead:
        return _("The match is drawn.")
    you, other = _("You win by {lead}."), _("{name} wins by {lead}.")
    return unstyled(about(viewpoint, sheet.standings[0], you, other, lead=sheet.lead))


def mistakes_title(viewpoint: AnyViewpoint, seat: int, hand: str) -> str:
    """The title of the mistakes in the hand of this name, or if it is empty in the whole game."""
    if hand:
        you, other = _("Your mistakes in {hand}"), _("{name}'s mistakes in {hand}")
    else:
        you, other = _("Your worst mistakes"), _("{name}'s worst mistakes")
    return unstyled(about(viewpoint, seat, you, other, hand=hand))


def loss(amount: float, terms: Terms) -> str:
    """What a mistake cost."""
    return f"-{amount:.1f}{terms.loss_sign}" if amount < 10 else f"-{amount:.0f}{terms.loss_sign}"


def accuracy(share: float, decisions: int) -> str:
    return ngettext(
        "Accuracy {share:.0%} over {count} decision",
        "Accuracy {share:.0%} over {count} decisions",
        decisions,
    ).format(share=share, count=decisions)
