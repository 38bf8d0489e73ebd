"""Parlour in a made-up language of wide characters: no English is left, and nothing overprinted.

A sitting fails by itself whenever it comes to rest with text that is painted over or cut off.
"""

import re

import pytest

from parlour.core.play.players import BOT_NAMES
from tests.language.catalog import made_up_catalog, speaking
from tests.snapshots.scenes import TOURS, take
from tests.snapshots.stage import LARGE, MIDDLING, PHONE, game
from tests.snapshots.worst_cases import WORST_CASES
from tests.tui.sitting import sit

KEY_CAPS = "enter esc space tab home end"
NAMES = "Parlour Ann Bo Cy Di Zo Zoe"
ON_TILES = "Wh Gr Rd Wht Grn Red"
ON_FACES = "Oo"
CHAT = "Hallo ok"
# What is typed in a command, and the end of a fingerprint that has wrapped.
TYPED = (
    r"self-drawn|last-of-\w+|gang|first-[\w-]+|seat=|round=|simple|mcr|hongkong"
    r"|ssh -p.*|SHA256:.*|\w*xyz\w*"
)
IN_ANY_LANGUAGE = {*f"{KEY_CAPS} {NAMES} {ON_TILES} {ON_FACES} {CHAT}".split(), *BOT_NAMES}
MOST_TURNS = 300


def english_on(screen):
    """Other runs of capitals are codes, or the long names of the worst cases."""
    return (
        set(re.findall("HIJI|MCR|[A-Za-z][a-z]+", re.sub(TYPED, "", screen.text))) - IN_ANY_LANGUAGE
    )


@pytest.mark.parametrize("tour", TOURS + WORST_CASES, ids=lambda tour: tour.__name__)
async def test_every_scene(tour):
    def see(scene, you):
        if not you.app.ascii_only:  # such a terminal has words of its own for arrows and tiles
            assert not english_on(you.screen), f"{scene}:{you.screen}"

    with speaking(made_up_catalog()):
        await take(tour, see)


@pytest.mark.parametrize(
    ("name", "rules", "size"),
    [
        ("hiji", {"challenge": True, "seven_zero": True}, MIDDLING),
        ("mahjong", {"ruleset": "mcr"}, LARGE),
        ("mahjong", {"ruleset": "hongkong"}, PHONE),
    ],
)
async def test_a_whole_game_by_the_coachs_tips(name, rules, size):
    table = game(name, 0, "Ann bot:easy bot:easy", **rules)
    with speaking(made_up_catalog()):
        async with sit(table, size=size) as you:
            for _ in range(MOST_TURNS):
                if table.over:
                    break
                await you.press("t")
                assert not english_on(you.screen), you.screen
                await you.press("enter")
                assert not english_on(you.screen), you.screen
    assert table.over
    assert len(table.steps) > 20


@pytest.mark.parametrize("name", ["hiji", "mahjong"])
async def test_a_table_changes_language_in_mid_game_and_back(name):
    async with sit(game(name, 24, "Ann bot:easy bot:easy"), size=LARGE) as you:
        in_english = you.screen
        assert english_on(in_english)
        with speaking(made_up_catalog()):
            await you.resize(MIDDLING)
            assert not english_on(you.screen), you.screen
        await you.resize(LARGE)
        assert you.screen.text == in_english.text
