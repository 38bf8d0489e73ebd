"""One game in play: its prompts, deadlines and undo. The time is always an argument."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from parlour.core.game.chance import Chance, Shuffler, Shuffles
from parlour.core.game.errors import IllegalMove
from parlour.core.game.protocols import AnyBoard, AnyRules, Move
from parlour.core.play.history import Header, History, Prompt, Step
from parlour.core.play.refusals import TableRefusal
from parlour.core.play.snapshots import Snapshots


class Table(History):
    """A game that can be played: its history, with the rules and the prompts that are open."""

    def __init__(self, header: Header, shuffles: Shuffles = ()) -> None:
        """Deal. `shuffles`, here and in `play`, are recorded ones to use in place of the seed's."""
        super().__init__(header, ())
        self.prompts: dict[int, Prompt] = {}
        self.allowance = 0.0  # added to a time limit, for the lag of a network
        # Counted by seat, so that an id tells nothing of the others.
        self._prompt_ids = [0] * len(header.players)
        self._decisions: list[list[int]] = [[] for _ in header.players]  # as places in `steps`
        self._clocks: dict[int, float] = {}  # when each seat's time limit began to run
        self._stood_in: frozenset[int] = frozenset()  # for whom a bot has answered what is open
        self._shuffler = Shuffler(header.seed)
        self._rules = header.game.rules(
            len(header.players), header.options, header.setup, self._shuffler
        )
        self._old_rules: Snapshots[tuple[AnyRules, Shuffler]] = Snapshots()
        made = self._shuffler.expect(shuffles)
        self.steps.append(Step(self._rules.begin(), made))
        self._ask()

    @property
    def whole_board(self) -> AnyBoard:
        return self._rules.board

    @property
    def over(self) -> bool:
        return not self.prompts

    def play(
        self, seat: int, move: Move, seconds: float | None = None, shuffles: Shuffles = ()
    ) -> None:
        """Make a move with no regard to prompt or clock, as a record or a bot does."""
        self.header.check_seat(seat)
        if self._allows_undo:
            self._old_rules.offer(len(self.steps) - 1, (self._rules, self._shuffler))
        made = self._shuffler.expect(shuffles)
        events = self._rules.apply(seat, move)
        if self.prompts.pop(seat).seconds is None:
            self._decisions[seat].append(len(self.steps))
        lost = self._rules.lost_claims()
        self.steps.append(
            Step(events, made, seat, move, seconds, lost=lost, stood_in=self._stood_in)
        )
        if events:  # a sealed answer has none, and is marked on the step that settles the claims
            self._stood_in = frozenset()
        self._ask()

    def play_for(self, seat: int, move: Move) -> None:
        """Make a bot's move. In a person's seat it is marked, so as not to be judged as theirs."""
        if not self.header.players[seat].is_bot:
            self._stood_in |= {seat}
        self.play(seat, move)

    def submit(self, seat: int, prompt: int, move: Move, now: float) -> None:
        """Answer a prompt. `now` is when the answer was given, which the deadline judges."""
        if not self._is_open(seat, prompt):
            raise IllegalMove(TableRefusal.PROMPT_HAS_CLOSED())
        if self.tick(now):
            return
        seconds = None
        if (limit := self.prompts[seat].seconds) and seat in self._clocks:
            seconds = round(min(max(now - self._clocks[seat], 0), limit), 2)
        self.play(seat, move, seconds)

    @property
    def can_undo(self) -> bool:
        return self._allows_undo and bool(self._decisions[self.header.people[0]])

    def undo(self) -> None:
        """Go back to the lone person's last decision. A call against the clock is not one."""
        if not self._allows_undo:
            raise IllegalMove(TableRefusal.UNDO_NEEDS_ONE_PERSON())
        if not self.can_undo:
            raise IllegalMove(TableRefusal.NOTHING_TO_UNDO())
        kept = self._decisions[self.header.people[0]][-1]
        undos = 1 + sum(step.undos for step in self.steps[kept - 1 :])
        self._cut(kept)
        self.mark_undos(undos)

    def mark_undos(self, undos: int) -> None:
        """Note on the last step that so many moves were taken back after it."""
        if undos:
            self.steps[-1] = replace(self.steps[-1], undos=undos)
            self._undone = True

    def start_clock(self, seat: int, prompt: int, now: float) -> None:
        """Start any time limit on the prompt, which the seat can now see."""
        if self._is_open(seat, prompt) and self.prompts[seat].seconds:
            self._clocks.setdefault(seat, now)

    def stop_clock(self, seat: int) -> None:
        """Stop the clock of a seat that has lost sight of its prompt. It will start afresh."""
        self._clocks.pop(seat, None)

    @property
    def next_deadline(self) -> float | None:
        limit = self._rules.time_limit()
        if not limit or not self._clocks:
            return None
        return min(self._clocks.values()) + limit[0] + self.allowance

    def tick(self, now: float) -> bool:
        """Move for a seat whose time has run out, and say whether there was one."""
        limit = self._rules.time_limit()
        deadline = self.next_deadline
        if limit is None or deadline is None or now <= deadline:
            return False
        self.play(next(iter(self._clocks)), limit[1])
        return True

    def bot_move(self, seat: int) -> Move:
        """What the bot in this seat would play. It is the same whenever it is asked."""
        return self.bot_thinking(seat, self.board(seat))()

    def bot_thinking(self, seat: int, board: AnyBoard) -> Callable[[], Move]:
        """`bot_move` as work to be done later. Given a copy of the board, any thread may do it."""
        header = self.header
        bot = header.game.bots[header.players[seat].level or "normal"]
        chance = Chance(header.seed, "bot", seat, len(self._decisions[seat]) + 1)
        return partial(bot, board, self.prompts[seat].moves, chance)

    def _cut(self, steps: int) -> None:
        super()._cut(steps)
        moves = steps - 1  # the deal is no move
        self._old_rules.forget_after(moves)
        (self._rules, self._shuffler), copied_at = self._old_rules.nearest(moves)
        for step in self.steps[copied_at + 1 :]:
            assert step.seat is not None, "only the deal has no mover"
            self._shuffler.expect(step.shuffles)
            self._rules.apply(step.seat, step.move)
        for places in self._decisions:
            del places[bisect_left(places, steps) :]
        self.prompts = {}
        self._ask()

    def _is_open(self, seat: int, prompt: int) -> bool:
        return seat in self.prompts and self.prompts[seat].id == prompt

    def _ask(self) -> None:
        """Open a prompt for each seat that must move. One whose moves are the same stays open."""
        earlier = self.prompts
        self.prompts = {}
        self._clocks.clear()
        limit = self._rules.time_limit()
        for seat, moves in self._rules.legal().items():
            if seat in earlier and earlier[seat].moves == moves:
                self.prompts[seat] = earlier[seat]
            else:
                self._prompt_ids[seat] += 1
                self.prompts[seat] = Prompt(
                    self._prompt_ids[seat], moves, limit[0] if limit else None
                )
