"""The words of the HIJI coach."""

from parlour.core.hiji.ai.tips import Tip
from parlour.core.hiji.cards import Card, Colour
from parlour.tui.language import _, lazy, lazy_ngettext, lazy_pgettext, ngettext
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.hiji.cards import card_count, card_name, colour_name, face_name, throw_name
from parlour.tui.text.hiji.inline import chip
from parlour.tui.text.words import Sentences, joined

WIDTH = 76  # of a whole tip: the move's name, a colon and the reason


def _throw(cards: list[Card], colour: Colour | None, reason: str) -> str:
    """The fullest name of a throw that leaves room for the reason."""
    if _fits(full := _in_full(cards, colour), reason):
        return full
    last = chip(cards[-1]).text
    if len(set(cards)) > 1:
        return _("{cards}, {card} last").format(cards=card_count(len(cards)), card=last)
    if len(cards) > 1:
        last = _("{count} × {card}").format(count=len(cards), card=last)
    if colour:
        return _("{cards} for {colour}").format(cards=last, colour=colour_name(colour))
    return last


def _throw_in_codes(cards: list[Card], colour: Colour | None, reason: str) -> str:
    """The same for a command, which falls back on the cards as they are typed."""
    spelled = _("Throw {cards}").format(cards=" ".join([*cards, colour] if colour else cards))
    for name in _in_full(cards, colour), spelled:
        if _fits(name, reason):
            return name
    return _("Throw {cards}, {card} last").format(cards=card_count(len(cards)), card=cards[-1])


def _in_full(cards: list[Card], colour: Colour | None) -> str:
    alike = throw_name(cards[0], len(cards))
    if colour:
        return _("Throw {cards}, naming {colour}").format(cards=alike, colour=colour_name(colour))
    names = alike if len(set(cards)) == 1 else joined(map(card_name, cards))
    return _("Throw {cards}").format(cards=names)


def _fits(name: str, reason: str) -> bool:
    return cell_count(_("{move}: {reason}").format(move=name, reason=reason)) <= WIDTH


def _player_further_on(steps: int) -> str:
    text = ngettext("the player {count} seat on", "the player {count} seats on", steps)
    return text.format(count=steps)


def _bigger_swap(size: int, least: int) -> str:
    return _("you get {cards}, and could have {least}").format(cards=card_count(size), least=least)


