"""Two guests' keys while a third is busy (peer: the same two while the third is at rest)"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from statistics import median, quantiles

import asyncssh

from benchmarks.report import Row
from benchmarks.server import Server, cpu_seconds, serving
from benchmarks.visitor import AT_A_GAME, IN_THE_LOBBY, KINDS, MOVE, Answer, Habits, Visitor

ROUNDS = 10
SECONDS = 8  # of each activity in a round
BRISK = Habits(key_every=0.1, chat_every=20)
AT_REST = "at rest"


def run() -> Iterator[Row]:
    with serving() as server:
        yield from asyncio.run(_compare(server))


async def _compare(server: Server) -> list[Row]:
    guests = ann, bo, player, reviewer = [Visitor(name) for name in ("Ann", "Bo", "Cy", "Di")]
    activities: dict[str, Callable[[asyncio.Event], Awaitable[object]]] = {
        AT_REST: lambda stop: stop.wait(),
        "hard bots": player.play,
        "review": reviewer.review_again_and_again,
    }
    answers: dict[str, list[Answer]] = {name: [] for name in activities}
    cpu = dict.fromkeys(activities, 0.0)
    async with _seated(server, guests):
        others = [*server.guests()[2:], *server.bots()]
        for name in [*activities] * ROUNDS:
            stop = asyncio.Event()
            asyncio.get_running_loop().call_later(SECONDS, stop.set)
            cpu[name] -= cpu_seconds(others)
            await asyncio.gather(ann.play(stop), bo.play(stop), activities[name](stop))
            cpu[name] += cpu_seconds(others)
            for guest in ann, bo:
                answers[name] += guest.answers
                guest.answers.clear()
    rows = []
    for name in activities:
        rows.append(Row(f"{name}: CPU a second", "ms", cpu[name] / ROUNDS / SECONDS * 1000, 0))
        if name != AT_REST:
            rows += _rows(answers[name], answers[AT_REST])
    return [*rows, server.errors("errors", [error for guest in guests for error in guest.errors])]


def _rows(busy: Sequence[Answer], at_rest: Sequence[Answer]) -> Iterator[Row]:
    keys, peers = _times(busy, KINDS), _times(at_rest, KINDS)
    yield Row(f"  {len(keys)} keys, median", "ms", median(keys), median(peers), times=1.2)
    yield Row("  their 95th", "ms", quantiles(keys, n=20)[-1], quantiles(peers, n=20)[-1], limit=50)
    # Only a move goes by way of the server's tables, as the bots' moves do.
    moves, peers = _times(busy, [MOVE]), _times(at_rest, [MOVE])
    yield Row(f"  {len(moves)} moves, median", "ms", median(moves), median(peers), times=1.2)


def _times(answers: Sequence[Answer], kinds: Sequence[str]) -> list[float]:
    return [answer.milliseconds for answer in answers if answer.kind in kinds]


@asynccontextmanager
async def _seated(server: Server, guests: Sequence[Visitor]) -> AsyncIterator[None]:
    """Two at HIJI, one among hard bots, and one at the end of such a game."""
    ann, bo, player, reviewer = guests
    async with AsyncExitStack() as connections:
        for guest in guests:  # one by one, so that their processes are in this order
            key = asyncssh.generate_private_key("ssh-ed25519")
            await connections.enter_async_context(guest.connected(server, key))
            await guest.see(IN_THE_LOBBY)
        await asyncio.gather(player.face_hard_bots(), reviewer.face_hard_bots())
        await reviewer.play_to_the_end()
        await ann.set_up("hiji", seats=2)
        await ann.open_table()
        await bo.join()
        await ann.begin_with_bots()
        await bo.see(AT_A_GAME)
        ann.habits = bo.habits = BRISK
        player.habits = BRISK._replace(browses=False)
        yield
