"""Wrong rejoin codes slow the guessing of codes, and keep nobody out."""

import pytest

from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.tui.ssh import guesses
from parlour.tui.ssh.auth import Auth
from parlour.tui.ssh.guesses import SECONDS_BETWEEN_CODES
from parlour.tui.text.phrases import worded
from tests.core.hub.test_hub import seated
from tests.tui.ssh.ssh import HOST, new_key, until

WRONG = "AAAAAAAA"


def use_up_codes(auth, key=None):
    for _ in range(limits.WRONG_AN_ADDRESS):
        guesser = auth.code_guesser(HOST, key, lambda: None)
        assert guesser.refusal(WRONG) is None
        guesser.guessed_wrong()


def tries(parlour, name, code):
    parlour.terminal(name)._hear(say.Rejoin(code))


def test_past_the_limit_codes_are_tried_one_at_a_time(clock):
    auth = Auth(clock)
    use_up_codes(auth)
    assert auth.code_guesser("192.0.2.1", None, None).refusal(WRONG) is None
    tried = 0
    for second in range(3600):
        guesser = auth.code_guesser(HOST, f"new key {second}", None)
        if guesser.refusal(WRONG) is None:
            guesser.guessed_wrong()
            tried += 1
        clock.advance(1)
    assert tried == 3600 // SECONDS_BETWEEN_CODES - 1
    clock.advance(limits.WRONG_REMEMBERED_SECONDS)
    use_up_codes(auth)


def test_a_key_from_the_file_answers_only_for_itself(clock, tmp_path):
    (tmp_path / "keys").write_bytes(new_key().export_public_key())
    auth = Auth(clock, keys=tmp_path / "keys")
    use_up_codes(auth, "ann's")
    assert "again in 15 s" in worded(auth.code_guesser(HOST, "ann's", None).refusal(WRONG))
    assert auth.code_guesser(HOST, "bo's", None).refusal(WRONG) is None


@pytest.mark.parametrize("way", ["open", "keys", "password"])
async def test_wrong_codes_keep_nobody_out(parlour, tmp_path, monkeypatch, way):
    monkeypatch.setattr(limits, "WRONG_AN_ADDRESS", 1)
    key, keys = new_key(), tmp_path / "keys"
    keys.write_bytes(key.export_public_key())
    await parlour.start(**{"open": {}, "keys": {"keys": keys}, "password": {way: "sesame"}}[way])
    ann = await parlour.guest("ann", key, password="sesame")
    tries(parlour, "Ann", WRONG)
    await ann.sees("No seat has that code")
    tries(parlour, "Ann", WRONG)
    await ann.sees("Too many wrong codes have come from here")
    await parlour.guest("bo", key, password="sesame")


async def test_a_right_code_is_not_tried_before_its_time(parlour, monkeypatch):
    monkeypatch.setattr(guesses, "SECONDS_BETWEEN_CODES", 600)
    await parlour.start()
    ann, _ = seated(parlour.hub, 2)
    ann.drops()
    use_up_codes(parlour.state.auth)
    back = await parlour.guest("zoe")
    tries(parlour, "Zoe", ann.code)
    await back.sees("Try again in")
    assert not parlour.hub.parties.of(parlour.terminal("Zoe")._guest)
    monkeypatch.setattr(guesses, "SECONDS_BETWEEN_CODES", 0)
    tries(parlour, "Zoe", f"{ann.code[:4]}-{ann.code[4:]}".lower())
    await back.sees("rejoin code")


async def test_an_empty_or_short_code_is_no_guess_and_three_wrong_ones_end_a_visit(parlour):
    await parlour.start()
    ann = await parlour.guest()
    for code in ["", " - ", "ABC", "ABCDEFGÉ"] * limits.WRONG_AN_ADDRESS:
        tries(parlour, "Ann", code)
    await ann.sees("A rejoin code has 8 characters.")
    for _ in range(limits.WRONG_A_CONNECTION):
        tries(parlour, "Ann", WRONG)
    await until(lambda: ann.closed)
    assert b"Too many wrong codes." in ann.output
    assert parlour.state.auth.code_guesser(HOST, None, None).refusal(WRONG) is None
