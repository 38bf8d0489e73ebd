"""Why a position, a player or a move is refused, whatever the game."""

from parlour.core.game.dealing import BadDeal
from parlour.core.play.players import NAME_WIDTH
from parlour.core.play.refusals import BadPlayer, TableRefusal
from parlour.tui.language import _, lazy, lazy_ngettext, ngettext
from parlour.tui.text.games import game_title
from parlour.tui.text.words import Sentences, one_of, quoted


def _too_few_to_deal(pieces: str) -> str:
    if pieces == "cards":
        return _("The setup leaves too few cards to deal the hands.")
    return _("The setup leaves too few tiles to deal the hands.")


def _left_out_of_range(least: int, most: int, pieces: str) -> str:
    if pieces == "cards":
        sentence = _("The setup's left must be {least} to {most}, given the cards it names.")
    else:
        sentence = _("The setup's left must be {least} to {most}, given the tiles it names.")
    return sentence.format(least=least, most=most)


def _never_ends(game: int, moves: int) -> str:
    sentence = ngettext(
        "Game {game} has not ended after {count:,} move.",
        "Game {game} has not ended after {count:,} moves.",
        moves,
    )
    return sentence.format(game=game, count=moves)


def _bots(levels: list[str]) -> str:
    return one_of(f"bot:{level}" for level in levels)


def _name_too_long(name: str) -> str:
    sentence = ngettext(
        "The name {name} is too long: {count} letter at most.",
        "The name {name} is too long: {count} letters at most.",
        NAME_WIDTH,
    )
    return sentence.format(name=quoted(name), count=NAME_WIDTH)


SENTENCES: Sentences = {
    BadDeal.WRONG_HAND_COUNT: lazy_ngettext(
        "The setup needs a hand for {count} player, not {hands}.",
        "The setup needs a hand for each of {count} players, not {hands}.",
    ),
    BadDeal.TOO_FEW_TO_DEAL: _too_few_to_deal,
    BadDeal.LEFT_OUT_OF_RANGE: _left_out_of_range,
    BadDeal.FOREIGN_SHUFFLE: lazy("Its shuffle holds other pieces than those in play."),
    TableRefusal.NO_SUCH_SEAT: lazy("There is no such seat: they are 0 to {last}."),
    TableRefusal.PROMPT_HAS_CLOSED: lazy("Too late: the game has moved on."),
    TableRefusal.UNDO_NEEDS_ONE_PERSON: lazy("Undo is for a table with one person."),
    TableRefusal.NOTHING_TO_UNDO: lazy("You have made no move to take back."),
    TableRefusal.GAME_NEVER_ENDS: _never_ends,
    BadPlayer.WRONG_PLAYER_COUNT: lazy(
        "{game} is for {least} to {most} players, not {count}. List them as Ann,bot.",
        game=game_title,
    ),
    BadPlayer.UNKNOWN_BOT: lazy(
        "There is no bot {entry}. Use {levels}.", entry=quoted, levels=_bots
    ),
    BadPlayer.NAME_EMPTY: lazy("A name cannot be empty."),
    BadPlayer.NAME_TOO_LONG: _name_too_long,
    BadPlayer.NAME_UNSHOWABLE: lazy(
        "The name {name} holds a character that cannot be shown.", name=quoted
    ),
    BadPlayer.NAME_KEPT_FOR_BOTS: lazy("The name {name} is kept for bots.", name=quoted),
    BadPlayer.NAME_USED_TWICE: lazy("Two players cannot both be called {name}.", name=quoted),
}
