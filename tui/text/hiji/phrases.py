"""The sentences for what the rules of HIJI refuse."""

from parlour.core.hiji.cards import COLOURS, COPIES
from parlour.core.hiji.refusals import Refusal
from parlour.tui.text.hiji.cards import any_of, card_name, face_name
from parlour.tui.text.words import Sentences, listed, quoted

SENTENCES: Sentences = {
    Refusal.NOT_A_CARD: lambda word: (
        f"{quoted(word)} is not a card. Cards look like R5, Yskip, Grev, B+2, W and W+4."
    ),
    Refusal.NO_CARD_NAMED: "Name a card, such as R5, or a wild and its colour: W green.",
    Refusal.WILD_NEEDS_COLOUR: f"A wild needs a colour after it: {listed(COLOURS)}.",
    Refusal.COLOUR_NEEDS_WILD: "Only a wild names a colour.",
    Refusal.NOT_A_HIJI_MOVE: lambda text: (
        f"{quoted(text)} is not a HIJI move. Moves look like: play R5, play W green, draw, pass,"
        " hiji."
    ),
    Refusal.SEVERAL_TOP_CARDS: "The setup's top is one card.",
    Refusal.SEAT_WITHOUT_CARDS: lambda seat: f"The setup gives seat {seat} no cards.",
    Refusal.MORE_THAN_IN_DECK: lambda card, count: (
        f"The setup uses {card} {count} times: the deck has {COPIES[card]}."
    ),
    Refusal.NO_NUMBER_FOR_TOP: "The setup leaves no number card to start the discards: name a top.",
    Refusal.HIJI_IS_OVER: "The game is over.",
    Refusal.ANOTHER_SEATS_TURN: "It is not your turn.",
    Refusal.CALL_IS_DUE: "The game has stopped for the HIJI call.",
    Refusal.CALL_NOT_DUE: "Call HIJI just after a throw that leaves you one card.",
    Refusal.SWAP_IS_DUE: "Choose another player to swap hands with.",
    Refusal.SWAP_NOT_DUE: "Hands are swapped only after a 7, with the rule seven_zero.",
    Refusal.NOTHING_TO_CHALLENGE: "Only a Wild Draw Four can be challenged, with that rule on.",
    Refusal.SECOND_DRAW: "You have drawn already: throw that card or keep it.",
    Refusal.PASS_BEFORE_DRAW: "You can pass only after drawing a card that fits.",
    Refusal.MUST_THROW: "At this table you must throw a card that fits.",
    Refusal.NO_CHEATS_IN_HIJI: "Cheating is off at this table.",
    Refusal.CARD_NOT_IN_PILE: lambda card: f"There is no {card_name(card)} in the pile.",
    Refusal.EMPTY_THROW: "A throw needs a card.",
    Refusal.NOT_ONE_THROW: lambda mixed, free: {
        (False, False): "Cards thrown together must be identical.",
        (True, False): "Cards thrown together must be identical, or of one number or symbol.",
        (False, True): "Cards thrown together must be identical, or numbers that each fit.",
        (True, True): "Cards thrown together must be identical, or of one number or symbol,"
        " or numbers that each fit.",
    }[mixed, free],
    Refusal.CARD_NOT_HELD: lambda card: f"You have no {card_name(card)}.",
    Refusal.TOO_FEW_COPIES_HELD: lambda card, held: (
        f"You have only {held} of the {card_name(card)}."
    ),
    Refusal.ONLY_THE_DRAWN_CARD: lambda card: (
        f"After drawing you may throw only the drawn {card_name(card)}, or keep it."
    ),
    Refusal.COLOUR_MISNAMED: "A wild names a colour, and no other card does.",
    Refusal.MUST_DRAW_DEBT: lambda owed: f"You owe {owed} cards: draw them.",
    Refusal.MUST_DRAW_OR_ANSWER_DEBT: lambda owed, answers: (
        f"You owe {owed} cards: draw them, or throw {any_of(answers)}."
    ),
    Refusal.DOES_NOT_FIT: lambda card, colour, top: (
        f"The {card_name(card)} does not fit: throw {colour}, any {face_name(top)} or a wild."
    ),
    Refusal.DOES_NOT_FIT_ON_WILD: lambda card, colour: (
        f"The {card_name(card)} does not fit: throw {colour} or a wild."
    ),
}
