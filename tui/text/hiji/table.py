"""What a HIJI table says, apart from its log."""

from collections.abc import Sequence

from parlour.core.game.protocols import Move
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import Card, is_wild
from parlour.core.hiji.legal import cards_that_answer_debt
from parlour.core.hiji.moves import Challenge, Draw, Play
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.language import Lazy, _, lazy, ngettext, pgettext
from parlour.tui.paint.text import Line, Span, filled, line
from parlour.tui.text.hiji.cards import answers_to_debt
from parlour.tui.text.hiji.inline import chips, colour_word, label, named
from parlour.tui.text.hiji.stamps import blows, latest_blow
from parlour.tui.text.log import about
from parlour.tui.text.table import to_viewer, your_turn

SWAP_WITH_WHOM = lazy("Swap hands with whom?")

# By the kinds of move that are legal.
_WAYS_OUT_OF_DEBT: dict[tuple[type, ...], Lazy] = {
    (Draw,): lazy("Draw {owed}."),
    (Draw, Play): lazy("Draw {owed}, or throw {cards}."),
    (Draw, Challenge): lazy("Draw {owed}, or call the bluff."),
    (Draw, Play, Challenge): lazy("Draw {owed}, or throw {cards}, or call the bluff."),
    (Play,): lazy("Throw {cards}."),
    (Play, Challenge): lazy("Throw {cards}, or call the bluff."),
}


def summary(board: Board) -> Line:
    """The right end of the top line: whether anyone has cheated, and how far a match has come."""
    spans = []
    if board.cheated:
        spans.append(Span(pgettext("remark", "cheat used") + "  ", "red-text"))
    if board.is_match:
        match = pgettext("remark", "round {number}, to {target}")
        spans.append(Span(match.format(number=board.deals, target=board.options.target), "soft"))
    return spans


def what_fits(board: Board) -> Line:
    """Which cards of the deck could be thrown now."""
    if board.owed:
        if answers := answers_to_debt(cards_that_answer_debt(board)):
            text = _("The debt is {owed}, and only {cards} answers it.")
            return filled(text, owed=board.owed, cards=answers)
        return filled(_("The debt is {owed}, and no card answers it."), owed=board.owed)
    colour = colour_word(board.colour)
    if is_wild(board.top):
        return filled(_("Any {colour} card, or a wild."), colour=colour)
    face = Span(label(board.top, long=True), bold=True)
    return filled(_("Any {colour} card, any {face}, or a wild."), colour=colour, face=face)


def last_look(drawn: Sequence[Card], *, on_turn: bool) -> Line:
    """What a player has just been given, said before the keyboard is passed on."""
    if not drawn:
        return line(_("This is your new hand."), bold=True)
    if len(drawn) == 1 and on_turn:
        return filled(_("You drew {card}, which does not fit."), bold=True, card=named(drawn[0]))
    return filled(_("You drew {cards}."), bold=True, cards=chips(drawn))


def situation(view: Viewpoint[Board], legal: Sequence[Move], *, brief: bool = False) -> Line:
    """The prompt of an ordinary turn: whose it is, and what stands in the way of a throw.

    A `brief` one states a debt alone, since a second row would cover the foot of the hand.
    """
    board = view.board
    kinds = set(map(type, legal))
    if board.drawn:
        return filled(_("You drew {card}."), bold=True, card=named(board.drawn))
    sentences = [] if brief and board.owed else [*blows(view), your_turn(view)]
    if board.owed:
        ways = _WAYS_OUT_OF_DEBT[tuple(way for way in (Draw, Play, Challenge) if way in kinds)]
        answers = answers_to_debt(cards_that_answer_debt(board))
        sentences.append(ways.format(owed=board.owed, cards=answers))
    elif Play not in kinds:
        sentences.append(_("Nothing fits."))
    return line(" ".join(sentences), bold=True)


def after_blows(view: Viewpoint[Board], waiting: Line, *, brief: bool = False) -> Line:
    """The prompt during another's move, led by what has befallen the viewer or else another.

    A `brief` one has room only for the viewer's own news, or else for whose move it is.
    """
    own = " ".join(blows(view))
    if brief:
        return line(own, bold=True) if own else waiting
    news = own or latest_blow(view)
    return line(Span(news, bold=True), " ", waiting) if news else waiting


def call_it(view: Viewpoint[Board]) -> Line:
    """The prompt while the HIJI call is due."""
    you, other = _("One card left. Call it!"), _("One card left, {name}. Call it!")
    return line(to_viewer(view, you, other), bold=True)


def on_top(board: Board) -> Line:
    sentence = _("On top: {card}, with {colour} in play.")
    return filled(sentence, card=named(board.top), colour=colour_word(board.colour))


def how_the_round_ended(view: Viewpoint[Board], winner: int, *, brief: bool) -> Line:
    """The line under the verdict: the winner's points and last card, and a match's target."""
    board = view.board
    if board.cheated and not board.is_match:
        return line(_("A cheat was used in this game."))
    if board.sizes[winner]:
        you, other = (
            _("You score {points}, by cheating."),
            _("{name} scores {points}, by cheating."),
        )
    elif brief:
        you = other = _("{points}, out on {card}.")
    else:
        you = _("You score {points}, out on {card}.")
        other = _("{name} scores {points}, out on {card}.")
    count = board.gains[winner]
    gain = ngettext("{count} point", "{count} points", count).format(count=count)
    sentence = about(view, winner, you, other, points=gain, card=named(board.top))
    if brief or not board.is_match:
        return sentence
    return line(sentence, " ", _("The match is to {target}.").format(target=board.options.target))
