"""What a guest may say, and how often."""

from collections import deque

from parlour.core.game.errors import IllegalMove
from parlour.core.hub import limits
from parlour.core.hub.phrases import HubNotice
from parlour.core.play.players import is_name_character


def showable(text: str) -> str:
    """On one line, and without anything that a terminal would obey."""
    return "".join(" " if char.isspace() else char * is_name_character(char) for char in text)


class ChatAllowance:
    """Counts one guest's lines, so that they cannot flood the others."""

    def __init__(self) -> None:
        self._times: deque[float] = deque(maxlen=limits.CHAT_LINES)

    def spend(self, text: str, now: float) -> str:
        """The line as the others may be shown it, or raises `IllegalMove`."""
        if len(text) > limits.CHAT_LENGTH:
            raise IllegalMove(HubNotice.CHAT_TOO_LONG(most=limits.CHAT_LENGTH))
        line = showable(text).strip()
        if len(self._times) == limits.CHAT_LINES and now - self._times[0] < limits.CHAT_SECONDS:
            too_fast = HubNotice.CHAT_TOO_FAST(most=limits.CHAT_LINES, seconds=limits.CHAT_SECONDS)
            raise IllegalMove(too_fast)
        self._times.append(now)
        return line
