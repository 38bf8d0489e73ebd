"""What a HIJI table says, apart from its log."""

from collections.abc import Sequence

from parlour.core.game.protocols import Move
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import Card, Colour, is_wild, points
from parlour.core.hiji.legal import cards_that_answer_debt
from parlour.core.hiji.moves import Challenge, Draw, Play
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.paint.text import Line, Span, filled, line
from parlour.tui.text.hiji.cards import any_of, card_count
from parlour.tui.text.hiji.inline import chips, colour_word, label, named
from parlour.tui.text.log import about
from parlour.tui.text.table import to_viewer, your_turn
from parlour.tui.text.words import counted

HAND = "round"  # what one deal of a match is called
HOW_TO_CALL = "Press h or click here."
SWAP_WITH_WHOM = "Swap hands with whom?"
CALL_DUE = "HIJI?"
CALLED = "HIJI!"
LAST_CARD = "last card"
NO_CARDS_LEFT = "no cards left"
THROWN = "Thrown since the shuffle"
WHAT_FITS = "What fits"
ACTION_CARDS = "Action cards"
EFFECTS = {
    "Skip": "The next player loses a turn.",
    "Rev": "Play changes direction.",
    "+2": "The next owes two, or passes it on.",
    "Wild": "You name the colour.",
    "+4": "A wild, and the next takes four.",
}

_WAYS_OUT_OF_DEBT = {
    (Draw,): "Draw {owed}.",
    (Draw, Play): "Draw {owed}, or throw {cards}.",
    (Draw, Challenge): "Draw {owed}, or call the bluff.",
    (Draw, Play, Challenge): "Draw {owed}, or throw {cards}, or call the bluff.",
    (Play,): "Throw {cards}.",
    (Play, Challenge): "Throw {cards}, or call the bluff.",
}


def summary(board: Board) -> Line:
    cheated = Span("cheat used  " if board.cheated else "", "red-text")
    match = f"round {board.deals}, to {board.options.target}" if board.is_match else ""
    return line(cheated, Span(match, "soft"))


def pile(board: Board) -> Line:
    if board.owed:
        return [Span(f" {board.owed} owed ", "on-card", True, "alarm")]
    return filled("pile {cards}", "soft", cards=Span(str(board.pile), bold=True))


def in_play(colour: Colour) -> str:
    return f"{colour} in play"


def race_to(target: int) -> str:
    return f"Race to {target}"


def what_fits(board: Board) -> Line:
    if board.owed:
        if not (answers := any_of(cards_that_answer_debt(board))):
            return line(f"The debt is {board.owed}, and no card answers it.")
        return line(f"The debt is {board.owed}, and only {answers} answers it.")
    colour = colour_word(board.colour)
    if is_wild(board.top):
        return filled("Any {colour} card, or a wild.", colour=colour)
    face = Span(label(board.top, long=True), bold=True)
    return filled("Any {colour} card, any {face}, or a wild.", colour=colour, face=face)


def last_look(drawn: Sequence[Card], *, on_turn: bool) -> Line:
    """What a player has just been given, said before the keyboard is passed on."""
    if not drawn:
        return line("This is your new hand.", bold=True)
    if len(drawn) == 1 and on_turn:
        return filled("You drew {card}, which does not fit.", bold=True, card=named(drawn[0]))
    return filled("You drew {cards}.", bold=True, cards=chips(drawn))


def situation(view: Viewpoint[Board], legal: Sequence[Move]) -> Line:
    board = view.board
    kinds = set(map(type, legal))
    if board.drawn:
        return filled("You drew {card}.", bold=True, card=named(board.drawn))
    sentences = [your_turn(view)]
    if board.owed:
        ways = _WAYS_OUT_OF_DEBT[tuple(way for way in (Draw, Play, Challenge) if way in kinds)]
        sentences.append(ways.format(owed=board.owed, cards=any_of(cards_that_answer_debt(board))))
    elif Play not in kinds:
        sentences.append("Nothing fits.")
    return line(" ".join(sentences), bold=True)


def one_card_left(view: Viewpoint[Board]) -> str:
    return to_viewer(view, "One card left.", "One card left, {name}.")


def call_it(view: Viewpoint[Board]) -> Line:
    return line(one_card_left(view), " Call it!", bold=True)


def another_has_one_card(view: Viewpoint[Board], seat: int) -> str:
    return f"{view.name(seat)} has one card!"


def another_called(view: Viewpoint[Board], seat: int) -> str:
    return f"{view.name(seat)} calls HIJI!"


def another_was_late(view: Viewpoint[Board], seat: int) -> str:
    return f"{view.name(seat)} is too late."


def called_in(seconds: float) -> str:
    return f"Called in {seconds:.1f} s."


def too_late(cards: int) -> str:
    return f"Too late: {card_count(cards)} drawn."


def your_throw(cards: Sequence[Card]) -> Line:
    return filled("Your throw: {cards}", bold=True, cards=chips(cards))


def which_colour(card: Card, count: int) -> Line:
    return filled("Colour for {cards}?", bold=True, cards=named(card, count))


def on_top(board: Board) -> Line:
    sentence = "On top: {card}, with {colour} in play."
    return filled(sentence, card=named(board.top), colour=colour_word(board.colour))


def cards_left(cards: Sequence[Card], *, with_points: bool) -> str:
    count = card_count(len(cards))
    return f"{count} worth {points(cards)}" if with_points else count


def how_the_round_ended(view: Viewpoint[Board], winner: int, *, brief: bool) -> Line:
    board = view.board
    if board.cheated and not board.is_match:
        return line("A cheat was used in this game.")
    if board.sizes[winner]:
        you, other = "You score {points}, by cheating.", "{name} scores {points}, by cheating."
    elif brief:
        you = other = "{points}, out on {card}."
    else:
        you, other = "You score {points}, out on {card}.", "{name} scores {points}, out on {card}."
    gain = counted(board.gains[winner], "point", "points")
    goal = f" The match is to {board.options.target}." if board.is_match and not brief else ""
    return line(about(view, winner, you, other, points=gain, card=named(board.top)), goal)
