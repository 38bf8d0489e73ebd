"""What a server says of the people at its tables."""

from collections.abc import Sequence

from parlour.core.game.phrases import Phrase
from parlour.core.hub.phrases import Happening, HostNews, HubNotice, ReadyPhrase
from parlour.styles.palette import Tone
from parlour.tui.language import _, lazy, lazy_ngettext, lazy_pgettext, ngettext, pgettext
from parlour.tui.paint.text import Line, Span, filled, line
from parlour.tui.text.games import game_title
from parlour.tui.text.phrases import worded
from parlour.tui.text.words import Sentences, all_of


def happened(what: Phrase) -> Line:
    """A line for a table's log, where what people say stands out from what befalls them."""
    if what.kind == Happening.SAID:
        text = what.facts["text"]
        return chat_line(str(what.facts["name"]), text if isinstance(text, Phrase) else str(text))
    return line(worded(what), ink="green-text")


def chat_line(name: str, text: str | Phrase, ink: Tone = "gold") -> Line:
    """`Ann: Hello!`, with the speaker in this ink."""
    words = Span(worded(text) if isinstance(text, Phrase) else text)
    return filled(pgettext("chat", "{name}: {text}"), ink, True, name=name, text=words)


def _game_ended(game: str, players: Sequence[str], winner: str | None) -> str:
    if winner is None:
        sentence = _("{players} end a game of {game} with no winner.")
        return sentence.format(players=all_of(players), game=game_title(game))
    others = all_of(name for name in players if name != winner)
    sentence = _("{winner} wins at {game} against {others}.")
    return sentence.format(winner=winner, game=game_title(game), others=others)


def _tables_not_saved(count: int, of: int) -> str:
    return ngettext(
        "Stopping with {count} of {total} table not saved.",
        "Stopping with {count} of {total} tables not saved.",
        of,
    ).format(count=count, total=of)


SENTENCES: Sentences = {
    HostNews.GUEST_ARRIVED: lazy("{name} has come in."),
    HostNews.GUEST_DEPARTED: lazy("{name} has left."),
    HostNews.GAME_ENDED: _game_ended,
    HubNotice.TABLE_NOT_REOPENED: lazy("Table {number} cannot be opened again. {why}"),
    HubNotice.SEATS_DAMAGED: lazy("The list of its seats is damaged."),
    HubNotice.TABLES_NOT_SAVED: _tables_not_saved,
    HubNotice.NO_SUCH_TABLE: lazy("There is no table {number}."),
    HubNotice.STOPPING: lazy("The server is stopping."),
    HubNotice.STOPPING_KEPT: lazy(
        "The server is stopping. Your table is kept for when it is back."
    ),
    HubNotice.STOPPING_LOST: lazy(
        "The server is stopping. Your table is not saved: some or all of it is lost."
    ),
    HubNotice.SEAT_IS_KEPT: lazy(
        "The rejoin code for your seat at {game} is {code}. Type it after r in the lobby.",
        game=game_title,
    ),
    HubNotice.CAME_IN_ELSEWHERE: lazy("You have come in from another terminal."),
    HubNotice.SEAT_TAKEN_ELSEWHERE: lazy("Your seat has been taken up from another terminal."),
    HubNotice.NO_SEAT_FOR_A_PERSON: lazy("That is no table for a person."),
    HubNotice.TABLE_CLOSED: lazy("That table has closed."),
    HubNotice.TABLE_REMOVED: lazy("The host has removed your table."),
    HubNotice.TABLE_MADE_PRIVATE: lazy("Its player has made the table private."),
    HubNotice.TABLE_UNREADABLE: lazy(
        "That table cannot be opened again. The host has been told why."
    ),
    HubNotice.DISK_FAILS: lazy(
        "The server cannot reach its saved tables just now. Try again later."
    ),
    HubNotice.NO_FREE_TABLE: lazy_ngettext(
        "The server keeps {count:,} table already. Join it, or ask the host to remove it.",
        "The server keeps {count:,} tables already. Join one, or ask the host to remove some.",
    ),
    HubNotice.TOO_MANY_OWN_TABLES: lazy_ngettext(
        "You have {count} table already. Finish or abandon it first.",
        "You have {count} tables already. Finish or abandon one first.",
    ),
    HubNotice.WRONG_CODE: lazy("No seat has that code. It stood in the top line of your table."),
    HubNotice.BOTS_STAY: lazy("The table keeps its bots. You can go on watching."),
    HubNotice.RULES_NOT_SEEN: lazy("These rules still need a Ready from {names}.", names=all_of),
    HubNotice.ONLY_THE_OPENER: lazy("That is for whoever opened the table."),
    HubNotice.GAME_GOES_ON: lazy("The game is not over yet."),
    HubNotice.CHAT_TOO_LONG: lazy_ngettext(
        "A line of chat has {count} character at most.",
        "A line of chat has {count} characters at most.",
    ),
    HubNotice.CHAT_TOO_FAST: lazy_ngettext(
        "Not sent: {count} line in {seconds} seconds is the most.",
        "Not sent: {count} lines in {seconds} seconds is the most.",
    ),
    Happening.DROPPED: lazy("{name} has dropped out."),
    Happening.LEFT: lazy("{name} leaves the table."),
    Happening.CAME_BACK: lazy("{name} is back."),
    Happening.BOT_STOOD_IN: lazy("A bot plays for {name}."),
    Happening.BEGAN_TO_WATCH: lazy("{name} is watching."),
    Happening.WANTS_SEAT: lazy("{name} asks for a seat at the next deal."),
    Happening.TOOK_OVER: lazy("{name} takes over from {bot}."),
    Happening.LET_IN: lazy("{opener} lets {name} play from the next deal."),
    Happening.ABANDONED: lazy("{name} gives up the seat, and a bot plays it to the end."),
    Happening.CLAIM_RAN_OUT: lazy("Your time to claim that tile ran out."),
    Happening.CHANGED_RULES: lazy("{name} has changed the rules for the next game."),
    Happening.MADE_PRIVATE: lazy("This table is private now."),
    Happening.OPENED_UP: lazy("Others may watch this table now."),
    Happening.SAID: lazy_pgettext("chat", "{name}: {text}"),
    ReadyPhrase.HELLO: lazy_pgettext("chat", "Hello!"),
    ReadyPhrase.NICE: lazy_pgettext("chat", "Nice!"),
    ReadyPhrase.OOPS: lazy_pgettext("chat", "Oops!"),
    ReadyPhrase.GOOD_GAME: lazy_pgettext("chat", "Good game"),
}
