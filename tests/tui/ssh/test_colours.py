"""A guest's colours are those that their terminal says it has, or those that they choose."""

from parlour.tui.terminal.answers import LAST_QUESTION
from tests.tui.ssh.ssh import new_key, until
from tests.tui.terminal.test_answers import FULL
from tests.tui.terminal.test_real_inquiry import IN_256, IN_FULL


async def test_a_guest_whose_terminal_answers_has_full_colour(parlour):
    await parlour.start()
    ann = await parlour.shell()
    await until(lambda: LAST_QUESTION in ann.output)
    ann.types(FULL.decode())
    await ann.sees("Welcome")
    ann.types("o")  # on a busy machine the answer may be too late for the first screen
    await ann.sees("Theme")
    assert IN_FULL in ann.output


async def test_a_guest_chooses_their_colours_at_once_and_for_the_next_visit(parlour):
    await parlour.start()
    key = new_key()
    ann = await parlour.guest(key=key)
    ann.types("o")
    await ann.sees("Colours")
    assert IN_256 in ann.output
    assert IN_FULL not in ann.output
    ann.types("\x1b[B\x1b[C")
    await until(lambda: IN_FULL in ann.output, ann.text)
    ann.types("\x03")
    await until(lambda: ann.closed)
    again = await parlour.guest(key=key)
    assert IN_FULL in again.output


async def test_under_gnu_screen_a_guest_is_asked_only_what_every_terminal_knows(parlour):
    await parlour.start()
    ann = await parlour.guest(term_type="screen-256color")
    assert LAST_QUESTION in ann.output
    assert b"\x1bP" not in ann.output
