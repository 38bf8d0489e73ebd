"""What a review says."""

from parlour.core.play.score_sheet import ScoreSheet
from parlour.core.play.viewpoint import AnyViewpoint
from parlour.tui.paint.text import unstyled
from parlour.tui.text.log import about, whose
from parlour.tui.text.scores import Terms
from parlour.tui.text.words import counted

COACH = "Coach"
CHOSE = "Chose"  # in place of a long name
PLAYED_MARK = "×"
ADVISED_MARK = "★"
NO_MISTAKES = "None worth the name. Well played."
COURSE = "Nearness to a win"
NEAR = "near"
FAR = "far"
OWN_MISTAKES = "My own mistakes"
OWN_MISTAKES_HELP = "From the games that you have reviewed. Each comes back until it is solved."


def remarks(view: AnyViewpoint, seat: int) -> list[str]:
    return [f"{whose(view, seat)} decisions", "on what could be seen at the time"]


def outcome(view: AnyViewpoint, sheet: ScoreSheet) -> str:
    if not sheet.lead:
        return "The match is drawn."
    you, other = "You win by {lead}.", "{name} wins by {lead}."
    return unstyled(about(view, sheet.standings[0], you, other, lead=sheet.lead))


def mistakes_title(view: AnyViewpoint, seat: int, hand: str) -> str:
    """`hand` is the title of one hand, or empty for the whole game."""
    if hand:
        you, other = "Your mistakes in {hand}", "{name}'s mistakes in {hand}"
    else:
        you, other = "Your worst mistakes", "{name}'s worst mistakes"
    return unstyled(about(view, seat, you, other, hand=hand))


def decision_number(number: int) -> str:
    return f"move {number}"


def loss(amount: float, terms: Terms) -> str:
    return f"-{amount:.1f}{terms.loss_sign}" if amount < 10 else f"-{amount:.0f}{terms.loss_sign}"


def reviewing(done: float) -> str:
    return f"The coach is looking at the game: {done:.0%}"


def accuracy(share: float, decisions: int) -> str:
    return f"Accuracy {share:.0%} over {counted(decisions, 'decision', 'decisions')}"


def none_to_solve(game: str) -> str:
    return f"No {game} mistake is waiting. Review a finished game with c to find some."
