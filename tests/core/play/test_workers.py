"""A server's bots think in other processes."""

import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest

from parlour.core.play import workers
from parlour.core.play.runner import Runner
from parlour.core.play.workers import PooledClock
from tests.core.play.test_thinking_aside import LOOSE, WANTS_A_PENG, Thinking
from tests.support import position

PATIENCE = 60

posix = pytest.mark.skipif(sys.platform == "win32", reason="a server needs POSIX")


@pytest.fixture
async def pool(monkeypatch):
    """It waits for its workers however busy the machine is."""
    monkeypatch.setattr(workers, "ASIDE_SECONDS", PATIENCE)
    monkeypatch.setattr(workers, "AT_ONCE_SECONDS", PATIENCE)
    with closing(PooledClock()) as clock:
        yield clock
    assert not multiprocessing.active_children()


async def result(do, work):
    answer = asyncio.get_running_loop().create_future()
    do(work, answer.set_result)
    return await asyncio.wait_for(answer, 2 * PATIENCE)


@posix
async def test_turns_and_claims_have_a_process_each_and_turns_give_way(pool):
    pids = {await result(do, os.getpid) for do in (pool.aside, pool.at_once)}
    assert os.getsid(0) not in map(os.getsid, pids)
    assert len(pids - {os.getpid()}) == 2
    assert await result(pool.aside, partial(os.nice, 0)) == min(os.nice(0) + workers.NICENESS, 19)
    assert await result(pool.at_once, partial(os.nice, 0)) == os.nice(0)


@posix
@pytest.mark.parametrize(("game", "rules"), [("hiji", None), ("mahjong", {"ruleset": "mcr"})])
async def test_the_same_seed_gives_the_same_game(pool, game, rules):
    here, there = (position(game, None, players=["bot:hard"] * 3, rules=rules) for _ in range(2))
    enough = asyncio.Event()
    runner = Runner(there, pool, 0, lambda: (there.over or len(there.steps) > 40) and enough.set())
    runner.start()
    await asyncio.wait_for(enough.wait(), PATIENCE)
    runner.close()
    for step in there.steps[1:]:
        assert step.move == here.bot_move(step.seat)
        here.play(step.seat, step.move)


@posix
async def test_a_dead_workers_work_is_done_and_it_is_replaced(pool):
    first = await result(pool.at_once, os.getpid)
    os.kill(first, signal.SIGKILL)
    meanwhile = await asyncio.gather(*(result(pool.at_once, os.getpid) for _ in range(2)))
    assert os.getpid() in meanwhile
    assert await result(pool.at_once, os.getpid) not in (first, os.getpid())
    assert len(multiprocessing.active_children()) == 2


@posix
async def test_a_stuck_worker_holds_up_neither_a_table_nor_the_end():
    with closing(PooledClock()) as pool:
        for child in multiprocessing.active_children():
            os.kill(child.pid, signal.SIGSTOP)
        assert await result(pool.at_once, os.getpid) == os.getpid()
    assert not multiprocessing.active_children()


@posix
def test_the_workers_end_with_a_server_that_is_killed():
    program = "from parlour.core.play.workers import *; c = PooledClock(); os.kill(os.getpid(), 9)"
    # The output closes only when every process that has it has ended.
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=PATIENCE)
    assert ended.returncode == -signal.SIGKILL


class Waiting(Thinking):
    """Claims too are answered only when the bot is told to finish."""

    at_once = Thinking.aside


@pytest.mark.parametrize("claim", ["peng 5z", "pass"])
def test_a_discard_is_not_shown_until_the_bot_has_thought_over_its_claim(claim):
    game = Waiting(
        position("mahjong", [LOOSE, WANTS_A_PENG], players=["Ann", "bot:hard"], wall="5z 1z")
    )
    move = game.table.header.game.parse_move(claim)
    game.table.bot_thinking = lambda *_: lambda: move
    game.answer("discard 5z")
    game.runner.start()
    assert (game.news, game.runner.may_be_shown) == ([[]], False)
    game.thoughts.pop()()
    assert game.runner.may_be_shown
    assert game.news[1:] == [["0 discard 5z", "1 pass"] if claim == "pass" else ["0 discard 5z"]]
