"""The sentences for what the rules of HIJI refuse."""

from collections.abc import Sequence

from parlour.core.hiji.cards import COLOURS, COPIES, Card
from parlour.core.hiji.refusals import Refusal
from parlour.tui.language import _, lazy, ngettext
from parlour.tui.text.hiji.cards import answers_to_debt, card_name, colour_name, face_name
from parlour.tui.text.words import Sentences, all_of, joined, one_of, quoted

# What a person must type is the same in every language, so it stands outside the messages.
_SOME_CARDS = "R5", "Yskip", "Grev", "B+2", "W", "W+4"
_SOME_MOVES = "play R5", "play W green", "draw", "pass", "hiji"


def _not_a_card(word: str) -> str:
    sentence = _("{word} is not a card. Cards look like {examples}.")
    return sentence.format(word=quoted(word), examples=all_of(_SOME_CARDS))


def _no_card_named() -> str:
    sentence = _("Name a card, such as {card}, or a wild and its colour: {wild}.")
    return sentence.format(card="R5", wild="W green")


def _wild_needs_colour() -> str:
    return _("A wild needs a colour after it: {colours}.").format(colours=one_of(COLOURS))


def _not_a_move(text: str) -> str:
    sentence = _("{text} is not a HIJI move. Moves look like: {examples}.")
    return sentence.format(text=quoted(text), examples=joined(_SOME_MOVES))


def _more_than_in_deck(card: Card, count: int) -> str:
    return ngettext(
        "The setup uses {card} {count} time: the deck has {copies}.",
        "The setup uses {card} {count} times: the deck has {copies}.",
        count,
    ).format(card=card, count=count, copies=COPIES[card])


def _not_one_throw(mixed: bool, free: bool) -> str:
    """What may go together, by whether the table has the rules mixed_throw and free_throw."""
    if mixed and free:
        return _(
            "Cards thrown together must be identical, or of one number or symbol,"
            " or numbers that each fit."
        )
    if mixed:
        return _("Cards thrown together must be identical, or of one number or symbol.")
    if free:
        return _("Cards thrown together must be identical, or numbers that each fit.")
    return _("Cards thrown together must be identical.")


def _must_draw_debt(owed: int) -> str:
    sentence = ngettext("You owe {count} card: draw it.", "You owe {count} cards: draw them.", owed)
    return sentence.format(count=owed)


def _must_draw_or_answer_debt(owed: int, answers: Sequence[Card]) -> str:
    return ngettext(
        "You owe {count} card: draw it, or throw {cards}.",
        "You owe {count} cards: draw them, or throw {cards}.",
        owed,
    ).format(count=owed, cards=answers_to_debt(answers))


SENTENCES: Sentences = {
    Refusal.NOT_A_CARD: _not_a_card,
    Refusal.NO_CARD_NAMED: _no_card_named,
    Refusal.WILD_NEEDS_COLOUR: _wild_needs_colour,
    Refusal.COLOUR_NEEDS_WILD: lazy("Only a wild names a colour."),
    Refusal.NOT_A_HIJI_MOVE: _not_a_move,
    Refusal.SEVERAL_TOP_CARDS: lazy("The setup's top is one card."),
    Refusal.SEAT_WITHOUT_CARDS: lazy("The setup gives seat {seat} no cards."),
    Refusal.MORE_THAN_IN_DECK: _more_than_in_deck,
    Refusal.NO_NUMBER_FOR_TOP: lazy(
        "The setup leaves no number card to start the discards: name a top."
    ),
    Refusal.HIJI_IS_OVER: lazy("The game is over."),
    Refusal.ANOTHER_SEATS_TURN: lazy("It is not your turn."),
    Refusal.CALL_IS_DUE: lazy("The game has stopped for the HIJI call."),
    Refusal.CALL_NOT_DUE: lazy("Call HIJI just after a throw that leaves you one card."),
    Refusal.SWAP_IS_DUE: lazy("Choose another player to swap hands with."),
    Refusal.SWAP_NOT_DUE: lazy("Hands are swapped only after a 7, with the rule seven_zero."),
    Refusal.NOTHING_TO_CHALLENGE: lazy(
        "Only a Wild Draw Four can be challenged, with that rule on."
    ),
    Refusal.SECOND_DRAW: lazy("You have drawn already: throw that card or keep it."),
    Refusal.PASS_BEFORE_DRAW: lazy("You can pass only after drawing a card that fits."),
    Refusal.MUST_THROW: lazy("At this table you must throw a card that fits."),
    Refusal.NO_CHEATS_IN_HIJI: lazy("Cheating is off at this table."),
    Refusal.CARD_NOT_IN_PILE: lazy("There is no {card} in the pile.", card=card_name),
    Refusal.EMPTY_THROW: lazy("A throw needs a card."),
    Refusal.NOT_ONE_THROW: _not_one_throw,
    Refusal.CARD_NOT_HELD: lazy("You have no {card}.", card=card_name),
    Refusal.TOO_FEW_COPIES_HELD: lazy("You have only {held} of the {card}.", card=card_name),
    Refusal.ONLY_THE_DRAWN_CARD: lazy(
        "After drawing you may throw only the drawn {card}, or keep it.", card=card_name
    ),
    Refusal.COLOUR_MISNAMED: lazy("A wild names a colour, and no other card does."),
    Refusal.MUST_DRAW_DEBT: _must_draw_debt,
    Refusal.MUST_DRAW_OR_ANSWER_DEBT: _must_draw_or_answer_debt,
    Refusal.DOES_NOT_FIT: lazy(
        "The {card} does not fit: throw {colour}, any {top} or a wild.",
        card=card_name,
        top=face_name,
        colour=colour_name,
    ),
    Refusal.DOES_NOT_FIT_ON_WILD: lazy(
        "The {card} does not fit: throw {colour} or a wild.", card=card_name, colour=colour_name
    ),
}
