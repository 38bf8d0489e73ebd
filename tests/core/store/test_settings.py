import os
import sys
import tomllib
from pathlib import Path
from unittest import mock

import pytest
from msgspec.structs import replace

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
        ('pace = "fast', "Check its quotes"),
        ("pace =", "has no value"),
        ("pace: fast", "is not a setting like"),
        ("bell = maybe", "must be true or false"),
        ('players = ["Bo", "bot"', "Check its quotes"),
        (r'host_keys = "C:\Users\Bo"', "each backslash twice"),
        ('name = "Ann"', "already set on line 1"),
        ('[rules.hiji\npace = "fast"', "is not a heading"),
        ("pase = 1", "Did you mean pace?"),
    ],
)
def test_a_bad_value_costs_only_itself(store, start, home, line, reason):
    home.settings.write_bytes(data := f'name = "Bo"\n{line}'.encode())
    assert store.settings.values == start().settings.values == Settings(name="Bo")
    assert {path.read_bytes() for path in home.config.iterdir()} == {data}
    (warning,) = warnings_of(store)
    assert ("Line 2: " in warning, reason in warning) == (True, True)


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


@pytest.mark.parametrize(
    "mistake",
    [
        b"theme = ",
        b"\x80\x81",
        b'host_name = "Zo\xeb"',
        b'{"pace": "fast"}',
        b'players = ["Bo",\n  "bot"',
        b'host_name = """Bo',
        b"rules = 3",
        b"rules.hiji.chaet = true",
        b"[rules.hiji]\nchaet = true",
        b"[rules.hiji\ncheat = false",
        b"[[rules]]",
    ],
)
def test_a_mistake_stays_where_it_is_through_a_change(store, start, home, mistake):
    home.settings.write_bytes(b'name = "Bo"\n' + mistake + b"\n[streaks]\nwaits = [1, 2]\n")
    store.settings.change(pace="slow", rules=TABLE)
    expected = Settings(name="Bo", pace="slow", rules=TABLE, streaks={"waits": (1, 2)})
    assert store.settings.values == start().settings.values == expected
    assert (mistake in home.settings.read_bytes(), len(warnings_of(store))) == (True, 1)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_words_are_taken_in_any_letter_case(store, home, end):
    lines = ['Pace = "Fast " # quick', "ASCII = True", 'side-panel = "Off"', "bell = no"]
    lines += ['players = ["Bo", "bot:Hard"]', "[Rules.MahJong]", 'Ruleset = "MCR"', ""]
    home.settings.write_bytes(data := end.join(lines).encode())
    assert store.settings.values == Settings(
        pace="fast",
        ascii=True,
        side_panel=False,
        bell=False,
        players=("Bo", "bot:hard"),
        rules={"mahjong": {"ruleset": "mcr"}},
    )
    store.settings.change(pace="slow", rules={"mahjong": {"ruleset": "mcr", "tips": True}})
    changed = data.replace(b'"Fast "', b'"slow"') + f"tips = true{end}".encode()
    assert (home.settings.read_bytes(), warnings_of(store)) == (changed, [])


@pytest.mark.parametrize("word", ["fast", "“fast”"])
def test_a_word_without_its_quotes_is_understood_and_pointed_out(store, home, word):
    home.settings.write_text(f'name = "Bo"\n\npace = {word} # so\ntheme = "night"', "utf-8")
    assert store.settings.values == Settings(name="Bo", pace="fast", theme="night")
    (warning,) = warnings_of(store)
    assert "Line 3: 'fast' is understood" in warning


def test_a_rule_may_stand_before_the_rule_set_that_it_needs(store, home):
    home.settings.write_text('[rules.mahjong]\nflowers = true\ntps = 1\nruleset = "mcr"')
    assert store.settings.values.rules == {"mahjong": {"flowers": True, "ruleset": "mcr"}}


def test_the_comments_of_a_changed_or_dropped_value_are_kept(store, start, home):
    players = 'players = [\n  "Ann", # me\n  "bot",\n]'
    home.settings.write_text(f"{players}\n[rules.hiji]\ncheat = true # for fun\n")
    store.settings.change(players=("Bo", "bot"), rules={"hiji": {}})
    expected = '# me\nplayers = ["Bo", "bot"]\n[rules.hiji]\n# for fun\n'
    assert home.settings.read_text() == expected


def test_what_an_editor_has_added_meanwhile_is_kept(store, start, home):
    store.settings.change(rules={"hiji": {"cheat": True}})
    home.settings.write_text(home.settings.read_text() + "target = 500\n")
    store.settings.change(rules={"hiji": {"tips": True}})
    assert start().settings.values.rules == {"hiji": {"target": 500, "tips": True}}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# only a comment",
        "# the rules\n[rules.mahjong]",
        "[rules]\nhiji.tips = true",
        "[rules]\nhiji = {tips = true}",
        "rules.mahjong.tips = true\n[mine]\nwhen = 2020-01-01",
        "[rules.hiji]\n[streaks]\n[rules.mahjong]\ntips = true",
        "note = '''\npace = 1\n[rules]\n'''",
    ],
)
def test_a_change_leaves_sound_toml_sound(store, start, home, text):
    home.settings.write_text(text)
    changes = {"name": 'B"o\\', "rules": TABLE, "streaks": {"my drill": (1, 2)}}
    store.settings.change(**changes)
    values = start().settings.values
    assert replace(values, rules={"mahjong": {}, **values.rules}) == Settings(**changes)
    assert tomllib.loads(home.settings.read_text())["rules"]["hiji"] == TABLE["hiji"]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no modes, and links need a privilege")
@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_change_keeps_links_and_the_mode(store, home, tmp_path_factory, link, mode):
    (real := tmp_path_factory.mktemp("dotfiles") / "parlour.toml").write_text('pace = "Fats"\n')
    real.chmod(mode)
    link(home.settings, real)
    store.settings.change(pace="slow")
    assert (real.read_text(), real.stat().st_mode & 0o777) == ('pace = "slow"\n', mode)
    assert home.settings.samefile(real)


def test_a_read_only_file_is_left_so_and_the_change_is_told(store, start, home):
    home.settings.write_text('name = "Bo"')
    home.settings.chmod(0o444)
    store.settings.change(pace="slow")
    assert store.settings.values == Settings(name="Bo", pace="slow")
    assert start().settings.values == Settings(name="Bo")
    (warning,) = warnings_of(store)
    assert "lasts only until you quit. Cannot write" in warning
    home.settings.chmod(0o644)
    store.close()
    assert start().settings.values == Settings(name="Bo", pace="slow")


@pytest.mark.parametrize(
    ("data", "reason"),
    [(b'format = 2\nname = "Bo"', "newer Parlour"), (b"#" * 2 * MAX_BYTES, "over 100 kB")],
    ids=["newer", "huge"],
)
def test_a_file_that_cannot_be_used_is_untouched(store, home, data, reason):
    home.settings.write_bytes(data)
    store.settings.change(pace="fast")
    assert (store.settings.values, home.settings.read_bytes()) == (Settings(pace="fast"), data)
    at_start, at_change = warnings_of(store)
    assert (reason in at_start, "lasts only until you quit" in at_change) == (True, True)


def test_a_choice_that_could_not_be_written_goes_with_the_next(store, start, home):
    store.settings.change(name="Bo")
    with mock.patch.object(os, "fsync", side_effect=OSError):
        store.settings.change(pace="fast")
    assert list(home.config.iterdir()) == [home.settings]
    assert start().settings.values == Settings(name="Bo")
    store.settings.change(game="mahjong")
    assert start().settings.values == Settings(name="Bo", pace="fast", game="mahjong")
