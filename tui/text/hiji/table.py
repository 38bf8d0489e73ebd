"""What a HIJI table says, apart from its log."""

from collections.abc import Sequence

from parlour.core.game.protocols import Move
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import Card
from parlour.core.hiji.legal import cards_that_answer_debt
from parlour.core.hiji.moves import Challenge, Draw, Play
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.paint.text import Line, Span, line
from parlour.tui.text.hiji.cards import any_of
from parlour.tui.text.hiji.inline import chips, colour_word, named
from parlour.tui.text.log import about, filled
from parlour.tui.text.table import to_viewer, your_turn
from parlour.tui.text.words import counted

HAND = "round"  # what one deal of a match is called
HOW_TO_CALL = "Press h or click here."
SWAP_WITH_WHOM = "Swap hands with whom?"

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
    match = f"round {board.deals}, to {board.options.target}  " if board.is_match else ""
    return line(cheated, Span(f"{match}pile ", "soft"), str(board.pile))


def situation(view: Viewpoint[Board], legal: Sequence[Move]) -> Line:
    board, kinds = view.board, set(map(type, legal))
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


def called_in(seconds: float) -> str:
    return f"Called in {seconds:.1f} s."


def too_late(cards: int) -> str:
    return f"Too late: {counted(cards, 'card')} drawn."


def your_throw(cards: Sequence[Card]) -> Line:
    return filled("Your throw: {cards}", bold=True, cards=chips(cards))


def which_colour(card: Card, count: int) -> Line:
    return filled("Colour for {cards}?", bold=True, cards=named(card, count))


def on_top(board: Board) -> Line:
    sentence = "On top: {card}, with {colour} in play."
    return filled(sentence, card=named(board.top), colour=colour_word(board.colour))


def how_the_round_ended(view: Viewpoint[Board], winner: int) -> Line:
    board = view.board
    if board.cheated and not board.is_match:
        return line("A cheat was used in this game.")
    if board.sizes[winner]:
        you, other = "You score {points}, by cheating.", "{name} scores {points}, by cheating."
    else:
        you, other = "You score {points}, out on {card}.", "{name} scores {points}, out on {card}."
    points = counted(board.gains[winner], "point")
    goal = f" The match is to {board.options.target}." if board.is_match else ""
    return line(about(view, winner, you, other, points=points, card=named(board.top)), goal)
