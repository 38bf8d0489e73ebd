import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import cache
from itertools import count
from pathlib import Path

import pytest

from parlour.core.game.errors import ParlourError
from parlour.core.hub import limits
from parlour.core.hub.book import ranking
from parlour.core.hub.book.totals import read_total
from parlour.core.hub.guest_book import GuestBook
from parlour.core.hub.results import Identity, PastGame, Standings
from parlour.core.records import record
from parlour.core.store.home import Home
from parlour.core.store.preferences import Preferences
from parlour.core.store.save_retry import RETRY
from parlour.core.store.store import Store
from tests.core.store.saving import locked, read_only, warnings_of
from tests.records import make_guest_book as sample
from tests.records.make import played
from tests.support import FakeClock, refused

ANN, BO, CY = (Identity(f"SHA256:{name}", name) for name in ("Ann", "Bo", "Cy"))
KEYLESS = Identity("token", "Dee", lasting=False)
HOUR = 3600


@cache
def finished(game="hiji", seats=3, **rules):
    return played(game, players=("One", "Two", "Three", "Four")[:seats], rules=rules)


class Server:
    def __init__(self, folder):
        self.folder = folder
        self.clock = FakeClock()
        self.time = sample.EVENING
        self._tokens = map(str, count())
        self._start()

    def _start(self, **listening):
        self.store = Store(Home(self.folder, self.folder), self.clock, "tables.sqlite")
        self.book = GuestBook(self.store, lambda: self.time, **listening)

    def restart(self, **listening):
        self.store.close()
        self._start(**listening)

    def play(self, winner, *losers, game="hiji", rated=True, token=None):
        """With no `winner`, a bot has won."""
        table = finished(game)
        seats = sorted(range(3), key=lambda seat: seat != table.whole_board.winner)
        people = {seat: who for seat, who in zip(seats, (winner, *losers), strict=False) if who}
        self.book.record(token or next(self._tokens), table, people, () if rated else people)

    def figures(self, period, asker=ANN, game="hiji"):
        listed = getattr(self.book.standings(asker), period).get(game, [])
        return [(row.place, row.name, row.games, row.wins) for row in listed]

    def ratings(self, game="hiji"):
        return {row.name: row.rating for row in self.book.standings(ANN).all_time[game]}

    def sql(self, statement):
        with closing(sqlite3.connect(self.store.database.path)) as db, db:
            return db.execute(statement).fetchall()

    def rows(self, table):
        return len(self.sql(f"SELECT * FROM {table}"))


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.store.close()


def test_a_new_book_is_empty(server):
    book = server.book
    assert (book.standings(ANN), book.games(ANN)) == (Standings(), [])
    assert book.preferences(ANN) == Preferences()


def test_preferences_belong_to_key_and_name_and_survive_a_restart(server):
    for who in ANN, KEYLESS:
        server.book.keep_preferences(who, {"theme": "night"})
        server.book.keep_preferences(who, {"streaks": {"waits": [1, 2]}})
    server.restart()
    assert server.book.preferences(ANN) == Preferences(theme="night", streaks={"waits": (1, 2)})
    for other in KEYLESS, Identity(ANN.key, "Bo"), Identity(BO.key, "Ann"):
        assert server.book.preferences(other) == Preferences()


@pytest.mark.parametrize(
    "bad",
    [
        {"theme": "plaid"},
        {"pace": 3},
        {"ascii": "yes"},
        {"name": "Bo"},
        {"colour": "red"},
        {"streaks": {"waits": [1]}},
        {"streaks": {"\ud800": [1, 1]}},
        {"streaks": {"x" * limits.PREFERENCE_BYTES: [1, 1]}},
    ],
    ids=range(8),
)
def test_a_bad_preference_is_ignored_and_its_neighbour_kept(server, bad):
    server.book.keep_preferences(ANN, {**bad, "bell": False})
    assert server.book.preferences(ANN) == Preferences(bell=False)


def test_standings_are_by_game_and_survive_a_restart(server):
    server.play(BO, ANN, CY)
    assert server.figures("tonight") == [(1, "Bo", 1, 1), (2, "Ann", 1, 0), (2, "Cy", 1, 0)]
    server.play(BO, ANN)
    server.play(ANN, CY, game="mahjong")
    before = server.book.standings(ANN)
    server.restart()
    assert server.book.standings(ANN) == before
    assert server.figures("all_time") == [(1, "Bo", 2, 2), (2, "Cy", 1, 0), (3, "Ann", 2, 0)]
    assert server.figures("all_time", game="mahjong") == [(1, "Ann", 1, 1), (2, "Cy", 1, 0)]
    assert [row.you for row in before.all_time["hiji"]] == [False, False, True]


