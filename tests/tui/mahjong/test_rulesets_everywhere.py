"""Each rule set in the set-up, the help, the saves, the statistics and at the hub."""

import msgspec
import pytest

from parlour.core.games import GAMES
from parlour.core.hub import messages as say
from parlour.core.hub.hub import Hub
from parlour.core.mahjong import events as ev
from parlour.core.mahjong.moves import Gang
from parlour.core.mahjong.options import RULESETS
from parlour.core.play.new_game import new_game
from parlour.core.play.players import read_players
from parlour.core.play.table import Table
from parlour.core.store.settings import Settings, SettingsFile
from parlour.tui.screens.table_form import TableForm
from parlour.tui.text.mahjong.ruleset_help import usual_options
from parlour.tui.text.table_rules import ruleset_title
from tests.core.hub.conftest import clock, store
from tests.core.hub.test_hub import Visitor, table_of
from tests.support import position
from tests.tui.mahjong.test_rulesets import GANG, STRAIGHT, row_with
from tests.tui.sitting import sit

__all__ = ["clock", "store"]


def dealt(options, players=("Ann", "bot")):
    game = GAMES["mahjong"]
    return Table(new_game(game, read_players(game, players), options, 1))


def played_out(table):
    while not table.over:
        seat = next(iter(table.prompts))
        table.play(seat, table.bot_move(seat))
    return table


async def test_the_set_up_says_what_the_rule_set_is_and_remembers_it():
    async with sit() as you:
        await you.press("right", "enter")
        assert "any four sets" in you.screen
        await you.press(">")
        assert "Limit" not in you.screen
        await you.click("Rule set", row="Simple")
        await you.press("end")
        assert "Old Style" in you.screen
        assert "10" in row_with(you.screen, "Limit")
        await you.press("enter")
        assert "Hong Kong" in you.screen.rows[0]
        await you.press("escape", "?")
        assert "Faan" in you.screen
        assert "MCR" not in row_with(you.screen, "Faan")
    async with sit() as you:
        assert you.app.services.store.settings.values.rules["mahjong"] == {"ruleset": "hongkong"}
        assert you.app.table_form.options == usual_options("hongkong")


def test_a_remembered_minimum_stays_with_its_own_rule_set():
    form = TableForm()
    form.recall(Settings(game="mahjong", rules={"mahjong": {"minimum": 6, "chi": False}}))
    for ruleset, minimum in ("mcr", 8), ("hongkong", 3), ("simple", 6):
        form.set_option("ruleset", ruleset)
        assert (form.options.minimum, form.options.chi) == (minimum, False)


def test_a_setting_that_does_not_go_with_the_rule_set_costs_only_itself(tmp_path):
    path = tmp_path / "settings.toml"
    path.write_text('[rules.mahjong]\nruleset = "hongkong"\nminimum = 20\nlimit = 8\n')
    warnings = []
    settings = SettingsFile(path, warnings.append)
    assert settings.values.rules == {"mahjong": {"ruleset": "hongkong", "limit": 8}}
    assert len(warnings) == 1


async def test_the_lobbys_help_has_every_rule_set_within_80_columns():
    async with sit() as you:
        await you.press("?")
        assert row_with(you.screen, "HIJI keys").split()[-4:] == ["Simple", "MCR", "Hong", "Kong"]
        await you.click("Hong Kong", row="HIJI keys")
        assert "A hand needs 3 faan" in you.screen
        assert "1   2   4   8  16  24  32  48  64  96 128" in you.screen


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_a_game_is_resumed_and_undone(ruleset):
    async with sit(dealt(usual_options(ruleset))) as ann:
        first = ann.screen.hand()
        await ann.press("enter")
        later = ann.screen.text
    async with sit() as ann:
        await ann.click("Continue")
        assert ann.screen.rows[:13] == later.split("\n")[:13]
        await ann.press("u")
        assert ann.screen.hand() == first


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_a_game_at_one_keyboard_is_ended_replayed_reviewed_and_counted(ruleset):
    table = dealt(usual_options(ruleset), ["Ann", "Bo"])
    async with sit(table) as people:
        await people.press("enter", "enter")
        assert "Pass to Bo" in people.screen
    async with sit(played_out(dealt(usual_options(ruleset), ["Ann", "Bo"]))) as people:
        await people.press("r", "end", "left", "escape", "c")
        assert "Accuracy" in people.screen
        await people.press("escape", "escape", "l", "s", "down")
        assert f"Ann: MahJong ({ruleset_title(ruleset)}) against people" in people.screen


async def test_a_match_of_four_ends_with_its_table_points():
    options = msgspec.structs.replace(usual_options("mcr"), rounds=1)
    table = played_out(dealt(options, ["Ann", "bot:easy", "bot:easy", "bot:easy"]))
    assert len(set(table.state()["scores"])) == 4
    async with sit(table) as ann:
        x, _ = ann.screen.find("table", row="total")
        rows = [ann.screen.find(f"{place}. ")[1] for place in (1, 2, 3, 4)]
        assert [ann.screen.at(x, y, 5).strip() for y in rows] == ["4", "2", "1", "0"]


@pytest.mark.parametrize("ruleset", ["mcr", "hongkong"])
def test_the_hub_tells_no_other_guest_a_face_down_tile(store, clock, monkeypatch, ruleset):
    arranged = position("mahjong", [GANG, STRAIGHT], rules={"ruleset": ruleset}, wall="3z 6z")
    monkeypatch.setattr("parlour.core.hub.seating.new_game", lambda *_, **__: arranged.header)
    hub = Hub(store, clock)
    ann, bo, watcher = (Visitor(hub, name) for name in ("Ann", "Bo", "Cy"))
    ann.says(say.Open(say.Plan("mahjong", [None, None], {"ruleset": ruleset}, "normal")))
    bo.enters()
    ann.is_ready()
    bo.is_ready()
    watcher.enters()
    ann.plays(str(Gang("1z")))
    assert b"1z" in msgspec.json.encode(ann.heard)
    for guest in bo, watcher:
        assert any(isinstance(event, ev.Declared) for event in guest.events)
        assert b"1z" not in msgspec.json.encode(guest.heard)
    table = table_of(hub)
    while not table.over:
        seat = next(iter(table.prompts))
        (ann, bo)[seat].plays(str(table.bot_move(seat)))
        clock.advance(1)
    assert b"1z" in msgspec.json.encode(watcher.heard)
