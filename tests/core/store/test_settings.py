import os
from unittest import mock

import pytest

from parlour.core.store.settings import MAX_BYTES, Settings
from tests.core.store.saving import warnings_of

TABLE = {"hiji": {"cheat": True, "call_seconds": 5}, "mahjong": {}}


def test_choices_are_remembered_and_two_parlours_keep_each_others(start):
    one, two = start().settings, start().settings
    one.change(name="Zoë", rules=TABLE)
    two.change(players=("Zoë", "bot"))
    assert start().settings.values == Settings(name="Zoë", players=("Zoë", "bot"), rules=TABLE)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "rules",
    [
        "[rules.hiji]\n# three\ncheat = false\n",
        "# three\nrules.hiji.cheat = false\n",
        "rules = {hiji = {cheat = false}} # three\n",
    ],
)
def test_comments_and_unknown_keys_are_kept(store, start, home, encoding, rules):
    home.settings.write_text(f'# one\npace = "slow" # two\nmine = 4\n{rules}', encoding)
    store.settings.change(pace="fast", name="Bo", rules=TABLE)
    text = home.settings.read_text("utf-8")
    assert [kept for kept in ("# one", "# two", "# three", "mine = 4") if kept not in text] == []
    assert start().settings.values == Settings(pace="fast", name="Bo", rules=TABLE)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ('pace = "fats"', "Did you mean fast?"),
        ("pace = 3", "Expected `str`"),
        ('players = ["Bo", "bo"]', "cannot both be called"),
        ("rules.hiji.call_seconds = 0", "1 to 30"),
        ("rules.go = {}", "no game 'go'"),
    ],
)
def test_a_bad_value_costs_only_itself(store, start, home, line, reason):
    home.settings.write_bytes(data := f'name = "Bo"\n{line}'.encode())
    assert store.settings.values == start().settings.values == Settings(name="Bo")
    assert (home.config / "settings-damaged-1.toml").read_bytes() == data
    (warning,) = warnings_of(store)
    assert reason in warning


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("rules.hiji.chaet = true", "Did you mean cheat?"),
        ("rules.hiji.target = -1", "0 to 5000"),
        ("rules.hiji.tips = 2020-01-01", "on or off"),
        ("rules.hiji.tips.on = true", "on or off"),
        ("rules.mahjong.tps = true", "Did you mean tips?"),
        ("rules.hjii.tips = true", "Did you mean hiji?"),
        ("rules.go = 1", "Bad value of 'rules.go'"),
        ('streaks.waits = [1, "x"]', "Bad value of 'streaks.waits'"),
        ("streaks.waits = [1]", "of length 2"),
        ("rules.hiji" + ".deep" * 900 + " = 1", "no rule 'deep'"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_entry_in_a_table_costs_only_itself(store, start, home, line, reason):
    before = "rules.hiji.cheat = true\nstreaks.discards = [2, 5]"
    home.settings.write_text(f"{before}\n{line}\nrules.mahjong.open_hands = true")
    rules = {"hiji": {"cheat": True}, "mahjong": {"open_hands": True}}
    expected = Settings(rules=rules, streaks={"discards": (2, 5)})
    assert store.settings.values == start().settings.values == expected
    (warning,) = warnings_of(store)
    assert reason in warning


@pytest.mark.parametrize(
    "players",
    ['"Ann", "bot:nrmal", "bot"', '7, "Ann", "", "bot"', '"Ann", "bot", "ann"'],
)
def test_a_bad_player_costs_only_their_seat(store, start, home, players):
    home.settings.write_text(f"players = [{players}]")
    assert store.settings.values == start().settings.values == Settings(players=("Ann", "bot"))
    assert len(warnings_of(store)) == 1


def test_several_mistakes_are_told_together(store, home):
    home.settings.write_text("[rules.hiji]\nchaet = true\ntarget = 500\ntps = true")
    assert store.settings.values.rules == {"hiji": {"target": 500}}
    (warning,) = warnings_of(store)
    assert ("'chaet'" in warning, "'tps'" in warning) == (True, True)


@pytest.mark.parametrize("data", [b"pace = ", b"\x80\x81", b'{"pace": "fast"}'])
def test_a_damaged_file_is_set_aside_as_it_is(store, home, data):
    home.settings.write_bytes(data)
    assert store.settings.values == Settings()
    assert (home.config / "settings-damaged-1.toml").read_bytes() == data
    assert "settings-damaged-1.toml" in warnings_of(store)[0]


@pytest.mark.parametrize(
    ("data", "reason"),
    [(b'format = 2\nname = "Bo"', "newer Parlour"), (b"#" * 2 * MAX_BYTES, "over 100 kB")],
    ids=["newer", "huge"],
)
def test_a_file_that_cannot_be_used_is_untouched(store, home, data, reason):
    home.settings.write_bytes(data)
    store.settings.change(pace="fast")
    assert (store.settings.values, home.settings.read_bytes()) == (Settings(pace="fast"), data)
    (warning,) = warnings_of(store)
    assert reason in warning


def test_a_choice_that_could_not_be_written_goes_with_the_next(store, start, home):
    store.settings.change(name="Bo")
    with mock.patch.object(os, "fsync", side_effect=OSError):
        store.settings.change(pace="fast")
    assert list(home.config.iterdir()) == [home.settings]
    assert start().settings.values == Settings(name="Bo")
    store.settings.change(game="mahjong")
    assert start().settings.values == Settings(name="Bo", pace="fast", game="mahjong")