def test_a_game_told_twice_counts_once(server):
    for _ in range(2):
        server.play(ANN, BO, token="same")
        server.play(ANN, BO, token="same")
        server.restart()
    assert server.figures("all_time") == [(1, "Ann", 1, 1), (2, "Bo", 1, 0)]
    assert len(server.book.games(ANN)) == 1


@pytest.mark.parametrize(
    ("people", "rated"), [([ANN], True), ([ANN, ANN], True), ([ANN, BO], False)]
)
def test_a_game_that_does_not_count_is_still_kept(server, people, rated):
    server.play(*people, rated=rated)
    assert (server.book.standings(ANN), len(server.book.games(ANN))) == (Standings(), 1)


def test_people_who_lose_to_a_bot_are_level(server):
    server.play(None, ANN, BO)
    assert server.figures("all_time") == [(1, "Ann", 1, 0), (1, "Bo", 1, 0)]


def test_a_match_ranks_by_final_score(server):
    table = finished("mahjong", 4, rounds=1)
    people = {seat: Identity(str(seat), str(seat)) for seat in range(4)}
    server.book.record("match", table, people)
    scores, ratings = table.whole_board.scores, server.ratings("mahjong")
    assert len(set(scores)) > 2
    by_rating = [scores[int(name)] for name in ratings]
    assert (by_rating, len(set(ratings.values()))) == (sorted(scores)[::-1], len(set(scores)))


def test_beating_a_stronger_player_is_worth_more(server):
    strong, weak = Identity("s", "Strong"), Identity("w", "Weak")
    for _ in range(5):
        server.play(strong, weak)
    server.play(ANN, strong)
    server.play(BO, weak)
    assert server.ratings()["Ann"] > server.ratings()["Bo"] > 1000


def test_names_on_one_key_do_not_rate_each_other(server):
    sister = Identity(ANN.key, "Eve")
    server.play(ANN, sister)
    assert server.figures("tonight") == [(1, "Ann", 1, 1), (2, "Eve", 1, 0)]
    assert server.ratings() == {"Ann": 1000, "Eve": 1000}
    server.play(ANN, sister, BO)
    server.play(CY, Identity("other", "Fay"))
    ratings = server.ratings()
    assert ratings["Ann"] == ratings["Cy"] > 1000


def test_a_guest_with_no_key_counts_only_tonight(server):
    server.play(KEYLESS, ANN)
    server.restart()
    first, _ = server.book.standings(KEYLESS).tonight["hiji"]
    assert (first.name, first.wins, first.rating, first.you) == ("Dee", 1, None, True)
    assert (server.figures("all_time"), server.book.games(KEYLESS)) == ([(1, "Ann", 1, 0)], [])
    server.time += 6 * HOUR
    server.play(ANN, BO)
    assert server.sql("SELECT name FROM guests ORDER BY name") == [("Ann",), ("Bo",)]


def test_tonight_lasts_until_six_hours_pass_with_no_result(server):
    for _ in range(3):
        server.play(ANN, BO)
        server.time += 6 * HOUR - 1
    assert server.figures("tonight") == [(1, "Ann", 3, 3), (2, "Bo", 3, 0)]
    server.play(ANN)  # a game with bots alone is no result
    server.time += 1
    assert server.figures("tonight") == []
    server.play(BO, ANN)
    assert server.figures("tonight") == [(1, "Bo", 1, 1), (2, "Ann", 1, 0)]
    assert server.figures("all_time")[0] == (1, "Ann", 4, 3)


def test_only_namesakes_are_marked_and_no_key_is_shown(server):
    server.play(ANN, Identity("SHA256:other", "ANN"), BO)
    listed = server.book.standings(ANN).tonight["hiji"]
    assert [(len(row.mark), row.you) for row in listed] == [(4, True), (4, False), (0, False)]
    assert listed[0].mark != listed[1].mark
    assert "SHA256" not in repr(listed)


def test_the_best_are_listed_and_the_asker_too(server):
    for number in range(25):
        server.play(Identity(str(number), f"Guest {number}"), ANN)
    assert len(server.figures("tonight", BO)) == limits.STANDINGS_LISTED
    assert server.figures("tonight")[limits.STANDINGS_LISTED :] == [(26, "Ann", 25, 0)]


def test_the_standings_are_read_once_for_everybody(server, monkeypatch):
    server.play(ANN, BO)
    server.book.standings(ANN)
    monkeypatch.setattr(server.store.database, "read", None)
    assert server.book.standings(BO).tonight["hiji"][1].you


