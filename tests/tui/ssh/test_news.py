"""What `parlour serve` prints as the evening goes on."""

import asyncio
import os
import re
import subprocess
from contextlib import asynccontextmanager, closing

from parlour.tui.cli import serve
from parlour.tui.cli.serve import Announcer
from tests.tui.ssh.ssh import PATIENCE
from tests.tui.terminal.pty import PARLOUR


@asynccontextmanager
async def served():
    """Gives the port and the standard output. The server must end well."""
    command = [*PARLOUR, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            opening = b"".join([await next_line(process.stdout) for _ in range(6)])
            assert opening.endswith(b"Ctrl+C stops it. Tables are kept.\n")
            yield int(re.search(rb"ssh -p (\d+)", opening)[1]), process.stdout
            process.terminate()
            assert await asyncio.to_thread(process.wait, PATIENCE) == 0
            assert process.stderr.read() == b""
        finally:
            process.kill()


async def next_line(stream):
    return await asyncio.wait_for(asyncio.to_thread(stream.readline), PATIENCE)


async def test_each_arrival_and_departure_is_a_line_with_its_time(parlour):
    async with served() as (port, output):
        ann = await parlour.guest(port=port)
        arrival = await next_line(output)
        ann.connection.close()
        departure = await next_line(output)
    assert arrival != departure
    for line in arrival, departure:
        assert re.fullmatch(rb"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d  Ann [^\n]+\n", line)


async def test_the_server_goes_on_when_its_output_is_closed(parlour):
    async with served() as (port, output):
        output.close()
        await parlour.guest("ann", port=port)
        bo = await parlour.guest("bo", port=port)
        await bo.sees("Ann")


def test_output_that_nobody_reads_holds_nothing_up_and_keeps_the_first_lines(monkeypatch):
    monkeypatch.setattr(serve, "SECONDS_TO_FINISH", 0)
    reading, writing = os.pipe()
    # The writing end stays open, since the announcer's thread may be left waiting on it.
    stream = open(writing, "w", encoding="ascii", errors="replace", closefd=False)  # noqa: SIM115
    with closing(Announcer(stream)) as out:
        for number in range(20 * serve.UNREAD_LINES):
            out.say(f"Zoë {number:>200}")
    with open(reading) as reader:  # noqa: PTH123
        assert [reader.readline().split() for _ in range(2)] == [["Zo?", "0"], ["Zo?", "1"]]


def test_a_command_with_no_output_at_all_ends_without_a_traceback():
    command = ["sh", "-c", '"$0" serve --open --password >&-', *PARLOUR]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert (ended.returncode, "Traceback" in ended.stderr) == (2, False)
