"""The link to a table at the hub."""

from collections.abc import Callable, Mapping, Sequence

import msgspec

from parlour.core.game.options import read_options
from parlour.core.game.phrases import Phrase
from parlour.core.game.protocols import Move
from parlour.core.games import GAMES
from parlour.core.hub import messages as say
from parlour.core.play.history import History, Prompt, Seen
from parlour.core.play.link import Happened, News, PartyStatus, Refused, Update
from parlour.core.play.players import Player


class RemoteLink:
    """A guest's `Link`. It turns the hub's messages into news, and moves into messages."""

    def __init__(self, seated: say.Seated, send: Callable[[say.FromGuest], object]) -> None:
        self.game = GAMES[seated.game]
        self.options = read_options(self.game.options, seated.rules)
        self.players: Sequence[Player] = seated.players
        self.seats: Sequence[int] = [] if seated.seat is None else [seated.seat]
        self.notes: Mapping[int, object] = dict.fromkeys(self.seats, seated.note)
        self.party = PartyStatus()
        self._latest: say.Progress | None = None
        self._seated = seated
        self._send = send
        self._early: list[News] = []  # what came before the screen was ready
        self._tell: Callable[[News], object] = self._early.append
        self._answered: int | None = None

    def progress(self, news: say.Progress) -> None:
        self._latest = news
        self.party = news.status.party
        viewer = self._seated.seat
        steps = [
            Seen(
                msgspec.convert(step.events, self.game.events),
                step.seconds,
                step.undos,
                self.game.parse_move(step.lost) if step.lost else None,
                step.stood_in,
            )
            for step in news.steps
        ]
        prompts = {}
        if news.prompt and viewer is not None:
            moves = [self.game.parse_move(move) for move in news.prompt.moves]
            prompts[viewer] = Prompt(news.prompt.id, moves, news.prompt.seconds)
        self._tell(Update({viewer: steps}, prompts, news.status, news.kept))

    def refuse(self, reason: Phrase) -> None:
        self._answered = None
        self._tell(Refused(reason))

    def happened(self, what: Phrase) -> None:
        self._tell(Happened(what))

    def open(self, tell: Callable[[News], object]) -> None:
        self._tell = tell
        for news in self._early:
            tell(news)

    def submit(self, seat: int, prompt: int, move: Move, at: float) -> None:
        if prompt != self._answered:
            self._answered = prompt
            self._send(say.Submit(prompt, str(move)))

    def shown(self, seat: int, prompt: int) -> None:
        if self._latest and self._latest.prompt and self._latest.prompt.seconds:
            self._send(say.Shown(prompt))

    def undo(self) -> None:
        self._send(say.Undo())

    def note(self, seat: int, value: object) -> None:
        if value != self.notes[seat]:
            self.notes = {seat: value}
            self._send(say.Note(value))

    def hold(self, held: bool) -> None:
        self._send(say.Hold(held))

    def wake(self) -> None:
        self._send(say.Awake())

    def set_pace(self, think_seconds: float) -> None:
        self._send(say.Pace(think_seconds))

    def set_private(self, private: bool) -> None:
        self._send(say.Private(private))

    def history(self) -> History:
        from parlour.core.records import record  # most guests never ask for a replay

        return record.read(self._latest.record.encode() if self._latest else b"")

    def close(self) -> None:
        self._tell = lambda news: None
        # Whatever the old screen says as it goes would be heard at the guest's next game.
        self._send = lambda message: None