IN_CODES: Sentences = {Tip.THROW: _throw_in_codes}
SENTENCES: Sentences = {
    Tip.THROW: _throw,
    Tip.DRAW_ONE: lazy_pgettext("move", "Draw"),
    Tip.DRAW_DEBT: lazy_pgettext("move", "Draw {owed}"),
    Tip.KEEP_DRAWN: lazy("Keep the {card}", card=card_name),
    Tip.SWAP_HANDS: lazy("Swap with {player}"),
    Tip.CHALLENGE_FOUR: lazy_pgettext("move", "Challenge"),
    Tip.CALL_HIJI: lazy_pgettext("move", "Call HIJI"),
    Tip.MISS_CALL: lazy("Miss the call"),
    Tip.ONLY_OPPONENT: lazy("your opponent"),
    Tip.PLAYER_BEFORE: lazy("the player before you"),
    Tip.PLAYER_AFTER: lazy("the next player"),
    Tip.PLAYER_FURTHER_ON: _player_further_on,
    Tip.NEARLY_BEST_MOVE: lazy("about as good as the best move"),
    Tip.LEAVES_WEAKER_HAND: lazy("it leaves you a weaker hand"),
    Tip.WINS_ROUND: lazy("it wins the round"),
    Tip.WINS_GAME: lazy("it wins the game"),
    Tip.RUNS_OUT: lazy("you go again, and can go out this turn"),
    Tip.MISSES_GOING_OUT: lazy("it misses a win"),
    Tip.ONE_CARD_LEFT: lazy("you have one card left"),
    Tip.COSTS_TWO_CARDS: lazy("it costs you two cards"),
    Tip.SMALLEST_SWAP: lazy("{size}, the fewest on offer", size=card_count),
    Tip.BIGGER_SWAP: _bigger_swap,
    Tip.LIKELY_NO_BLUFF: lazy("the throw was probably fair, and you would take two more"),
    Tip.LIKELY_BLUFF: lazy("the thrower may well have held {colour}", colour=colour_name),
    Tip.PASSING_DEBT_IS_SAFER: lazy("passing the debt on is safer"),
    Tip.MISSES_CHALLENGE: lazy("a challenge is worth the risk here"),
    Tip.CHALLENGE_WOULD_FAIL: lazy("a challenge would probably fail"),
    Tip.CANNOT_PASS_DEBT: lazy("you cannot pass the debt on"),
    Tip.NOTHING_FITS: lazy("nothing in your hand fits"),
    Tip.DRAWN_CARD_FITS: lazy("it fits, and is a card gone"),
    Tip.ONLY_THROW: lazy("it is your only throw"),
    Tip.LEAVES_BEST_HAND: lazy("it leaves you the best hand"),
    Tip.SAVES_WILD: lazy("it saves your wild for when you need it"),
    Tip.SAVES_WHAT_FITS: lazy("what fits is worth more later in the game"),
    Tip.THROW_HELPS_OTHERS: lazy("a throw now would help the others more than you"),
    Tip.PASSES_DEBT: lazy("it passes the debt on"),
    Tip.SHEDS_SEVERAL: lazy_ngettext(
        "it sheds {count} card at once", "it sheds {count} cards at once"
    ),
    Tip.GETS_SMALLER_HAND: lazy("it gets you a smaller hand"),
    Tip.LIKELY_RUNS_OUT: lazy("you go out next, unless it is answered"),
    Tip.GOES_AGAIN: lazy("you go again, with a card to follow"),
    Tip.HOLDS_UP: lazy("it holds up a player with {size}", size=card_count),
    Tip.DREW_ON_COLOUR: lazy("{player} drew on {colour}", colour=colour_name),
    Tip.HARDER_TO_FOLLOW: lazy("it is harder to follow"),
    Tip.NAMES_LONGEST: lazy("it is your longest colour"),
    Tip.STAYS_IN_LONGEST: lazy("it keeps you in {colour}, your longest colour", colour=colour_name),
    Tip.STAYS_IN_COLOUR: lazy("it keeps you in {colour}, and you can follow", colour=colour_name),
    Tip.MOVES_TO_LONGEST: lazy("it moves to {colour}, your longest colour", colour=colour_name),
    Tip.MOVES_TO_COLOUR: lazy("it moves to {colour}, and you can follow", colour=colour_name),
    Tip.SAVES_ACTION_CARD: lazy("it saves your action card for later"),
    Tip.SHEDS_LAST_OF_COLOUR: lazy(
        "it sheds your last {colour}, an odd one out", colour=colour_name
    ),
    Tip.KEEPS_COLOUR_CHANGE: lazy("you keep cards that let you change colour"),
    Tip.COULD_PASS_DEBT: lazy("you could pass the debt on"),
    Tip.KEEPS_NEEDLESSLY: lazy("you keep a card when you could shed one"),
    Tip.DRAWS_NEEDLESSLY: lazy("you take a card when you could shed one"),
    Tip.SPENDS_WILD: lazy("it spends a wild that you may need"),
    Tip.SPENDS_ACTION_CARD: lazy("the {card} is worth more later", card=face_name),
    Tip.SHEDS_TOO_FEW: lazy_ngettext(
        "you could shed {count} card at once", "you could shed {count} cards at once"
    ),
    Tip.RISKS_CHALLENGE: lazy("a challenge would catch you"),
    Tip.GETS_BIGGER_HAND: lazy("it gets you a bigger hand"),
    Tip.MISSES_SMALLER_HAND: lazy("you could get a smaller hand"),
    Tip.MISSES_LIKELY_RUN: lazy("it misses a good chance to go out"),
    Tip.MISSES_FREE_TURN: lazy("it misses a free turn"),
    Tip.LETS_PLAYER_IN: lazy("it lets in a player with {size}", size=card_count),
    Tip.EASIER_TO_FOLLOW: lazy("it is easier to follow"),
    Tip.LEAVES_COLOUR_EMPTY: lazy("it leaves you with no {colour} to follow", colour=colour_name),
    Tip.SHORTER_COLOUR: lazy(
        "you have more {longer} than {colour}", colour=colour_name, longer=colour_name
    ),
    Tip.LOSES_COLOUR_CHANGE: lazy("it gives up a way to change colour"),
    Tip.SPREADS_COLOURS: lazy("it leaves your hand spread over more colours"),
}
