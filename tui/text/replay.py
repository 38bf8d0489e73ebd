"""What a replay says."""

from parlour.core.game.hand_result import HandResult
from parlour.core.play.viewpoint import AnyViewpoint
from parlour.core.practice.review import Decision
from parlour.tui.paint.text import Line, line
from parlour.tui.text.log import about, whose
from parlour.tui.text.phrases import tip, worded
from parlour.tui.text.table import table_rules

HIDDEN = "Hidden until the game is over"


def remarks(view: AnyViewpoint, width: int, *, view_only: bool) -> list[str]:
    hand = [] if view.viewer is None else [f"{whose(view, view.viewer)} hand"]
    return ["replay", *hand, *["viewing only"] * view_only, *table_rules(view, width)]


def comment(decision: Decision) -> Line:
    if not decision.made.loss:
        return line(f"★ {tip(decision.made)}", ink="green-text")
    made = worded(decision.made.name)
    return line(f"× {made} was played. Better: {tip(decision.best)}", ink="gold")


def dealt_in(view: AnyViewpoint, hand: HandResult) -> Line:
    assert hand.winner is not None, "a tile is given only to a winner"
    you, other = "! This tile deals in: you win with it.", "! This tile deals in: {name} wins."
    return about(view, hand.winner, you, other, "red-text")
