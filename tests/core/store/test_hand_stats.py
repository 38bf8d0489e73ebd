"""MahJong's figures by hand, and the accuracy of reviewed games."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from parlour.core.game.tally import HandTally
from parlour.core.mahjong.events import Exhausted, Finished, Scored, Won
from parlour.core.mahjong.game import hand_tally
from parlour.core.mahjong.rulesets.win import Awarded
from parlour.core.store import schema, stats
from parlour.core.store.autosave import Autosave
from tests.core.store.saving import read_only, tamper
from tests.core.store.test_stats import quick, save
from tests.records.make import go_on, played

RELEASED = Path(__file__).parents[2] / "records/format-1"


def win(seat, source, fan, gains):
    return Won(seat, source, "1m", ()), Scored((Awarded("Fan", fan // 2, 2),), (), gains)


MATCH = [
    *win(0, None, 4, (12, -6, -6)),
    Exhausted(()),
    *win(0, 1, 2, (8, -8, 0)),
    *win(2, 0, 30, (-26, 0, 26)),
    Finished(2),
]


def test_a_match_that_was_lost_still_shows_the_hands_that_were_won():
    hands = hand_tally(MATCH, 0)
    assert hands == HandTally(
        games=1, played=4, won=2, self_drawn=1, dealt_in=1, fan=6, placings=(0, 1, 0, 0)
    )
    assert (hands.share(hands.won), hands.mean_fan) == (0.5, 3)
    assert (hand_tally(MATCH, 1).placings, hand_tally(MATCH, 1).mean_fan) == ((0, 0, 1, 0), None)


def test_level_scores_share_the_higher_place_and_a_single_hand_has_none():
    hand = win(0, None, 2, (12, -6, -6))
    assert [hand_tally([*hand, Finished(0)], seat).placings.index(1) for seat in range(3)] == [
        0,
        1,
        1,
    ]
    assert hand_tally(hand, 0).placings == (0, 0, 0, 0)


@pytest.fixture(scope="module")
def games():
    players = "bot", "Ann", "Bo"
    match = played("mahjong", players=players, rules={"rounds": 1})
    return match, played("mahjong", players=players, seed=2)


@pytest.fixture
def earlier(start, home, games):
    """Saves games in the first format, and gives the totals that they have when counted at once."""
    store = start()
    for table in games:
        save(store, table)
    totals = store.saves.player_totals()
    store.close()
    shutil.move(home.database, later := home.database.with_name("later.sqlite"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
        store.database.write(lambda db: None)
        store.close()
    without_hands = "json_remove(tally, '$.hands', '$.rulesets')"
    tamper(
        home,
        f"""ATTACH '{later}' AS later;
        INSERT INTO games SELECT * FROM later.games;
        INSERT INTO steps SELECT * FROM later.steps;
        INSERT INTO results SELECT game, player, kind, level, {without_hands} FROM later.results;
        INSERT INTO totals SELECT player, kind, level, {without_hands} FROM later.totals""",
    )
    return totals


def by_hand(totals):
    return [(each.player, each.rulesets["simple"].tally.hands) for each in totals]


def test_earlier_games_get_the_figures_that_they_would_have_today(store, earlier):
    assert [(hands.played, sum(hands.placings)) for _, hands in by_hand(earlier)] == [(4, 1)] * 2
    with read_only():
        assert by_hand(store.saves.player_totals()) == by_hand(earlier)
    assert by_hand(store.saves.player_totals()) == by_hand(earlier)
    store.saves.delete(1)
    assert [hands.played for _, hands in by_hand(store.saves.player_totals())] == [1, 1]


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM steps WHERE game = 1",
        "DELETE FROM steps WHERE game = 1 AND step > 5",
        "UPDATE steps SET line = x'ff00' WHERE game = 1 AND step = 0",
        "UPDATE steps SET line = replace(line, 'gains', 'lost') WHERE game = 1",
        f"UPDATE steps SET line = '{json.dumps({'events': []})}' WHERE game = 1",
    ],
)
def test_an_earlier_game_with_a_damaged_record_is_told_apart(store, home, earlier, damage):
    tamper(home, damage)
    tally = store.saves.player_totals()[0].tally
    assert (tally.games, tally.hands.games, tally.hands.played) == (2, 1, 1)


def test_the_released_game_has_its_hand(store, home):
    shutil.copy(RELEASED / "games.sqlite", home.database)
    hiji, mahjong = store.saves.player_totals()
    assert hiji.tally.hands == HandTally()
    assert mahjong.tally.hands == HandTally(games=1, played=1, won=1, fan=2)


def test_a_released_servers_game_has_its_hand_once_it_is_finished(store, home):
    shutil.copy(RELEASED / "tables.sqlite", home.database)
    saved = store.saves.get(4)
    game = Autosave(store.database, saved.read(), saved)
    go_on(game.table)
    game.sync()
    counted = {each.player: each.tally.hands.played for each in store.saves.player_totals()}
    assert counted == {"Dee": 0, "Zoë": 1, "山田": 1}


def accuracy(store):
    return {each.player: each.accuracy for each in store.saves.player_totals()}


def test_accuracy_is_in_the_order_of_the_games_and_goes_with_a_deleted_one(store):
    for _ in range(4):
        save(store, quick("W", ("Ann", "Bo")))
    for number, found in (4, 1), (1, 0.2), (2, 0.5), (1, 0):
        store.saves.keep_accuracy(number, "Ann", found)
    assert accuracy(store) == {"Ann": (0, 0.5, 1), "Bo": ()}
    store.saves.delete(2)
    assert accuracy(store)["Ann"] == (0, 1)


def test_only_the_latest_accuracies_are_read(store, monkeypatch):
    monkeypatch.setattr(stats, "RECENT_REVIEWS", 2)
    for found in 0.1, 0.2, 0.3:
        store.saves.keep_accuracy(save(store, quick("W")).id, "Ann", found)
    assert accuracy(store) == {"Ann": (0.2, 0.3)}


def test_no_accuracy_is_kept_of_practice_or_of_a_game_still_in_play(store):
    practice = quick("W")
    practice.header = replace(practice.header, practice=True)
    unfinished = save(store, played("hiji", 3))
    for game in save(store, practice), unfinished:
        store.saves.keep_accuracy(game.id, "Ann", 0.5)
    go_on(unfinished.table)
    unfinished.sync()
    assert accuracy(store) == {"Ann": ()}
