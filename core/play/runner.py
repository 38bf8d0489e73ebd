"""Drives a table in real time: the bots, their pace and the deadlines."""

from collections.abc import Callable
from functools import partial
from typing import Any

from parlour.core.play.clock import Clock, Timer
from parlour.core.play.table import Table

# A key that arrived in time may still be queued when its deadline passes.
GRACE = 0.15
SLOW_LEVEL = "hard"  # its thinking is done aside, so that no screen waits
_THINKING = object()


class Runner:
    """Moves for the bots and the clock, and calls `changed` when there is news to show."""

    def __init__(
        self, table: Table, clock: Clock, think_seconds: float, changed: Callable[[], None]
    ) -> None:
        self.table = table
        self.think_seconds = think_seconds  # the seconds that a bot takes over an ordinary turn
        self.stand_ins: set[int] = set()  # people's seats that a bot plays for now
        self._clock = clock
        self._changed = changed
        self._timer: Timer | None = None
        self._held = self._closed = self._starting = False
        self._thought: tuple[object, dict[int, Any]] = None, {}  # prompts, and the bots' answers

    def start(self) -> None:
        """Begin, or begin again after the table has been taken back."""
        self._starting = True
        self._hurry_bots()
        self._starting = False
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
        thinkers = (seat for seat, move in self._moves_so_far().items() if move is _THINKING)
        if not any(map(self._is_secret, thinkers)):
            self._changed()

    def _is_secret(self, seat: int) -> bool:
        """That a bot is thinking over a claim must not be seen, even for a moment."""
        return min(map(self.table.header.game.think_time, self.table.prompts[seat].moves)) == 0

    def _hurry_bots(self) -> None:
        """Make at once the bots' moves before which a pause would give a secret away.

        Those are the moves that take no thought, such as a refused claim, and the answers to a
        question that a person has been asked too.
        """
        while moves := self._bot_moves():
            if len(moves) == len(self.table.prompts) and self._think_time(moves):
                return
            self._play(moves)

    def _plan(self) -> None:
        self._cancel()
        if self._closed:
            return
        if (deadline := self.table.next_deadline) is not None:
            self._timer = self._clock.after(deadline + GRACE - self._clock.now(), self._tick)
        elif not self._held and (moves := self._bot_moves()):
            pause = self.think_seconds * self._think_time(moves)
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

    def _moves_so_far(self) -> dict[int, Any]:
        if self._thought[0] is not self.table.prompts:
            self._thought = self.table.prompts, {}
        return self._thought[1]

    def _bot_moves(self) -> dict[int, Any]:
        """Those of every bot that is asked, or none while one is still thinking."""
        table, moves = self.table, self._moves_so_far()
        players = table.header.players
        bots = [seat for seat in table.prompts if players[seat].is_bot or seat in self.stand_ins]
        for seat in (seat for seat in bots if seat not in moves):
            # At the start there is no earlier picture to keep in view during a secret thought.
            if players[seat].level == SLOW_LEVEL and not (self._starting and self._is_secret(seat)):
                moves[seat] = _THINKING
                self._clock.aside(table.pondering(seat), partial(self._thought_of, moves, seat))
            else:
                moves[seat] = table.bot_move(seat)
        return {} if _THINKING in moves.values() else {seat: moves[seat] for seat in bots}

    def _thought_of(self, moves: dict[int, Any], seat: int, move: Any) -> None:
        moves[seat] = move
        if moves is self._moves_so_far() and not self._closed:
            self._go_on()

    def _think_time(self, moves: dict[int, Any]) -> float:
        return max(map(self.table.header.game.think_time, moves.values()))
