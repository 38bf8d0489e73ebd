"""The words of the HIJI coach."""

from parlour.core.hiji.ai.tips import Tip
from parlour.core.hiji.cards import Card, Colour
from parlour.tui.text.hiji.cards import card_count, card_name, face_name, throw_name
from parlour.tui.text.words import Sentences

WIDTH = 76  # of a whole tip: the move's name, a colon and the reason


def _throw(cards: list[Card], colour: Colour | None, reason: str) -> str:
    """The fullest name that leaves room for the reason."""
    if colour:
        full = f"Throw {throw_name(cards[0], len(cards))}, naming {colour}"
    elif len(set(cards)) == 1:
        full = f"Throw {throw_name(cards[0], len(cards))}"
    else:
        full = f"Throw {', '.join(map(card_name, cards))}"
    spelled = f"Throw {' '.join([*cards, colour] if colour else cards)}"
    fitting = (name for name in (full, spelled) if len(f"{name}: {reason}") <= WIDTH)
    return next(fitting, f"Throw {len(cards)} cards, {cards[-1]} last")


SENTENCES: Sentences = {
    Tip.THROW: _throw,
    Tip.DRAW_ONE: "Draw",
    Tip.DRAW_DEBT: lambda owed: f"Draw {owed}",
    Tip.KEEP_DRAWN: lambda card: f"Keep the {card_name(card)}",
    Tip.SWAP_HANDS: lambda player: f"Swap with {player}",
    Tip.CHALLENGE_FOUR: "Challenge",
    Tip.CALL_HIJI: "Call HIJI",
    Tip.MISS_CALL: "Miss the call",
    Tip.ONLY_OPPONENT: "your opponent",
    Tip.PLAYER_BEFORE: "the player before you",
    Tip.PLAYER_AFTER: "the next player",
    Tip.PLAYER_FURTHER_ON: lambda steps: f"the player {steps} seats on",
    Tip.NEARLY_BEST_MOVE: "about as good as the best move",
    Tip.LEAVES_WEAKER_HAND: "it leaves you a weaker hand",
    Tip.WINS_ROUND: "it wins the round",
    Tip.WINS_GAME: "it wins the game",
    Tip.RUNS_OUT: "you go again, and can go out this turn",
    Tip.MISSES_GOING_OUT: "it misses a win",
    Tip.ONE_CARD_LEFT: "you have one card left",
    Tip.COSTS_TWO_CARDS: "it costs you two cards",
    Tip.SMALLEST_SWAP: lambda size: f"{card_count(size)}, the fewest on offer",
    Tip.BIGGER_SWAP: lambda size, least: f"you get {size} cards, and could have {least}",
    Tip.LIKELY_NO_BLUFF: "the throw was probably fair, and you would take two more",
    Tip.LIKELY_BLUFF: lambda colour: f"the thrower may well have held {colour}",
    Tip.PASSING_DEBT_IS_SAFER: "passing the debt on is safer",
    Tip.MISSES_CHALLENGE: "a challenge is worth the risk here",
    Tip.CHALLENGE_WOULD_FAIL: "a challenge would probably fail",
    Tip.CANNOT_PASS_DEBT: "you cannot pass the debt on",
    Tip.NOTHING_FITS: "nothing in your hand fits",
    Tip.DRAWN_CARD_FITS: "it fits, and is a card gone",
    Tip.ONLY_THROW: "it is your only throw",
    Tip.LEAVES_BEST_HAND: "it leaves you the best hand",
    Tip.SAVES_WILD: "it saves your wild for when you need it",
    Tip.SAVES_WHAT_FITS: "what fits is worth more later in the game",
    Tip.THROW_HELPS_OTHERS: "a throw now would help the others more than you",
    Tip.PASSES_DEBT: "it passes the debt on",
    Tip.SHEDS_SEVERAL: lambda count: f"it sheds {count} cards at once",
    Tip.GETS_SMALLER_HAND: "it gets you a smaller hand",
    Tip.LIKELY_RUNS_OUT: "you go out next, unless it is answered",
    Tip.GOES_AGAIN: "you go again, with a card to follow",
    Tip.HOLDS_UP: lambda size: f"it holds up a player with {card_count(size)}",
    Tip.DREW_ON_COLOUR: lambda player, colour: f"{player} drew on {colour}",
    Tip.HARDER_TO_FOLLOW: "it is harder to follow",
    Tip.NAMES_LONGEST: "it is your longest colour",
    Tip.STAYS_IN_LONGEST: lambda colour: f"it keeps you in {colour}, your longest colour",
    Tip.STAYS_IN_COLOUR: lambda colour: f"it keeps you in {colour}, and you can follow",
    Tip.MOVES_TO_LONGEST: lambda colour: f"it moves to {colour}, your longest colour",
    Tip.MOVES_TO_COLOUR: lambda colour: f"it moves to {colour}, and you can follow",
    Tip.SAVES_ACTION_CARD: "it saves your action card for later",
    Tip.SHEDS_LAST_OF_COLOUR: lambda colour: f"it sheds your last {colour}, an odd one out",
    Tip.KEEPS_COLOUR_CHANGE: "you keep cards that let you change colour",
    Tip.COULD_PASS_DEBT: "you could pass the debt on",
    Tip.KEEPS_NEEDLESSLY: "you keep a card when you could shed one",
    Tip.DRAWS_NEEDLESSLY: "you take a card when you could shed one",
    Tip.SPENDS_WILD: "it spends a wild that you may need",
    Tip.SPENDS_ACTION_CARD: lambda card: f"the {face_name(card)} is worth more later",
    Tip.SHEDS_TOO_FEW: lambda count: f"you could shed {count} cards at once",
    Tip.RISKS_CHALLENGE: "a challenge would catch you",
    Tip.GETS_BIGGER_HAND: "it gets you a bigger hand",
    Tip.MISSES_SMALLER_HAND: "you could get a smaller hand",
    Tip.MISSES_LIKELY_RUN: "it misses a good chance to go out",
    Tip.MISSES_FREE_TURN: "it misses a free turn",
    Tip.LETS_PLAYER_IN: lambda size: f"it lets in a player with {card_count(size)}",
    Tip.EASIER_TO_FOLLOW: "it is easier to follow",
    Tip.LEAVES_COLOUR_EMPTY: lambda colour: f"it leaves you with no {colour} to follow",
    Tip.SHORTER_COLOUR: lambda colour, longer: f"you have more {longer} than {colour}",
    Tip.LOSES_COLOUR_CHANGE: "it gives up a way to change colour",
    Tip.SPREADS_COLOURS: "it leaves your hand spread over more colours",
}
