"""The arena's games, shared among processes."""

import multiprocessing
import signal
import sys
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, suppress
from itertools import cycle, islice
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from parlour.core.game.errors import ParlourError
from parlour.core.play.child_process import end_with_parent
from parlour.core.practice import arena
from parlour.core.records import record
from parlour.core.store.phrases import Storage
from parlour.tui.cli.external_player import ExternalPlayer
from parlour.tui.text.commands import Failure


class Job(NamedTuple):
    """One process's share of a contest."""

    contest: arena.Contest
    programs: Mapping[int, str]  # the `cmd:` entries, by their place among the players
    numbers: range  # of its games
    records: Path | None


def results_of(jobs: Sequence[Job]) -> Generator[arena.Result, None, None]:
    """Each game's result, in order. The jobs take the games in turn."""
    if len(jobs) == 1:
        yield from _play(jobs[0])
        return
    with ExitStack() as stack:
        pipes = {}
        for job in jobs:
            ours, theirs = multiprocessing.Pipe(duplex=False)
            process = multiprocessing.Process(target=_work, args=(job, theirs))
            process.start()
            theirs.close()
            stack.callback(process.join)
            stack.callback(process.terminate)
            pipes[process] = ours
        for pipe in islice(cycle(pipes.values()), sum(len(job.numbers) for job in jobs)):
            try:
                result = pipe.recv()
            except EOFError:
                raise ParlourError(Failure.JOB_ENDED()) from None
            if isinstance(result, ParlourError):
                raise result
            yield result
        for process in pipes:
            process.join()


def _work(job: Job, pipe: Connection) -> None:
    """The life of a job's process, which sends each result or else an error."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that its programs end in good order
    end_with_parent()
    with suppress(BrokenPipeError):  # the parent has just been killed
        try:
            for result in _play(job):
                pipe.send(result)
        except ParlourError as error:
            pipe.send(error)


def _play(job: Job) -> Iterator[arena.Result]:
    with ExitStack() as stack:
        programs = {
            place: stack.enter_context(closing(ExternalPlayer(entry))).move
            for place, entry in job.programs.items()
        }
        for number in job.numbers:
            table, result = arena.play(job.contest, number, programs)
            if job.records:
                path = job.records / f"{job.contest.game}-{number + 1:05}.jsonl"
                _write(path, record.write(table))
            yield result


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    except OSError as error:
        raise ParlourError(Storage.CANNOT_WRITE(path=str(path), cause=error.strerror)) from None
