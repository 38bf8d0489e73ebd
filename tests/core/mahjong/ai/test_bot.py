import pytest

from parlour.core.mahjong.ai.danger import dangers
from parlour.core.mahjong.game import MahJong
from parlour.core.mahjong.options import Options
from parlour.core.practice import arena
from tests.support import position

LOOSE = "159m159p19s23467z"
READY = "234678m234p55z78s"


def on_its_turn(level, hand, tile, other=LOOSE, seed=0, rules=None):
    players = [f"bot:{level}", "Bo"]
    table = position("mahjong", [hand, other], players=players, wall=tile, seed=seed, rules=rules)
    return str(table.bot_move(0))


def on_a_discard(level, hand, tile):
    players, moves = ["Ann", f"bot:{level}"], [f"0 discard {tile}"]
    table = position("mahjong", [LOOSE, hand], players=players, wall=tile, moves=moves)
    return str(table.bot_move(1))


@pytest.mark.parametrize("level", MahJong.bots)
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


def test_the_levels_are_listed_from_the_weakest():
    assert list(MahJong.bots) == ["random", "easy", "normal", "hard"]


def test_the_easy_bot_claims_a_tile_that_does_not_help():
    assert on_a_discard("easy", READY, "5z") == "peng 5z"


def test_the_easy_bot_hoards_a_lone_honour():
    hand = "234m2378p1z55789s"
    assert on_its_turn("normal", hand, "8m") == "discard 1z"
    assert on_its_turn("easy", hand, "8m") == "discard 8m"


def test_the_easy_bot_waits_for_tiles_that_it_could_see_are_gone():
    other = "159m159p2467z [333s]"
    moves = {on_its_turn("easy", "234678m234p55z24s", "6s", other, seed) for seed in range(8)}
    assert moves == {"discard 2s", "discard 6s"}


def test_the_hard_bot_claims_to_widen_its_wait():
    hand = "55z13456s [678m] [234p]"
    assert on_a_discard("normal", hand, "7s") == "pass"
    assert on_a_discard("hard", hand, "7s") == "chi 567s"


def test_the_hard_bot_takes_a_narrower_wait_for_a_pure_straight():
    assert on_its_turn("normal", "12345679m55z234p", "6m") == "discard 9m"
    assert on_its_turn("hard", "12345679m55z234p", "6m") == "discard 6m"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_plays_for_seven_pairs_only_where_they_win(level):
    hand = "1155m2299p1133z4s"
    assert on_its_turn(level, hand, "5s") in ("discard 4s", "discard 5s")
    plain = on_its_turn(level, hand, "5s", rules={"special_hands": False})
    assert plain not in ("discard 4s", "discard 5s")


def facing_three_sets():
    """Bo looks ready, and has just let a 5m go."""
    hands = ["258m258p258s1177z", "19m19p [123s] [789s] [444z]"]
    moves = ["0 discard 1z", "1 discard 5m"]
    return position("mahjong", hands, players=["bot:hard", "Bo"], wall="1z5m5p", moves=moves)


def test_the_hard_bot_does_not_feed_a_player_who_looks_ready():
    table = facing_three_sets()
    assert dangers(table.board(0))[table.bot_move(0).tile].risk < 0.02


@pytest.mark.parametrize("options", [Options(), Options(chi=False, special_hands=False)])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_bots_play_a_hand_out_the_same_way_twice(seats, options):
    entries = ["bot:hard", "bot:easy", "bot:normal", "bot:random"][:seats]
    contest = arena.Contest("mahjong", entries, options, seed=seats)
    assert arena.play(contest, 0, {})[1] == arena.play(contest, 0, {})[1]