def test_a_game_opens_only_for_those_who_played_it(server):
    table = finished()
    server.book.record("one", table, {2: ANN, 0: KEYLESS})
    winner = table.whole_board.winner
    assert server.book.games(ANN) == [
        PastGame(1, "hiji", ["One", "Two", "Three"], 2, server.time, winner)
    ]
    assert server.book.game(ANN, 1) == record.write(table)
    strangers = (BO, 1), (KEYLESS, 1), (Identity(BO.key, "Ann"), 1), (Identity(ANN.key, "Bo"), 1)
    for who, number in (*strangers, (ANN, 2), (ANN, -1), (ANN, 2**70)):
        with refused(ParlourError, "no longer kept"):
            server.book.game(who, number)


def test_a_record_goes_when_nobody_keeps_it(server):
    most = limits.PAST_GAMES_A_GUEST
    server.play(ANN, BO)
    for _ in range(most + 1):
        server.play(ANN)
    assert [game.id for game in server.book.games(ANN)] == list(range(most + 2, 2, -1))
    assert server.book.game(BO, 1)
    assert server.rows("past_games") == most + 1


def test_the_oldest_records_go_when_there_is_no_more_room(server, monkeypatch):
    server.play(ANN)
    ((size,),) = server.sql("SELECT size FROM past_games")
    monkeypatch.setattr(limits, "ALL_PAST_GAMES_BYTES", 2 * size)
    server.play(BO)
    server.play(CY)
    assert [len(server.book.games(who)) for who in (ANN, BO, CY)] == [0, 1, 1]
    assert server.rows("keepers") == 2


def test_a_record_that_is_too_long_is_not_kept_but_counts(server, monkeypatch):
    monkeypatch.setattr(limits, "PAST_GAME_BYTES", 100)
    server.play(ANN, BO)
    assert (server.book.games(ANN), len(server.figures("all_time"))) == ([], 2)


def test_a_flood_of_passers_by_is_forgotten_and_takes_no_result_or_game_along(server, monkeypatch):
    monkeypatch.setattr(limits, "REMEMBERED_GUESTS", 3)
    server.play(ANN, BO)
    server.play(CY)
    for key in map(str, range(10)):
        server.book.keep_preferences(Identity(key, "Idle"), {"bell": False})
        server.play(Identity(key, "A", lasting=False), Identity(key, "B", lasting=False))
    assert server.figures("all_time") == [(1, "Ann", 1, 1), (2, "Bo", 1, 0)]
    assert [server.rows(table) for table in ("guests", "tonight", "past_games")] == [9, 5, 2]


def test_no_guest_with_a_rating_or_a_past_game_is_forgotten(server, monkeypatch):
    monkeypatch.setattr(limits, "REMEMBERED_GUESTS", 3)
    server.play(ANN, BO)
    server.play(CY)
    for key in map(str, range(5)):
        server.play(Identity(key, "One"), Identity(key, "Other"))
        server.play(Identity(key, "Alone"))
    assert server.figures("all_time")[0] == (1, "Ann", 1, 1)
    assert [len(server.book.games(who)) for who in (ANN, BO, CY)] == [1, 1, 1]


def test_what_a_failing_disk_refuses_is_written_later_and_in_order(server):
    told = []
    server.book.keep_preferences(ANN, {"theme": "night"})
    server.restart(recorded=lambda: told.append(server.figures("tonight")[0]))
    with read_only():
        server.play(BO, ANN)
        server.play(BO, ANN)
        server.book.keep_preferences(ANN, {"bell": False})
        server.book.keep_preferences(ANN, {"pace": "fast"})
        server.clock.advance(3 * RETRY)
        wanted = Preferences(theme="night", bell=False, pace="fast")
        assert (server.book.preferences(ANN), told) == (wanted, [])
        server.store.database.close()
    server.clock.advance(RETRY)
    assert told == [(1, "Bo", 1, 1), (1, "Bo", 2, 2)]
    failing, mended = warnings_of(server.store)
    assert "waiting to be saved" in failing
    assert "saved again" in mended
    server.restart()
    assert server.book.preferences(ANN) == wanted


def test_a_brief_lock_is_not_warned_of_and_closing_writes_what_waits(server):
    server.play(ANN, BO)
    with locked(server.store.database.path):
        server.play(ANN, BO)
    stopped = server.store
    server.restart()
    assert (server.figures("tonight")[0], stopped.warnings) == ((1, "Ann", 2, 2), [])


def test_what_still_waits_at_the_stop_is_told_in_full(server, monkeypatch):
    monkeypatch.setattr(limits, "UNWRITTEN", 2)
    server.play(ANN, BO)
    server.restart()
    with read_only():
        for key in "abcde":
            server.book.keep_preferences(Identity(key, "Idle"), {"bell": False})
        for _ in range(5):
            server.play(ANN, BO)
        server.store.close()
    assert "Could not save 7 of" in warnings_of(server.store)[-1]


