"""A fan's identifier is for records and programs, and its words are for people."""

import json
from pathlib import Path

import pytest

from parlour.core.mahjong.options import RULESETS
from parlour.core.mahjong.rulesets.fan_ids import HongKongFan, McrFan
from parlour.core.mahjong.rulesets.query import score_text
from parlour.core.records import record
from parlour.tui.text.mahjong.fan import amount, fan_label, fan_meaning
from parlour.tui.text.table_rules import ruleset_title
from tests.language.catalog import made_up_catalog, speaking
from tests.tui.sitting import sit

SAMPLE = Path(__file__).parents[3] / "records/format-1/mahjong-finished.jsonl"
TABLES = [("mcr", McrFan), ("hongkong", HongKongFan)]


@pytest.mark.parametrize(("name", "identifiers"), TABLES)
def test_every_identifier_has_a_row_and_words_that_fit_the_help(name, identifiers):
    ruleset = RULESETS[name]
    assert [type(fan) for fan in ruleset.fan] == [identifiers] * len(identifiers)
    for fan in identifiers:
        assert fan_label(fan, ruleset.unit) == fan
        assert 0 < len(fan_meaning(fan, ruleset.unit)) <= 44


@pytest.mark.parametrize(("name", "identifiers"), TABLES)
def test_words_follow_the_language_and_json_does_not(name, identifiers):
    ruleset = RULESETS[name]()
    with speaking(made_up_catalog()):
        words = [ruleset_title(name), amount(3, ruleset.unit)]
        for fan in identifiers:
            words += fan_label(fan, ruleset.unit), fan_meaning(fan, ruleset.unit)
        score = score_text(ruleset.fan[identifiers.HALF_FLUSH].example, ruleset)
    assert [text for text in words if text.isascii()] == []
    assert json.loads(json.dumps(score))["fan"][0]["name"] == "Half Flush"


def test_one_spelling_may_be_another_fan_in_another_table():
    assert fan_meaning("Last Tile", "fan") == "Won on a tile whose other three are in view"
    assert fan_meaning("Last Tile", "faan") == "The wall's last, or the discard after it"


def test_a_fan_that_we_do_not_know_goes_by_its_spelling():
    assert fan_label("Nine {Lives}\x1b", "fan") == "Nine {Lives}\\x1b"
    assert fan_meaning("Nine Lives", "fan") == ""


async def test_a_record_with_a_fan_that_we_do_not_know_opens_and_shows_it():
    *_, history = record.replay(SAMPLE.read_bytes().replace(b"Closed Wait", b"Nine Lives"))
    async with sit(opening=lambda app: app.replay(history)) as ann:
        await ann.press("end")
        assert "Nine Lives" in ann.screen
