"""Drives a table in real time: the bots, their pace and the deadlines."""

import asyncio
import time
from collections.abc import Callable
from typing import Any, Protocol

from parlour.core.table import Table

# A key that arrived in time may still be queued when its deadline passes.
GRACE = 0.15


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float: ...

    def after(self, seconds: float, action: Callable[[], object]) -> Timer: ...


class RealClock:
    def now(self) -> float:
        return time.monotonic()

    def after(self, seconds: float, action: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, action)


class Runner:
    """Moves for the bots and the clock, and calls `changed` when there is news to show."""

    def __init__(
        self, table: Table, clock: Clock, beat: float, changed: Callable[[], None]
    ) -> None:
        self.table = table
        self.beat = beat  # the seconds that a bot takes over an ordinary turn
        self.stand_ins: set[int] = set()  # people's seats that a bot plays for now
        self._clock = clock
        self._changed = changed
        self._timer: Timer | None = None
        self._held = self._closed = False
        self._thought: tuple[object, dict[int, Any]] = None, {}  # prompts, and the bots' answers

    def start(self) -> None:
        """Begin, or begin again after the table has been taken back."""
        self._go_on()

    def submit(self, seat: int, prompt: int, move: Any, at: float) -> None:
        self.table.submit(seat, prompt, move, at)
        self._go_on()

    def shown(self, seat: int, prompt: int) -> None:
        """A person can now see this prompt."""
        self.table.start_clock(seat, prompt, self._clock.now())
        self._plan()

    def hold(self, held: bool) -> None:
        """Stop the bots while nobody is looking, or let them go on."""
        self._held = held
        self._plan()

    def close(self) -> None:
        self._closed = True
        self._cancel()

    def _cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _go_on(self) -> None:
        self._hurry_bots()
        self._plan()
        self._changed()

    def _hurry_bots(self) -> None:
        """Make at once the bots' moves before which a pause would give a secret away.

        Those are the moves that take no thought, such as a refused claim, and the answers to a
        question that a person has been asked too.
        """
        while moves := self._bot_moves():
            if len(moves) == len(self.table.prompts) and self._beats(moves):
                return
            self._play(moves)

    def _plan(self) -> None:
        self._cancel()
        if self._closed:
            return
        if (deadline := self.table.next_deadline) is not None:
            self._timer = self._clock.after(deadline + GRACE - self._clock.now(), self._tick)
        elif not self._held and (moves := self._bot_moves()):
            pause = self.beat * self._beats(moves)
            self._timer = self._clock.after(pause, lambda: self._move_bots(moves))

    def _tick(self) -> None:
        self.table.tick(self._clock.now())
        self._go_on()

    def _move_bots(self, moves: dict[int, Any]) -> None:
        self._play(moves)
        self._go_on()

    def _play(self, moves: dict[int, Any]) -> None:
        asked = dict(self.table.prompts)
        for seat, move in moves.items():
            # An earlier answer may have settled the question.
            if self.table.prompts.get(seat) is asked[seat]:
                self.table.play(seat, move)

    def _bot_moves(self) -> dict[int, Any]:
        table = self.table
        if self._thought[0] is not table.prompts:
            self._thought = table.prompts, {}
        moves = self._thought[1]
        bots = [s for s in table.prompts if table.header.players[s].is_bot or s in self.stand_ins]
        for seat in set(bots) - moves.keys():
            moves[seat] = table.bot_move(seat)
        return {seat: moves[seat] for seat in bots}

    def _beats(self, moves: dict[int, Any]) -> float:
        return max(map(self.table.header.game.beats, moves.values()))
