"""What is said of a match's scores, and the words for a match in which the games differ."""

from typing import NamedTuple

from parlour.tui.language import Lazy, lazy, lazy_ngettext, lazy_pgettext, ngettext


class Terms(NamedTuple):
    """One game's words for a match. MahJong calls each deal a hand, and HIJI a round."""

    hand: Lazy  # the label of the keys that go from one deal to the next
    hand_column: Lazy  # above what one deal has brought
    next_hand: Lazy
    last_hand: Lazy
    you_win_hand: Lazy
    another_wins_hand: Lazy
    hands_won: Lazy
    chart_title: Lazy
    won_with: Lazy
    loss: Lazy  # what a mistake is measured in
    loss_sign: str  # what follows the size of a mistake
    signed: bool  # whether a score can be below zero


MAHJONG = Terms(
    hand=lazy_pgettext("key", "hand"),
    hand_column=lazy_pgettext("column", "hand"),
    next_hand=lazy_pgettext("button", "Next hand"),
    last_hand=lazy_pgettext("button", "Last hand"),
    you_win_hand=lazy("You win this hand!"),
    another_wins_hand=lazy("{name} wins this hand!"),
    hands_won=lazy_ngettext("{count} hand won", "{count} hands won"),
    chart_title=lazy_pgettext("title", "Scores, hand by hand"),
    won_with=lazy_pgettext("column", "won with"),
    loss=lazy_pgettext("column", "points lost"),
    loss_sign="",
    signed=True,
)
HIJI = Terms(
    hand=lazy_pgettext("key", "round"),
    hand_column=lazy_pgettext("column", "round"),
    next_hand=lazy_pgettext("button", "Next round"),
    last_hand=lazy_pgettext("button", "Last round"),
    you_win_hand=lazy("You win this round!"),
    another_wins_hand=lazy("{name} wins this round!"),
    hands_won=lazy_ngettext("{count} round won", "{count} rounds won"),
    chart_title=lazy_pgettext("title", "Scores, round by round"),
    won_with=lazy_pgettext("column", "out on"),
    loss=lazy_pgettext("column", "winning chance lost"),
    loss_sign="%",
    signed=False,
)

_PLACES = (
    lazy_pgettext("place", "1st"),
    lazy_pgettext("place", "2nd"),
    lazy_pgettext("place", "3rd"),
    lazy_pgettext("place", "4th"),
    lazy_pgettext("place", "5th"),
    lazy_pgettext("place", "6th"),
)


def place_name(place: int) -> str:
    """A place in the standings, from 1: `1st`."""
    return str(_PLACES[place - 1])


def score(points: int, terms: Terms) -> str:
    return f"{points:+}" if points and terms.signed else str(points)


def points_for_place(points: float) -> str:
    """Table points as a bare number. Players who are level share them, so it may be a fraction."""
    return f"{round(points, 2):g}"


def table_points(points: float) -> str:
    count = int(points) if points == int(points) else 2  # a fraction takes the plural
    sentence = ngettext("{points} table point", "{points} table points", count)
    return sentence.format(points=points_for_place(points))
