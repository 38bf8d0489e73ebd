import pytest

from tests.support import position

LOOSE = "159m159p19s23467z"
READY = "234678m234p55z78s"


def on_its_turn(level, hand, tile, other=LOOSE, seed=0):
    table = position("mahjong", [hand, other], players=[f"bot:{level}", "Bo"], wall=tile, seed=seed)
    return str(table.bot_move(0))


def on_a_discard(level, hand, tile):
    players, moves = ["Ann", f"bot:{level}"], [f"0 discard {tile}"]
    table = position("mahjong", [LOOSE, hand], players=players, wall=tile, moves=moves)
    return str(table.bot_move(1))


@pytest.mark.parametrize("level", ["random", "normal"])
def test_every_bot_takes_every_hu(level):
    assert on_its_turn(level, READY, "6s") == on_a_discard(level, READY, "6s") == "hu"


def test_the_random_bot_discards_any_tile_and_declares_no_gang():
    hand = "3333p22z4s [777s] [345m]"
    moves = {on_its_turn("random", hand, "7s", seed=seed) for seed in range(30)}
    assert moves == {"discard 3p", "discard 4s", "discard 7s", "discard 2z"}


def test_the_random_bot_passes_a_claim_that_the_normal_bot_makes():
    hand = "234678m28p155z78s"
    assert on_a_discard("random", hand, "5z") == "pass"
    assert on_a_discard("normal", hand, "5z") == "peng 5z"


def test_the_normal_bot_passes_a_claim_that_brings_it_no_nearer():
    assert on_a_discard("normal", READY, "5z") == "pass"


def test_the_normal_bot_picks_the_chi_that_helps():
    assert on_a_discard("normal", "234m28p155z45678s", "9s") == "chi 789s"


def test_the_normal_bot_discards_for_the_lowest_shanten_and_then_the_widest_wait():
    assert on_its_turn("normal", READY, "1z") == "discard 1z"
    assert on_its_turn("normal", READY, "5s") == "discard 5s"


@pytest.mark.parametrize(("shown", "discard"), [("[333s]", "2s"), ("[555s]", "6s")])
def test_the_normal_bot_does_not_wait_for_tiles_that_it_can_see(shown, discard):
    other = f"159m159p2467z {shown}"
    assert on_its_turn("normal", "234678m234p55z24s", "6s", other) == f"discard {discard}"


def test_the_normal_bot_declares_a_gang_only_if_it_does_no_harm():
    assert on_its_turn("normal", "234678m333p55z78s", "3p") == "gang 3p"
    assert on_its_turn("normal", "234m333345p55z78s", "1z") == "discard 1z"
