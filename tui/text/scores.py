"""What a score sheet, its chart and the standings say."""

from typing import NamedTuple

from parlour.tui.text.words import counted


class Terms(NamedTuple):
    """The words in which the games differ."""

    hand: str  # one deal of a match
    hands: str
    won_with: str
    loss: str  # what a mistake is measured in
    loss_sign: str  # what follows the size of a mistake
    signed: bool  # whether a score can be below zero


MAHJONG = Terms("hand", "hands", "won with", "points lost", "", signed=True)
HIJI = Terms("round", "rounds", "out on", "winning chance lost", "%", signed=False)

SCORE_SHEET = "Score sheet"
GAVE_MARK = "•"
GAVE_THE_TILE = f"{GAVE_MARK} gave the tile"
WALL_RAN_OUT = "the wall ran out"
TOTAL = "Total"
PLACE = "place"
TABLE_POINTS = "table points", "table", "tbl"  # the first that fits is used
ACCURACY = "accuracy", "acc.", "acc"
PLACES = "1st", "2nd", "3rd", "4th", "5th", "6th"
# Under the pieces in the picture of a decision.
SET = "set"
ON_OFFER = "offer"
PICKED_UP = "new"
TOP_CARD = "top"


def hiji_round(number: int) -> str:
    return f"Round {number}"


def chart_title(terms: Terms, room: int) -> str:
    title = f"Scores, {terms.hand} by {terms.hand}"
    return title if len(title) <= room else "Scores"


def score(points: int, terms: Terms) -> str:
    return f"{points:+}" if points and terms.signed else str(points)


def points_for_place(points: float) -> str:
    return f"{round(points, 2):g}"


def table_points(points: float) -> str:
    return "1 table point" if points == 1 else f"{points_for_place(points)} table points"


def hands_won(count: int, terms: Terms) -> str:
    return f"{counted(count, terms.hand, terms.hands)} won"


def earlier(count: int) -> str:
    return f"▲ {count} more"


def later(count: int) -> str:
    return f"▼ {count} more"
