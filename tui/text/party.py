"""What a server says of the people at its tables."""

from collections.abc import Sequence

from parlour.core.hub.phrases import HostNews
from parlour.tui.text.words import Sentences, listed


def _game_ended(title: str, players: Sequence[str], winner: str | None) -> str:
    if winner is None:
        return f"{listed(players, 'and')} end a game of {title} with no winner."
    others = [name for name in players if name != winner]
    return f"{winner} wins at {title} against {listed(others, 'and')}."


SENTENCES: Sentences = {
    HostNews.GUEST_ARRIVED: lambda name: f"{name} has come in.",
    HostNews.GUEST_DEPARTED: lambda name: f"{name} has left.",
    HostNews.GAME_ENDED: _game_ended,
}
