import shutil
from functools import reduce
from pathlib import Path

import pytest
from msgspec.structs import replace

from parlour.core.game.tally import Tally
from parlour.core.play.table import Table
from parlour.core.records import record
from parlour.core.store import stats
from parlour.core.store.autosave import Autosave
from tests.records.make import go_on, played
from tests.support import play, position

WAITING, OTHER = "123m456p789s1112z", "147m258p369s3456z"


def as_if_dealt(table):
    table.header = replace(table.header, setup=None)
    return table


def quick(result, players=("Ann", "bot")):
    moves = ["0 play R1"] if result == "W" else ["0 draw", "1 play R2"]
    hands = ["R1" if result == "W" else "B7", "R2", "R4"][: len(players)]
    return as_if_dealt(position("hiji", hands, players=players, top="R3", pile="G9", moves=moves))


def save(store, table):
    game = Autosave(store.database, table)
    game.sync()
    return game


def test_streaks_and_form_add_up_and_again_after_a_deletion(store):
    for result in "WWLWWWLW":
        save(store, quick(result))
    tally = Tally(games=8, wins=6, points=12, streak=1, best_streak=3, recent="WWLWWWLW")
    assert store.saves.player_totals() == [("Ann", "hiji", "normal", tally, ())]
    store.saves.delete(3)
    tally = Tally(games=7, wins=6, points=12, streak=1, best_streak=5, recent="WWWWWLW")
    assert store.saves.player_totals()[0].tally == tally


def test_form_is_the_last_twenty_games():
    total = reduce(Tally.then, [Tally(games=1, recent=form) for form in "D" + "L" * 20])
    assert (total.games, total.recent) == (21, "L" * 20)


@pytest.mark.parametrize(
    ("players", "expected"),
    [
        (("Ann", "Bo"), [("Ann", "people", 1), ("Bo", "people", 0)]),
        (("Ann", "bot:random"), [("Ann", "random", 1)]),
        (("Ann", "bot", "bot:random"), [("Ann", "normal", 1)]),
        (("bot", "bot"), []),
    ],
)
def test_each_person_counts_against_the_strongest_bot(players, expected):
    results = stats.results(quick("W", players))
    assert [(s.player, s.level, s.tally.wins) for s in results] == expected


def test_calls_are_timed_and_late_ones_counted():
    table = position("hiji", ["R1 R2", "R4 R5"], top="R3", pile="G9 G8", moves=["0 play R1"])
    table.play(0, table.header.game.parse_move("hiji"), 0.75)
    play(table, "1 play R4", "1 late", "0 play R2")
    ann, bo = (totals.tally for totals in stats.results(as_if_dealt(table)))
    assert (ann.calls, ann.mean_call, ann.quickest_call, ann.late_calls) == (1, 0.75, 0.75, 0)
    assert (bo.calls, bo.mean_call, bo.late_calls) == (0, None, 1)


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        ([WAITING, OTHER], ["0 hu"], [("W", 1, 0), ("L", 0, 0)]),
        ([OTHER, WAITING], ["0 discard 2z", "1 hu"], [("L", 0, 1), ("W", 0, 0)]),
        ([OTHER, WAITING], ["0 discard 6z"], [("D", 0, 0), ("D", 0, 0)]),
    ],
)
def test_mahjong_notes_self_draws_and_discards_that_gave_a_win_away(hands, moves, expected):
    table = as_if_dealt(position("mahjong", hands, wall="2z", left=1, moves=moves))
    tallies = [totals.tally for totals in stats.results(table)]
    assert [(t.recent, t.self_drawn, t.gave_away) for t in tallies] == expected


@pytest.mark.parametrize(
    ("make", "counts"),
    [
        (lambda: position("hiji", None, rules={"cheat": True}), True),
        (lambda: position("hiji", None, rules={"cheat": True}, moves=["0 cheat peek"]), False),
        (lambda: position("hiji", None, rules={"cheat": True}, moves=["0 cheat win"]), False),
        (lambda: position("hiji", ["R1", "R2"], top="R3"), False),
        (lambda: Table(replace(played("hiji", 0).header, practice=True)), False),
    ],
    ids=["cheat not used", "peek", "cheat win", "position", "played on"],
)
def test_only_a_fair_game_counts_and_only_once_over(store, make, counts):
    save(store, played("hiji", 3))
    save(store, record.load(record.write(go_on(make())).encode()))
    assert bool(store.saves.player_totals()) == counts


def test_an_undo_after_the_end_takes_the_result_back_for_good(store):
    game = save(store, played("hiji"))
    assert len(store.saves.player_totals()) == 1
    game.table.undo()
    game.sync()
    go_on(game.table)
    game.sync()
    assert store.saves.player_totals() == []


def mahjong(ruleset, won):
    hands = [WAITING, OTHER] if won else [OTHER, OTHER.replace("147m", "369m")]
    moves = ["0 hu" if won else "0 discard 2z"]
    rest = {"rules": {"ruleset": ruleset}, "players": ("Ann", "bot")}
    return as_if_dealt(position("mahjong", hands, wall="2z", left=1, moves=moves, **rest))


def forms(store):
    (totals,) = (totals for totals in store.saves.player_totals() if totals.game == "mahjong")
    return totals.tally.recent, {name: own.tally.recent for name, own in totals.rulesets.items()}


def test_rule_sets_are_told_apart_and_again_after_a_deletion(store):
    games = [("mcr", True), ("hongkong", False), ("mcr", True), ("simple", False)]
    for ruleset, won in games:
        save(store, mahjong(ruleset, won))
    assert forms(store) == ("WDWD", {"mcr": "WW", "hongkong": "D", "simple": "D"})
    assert store.saves.player_totals()[0].rulesets["mcr"].tally.streak == 2
    store.saves.delete(2)
    assert forms(store) == ("WWD", {"mcr": "WW", "simple": "D"})


def test_a_released_game_counts_as_simple_beside_later_ones(store, home):
    shutil.copy(Path(__file__).parents[2] / "records/format-1/games.sqlite", home.database)
    assert forms(store) == ("W", {"simple": "W"})
    for ruleset in ("hongkong", "simple"):
        game = save(store, mahjong(ruleset, won=False))
    assert forms(store) == ("WDD", {"simple": "WD", "hongkong": "D"})
    store.saves.delete(game.id)
    assert forms(store) == ("WD", {"simple": "W", "hongkong": "D"})