def test_every_result_outlasts_a_failing_disk_though_the_records_that_wait_are_bounded(
    server, monkeypatch
):
    monkeypatch.setattr(limits, "UNWRITTEN", 2)
    server.play(ANN, BO)
    ((size,),) = server.sql("SELECT size FROM past_games")
    monkeypatch.setattr(limits, "ALL_PAST_GAMES_BYTES", 3 * size)
    server.restart()
    with read_only():
        for _ in range(9):
            server.play(ANN, BO)
        server.store.database.close()
    server.clock.advance(RETRY)
    assert server.figures("all_time")[0] == (1, "Ann", 10, 10)
    server.play(ANN, BO)
    assert [game.id for game in server.book.games(ANN)] == [5, 4, 3]


def test_a_file_that_cannot_be_read_is_warned_of_once_and_tried_again(server):
    server.play(ANN, BO)
    ((version,),) = server.sql("PRAGMA user_version")
    server.sql("PRAGMA user_version = 999")
    for _ in range(2):
        assert (server.book.standings(ANN), server.book.games(ANN)) == (Standings(), [])
        assert server.book.preferences(ANN) == Preferences()
        with refused(ParlourError, "Try again later"):
            server.book.game(ANN, 1)
        server.time += RETRY
    server.sql(f"PRAGMA user_version = {version}")
    assert (len(server.figures("tonight")), len(server.store.warnings)) == (2, 1)


@pytest.mark.parametrize("value", ["char(27) || '[2J'", "x'ff00'", "-7", "9e999", "'[1]'"])
def test_no_damaged_column_raises_or_reaches_a_screen(tmp_path, value):
    tables = "guests", "tonight", "all_time", "past_games", "keepers"
    whole = Server(tmp_path / "whole")
    whole.play(ANN, BO, token="earlier")
    columns = [(t, row[1]) for t in tables for row in whole.sql(f"PRAGMA table_info({t})")]
    whole.store.close()
    for table, column in columns:
        if column == "id":
            continue
        server = Server(shutil.copytree(whole.folder, tmp_path / f"{table}-{column}"))
        server.sql(f"UPDATE {table} SET {column} = {value} WHERE rowid = 1")
        book = server.book
        shown = [book.standings(ANN), book.games(ANN), book.preferences(ANN)]
        server.play(ANN, BO)
        shown.append(book.standings(ANN))
        server.store.close()
        assert "x1b" not in repr(shown), column
        assert (server.store.warnings, bool(shown[-1].tonight)) == ([], True), column


def test_a_damaged_record_is_refused(server):
    server.play(ANN)
    server.sql("UPDATE past_games SET record = substr(record, 1, 50)")
    with refused(ParlourError, "damaged"):
        server.book.game(ANN, 1)


def test_the_sample_of_the_fourth_format_opens(tmp_path):
    shutil.copy(Path(sample.__file__).with_name("format-4") / "tables.sqlite", tmp_path)
    server = Server(tmp_path)
    with closing(server.store):
        book = server.book
        assert book.preferences(sample.ZOE) == Preferences(theme="night", streaks={"waits": (2, 5)})
        games = [record.read(book.game(sample.ANN, g.id).encode()) for g in book.games(sample.ANN)]
        assert [game.header.game.name for game in games if game.over] == ["hiji", "mahjong", "hiji"]
        assert server.figures("tonight") == [(1, "Cy", 1, 1), (2, "Ann", 1, 0), (2, "Zoë", 1, 0)]
        assert server.ratings() == {"Ann": 983, "Zoë": 983}


def test_a_local_game_loads_no_rating_library():
    code = "import sys, parlour.tui.cli.launch, parlour.tui.local.services; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "textual" in loaded
    assert "openskill" not in loaded


def test_after_a_game_only_its_players_totals_are_read_again(server, monkeypatch):
    server.play(ANN, BO)
    server.play(CY, ANN, game="mahjong")
    server.book.standings(ANN)
    read = []
    monkeypatch.setattr(ranking, "read_total", lambda row: read.append(row) or read_total(row))
    server.play(BO, ANN)
    assert server.figures("tonight") == [(1, "Bo", 2, 1), (1, "Ann", 2, 1)]
    assert server.figures("tonight", game="mahjong") == [(1, "Cy", 1, 1), (2, "Ann", 1, 0)]
    assert {(row[1], row[3]) for row in read} == {("Ann", "hiji"), ("Bo", "hiji")}
