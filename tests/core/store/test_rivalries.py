"""How a person has fared against each bot, as their saves have it."""

import pytest

from parlour.core.games import GAMES
from parlour.core.play.link import Update
from parlour.core.play.rivalry import Rivalry
from parlour.core.store import rivalries
from parlour.core.store.autosave import Autosave
from parlour.core.store.saved_link import SavedLink
from tests.core.store.saving import begin, tamper
from tests.support import position

HIJI = GAMES["hiji"]


def dealt(seed, players=("Ann", "bot", "bot"), **rules):
    return position("hiji", None, players=players, seed=seed, rules=rules)


def played_out(table):
    while not table.over:
        seat = next(iter(table.prompts))
        table.play(seat, table.bot_move(seat))
    return table


def test_each_bot_has_the_games_that_it_sat_at_and_those_that_either_won(store):
    winners = [begin(store, played_out(dealt(n))).table.whole_board.winner for n in range(9)]
    assert set(winners) == {0, 1, 2}
    assert store.saves.rivalries(HIJI, "Ann") == {
        "Mei": Rivalry(9, winners.count(0), winners.count(1)),
        "Kofi": Rivalry(9, winners.count(0), winners.count(2)),
    }
    assert store.saves.rivalries(HIJI, "Bo") == store.saves.rivalries(GAMES["mahjong"], "Ann") == {}


def test_a_person_with_a_bots_name_is_not_that_bot(store):
    begin(store, played_out(dealt(0, ["Ann", "Mei", "bot"])))
    assert list(store.saves.rivalries(HIJI, "Ann")) == ["Kofi"]
    assert store.saves.rivalries(HIJI, "Kofi") == {}


def test_practice_and_unfinished_games_are_left_out(store):
    begin(store, dealt(0))
    begin(store, played_out(dealt(0, open_hands=True)))
    assert store.saves.rivalries(HIJI, "Ann") == {}


@pytest.mark.parametrize("undone", [True, False])
def test_a_game_that_is_taken_back_or_deleted_no_longer_counts(store, undone):
    game = begin(store, played_out(dealt(0)))
    assert store.saves.rivalries(HIJI, "Ann")["Mei"].games == 1
    if undone:
        game.table.undo()
        played_out(game.table)
        game.sync()
    else:
        store.saves.delete(game.id)
    assert store.saves.rivalries(HIJI, "Ann") == {}


@pytest.mark.parametrize("damage", ["players = '['", "players = '[\"Ann\"]'", "winner = 9"])
def test_a_damaged_row_hides_no_other(store, home, damage):
    for seed in range(2):
        begin(store, played_out(dealt(seed)))
    tamper(home, f"UPDATE games SET {damage} WHERE id = 1")
    assert store.saves.rivalries(HIJI, "Ann")["Mei"].games == 1


def test_the_count_reads_only_its_index(store):
    begin(store, dealt(0))
    query = f"EXPLAIN QUERY PLAN {rivalries._OUTCOMES}"
    (step,) = store.database.read(lambda db: db.execute(query, ("hiji",)).fetchall())
    assert "COVERING INDEX outcomes" in step[-1]


def test_a_table_tells_the_earlier_games_and_at_its_end_counts_itself(store, clock):
    begin(store, played_out(dealt(0)))
    table = dealt(1)
    link = SavedLink(Autosave(store.database, table), store.save_retry, clock, 0, print)
    news = []
    link.open(news.append)
    played_out(table)
    link.publish()
    assert [each.status.rivalries["Mei"].games for each in news if type(each) is Update] == [1, 2]
