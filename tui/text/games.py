"""What the games are called."""

from parlour.tui.language import lazy_pgettext

_TITLES = {"hiji": lazy_pgettext("game", "HIJI"), "mahjong": lazy_pgettext("game", "MahJong")}


def game_title(game: str) -> str:
    """By the name that commands and records know it by."""
    return str(_TITLES[game])
