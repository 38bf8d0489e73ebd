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
    Happening.SAID: lambda name, text: f"{name}: {text}",
}
