import pytest

from parlour.core.game.errors import SetupError
from parlour.core.game.options import changed, read_assignments, read_options
from parlour.core.hiji.options import Options
from tests.support import refused


def test_hiji_has_three_seconds_for_the_call_and_no_cheating_unless_told():
    options = read_options(Options, {})
    assert (options.call_seconds, options.cheat) == (3, False)


@pytest.mark.parametrize(("on", "off"), [(True, False), ("on", "OFF"), ("yes", "no"), (1, 0)])
def test_a_switch_is_read_in_the_usual_spellings(on, off):
    assert read_options(Options, {"cheat": on}).cheat is True
    assert read_options(Options, {"cheat": off}).cheat is False


@pytest.mark.parametrize("value", [1, 30, "12", 4.0])
def test_a_number_is_read_anywhere_in_its_range(value):
    assert read_options(Options, {"call_seconds": value}).call_seconds == int(value)


@pytest.mark.parametrize("value", [0, 31, -3, 2.5, True, None, "soon", "²", "9" * 20])
def test_a_bad_number_is_refused_with_its_range(value):
    with refused(SetupError, "call_seconds is a whole number, 1 to 30"):
        read_options(Options, {"call_seconds": value})


def test_assignments_forgive_case_and_hyphens_and_the_last_one_counts():
    options = read_assignments(Options, ["cheat=off", "Call-Seconds = 9", "cheat=on"])
    assert options == Options(call_seconds=9, cheat=True)


@pytest.mark.parametrize(
    ("text", "reason"),
    [("cheat", "NAME=VALUE"), ("cheat=maybe", "on or off"), ("cheet=on", "Did you mean cheat")],
)
def test_a_bad_assignment_is_refused_with_the_way_out(text, reason):
    with refused(SetupError, reason):
        read_assignments(Options, [text])


def test_only_rules_that_differ_from_their_defaults_are_told():
    assert changed(Options()) == []
    assert changed(Options(call_seconds=9, cheat=True)) == ["call seconds 9", "cheat on"]
