from collections import Counter

from parlour.core.game.chance import Chance, Shuffler
from tests.support import position


# A change to any pinned value deals every shared seed and saved record differently.
def test_a_stream_gives_its_pinned_values():
    chance = Chance(7, "x")
    assert [chance.below(1000) for _ in range(5)] == [93, 127, 172, 405, 88]
    assert Chance(7, "x").shuffled("abcdefgh") == list("cgbhaedf")


def test_the_shuffles_of_a_game_are_pinned_and_ignore_the_order_given():
    shuffle = Shuffler(7)
    assert [shuffle("abcdef"), shuffle("fedcba")] == [list("efacdb"), list("fabced")]


def test_a_seed_gives_its_pinned_deal():
    hiji, mahjong = (position(game, None, seed=7).state() for game in ("hiji", "mahjong"))
    assert (hiji["top"], " ".join(hiji["hands"][0])) == ("R8", "R2 R8 Y3 Y4 Y5 B2 B7")
    assert "".join(mahjong["hands"][1]) == "4m4m5m9m5p6p7p2s3s4s6s6s2z"


def test_each_seed_and_purpose_has_a_stream_of_its_own():
    names = [(1, "a"), (2, "a"), (-1, "a"), (1, "b"), (1, 23), (12, 3)]
    assert len({Chance(*name).below(2**60) for name in names}) == len(names)


def test_every_order_is_about_as_likely_as_any_other():
    chance = Chance("fair")
    counts = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(counts) == 6
    assert all(910 < count < 1090 for count in counts.values())
