"""What is said of a saved game that can only be watched."""

from parlour.core.game.phrases import Phrase
from parlour.tui.language import _
from parlour.tui.text.phrases import worded


def view_only(objection: Phrase) -> str:
    """Why a saved game cannot be played on."""
    return _("{reason} It is open for viewing only.").format(reason=worded(objection))
