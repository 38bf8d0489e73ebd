"""The words for how the reader has fared against a bot."""

from parlour.core.play.rivalry import Rivalry
from parlour.tui.language import pgettext


def rivalry_line(rivalry: Rivalry | None, *, short: bool = False) -> str:
    """`you lead 3-2`, or for short `3-2`. It is empty until one has beaten the other."""
    if not rivalry or not (rivalry.wins or rivalry.losses):
        return ""
    if short:
        return f"{rivalry.wins}-{rivalry.losses}"
    if rivalry.wins > rivalry.losses:
        words = pgettext("games won against a bot", "you lead {wins}-{losses}")
    elif rivalry.wins < rivalry.losses:
        words = pgettext("games won against a bot", "you trail {wins}-{losses}")
    else:
        words = pgettext("games won against a bot", "level at {wins}-{losses}")
    return words.format(wins=rivalry.wins, losses=rivalry.losses)
