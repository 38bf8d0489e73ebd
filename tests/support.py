"""What the tests share: a clock that moves only when told, and tables set up from text."""

import json
import re
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass

import pytest

from parlour.core.game.errors import IllegalMove
from parlour.core.records import record
from parlour.tui.text.phrases import worded

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


@dataclass
class FakeTimer:
    due: float
    action: Callable[[], object]
    live: bool = True

    def cancel(self):
        self.live = False


class FakeClock:
    """A `runner.Clock` whose time passes only in `advance`."""

    def __init__(self):
        self._now = 0.0
        self._timers = []

    @property
    def pending(self):
        """How many timers have neither run nor been cancelled."""
        return sum(timer.live for timer in self._timers)

    def now(self):
        return self._now

    def after(self, seconds, action):
        timer = FakeTimer(self._now + max(seconds, 0), action)
        self._timers = [*(other for other in self._timers if other.live), timer]
        return timer

    def aside(self, work, done):
        self.after(0, lambda: done(work()))

    def at_once(self, work, done):
        done(work())

    def advance(self, seconds):
        """Run the timers that fall due, in order and each at its own time, new ones included."""
        end = self._now + seconds
        # The margin lets ten steps of 0.1 reach a timer set for 1.
        while due := [timer for timer in self._timers if timer.live and timer.due <= end + 1e-9]:
            timer = min(due, key=lambda timer: timer.due)
            timer.live = False
            self._now = max(self._now, timer.due)
            timer.action()
        self._now = max(self._now, end)


def record_text(game, hands, *, players=None, moves=(), rules=None, seed=0, **setup):
    """A record of a position. Moves read "0 play R5", and `hands=None` deals them at random."""
    if hands is not None:
        setup = {"hands": list(hands), **setup}
    if players is None:
        players = NAMES[: 2 if hands is None else len(hands)]
    header = {"format": 1, "game": game, "players": list(players), "seed": seed}
    header |= {key: value for key, value in (("rules", rules), ("setup", setup)) if value}
    lines = [header, *({"seat": seat, "move": move} for seat, move in map(_split, moves))]
    return "".join(json.dumps(line) + "\n" for line in lines)


def position(game, hands, *, players=None, moves=(), rules=None, seed=0, **setup):
    """The table at the end of that record."""
    text = record_text(game, hands, players=players, moves=moves, rules=rules, seed=seed, **setup)
    return record.load(text.encode())


def play(table, *moves):
    """Make moves such as "0 play R5", and give the state after them."""
    for seat, move in map(_split, moves):
        table.play(seat, table.header.game.parse_move(move))
    return table.state()


def legal(table):
    """The spelled moves of each seat that must move."""
    return {seat: set(map(str, prompt.moves)) for seat, prompt in table.prompts.items()}


def refusal(table, move):
    """Why the rules refuse the move, which must leave the table as it was."""
    before = table.state(), len(table.steps), dict(table.prompts)
    try:
        play(table, move)
    except IllegalMove as error:
        reason = worded(error)
    else:
        raise AssertionError(f"{move} was accepted")
    assert (table.state(), len(table.steps), table.prompts) == before, f"{move} left a trace"
    return reason


@contextmanager
def refused(kind, pattern):
    """Expect an error of this kind, whose sentence matches the pattern."""
    with pytest.raises(kind) as caught:
        yield caught
    sentence = worded(caught.value)
    assert re.search(pattern, sentence), f"{pattern!r} is not in {sentence!r}"


def _split(move):
    seat, text = move.split(maxsplit=1)
    return int(seat), text
