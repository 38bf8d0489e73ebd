"""The rejoin code stays in a guest's terminal when their screen has gone."""

import os
import signal

import pytest

from tests.language.catalog import made_up_catalog, speaking
from tests.tui.ssh.ssh import until
from tests.tui.ssh.test_playing import open_for_ann

SCREEN_GOES = b"\x1b[?1049l"


async def parting_lines(client):
    await until(lambda: client.closed)
    return client.output.rpartition(SCREEN_GOES)[2].decode().splitlines()


@pytest.mark.parametrize(
    ("how", "before"),
    [("quit", []), ("crash", ["Your screen has stopped."]), ("stop", ["The server is stopping."])],
)
async def test_the_code_is_in_the_last_line_however_a_visit_ends(parlour, how, before):
    await parlour.start()
    ann = await parlour.guest()
    open_for_ann(parlour, "hiji", None, "normal")
    await ann.sees("rejoin code")
    await ann.sees("Your turn")
    code = ann.text().partition("rejoin code ")[2][:8]
    if how == "quit":
        ann.types("\x03")
    elif how == "crash":
        os.kill(parlour.terminal("Ann")._process.pid, signal.SIGKILL)
    else:
        parlour.hub.stop()
    *reasons, last = await parting_lines(ann)
    assert f"your seat at HIJI is {code}." in last
    assert all(start in reason for start, reason in zip(before, reasons, strict=True))


async def test_the_last_words_are_in_the_guests_language_and_not_the_hosts(parlour):
    await parlour.start()
    ann = await parlour.guest()
    open_for_ann(parlour, "hiji", None, "normal")
    await ann.sees("Your turn")
    with speaking(made_up_catalog()):
        parlour.hub.stop()
        why, code = await parting_lines(ann)
    assert "Your table is kept" in why
    assert "your seat at HIJI" in code


async def test_a_guest_with_no_seat_is_told_no_code(parlour):
    await parlour.start()
    ann = await parlour.guest()
    ann.types("q")
    assert "code" not in "".join(await parting_lines(ann))
