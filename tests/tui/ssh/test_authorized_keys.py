"""Every option of a key is honoured, or its line is skipped and the host told."""

import asyncssh
import pytest

from parlour.core.game.errors import ParlourError
from parlour.core.hub import limits
from parlour.tui.ssh.authorized_keys import AuthorizedKeys
from parlour.tui.text.phrases import worded
from tests.support import refused
from tests.tui.ssh.ssh import new_key

ANN, BO = (new_key().convert_to_public() for _ in range(2))
ADDRESS = "192.0.2.1"  # only ever compared, never reached


def line(key):
    return key.export_public_key().decode().strip()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "keys"


@pytest.fixture
def told():
    return []


@pytest.fixture
def read(path, told):
    def read(text, encoding="utf-8"):
        path.write_bytes(text.encode(encoding))
        return AuthorizedKeys(path, told.append)

    return read


@pytest.mark.parametrize("case", [str.lower, str.upper])
@pytest.mark.parametrize(
    ("options", "admitted"),
    [
        ('expiry-time="20200101"', False),
        ('expiry-time="202001011200"', False),
        ('expiry-time="29990101"', True),
        ('expiry-time="20200101",expiry-time="29990101"', False),
        ('from="192.0.2.1"', True),
        ('from="192.0.2.2"', False),
        ('from="2001:db8::/32,192.0.2.0/24"', True),
        ('from="2001:db8:*"', False),
        ('from="192.0.2.?"', True),
        ('from="*,!192.0.2.*"', False),
        ('from="!192.0.2.2"', False),
        ('from="*",expiry-time="20200101"', False),
        ("restrict,pty", True),
        ("no-pty,pty", True),
        ("no-agent-forwarding,no-port-forwarding,no-user-rc,no-x11-forwarding", True),
        ("agent-forwarding,port-forwarding,user-rc,x11-forwarding", True),
        ('permitopen="localhost:80",permitopen="[::1]:*",permitlisten="80",tunnel="0"', True),
        ("touch-required,no-verify-required", True),
    ],
)
def test_an_option_is_honoured(read, told, case, options, admitted):
    keys = read(f"{case(options)} {line(ANN)}")
    assert (keys.admits(ANN, ADDRESS), told) == (admitted, [])


@pytest.mark.parametrize(("year", "admitted"), [(2020, False), (2999, True)])
def test_an_expiry_may_be_in_utc(read, year, admitted):
    keys = read(f'expiry-time="{year}0101120000Z" {line(ANN)}')
    assert keys.admits(ANN, ADDRESS) == admitted


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ('Command="echo \\"a, b\\""', "command cannot be honoured"),
        ("cert-authority", "cert-authority cannot be honoured"),
        ('principals="ann"', "principals cannot be honoured"),
        ("VERIFY-REQUIRED", "verify-required cannot be honoured"),
        ("no-touch-required", "no-touch-required cannot be honoured"),
        ('environment="A=b"', "environment cannot be honoured"),
        ('environment="X"', "environment cannot be honoured"),
        ("Restrict", "restrict forbids the terminal"),
        ("pty,restrict", "restrict forbids the terminal"),
        ("restrict,pty,No-Pty", "no-pty forbids the terminal"),
        ('form="192.0.2.1"', "there is no option 'form'"),
        ('subject="CN=ann"', "there is no option 'subject'"),
        ('pty="no"', "pty takes no value"),
        ("from", "from needs a value"),
        ('from=""', "from cannot be ''"),
        ("from=192.0.2.1", "every value in quotes"),
        ("pty,,pty", "its options must read"),
        ('from="192.0.2.1', "a quote is not closed"),
        ('"', "a quote is not closed"),
        ('from="*",from="*"', "from is given twice"),
        ('from="*,!laptop.example"', "not 'laptop.example'"),
        ('from="*,!*.example"', "not '*.example'"),
        ('from="*,!192.0.2.1/24"', "not '192.0.2.1/24'"),
        ('from="*, !192.0.2.1"', "not ' !192.0.2.1'"),
        ('from="\x1b[2J"', "not '\\x1b[2J'"),
        ('expiry-time="2020-01-01"', "expiry-time cannot be '2020-01-01'"),
        ('expiry-time="29991301"', "expiry-time cannot be '29991301'"),
        ('permitopen="localhost"', "permitopen cannot be 'localhost'"),
        ('tunnel="x"', "tunnel cannot be 'x'"),
        ('pty from="*"', "not of the form"),
    ],
)
def test_a_line_that_cannot_be_honoured_costs_only_itself(read, told, options, why):
    keys = read(f"# friends\r\n\r\n{options} {line(ANN)}\r\n{line(BO)}\r\n")
    assert (keys.admits(ANN, ADDRESS), keys.admits(BO, ADDRESS)) == (False, True)
    (warning,) = map(worded, told)
    assert "line 3 is skipped" in warning
    assert why in warning


