"""A rejoin code, however it reaches the server."""

import pytest

from tests.tui.ssh.ssh import until


@pytest.mark.parametrize("form", ["{}\r", "{}\n", "\x1b[200~{}\x1b[201~\r"])
async def test_a_code_and_its_enter_may_arrive_together(parlour, form):
    await parlour.start()
    ann = await parlour.guest("ann")
    await ann.chooses("Play the bots")
    await ann.chooses("Start the game")
    await ann.sees("rejoin code ")
    code = ann.text().partition("rejoin code ")[2][:8]
    ann.connection.abort()
    await until(lambda: not parlour.state.terminals)

    ann = await parlour.guest("ann")
    await ann.chooses("Rejoin")
    await ann.sees("Your rejoin code")
    ann.types("в")
    await ann.sees("Latin layout")
    ann.types(form.format(code))
    await ann.sees("Your turn")
