"""A server's clock, whose bots think in other processes and so hold up nobody's keys."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import chdir, redirect_stderr, suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import TypeVar

from parlour.core.play.child_process import end_with_parent
from parlour.core.play.clock import RealClock

T = TypeVar("T")

# How long a worker is waited for, before the server does the work itself.
ASIDE_SECONDS = 1.0
AT_ONCE_SECONDS = 0.1
NICENESS = 10  # about a tenth of a share of a busy processor


class PooledClock(RealClock):
    """A clock with worker processes. Urgent work has one to itself, and never waits its turn."""

    def __init__(self) -> None:
        self._patient = Worker(NICENESS, ASIDE_SECONDS)
        self._urgent = Worker(0, AT_ONCE_SECONDS)

    def aside(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        self._patient.do(work, done)

    def at_once(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        self._urgent.do(work, done)

    def close(self) -> None:
        self._patient.close()
        self._urgent.close()


class Worker:
    """One process, which is replaced if it dies. Its work must give the same result anywhere."""

    def __init__(self, niceness: int, patience: float) -> None:
        self._niceness = niceness
        self._patience = patience
        self._tasks: set[asyncio.Task[None]] = set()
        self._pool: ProcessPoolExecutor | None = None
        self._processes: set[BaseProcess] = set()
        self._replace()

    def do(self, work: Callable[[], T], done: Callable[[T], object]) -> None:
        async def see_to_it() -> None:
            done(await self._result(work))

        task = asyncio.create_task(see_to_it())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        for process in self._processes:
            process.kill()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    async def _result(self, work: Callable[[], T]) -> T:
        pool = self._pool
        try:
            if pool:
                answer = asyncio.wrap_future(pool.submit(work))
                return await asyncio.wait_for(answer, self._patience)
        except TimeoutError:
            return work()
        except BrokenExecutor:
            pass
        if pool is self._pool:  # other work may have found it dead first
            self._replace()
        return work()

    def _replace(self) -> None:
        """Start another process. If none can be had now, the next work tries again."""
        # multiprocessing hands on `sys.stderr`, which under a full-screen app is no real file.
        # And a new Python would import whatever lay in the host's current folder.
        with suppress(OSError), redirect_stderr(sys.__stderr__), chdir("/"):
            self._start()

    def _start(self) -> None:
        # A forked process would keep the server's sockets open.
        context = multiprocessing.get_context("spawn")
        pool = ProcessPoolExecutor(1, context, _settle_in, (self._niceness,))
        others = multiprocessing.active_children()
        # The process inherits this, so that even as it starts, Ctrl+C is left to the server.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT, signal.SIGHUP])
        try:
            pool.submit(os.getpid)  # a pool starts its process only for work
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        self._pool = pool
        self._processes = set(multiprocessing.active_children()).difference(others)


def _settle_in(niceness: int) -> None:
    end_with_parent()
    os.nice(niceness)
    # Linux shares a processor among sessions first, each by a niceness of its own. In the
    # server's session, a worker would use up the server's share.
    os.setsid()
    if niceness:
        with suppress(OSError):
            Path("/proc/self/autogroup").write_text(str(niceness))
