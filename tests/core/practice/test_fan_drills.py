import pytest

from parlour.core.game.chance import Chance
from parlour.core.game.hands import without
from parlour.core.mahjong.analysis.efficiency import is_complete
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.win import Circumstances, Win
from parlour.core.mahjong.tiles import KINDS
from parlour.core.practice.drill_hands import DRILLED_RULESETS, drill_options, first_found
from parlour.core.practice.drills import LEVELS
from parlour.core.practice.fan_drills import count_drill, minimum_drill

every_ruleset = pytest.mark.parametrize("name", DRILLED_RULESETS)
every_level = pytest.mark.parametrize("level", LEVELS)


def chances(count):
    """The spare one too, which a search that fails falls back on."""
    return [Chance("spare"), *map(Chance, range(count))]


def test_a_search_that_fails_stops_and_takes_the_spare_position():
    unlucky, tried = Chance(1), []

    def attempt(chance):
        tried.append(chance)
        return None if chance is unlucky else chance.below(1000)

    assert first_found(attempt, unlucky, 5) == Chance("spare").below(1000)
    assert len(tried) == 6


@every_ruleset
def test_a_harder_count_has_more_to_find_and_the_total_may_be_any_of_four(name):
    ruleset = drill_options(name).make_ruleset()
    rows, places = [], set()
    for level in LEVELS:
        counts = [count_drill(name, level, chance) for chance in chances(8)]
        for win, score, totals in counts:
            assert win.hand.size == 13
            assert ruleset.may_win(win)
            assert score.total == sum(fan.points * fan.count for fan in ruleset.score(win).fan)
            assert len(set(totals)) == 4
            assert min(totals) >= 0
            places.add(totals.index(score.total))
        rows.append([len(count.score.fan) for count in counts])
    easy, medium, hard = rows
    assert max(easy) < min(medium) <= max(medium) < min(hard)
    assert places == {0, 1, 2, 3}


@every_ruleset
@every_level
def test_one_discard_can_win_and_no_other_even_self_drawn(name, level):
    ruleset = drill_options(name).make_ruleset()
    for chance in chances(3):
        hand, ready, best = minimum_drill(name, level, chance)
        assert hand.size == 14
        copies = {}
        for discard in set(hand.concealed):
            kept = Hand(without(hand.concealed, [discard]), hand.melds)
            possible = [tile for tile in KINDS if kept.tiles.count(tile) < 4]
            waits = [t for t in possible if is_complete([*kept.concealed, t], ruleset.shapes)]
            assert waits == list(ready.get(discard, ()))
            how = Circumstances(self_drawn=discard != best)
            assert any(ruleset.may_win(Win(kept, tile, how)) for tile in waits) == (discard == best)
            copies[discard] = sum(4 - hand.tiles.count(tile) for tile in waits)
        assert (len(ready) > 2) == (level == "hard")
        if level != "hard":
            assert (copies[best] < max(copies.values())) == (level == "medium")


@pytest.mark.parametrize("drill", [count_drill, minimum_drill])
def test_the_seed_decides_the_position(drill):
    first, again, other = (drill("mcr", "easy", Chance(seed)) for seed in (1, 1, 2))
    assert first == again != other
