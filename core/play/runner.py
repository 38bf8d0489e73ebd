"""Drives a table in real time: the bots, their pace and the deadlines."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial

from parlour.core.game.protocols import Move
from parlour.core.play.clock import Clock, Delay
from parlour.core.play.table import Table

# A key that arrived in time may still be queued when its deadline passes.
QUEUE_SECONDS = 0.15
SLOW_LEVEL = "hard"  # its thinking is done aside, so that no screen waits


class Runner:
    """What keeps a table going: it moves for the bots and the clock, then calls `changed`."""

    def __init__(
        self, table: Table, clock: Clock, think_seconds: float, changed: Callable[[], None]
    ) -> None:
        self.table = table
        self.think_seconds = think_seconds  # the seconds that a bot takes over an ordinary turn
        self.stand_ins: set[int] = set()  # people's seats that a bot plays for now
        # The seats of people who have gone, each with the one claim that may still wait for them.
        self.absent: dict[int, int | None] = {}
        self._clock = clock
        self._changed = changed
        self._delay = Delay(clock)
        self._held = False
        self._closed = False
        self._prompts: object = None  # the prompts that `_answers` belongs to
        self._answers: dict[int, Move | None] = {}  # None while the bot is thinking
        self._asking = False  # an answer that comes meanwhile needs no new start

    @property
    def may_be_shown(self) -> bool:
        """Whether news may go out. A wait while a bot thinks over a claim would betray it."""
        answers = self._answers if self._prompts is self.table.prompts else {}
        return not any(move is None and self._is_claim(seat) for seat, move in answers.items())

    def start(self) -> None:
        """Begin, or go on after the table has changed."""
        self._answer_for_absent()
        self._hurry_bots()
        self._plan()
        if self.may_be_shown:
            self._changed()

    def submit(self, seat: int, prompt: int, move: Move, at: float) -> None:
        self.table.submit(seat, prompt, move, at)
        self.start()

    def shown(self, seat: int, prompt: int) -> None:
        """Start any clock on this prompt, which a person can now see."""
        self.table.start_clock(seat, prompt, self._clock.now())
        self._plan()

    def hold(self, held: bool) -> None:
        """Stop the bots while nobody is looking, or let them go on."""
        self._held = held
        self._plan()

    def close(self) -> None:
        self._closed = True
        self._plan()

    def claim_of(self, seat: int) -> int | None:
        """The id of the seat's prompt, if that is one that the others must not know of."""
        prompt = self.table.prompts.get(seat)
        return prompt.id if prompt and self._is_claim(seat) else None

    def move_for(self, seat: int) -> Move:
        """The move made for a person who does not answer. Of claims, it takes only a win."""
        table = self.table
        return table.header.game.decline(table.prompts[seat].moves) or table.bot_move(seat)

    def _answer_for_absent(self) -> None:
        """Answer claims at once for those who have gone, since a wait would betray the claim."""
        for seat, open_claim in self.absent.items():
            if self.claim_of(seat) not in (None, open_claim):
                self.table.play_for(seat, self.move_for(seat))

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
        self._delay.cancel()
        if self._closed:
            return
        if (deadline := self.table.next_deadline) is not None:
            self._delay.set(deadline + QUEUE_SECONDS - self._clock.now(), self._tick)
        elif not self._held and (moves := self._bot_moves()):
            pause = self.think_seconds * self._think_time(moves)
            self._delay.set(pause, lambda: self._move_bots(moves))

    def _tick(self) -> None:
        self.table.tick(self._clock.now())
        self.start()

    def _move_bots(self, moves: dict[int, Move]) -> None:
        self._play(moves)
        self.start()

    def _play(self, moves: dict[int, Move]) -> None:
        asked = dict(self.table.prompts)
        for seat, move in moves.items():
            # An earlier answer may have settled the question.
            if self.table.prompts.get(seat) is asked[seat]:
                self.table.play_for(seat, move)

    def _bot_moves(self) -> dict[int, Move]:
        """The move of every bot that is asked, or none while one is still thinking."""
        table = self.table
        if self._prompts is not table.prompts:
            self._prompts = table.prompts
            self._answers = {}
        players = table.header.players
        bots = [seat for seat in table.prompts if players[seat].is_bot or seat in self.stand_ins]
        for seat in bots:
            if seat not in self._answers:
                self._ask(seat)
        moves = {seat: move for seat in bots if (move := self._answers[seat]) is not None}
        return moves if len(moves) == len(bots) else {}

    def _ask(self, seat: int) -> None:
        """Have the bot in this seat think. Its move goes into `_answers`, now or later."""
        table = self.table
        if table.header.players[seat].level != SLOW_LEVEL:
            self._answers[seat] = table.bot_move(seat)
            return
        self._answers[seat] = None
        do = self._clock.at_once if self._is_claim(seat) else self._clock.aside
        thinking = table.bot_thinking(seat, deepcopy(table.board(seat)))
        self._asking = True
        try:
            do(thinking, partial(self._thought_of, table.prompts, seat))
        finally:
            self._asking = False

    def _thought_of(self, prompts: object, seat: int, move: Move) -> None:
        if prompts is self.table.prompts and not self._closed:
            self._answers[seat] = move
            if not self._asking:
                self.start()

    def _is_claim(self, seat: int) -> bool:
        return min(map(self.table.header.game.think_time, self.table.prompts[seat].moves)) == 0

    def _think_time(self, moves: dict[int, Move]) -> float:
        return max(map(self.table.header.game.think_time, moves.values()))
