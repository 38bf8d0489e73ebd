"""Why a position, a player or a move is refused, whatever the game."""

from parlour.core.game.dealing import BadDeal
from parlour.core.play.players import NAME_WIDTH
from parlour.core.play.refusals import BadPlayer, TableRefusal
from parlour.tui.text.words import Sentences, listed, quoted

SENTENCES: Sentences = {
    BadDeal.WRONG_HAND_COUNT: lambda seats, hands: (
        f"The setup needs a hand for each of {seats} players, not {hands}."
    ),
    BadDeal.TOO_FEW_TO_DEAL: lambda pieces: f"The setup leaves too few {pieces} to deal the hands.",
    BadDeal.LEFT_OUT_OF_RANGE: lambda least, most, pieces: (
        f"The setup's left must be {least} to {most}, given the {pieces} it names."
    ),
    BadDeal.FOREIGN_SHUFFLE: "Its shuffle holds other pieces than those in play.",
    TableRefusal.NO_SUCH_SEAT: lambda last: f"There is no such seat: they are 0 to {last}.",
    TableRefusal.PROMPT_HAS_CLOSED: "Too late: the game has moved on.",
    TableRefusal.UNDO_NEEDS_ONE_PERSON: "Undo is for a table with one person.",
    TableRefusal.NOTHING_TO_UNDO: "You have made no move to take back.",
    TableRefusal.GAME_NEVER_ENDS: lambda game, moves: (
        f"Game {game} has not ended after {moves:,} moves."
    ),
    BadPlayer.WRONG_PLAYER_COUNT: lambda title, least, most, count: (
        f"{title} is for {least} to {most} players, not {count}. List them as Ann,bot."
    ),
    BadPlayer.UNKNOWN_BOT: lambda entry, levels: (
        f"There is no bot {quoted(entry)}. Use {listed(f'bot:{level}' for level in levels)}."
    ),
    BadPlayer.NAME_EMPTY: "A name cannot be empty.",
    BadPlayer.NAME_TOO_LONG: lambda name: (
        f"The name {quoted(name)} is too long: {NAME_WIDTH} letters at most."
    ),
    BadPlayer.NAME_UNSHOWABLE: lambda name: (
        f"The name {quoted(name)} holds a character that cannot be shown."
    ),
    BadPlayer.NAME_KEPT_FOR_BOTS: lambda name: f"The name {quoted(name)} is kept for bots.",
    BadPlayer.NAME_USED_TWICE: lambda name: f"Two players cannot both be called {quoted(name)}.",
}
