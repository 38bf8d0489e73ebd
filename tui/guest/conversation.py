"""What a guest has heard where they are now, whom they have muted, and the line they are typing."""

from collections import deque
from collections.abc import Callable

from textual.dom import DOMNode
from textual.signal import Signal

from parlour.core.hub import messages as say
from parlour.core.hub.phrases import ReadyPhrase
from parlour.tui.paint.text import Line
from parlour.tui.text.party import chat_line
from parlour.tui.text.phrases import worded

LINES_KEPT = 100


class Conversation:
    """A guest's side of the chat. It outlives the screens, so a new game costs no words."""

    def __init__(self, app: DOMNode, send: Callable[[say.FromGuest], object]) -> None:
        self.changed: Signal[say.Said | None] = Signal(app, "chat")  # with the line, if one came
        self.draft = ""
        self.is_typing = False
        self.muted: set[str] = set()
        self.all_muted = False
        self.you = ""
        self._table: int | None = None  # None in the lobby
        self._lines: deque[say.Said] = deque(maxlen=LINES_KEPT)
        self._send = send
        self._last_sent = ""

    @property
    def lines(self) -> list[say.Said]:
        return [said for said in self._lines if self._is_wanted(said)]

    @property
    def speakers(self) -> list[str]:
        """The others who have spoken, the latest first."""
        names = dict.fromkeys(said.name for said in reversed(self._lines))
        return [name for name in names if name != self.you]

    def move_to(self, table: int | None, name: str) -> None:
        """Follow the guest to a table or the lobby, forgetting what was said elsewhere."""
        self.you = name
        if table != self._table:
            self._table = table
            self._lines.clear()

    def hear(self, said: say.Said) -> bool:
        """Take in a line, and return whether it is to be shown."""
        self._lines.append(said)
        if wanted := self._is_wanted(said):
            self.changed.publish(said)
        return wanted

    def speak(self, text: str) -> None:
        if text.strip():
            self._last_sent = text
            self._send(say.Chat(text))

    def speak_phrase(self, phrase: ReadyPhrase) -> None:
        self._last_sent = worded(phrase())
        self._send(say.QuickChat(phrase))

    def take_back_last(self) -> None:
        """Offer the last line again, since the hub has refused it."""
        self.draft = self.draft or self._last_sent
        self.is_typing = True  # or the Enter that tries again would make a move
        self.changed.publish(None)

    def switch_mute(self, name: str) -> None:
        self.muted ^= {name}
        self.changed.publish(None)

    def switch_mute_for_all(self) -> None:
        self.all_muted = not self.all_muted
        self.changed.publish(None)

    def shown(self, said: say.Said) -> Line:
        """A line as it is read, where the guest's own name stands out less than the others'."""
        return chat_line(said.name, said.text, "soft" if said.name == self.you else "gold")

    def _is_wanted(self, said: say.Said) -> bool:
        return said.name == self.you or not (self.all_muted or said.name in self.muted)