def test_a_key_that_is_cut_short_is_told(read, told):
    assert read(f"{line(ANN)[:-8]}\n{line(BO)}").admits(BO, ADDRESS)
    assert ["line 1 is skipped" in worded(warning) for warning in told] == [True]


def test_a_key_may_have_a_line_for_each_place(read):
    keys = read(f'from="192.0.2.2" {line(ANN)}\nfrom="192.0.2.1" {line(ANN)}')
    assert [keys.admits(ANN, f"192.0.2.{n}") for n in (1, 2, 3)] == [True, True, False]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16", "utf-16-be"])
def test_a_file_opens_however_it_was_saved(read, told, encoding, end):
    keys = read(f'{line(ANN)} josé@laptop{end}#é{end} pty\t{line(BO)}\t5" café{end}', encoding)
    assert (keys.admits(ANN, ADDRESS), keys.admits(BO, ADDRESS), told) == (True, True, [])


def test_files_with_byte_order_marks_may_be_joined(read):
    assert read(f"\ufeff{line(ANN)}\n\ufeff{line(BO)}\n").admits(BO, ADDRESS)


def test_no_part_of_a_comment_is_a_key(read):
    assert not read(f"{line(ANN)}\n# gone:\f{line(BO)}").admits(BO, ADDRESS)


def test_the_host_is_told_once_for_each_change(read, path, told):
    keys = read(f"no-pty {line(ANN)}\n{line(BO)}")

    def logins():
        return {keys.admits(BO, ADDRESS) for _ in range(3)}, len(told)

    assert logins() == ({True}, 1)
    path.write_text(f"{line(BO)}\nno-pty {line(ANN)}")
    assert logins() == ({True}, 2)
    assert "line 2" in worded(told[-1])
    path.unlink()
    assert logins() == ({False}, 3)
    assert "Cannot read" in worded(told[-1])
    path.write_text("")
    assert logins() == ({False}, 4)
    assert "Nobody can come in" in worded(told[-1])
    path.write_text(line(BO))
    assert logins() == ({True}, 4)


def test_a_file_with_no_usable_line_or_of_great_size_is_refused(read, told):
    with refused(ParlourError, "holds no public key"):
        read(f"restrict {line(ANN)}")
    assert "line 1" in worded(told[0])
    with refused(ParlourError, "is over 1,000,000 bytes"):
        read(line(ANN) + "\n" * limits.KEY_FILE_BYTES)


async def test_the_server_goes_by_the_file(parlour, path, told):
    near, far, forced = keys = [new_key() for _ in range(3)]
    options = 'From="127.0.0.0/8"', 'From="192.0.2.1"', 'command="true"'
    path.write_text("\n".join(f"{o} {line(key)}" for o, key in zip(options, keys, strict=True)))
    await parlour.start(keys=path, warn=told.append)
    await parlour.connect(key=near)
    for key in far, forced:
        with pytest.raises(asyncssh.PermissionDenied):
            await parlour.connect(key=key)
    assert len(told) == 1
