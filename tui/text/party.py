"""What a server says of the people at its tables."""

from collections.abc import Sequence

from parlour.core.game.phrases import Phrase
from parlour.core.hub.phrases import Happening, HostNews, HubNotice
from parlour.tui.paint.text import Line, Span, line
from parlour.tui.text.phrases import worded
from parlour.tui.text.words import Sentences, listed


def happened(what: Phrase) -> Line:
    """A line for a table's log, where what people say stands out from what befalls them."""
    if what.kind == Happening.SAID:
        return line(Span(f"{what.facts['name']}: ", "gold", True), str(what.facts["text"]))
    return line(worded(what), ink="green-text")


def _game_ended(title: str, players: Sequence[str], winner: str | None) -> str:
    if winner is None:
        return f"{listed(players, 'and')} end a game of {title} with no winner."
    others = [name for name in players if name != winner]
    return f"{winner} wins at {title} against {listed(others, 'and')}."


SENTENCES: Sentences = {
    HostNews.GUEST_ARRIVED: lambda name: f"{name} has come in.",
    HostNews.GUEST_DEPARTED: lambda name: f"{name} has left.",
    HostNews.GAME_ENDED: _game_ended,
    HubNotice.TABLE_NOT_REOPENED: lambda number, why: (
        f"Table {number} cannot be opened again. {why}"
    ),
    HubNotice.SEATS_DAMAGED: "The list of its seats is damaged.",
    HubNotice.TABLES_NOT_SAVED: lambda count, of: (
        f"Stopping with {count} of {of} tables not saved."
    ),
    HubNotice.NO_SUCH_TABLE: lambda number: f"There is no table {number}.",
    HubNotice.STOPPING: "The server is stopping.",
    HubNotice.STOPPING_KEPT: "The server is stopping. Your table is kept for when it is back.",
    HubNotice.STOPPING_LOST: (
        "The server is stopping. Your table is not saved: some or all of it is lost."
    ),
    HubNotice.SEAT_IS_KEPT: lambda title, code: (
        f"The rejoin code for your seat at {title} is {code}. Type it after r in the lobby."
    ),
    HubNotice.CAME_IN_ELSEWHERE: "You have come in from another terminal.",
    HubNotice.SEAT_TAKEN_ELSEWHERE: "Your seat has been taken up from another terminal.",
    HubNotice.NO_SEAT_FOR_A_PERSON: "That is no table for a person.",
    HubNotice.TABLE_CLOSED: "That table has closed.",
    HubNotice.TABLE_REMOVED: "The host has removed your table.",
    HubNotice.TABLE_MADE_PRIVATE: "Its player has made the table private.",
    HubNotice.TABLE_UNREADABLE: "That table cannot be opened again. The host has been told why.",
    HubNotice.DISK_FAILS: "The server cannot reach its saved tables just now. Try again later.",
    HubNotice.NO_FREE_TABLE: lambda most: (
        f"The server keeps {most:,} tables already. Join one, or ask the host to remove some."
    ),
    HubNotice.TOO_MANY_OWN_TABLES: lambda most: (
        f"You have {most} tables already. Finish or abandon one first."
    ),
    HubNotice.WRONG_CODE: "No seat has that code. It stood in the top line of your table.",
    HubNotice.BOTS_STAY: "The table keeps its bots. You can go on watching.",
    HubNotice.RULES_NOT_SEEN: lambda names: (
        f"These rules still need a Ready from {listed(names, 'and')}."
    ),
    HubNotice.ONLY_THE_OPENER: "That is for whoever opened the table.",
    HubNotice.GAME_GOES_ON: "The game is not over yet.",
    HubNotice.CHAT_TOO_LONG: lambda most: f"A line of chat has {most} characters at most.",
    HubNotice.CHAT_TOO_FAST: lambda most, seconds: (
        f"Not sent: {most} lines in {seconds} seconds is the most."
    ),
    Happening.DROPPED: lambda name: f"{name} has dropped out.",
    Happening.LEFT: lambda name: f"{name} leaves the table.",
    Happening.CAME_BACK: lambda name: f"{name} is back.",
    Happening.BOT_STOOD_IN: lambda name: f"A bot plays for {name}.",
    Happening.BEGAN_TO_WATCH: lambda name: f"{name} is watching.",
    Happening.WANTS_SEAT: lambda name: f"{name} asks for a seat at the next deal.",
    Happening.TOOK_OVER: lambda name, bot: f"{name} takes over from {bot}.",
    Happening.LET_IN: lambda opener, name: f"{opener} lets {name} play from the next deal.",
    Happening.ABANDONED: lambda name: f"{name} gives up the seat, and a bot plays it to the end.",
    Happening.CLAIM_RAN_OUT: "Your time to claim that tile ran out.",
    Happening.CHANGED_RULES: lambda name: f"{name} has changed the rules for the next game.",
    Happening.MADE_PRIVATE: "This table is private now.",
    Happening.OPENED_UP: "Others may watch this table now.",
    Happening.SAID: lambda name, text: f"{name}: {text}",
}
