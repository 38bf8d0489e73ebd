"""What a guest may say, and how often."""

from collections import deque

from parlour.core.game.errors import IllegalMove
from parlour.core.hub import limits
from parlour.core.hub.phrases import HubNotice
from parlour.core.play.players import is_name_character


def showable(text: str) -> str:
    """The text on one line, and without anything that a terminal would obey."""
    spaced = (" " if char.isspace() else char for char in text)
    return "".join(char for char in spaced if char == " " or is_name_character(char))


def read_line(text: str) -> str:
    """A typed line as the others may be shown it. Raises `IllegalMove` if it is too long."""
    if len(text) > limits.CHAT_LENGTH:
        raise IllegalMove(HubNotice.CHAT_TOO_LONG(count=limits.CHAT_LENGTH))
    return showable(text).strip()


class ChatAllowance:
    """Counts one guest's lines, so that they cannot flood the others."""

    def __init__(self) -> None:
        self._times: deque[float] = deque(maxlen=limits.CHAT_LINES)

    def spend(self, now: float) -> None:
        """Count one more line, or raise `IllegalMove`."""
        if len(self._times) == limits.CHAT_LINES and now - self._times[0] < limits.CHAT_SECONDS:
            too_fast = HubNotice.CHAT_TOO_FAST(count=limits.CHAT_LINES, seconds=limits.CHAT_SECONDS)
            raise IllegalMove(too_fast)
        self._times.append(now)
