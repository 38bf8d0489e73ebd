"""MahJong's sentences follow the language, and are measured in cells."""

import doctest
import re

import pytest

from parlour.core.mahjong.coach.advice import advise
from parlour.core.mahjong.options import RULESETS
from parlour.core.mahjong.refusals import BadHand
from parlour.tui.plain.voices import VOICES
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong import coach, tiles
from parlour.tui.text.phrases import tip, worded
from tests.language.catalog import made_up_catalog, speaking
from tests.support import position

TILE_CODE = re.compile("[1-9][mps萬●▮]")


def advice_through_a_hand(ruleset):
    table = position("mahjong", None, players=["bot"] * 2, rules={"ruleset": ruleset}, seed=3)
    while table.prompts and len(table.steps) < 20:
        seat = next(iter(table.prompts))
        legal = table.prompts[seat].moves
        advice = advise(table.board(seat), legal, only=legal[len(table.steps) % len(legal)])
        yield from advice
        table.play(seat, advice[0].move)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_tip_in_wide_characters_has_no_english_and_fits_its_line(ruleset):
    with speaking(made_up_catalog()):
        tips = [tip(advice) for advice in advice_through_a_hand(ruleset)]
    assert [said for said in tips if re.search("[A-Za-z]{2}", said)] == []
    assert max(map(cell_count, tips)) <= coach.TIP_WIDTH


def test_a_tip_that_is_read_aloud_has_no_codes_or_signs_in_any_language():
    phrases = [
        each for advice in advice_through_a_hand("mcr") for each in (advice.name, advice.reason)
    ]
    with speaking(made_up_catalog()):
        assert any(TILE_CODE.search(worded(phrase)) for phrase in phrases)
        assert not any(TILE_CODE.search(coach.aloud(phrase)) for phrase in phrases)


def test_the_voice_keeps_no_words_from_the_language_before():
    voice = VOICES["mahjong"]

    def words():
        return {*voice.names.values(), *voice.help}

    english = words()
    with speaking(made_up_catalog()):
        assert words().isdisjoint(english)
        assert voice.notation[tiles.tile_name("4z")] == "4z"
    assert words() == english


def test_one_tile_is_counted_in_the_singular():
    assert worded(BadHand.WAITING_COUNT(count=1)).startswith("That is 1 tile before")


def test_the_examples_hold():
    failed, tried = doctest.testmod(tiles)
    assert (failed, tried > 0) == (0, True)
