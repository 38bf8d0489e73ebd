"""What the screens away from a table say."""

from collections.abc import Sequence
from datetime import date

from parlour.core.game.phrases import Phrase
from parlour.tui.paint.text import Line, Span, emphatic, line
from parlour.tui.text.phrases import worded

MOTTO = "cards and tiles, with friends or against the computer"
BLURBS = {"hiji": "Shed your cards, call the last.", "mahjong": "Make four sets and a pair."}
WHICH_CARD = "Which card is drawn next?"

SET_UP_DETAIL = "set up a table"
WHICH_GAME = "Which game to play."
SEATED_AT_RANDOM = "How many sit at the table. They are seated at random."
SEATED_IN_ORDER = "How many sit at the table. They are seated in this order."
OWN_SEAT = "Your own seat."
TAKEN_SEAT = "A friend sits here. With fewer players, the last to have joined watches."
FREE_SEAT = "Anyone in the lobby may take it. If nobody does, a bot can."
TYPE_NAME = "Type the name."
LEVEL_HELP = {
    None: "A person at this keyboard. Type a name, or click it to change it.",
    "random": "A bot that plays by chance.",
    "easy": "A bot that makes a beginner's mistakes.",
    "normal": "A bot that plays a sound game.",
    "hard": "A bot that counts, reads the table and looks ahead.",
}
SETTING_HELP = {
    "theme": "Clear suits colour-blind eyes. The others need 256 colours or more.",
    "ascii": "Choose ASCII if the tiles or the lines look broken.",
    "numerals": "Real faces, with pips and sticks, or a numeral over the suit.",
    "pace": "How quickly the bots move.",
    "panel": "In MahJong, show the best moves even in a small window.",
    "bell": "At a table over SSH, ring when it is your turn.",
    "plain": "For a screen reader, from the next start. To come back, type plain off.",
}

PRACTICE_DETAIL = "left out of the statistics"
LESSON_HELP = "From never having seen the game to a first win."
DRILL_HELP = {
    "discard": "MahJong: find the discard that wins soonest.",
    "waits": "MahJong: find every tile that a ready hand waits for.",
    "count": "MahJong: add up what a winning hand is worth.",
    "minimum": "MahJong: find the discard that keeps a way to the minimum.",
    "claim": "MahJong: tell a claim that helps from one that spoils your hand.",
    "safety": "MahJong: find the tile that is least likely to let another win.",
}
MORE_ROWS = "▼ More"
FIRST_ROWS = "▲ Back to the top"


def players(seats: Sequence[int]) -> str:
    return f"{seats[0]} to {seats[-1]} players"


def daily_deal_title(day: date) -> str:
    return f"daily deal, {day}"


def too_small(needed: Sequence[tuple[int, int]], actual: tuple[int, int]) -> Line:
    sizes = " or ".join(f"{columns}x{rows}" for columns, rows in needed)
    return line(
        emphatic(f"Parlour needs {sizes}.\n"),
        f"This window is too small: {actual[0]}x{actual[1]}.\n",
        Span("Enlarge it to go on, or q to quit.", "soft"),
    )


def view_only(objection: Phrase) -> str:
    return f"{worded(objection)} It is open for viewing only."


def lesson_help(number: int, lessons: int, summary: str) -> str:
    return f"Lesson {number} of {lessons}. {summary}"


def place_in_list(number: int, count: int) -> str:
    return f"{number:,} of {count:,}"
