"""Bytes and silences in; keys, sequences and pastes out."""

import random

import pytest

from parlour.tui.terminal.keyboard import LONGEST, Keyboard, Pasted

ESC = "\x1b"
KEYS_AND_REPORTS = [
    *(f"\x1b{tail}" for tail in ("[D", "[1;2C", "[5~", "OD", "OP", "[[A", "[I", "[?2026;2$y")),
    *(f"\x1b{tail}" for tail in ("[<35;40;12M", "[<0;4;2m", "[?62;4c", "[48;24;80;384;640t")),
]
MEANINGS = {
    **{sequence.encode(): [sequence] for sequence in KEYS_AND_REPORTS},
    b'\x1b[M !"': ["\x1b[<0;1;2M"],
    b"\x1b[M#dq": ["\x1b[<0;68;81m"],
    b"\x1b[M`\xff!": ["\x1b[<64;223;1M"],
    b"\x1b]11;rgb:dd/00/00\x1b\\": [],
    b"\x1b]11;rgb:dd/00/00\x07": [],
    b"\x1bP>|tmux 3.4\x1b\\": [],
    b"\x1b_Gi=1;OK\x1b\\": [],
    b"\x1b[200~d\rq\x1b[201~": [Pasted("d q")],
}


def heard(*script):
    """A number in the script is a silence of that many seconds."""
    keyboard, out = Keyboard(), []
    for step in script:
        if isinstance(step, str | bytes):
            out += keyboard.hear(step.encode() if isinstance(step, str) else step)
            continue
        while keyboard.patience is not None and keyboard.patience <= step:
            step -= keyboard.patience
            out += keyboard.hear_nothing()
    return out


@pytest.mark.parametrize("pause", [0, 0.05, 0.25, 0.9])
@pytest.mark.parametrize("data", MEANINGS)
def test_a_sequence_cut_anywhere_means_the_same(data, pause):
    for cut in range(1, len(data)):
        escape = [ESC] if cut == 1 and pause > 0.1 else []
        found = heard(data[:cut], pause, data[cut:], 0.05, "d")
        assert found == [*escape, *MEANINGS[data], "d"], cut


@pytest.mark.parametrize("data", MEANINGS)
def test_a_sequence_may_come_a_byte_at_a_time(data):
    script = [step for byte in data for step in (bytes([byte]), 0.25)]
    assert heard(*script, "d") == [ESC, *MEANINGS[data], "d"]


@pytest.mark.parametrize("data", [data for data in MEANINGS if b"200~" not in data])
def test_a_sequence_outlasts_a_long_stall(data):
    for cut in range(2, len(data)):
        assert heard(data[:cut], 30, data[cut:], "d") == [*MEANINGS[data], "d"], cut


def test_the_rest_of_a_stalled_paste_is_still_a_paste():
    assert heard("\x1b[200~An", 5, "d\r\x1b[201~", "q") == [Pasted("An"), Pasted("d"), "q"]


@pytest.mark.parametrize("start", ["[", "O", "]", "P", "[<35;4", "[1;", "]11;rgb", "[M", "[200~"])
@pytest.mark.parametrize("key", ["d", "2", "\r", "в", ESC])
def test_a_key_works_after_a_sequence_that_never_ends(start, key):
    assert heard(ESC + start, 1.1, key, 0.1) == [key]


@pytest.mark.parametrize("start", ["", "[", "O", "]", "[<35;4", "]11;rgb", "[200~a"])
def test_ctrl_c_gets_out_of_anything(start):
    assert heard(ESC + start, "\x03")[-1] == "\x03"


def test_a_key_that_cannot_end_a_mouse_report_is_a_key():
    assert heard("\x1b[<35;4", 0.25, "d") == ["d"]


@pytest.mark.parametrize("key", ["d", "D", "2", "\r", "в", "山", "😀", "\x1b[A"])
def test_alt_and_a_key_is_nothing(key):
    assert heard(ESC + key, 0.05, "q") == heard(ESC, 0.05, key, 0.05, "q") == ["q"]


def test_escape_is_quick_and_typing_goes_on_after_it():
    assert heard(ESC, 0.1) == [ESC]
    assert heard(ESC, 0.05, ESC, 0.1) == [ESC, ESC]
    assert heard(ESC, 0.15, "d") == [ESC, "d"]
    assert heard(ESC, 0.15, "O", 0.1, "l") == [ESC, "O", "l"]
    assert heard(ESC, 0.15, "P", 0.5) == heard(ESC, 2, "P") == [ESC, "P"]


def test_an_escape_at_the_end_of_a_burst_waits_longer_for_its_rest():
    assert heard("\x1b[C\x1b", 0.25, "[D") == ["\x1b[C", "\x1b[D"]
    assert heard("\x1b[C\x1b", 0.5) == ["\x1b[C", ESC]


@pytest.mark.parametrize("script", [["\r"], ["\n"], ["\r\n"], ["\r", 0.25, "\n"]])
def test_enter_is_one_key_however_it_is_sent(script):
    assert heard(*script, 0.2, *script) == ["\r", "\r"]


def test_a_few_letters_and_any_number_of_arrows_are_keys():
    assert heard("Ann" + "\x1b[D" * 20) == [*"Ann", *["\x1b[D"] * 20]
    assert heard("\x03" * 9) == ["\x03"] * 9


def test_a_letter_may_be_cut_and_other_bytes_are_dropped():
    assert heard(b"\xff\xd0", 0.25, b"\xb2") == ["в"]


@pytest.mark.parametrize(
    ("script", "meaning"),
    [
        (["Ann\x03 Lee\r\n"], [Pasted("Ann Lee", entered=True)]),
        (["Ann\tLee"], [Pasted("Ann Lee")]),
        (["Anm\x7fn\rLee"], [Pasted("Anm"), "\x7f", Pasted("n Lee")]),
        (["\x7fê"], ["\x7f", Pasted("ê")]),
        (["\x08\x17ệt\x1b[Dê\r"], [*"\x08\x17", Pasted("ệt"), "\x1b[D", Pasted("ê", True)]),
        (["山田\u3000太郎"], [Pasted("山田\u3000太郎")]),
        (["ABCD2345", "d", "\r"], [Pasted("ABCD2345"), Pasted("d"), Pasted("", entered=True)]),
        (["ABCD2345", 0.05, "\r"], [Pasted("ABCD2345"), "\r"]),
        (["\x1b[200~Ann\x1b[D\x9b Lee\r\x1b[201~"], [Pasted("Ann Lee")]),
        (["\x1b[200~Ann\x1b[201~\r"], [Pasted("Ann"), "\r"]),
    ],
)
def test_a_run_of_text_is_a_paste(script, meaning):
    assert heard(*script) == meaning


def test_what_never_ends_is_kept_only_in_part():
    flood = ["d" * 4096] * 50
    assert heard("\x1b[200~", *flood, "\x1b[201~") == [Pasted("d" * LONGEST)]
    assert heard("\x1b]52;", *flood, ESC, "\\", "q") == ["q"]


def test_the_keyboard_comes_to_rest_after_any_bytes():
    chance = random.Random(1)
    for _ in range(500):
        reads = [bytes(chance.choices(b"\x1b\x1b[[OP]M<201~;\r\xd0\xb2d", k=4)) for _ in range(5)]
        script = [step for read in reads for step in (read, chance.choice([0, 0.25, 2]))]
        assert heard(*script, 3, "\x03")[-1] == "\x03", script
