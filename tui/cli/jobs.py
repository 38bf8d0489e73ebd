"""The arena's games, shared among processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import NamedTuple

from parlour.core.game.errors import ParlourError
from parlour.core.practice import arena
from parlour.core.records import record
from parlour.core.store.home import shown
from parlour.tui.cli.external_player import Outsider


class Job(NamedTuple):
    contest: arena.Contest
    programs: Mapping[int, str]  # by place
    numbers: range
    records: Path | None


def results_of(jobs: Sequence[Job]) -> Generator[tuple[int, arena.Result], None, None]:
    """Each game's number and result, as they finish."""
    if len(jobs) == 1:
        yield from _play(jobs[0])
        return
    with ExitStack() as stack:
        pipes = []
        for job in jobs:
            ours, theirs = multiprocessing.Pipe(duplex=False)
            process = multiprocessing.Process(target=_work, args=(job, theirs))
            process.start()
            theirs.close()
            stack.callback(process.join)
            stack.callback(process.terminate)
            pipes.append(ours)
        while pipes:
            ready = wait(pipes)
            for pipe in [pipe for pipe in pipes if pipe in ready]:
                try:
                    news = pipe.recv()
                except EOFError:
                    raise ParlourError("One of the arena's jobs ended unexpectedly.") from None
                if isinstance(news, str):
                    raise ParlourError(news)
                if news is None:
                    pipes.remove(pipe)
                else:
                    yield news


def _work(job: Job, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that its programs end in good order
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(BrokenPipeError):  # the parent has just been killed
        try:
            for result in _play(job):
                pipe.send(result)
            pipe.send(None)
        except ParlourError as error:
            pipe.send(str(error))


def _end_with_parent() -> None:
    """A parent that is killed has no chance to end its jobs."""
    parent = multiprocessing.parent_process()
    assert parent, "a job is a child"
    parent.join()
    os._exit(1)


def _play(job: Job) -> Iterator[tuple[int, arena.Result]]:
    with ExitStack() as stack:
        outsiders = {
            place: stack.enter_context(closing(Outsider(entry))).move
            for place, entry in job.programs.items()
        }
        for number in job.numbers:
            table, result = arena.play(job.contest, number, outsiders)
            if job.records:
                _keep(
                    job.records / f"{job.contest.game}-{number + 1:05}.jsonl", record.write(table)
                )
            yield number, result


def _keep(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    except OSError as error:
        raise ParlourError(f"Cannot write {shown(path)}: {error.strerror}.") from None
