"""Ratings: only a win raises one, equals stay near 1000, and a new one is uncertain."""

import shutil
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from parlour.core.hub.book.rating import Loser, Skill, after_win
from parlour.core.hub.results import Identity
from tests.core.hub.test_guest_book import ANN, BO, CY, Server, finished, server
from tests.records import make_guest_book as sample
from tests.records.make import played

__all__ = ["server"]


def ratings_among_equals(people, games, dice, *, bots=0, match=False):
    skills = [Skill()] * people
    for _ in range(games):
        first, *others = dice.sample(range(people + bots), people + bots)
        if first < people:
            places = {n: at if match else 2 for at, n in enumerate(others, 2) if n < people}
            losers = [Loser(skills[n], place) for n, place in places.items()]
            skills[first], lost = after_win(skills[first], losers)
            for n, skill in zip(places, lost, strict=True):
                skills[n] = skill
    return [skill.rating for skill in skills]


def marks(server):
    return {row.name: row.uncertain for row in server.book.standings(ANN).all_time["hiji"]}


@pytest.mark.parametrize("people", range(2, 11))
def test_whatever_the_skills_and_places_only_the_winner_gains(people):
    dice = Random(people)
    for _ in range(200):
        winner, *others = (Skill(dice.uniform(0, 50), dice.uniform(0.5, 9)) for _ in range(people))
        losers = [Loser(skill, dice.randint(2, people)) for skill in others]
        won, lost = after_win(winner, losers)
        assert won.mean > winner.mean
        for before, after in zip(others, lost, strict=True):
            assert after.mean < before.mean
            assert after.rating <= before.rating


@pytest.mark.parametrize("match", [False, True])
@pytest.mark.parametrize(("people", "bots"), [(2, 0), (2, 2), (3, 0), (4, 0), (10, 0)])
@pytest.mark.parametrize("games", [20, 300])
def test_equals_stay_near_1000(people, bots, games, match):
    for seed in range(3):
        ratings = ratings_among_equals(people, games, Random(seed), bots=bots, match=match)
        assert fmean(ratings) == pytest.approx(1000, abs=25)
        assert ratings == pytest.approx([1000] * people, abs=150)


def test_two_who_win_in_turn_stay_level_and_become_certain(server):
    for game in range(20):
        server.play(*((ANN, BO) if game % 2 else (BO, ANN)))
        if game < 5:
            assert marks(server) == {"Ann": True, "Bo": True}
    assert server.ratings() == pytest.approx({"Ann": 1000, "Bo": 1000}, abs=15)
    assert marks(server) == {"Ann": False, "Bo": False}


def test_six_losses_to_bots_stand_below_one_win(server):
    for _ in range(6):
        server.play(None, ANN, BO)
    server.play(CY, Identity("other", "Dee"))
    assert server.ratings() == {"Cy": 1032, "Ann": 1000, "Bo": 1000, "Dee": 968}
    assert all(marks(server).values())


def test_a_draw_and_a_bots_win_move_no_rating_even_between_unequals(server):
    hands = (played("mahjong", players=["bot:random"] * 4, seed=seed) for seed in range(9))
    drawn = next(table for table in hands if table.whole_board.winner is None)
    match = finished("mahjong", 4, rounds=1)
    beaten = sorted(set(range(4)) - {match.whole_board.winner})
    server.play(ANN, BO, CY, game="mahjong")
    before = server.ratings("mahjong")
    for token, table in ("drawn", drawn), ("match", match):
        server.book.record(token, table, dict(zip(beaten, (ANN, BO, CY), strict=True)))
        assert server.ratings("mahjong") == before
    assert server.figures("all_time", game="mahjong")[0] == (1, "Ann", 3, 1)


def test_second_place_in_a_match_is_a_small_loss(server):
    people = {seat: Identity(str(seat), str(seat)) for seat in range(4)}
    server.book.record("match", finished("mahjong", 4, rounds=1), people)
    assert list(server.ratings("mahjong").values()) == [1032, 995, 989, 984]


def test_on_any_evening_no_loser_rises_in_the_standings(server):
    dice = Random(1)
    guests = [ANN, BO, CY, Identity(ANN.key, "Eve"), Identity("token", "Dee", lasting=False), None]
    before = {}
    for _ in range(150):
        winner, *losers = dice.sample(guests, 3)
        server.play(winner, *losers)
        after = server.ratings()
        risen = {name for name in after if after[name] > before.get(name, 1000)}
        assert risen <= ({winner.name} if winner else set())
        before = after
    assert len(set(before.values())) > 1


def test_the_ratings_of_the_fourth_format_are_read_by_todays_rule(tmp_path):
    shutil.copy(Path(sample.__file__).with_name("format-4") / "tables.sqlite", tmp_path)
    stored = {
        "Tied": (6, 0, 25.0, 6.92),  # six losses to bots
        "Lifted": (3, 0, 26.4, 7.6),  # three losses, each level with a stronger player
        "Once": (1, 1, 27.635, 8.066),
        "Even": (20, 10, 25.2, 5.2),
    }
    server = Server(tmp_path)
    with closing(server.store):
        for number, (name, figures) in enumerate(stored.items(), 100):
            server.sql(f"INSERT INTO guests VALUES ({number}, 'key', '{name}', 1, 1, 0, '{{}}')")
            server.sql(f"INSERT INTO all_time VALUES {(number, 'hiji', *figures)}")
        listed = server.book.standings(ANN).all_time["hiji"]
    assert [(r.name, r.games, r.wins, r.rating, r.uncertain) for r in listed[:4]] == [
        ("Once", 1, 1, 1032, True),
        ("Even", 20, 10, 1002, False),
        ("Lifted", 3, 0, 1000, True),
        ("Tied", 6, 0, 1000, True),
    ]
