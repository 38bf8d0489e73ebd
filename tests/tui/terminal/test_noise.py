import pytest
from textual.events import Key, Paste

from parlour.tui.terminal.noise import cleaned, sifted


def keys(text):
    return [Key("ctrl+c" if char == "\x03" else char, char) for char in text]


@pytest.mark.parametrize(
    ("data", "left"),
    [
        (b"a\x1b[?62;4cb", b"ab"),
        (b"\x1b]11;rgb:00/00/00\x1b\\q", b"q"),
        (b"\x1bP>|tmux 3.4\x1b\\\x1b[0n", b""),
        (b'\x1b[M !"\x1b[M#!"', b"\x1b[<0;1;2M\x1b[<0;1;2m"),
        (b"\x1b[M`\xff!", b"\x1b[<64;223;1M"),
        (b"\x1b[A\x1b[1;2C\x1bOP\x1b", b"\x1b[A\x1b[1;2C\x1bOP\x1b"),
    ],
)
def test_replies_go_and_old_mouse_reports_are_renewed(data, left):
    assert cleaned(data) == left


def test_a_few_letters_and_any_number_of_arrows_are_keys():
    messages = [*keys("Ann"), *(Key("left", None) for _ in range(20))]
    assert sifted(messages) == messages


@pytest.mark.parametrize("messages", [keys("Ann\x03 Lee\r"), [Paste("Ann\x1b\x9b Lee\r")]])
def test_a_paste_holds_only_what_can_be_printed(messages):
    [paste] = sifted(messages)
    assert paste.text == "Ann Lee"


def test_an_unknown_sequence_is_dropped():
    assert sifted(keys("^[7q")) == []


def test_ctrl_c_pressed_again_and_again_is_still_ctrl_c():
    assert sifted(keys("\x03" * 9))[0].key == "ctrl+c"
