"""An evening at the hub: gathering, another game, coming late, talk and results."""

import pytest

from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.hub import Hub
from parlour.core.play.sitting import Score
from parlour.core.records import record
from parlour.tui.text.phrases import worded
from tests.core.hub.test_hub import Visitor, hub, seated, table_of

__all__ = ["hub"]

WINNING = ["123456789m99p45s", "258m258p28s12345z", "369m369p28s12367z"]


def keyed(hub, name):
    return Visitor(hub, name, f"key of {name}")


def gathered(hub, *levels, names=("Ann", "Bo")):
    opener, *others = visitors = [keyed(hub, name) for name in names]
    opener.opens(*levels)
    for visitor in others:
        visitor.enters()
    return visitors


def players(visitor):
    return [str(player) for player in visitor.last(say.Seated).players]


def log(visitor):
    return [worded(happened.what) for happened in visitor.all(say.Happened)]


def refusal(visitor):
    return worded(visitor.last(say.Refused).reason)


def play_until(hub, clock, visitors, done):
    for _ in range(5000):
        if done():
            return
        if asked := next((visitor for visitor in visitors if visitor.news.prompt), None):
            asked.plays(str(table_of(hub).bot_move(asked.last(say.Seated).seat)))
        else:
            clock.advance(1)
    pytest.fail("The game does not get there.")


@pytest.fixture
def won(hub, deal):
    """Ann has won against Bo and a bot."""
    deal(WINNING, wall="6s")
    ann, bo = seated(hub, 2, bots=1, game="mahjong")
    ann.plays("hu")
    return ann, bo


# Getting a table together


def test_a_game_begins_only_when_it_is_full_and_all_are_ready(hub):
    ann, bo = gathered(hub, None, None, None)
    ann.is_ready()
    bo.is_ready()
    cy = keyed(hub, "Cy")
    cy.enters()
    assert [seat.ready for seat in cy.room.table.seats] == [True, True, False]
    bo.says(say.Ready(False))
    cy.is_ready()
    assert not hub.hosted_tables
    bo.is_ready()
    assert players(cy) == ["Ann", "Bo", "Cy"]
    assert not any(news.status.gone for news in ann.all(say.Progress))


def test_only_the_opener_gives_the_free_seats_to_bots_and_then_the_next_to_have_joined(hub):
    ann, bo, cy = gathered(hub, None, None, None, None, names=["Ann", "Bo", "Cy"])
    stranger = keyed(hub, "Di")
    for visitor in stranger, bo:
        visitor.says(say.Begin())
    assert "whoever opened" in refusal(bo)
    ann.drops()
    cy.says(say.Begin())
    assert (cy.room.opener, hub.hosted_tables) == ("Bo", {})
    bo.says(say.Begin())
    assert players(cy) == ["Bo", "Cy", "bot:normal", "bot:normal"]


def test_a_change_by_the_opener_asks_everybody_again(hub):
    ann, bo = gathered(hub, None, None, None)
    bo.is_ready()
    plan = say.Plan("mahjong", [None, None], {"ruleset": "mcr"}, "fast")
    bo.says(say.Change(plan))
    assert bo.room.table.plan.game == "hiji"
    ann.says(say.Change(plan))
    ann.is_ready()
    assert (bo.room.table.plan, hub.hosted_tables) == (plan, {})
    bo.is_ready()
    assert table_of(hub).header.options.ruleset == "mcr"


def test_a_senseless_change_changes_nothing(hub):
    ann, bo = gathered(hub, None, None, None)
    before = bo.room
    ann.says(say.Change(say.Plan("hiji", [None, "genius"], {}, "normal")))
    assert (len(ann.all(say.Refused)), bo.room) == (1, before)


def test_with_fewer_seats_the_last_to_have_joined_watches(hub):
    ann, bo, cy = gathered(hub, None, None, None, names=["Ann", "Bo", "Cy"])
    ann.says(say.Change(say.Plan("hiji", [None, None], {}, "normal")))
    assert cy.room.table.watchers == ["Cy"]
    for visitor in ann, bo, cy:
        visitor.is_ready()
    assert (players(cy), cy.last(say.Seated).seat) == (["Ann", "Bo"], None)


def test_a_table_that_everybody_has_left_closes(hub):
    for visitor in gathered(hub, None, None, None):
        visitor.says(say.Leave(visitor.room.table.id))
        assert isinstance(visitor.heard[-1], say.Lobby)
    assert not list(hub.parties)


# Another game


def test_the_table_stays_together_with_its_bots_and_its_score(hub, store, won):
    ann, bo = won
    code, first = bo.code, table_of(hub)
    bo.is_ready()
    assert (ann.news.status.gone, ann.news.status.party.ready) == ([], ["Bo"])
    assert [score.wins for score in ann.news.status.sitting.scores] == [1, 0, 0]
    assert [seat.score.points for seat in bo.room.table.seats] == first.whole_board.scores
    ann.is_ready()
    assert table_of(hub) is not first
    assert (players(bo), bo.code) == (["Ann", "Bo", "bot:normal"], code)
    assert len(store.saves.entries(count=99)) == 1
    ann.plays("hu")
    assert bo.news.status.sitting.scores[0].wins == 2


def test_nobody_is_ready_for_another_game_during_one(hub):
    ann, bo = seated(hub, 2)
    table = table_of(hub)
    for message in say.Ready(True), say.Begin():
        ann.says(message)
        bo.says(message)
    assert table_of(hub) is table
    assert ann.news.prompt


def test_bots_that_were_given_free_seats_stay(hub, deal):
    deal(WINNING, wall="6s")
    ann = keyed(hub, "Ann")
    ann.opens(None, None, None, game="mahjong")
    ann.says(say.Begin())
    ann.plays("hu")
    ann.is_ready()
    assert not table_of(hub).over


def test_the_seat_of_one_who_leaves_is_free_and_their_name_gets_no_score(hub, won):
    ann, bo = won
    ann.leaves()
    bo.is_ready()
    assert (bo.room.opener, bo.room.table.free_seats) == ("Bo", 1)
    other_ann = Visitor(hub, "Ann", "another key")
    other_ann.enters()
    assert bo.room.table.seats[1].score.wins == 0
    other_ann.leaves()
    keyed(hub, "Ann").enters()
    assert bo.room.table.seats[1].score.wins == 1


@pytest.mark.parametrize("way", ["key", "code"])
def test_a_seat_is_held_for_one_who_drops_between_games(hub, clock, won, way):
    ann, bo = won
    ann.drops()
    bo.is_ready()
    assert (bo.room.opener, bo.room.table.seats[0].gone) == ("Bo", True)
    clock.advance(limits.SEAT_KEPT_SECONDS - 1)
    back = keyed(hub, "Ann") if way == "key" else Visitor(hub, "Ann")
    if way == "code":
        back.says(say.Rejoin(ann.code))
    clock.advance(1)
    assert (back.room.opener, back.wrong, back.room.table.seats[0].score.wins) == ("Ann", [], 1)


def test_one_who_dropped_before_the_end_comes_back_to_see_it(hub, deal):
    deal(WINNING[:2], wall="6s")
    ann, bo = seated(hub, 2, game="mahjong")
    bo.drops()
    ann.plays("hu")
    assert keyed(hub, "Bo").news.record == ann.news.record


@pytest.mark.parametrize("impatient", [False, True])
def test_a_held_seat_is_let_go_in_time_or_by_the_opener(hub, clock, won, impatient):
    ann, bo = won
    bo.drops()
    ann.is_ready()
    if impatient:
        ann.says(say.Begin())
        assert players(ann) == ["Ann", "bot:normal", "bot:normal"]
    else:
        clock.advance(limits.SEAT_KEPT_SECONDS)
        assert ann.room.table.free_seats == 1


def test_nobody_is_ready_for_rules_that_they_have_not_seen(hub, won):
    ann, bo = won
    ann.says(say.Ready(False))
    ann.says(say.Change(say.Plan("mahjong", [None, None], {"open_hands": True}, "normal")))
    ann.is_ready()
    bo.is_ready()
    assert [seat.ready for seat in bo.room.table.seats] == [True, False]


def test_a_bots_score_goes_by_its_level_whatever_its_seat(hub, deal):
    deal(WINNING, wall="6s")
    ann = keyed(hub, "Ann")
    ann.opens(None, "easy", "normal", game="mahjong")
    ann.plays("hu")
    hub.parties.get(1).score.scores["mahjong"]["normal bot 0"] = Score(wins=7)
    ann.says(say.Ready(False))
    ann.says(say.Change(say.Plan("mahjong", [None, "normal", "easy"], {}, "normal")))
    assert [seat.score.wins for seat in ann.room.table.seats] == [1, 7, 0]


def test_a_game_that_is_taken_back_and_won_again_counts_once(hub, deal):
    deal(WINNING[:2], wall="6s")
    (ann,) = seated(hub, 1, bots=1, game="mahjong")
    for message in None, say.Undo():
        if message:
            ann.says(message)
        ann.plays("hu")
    assert ann.news.status.sitting.scores[0].wins == 1


def test_an_undo_takes_a_games_result_out_of_the_running_score(hub, deal):
    deal(WINNING[:2], wall="6s")
    (ann,) = seated(hub, 1, bots=1, game="mahjong")
    ann.plays("hu")
    assert ann.news.status.sitting.games == 1
    ann.says(say.Undo())
    assert ann.news.status.sitting is None
    assert hub.parties.get(1).scores()["Ann"] == Score()


def test_the_score_and_the_opener_survive_a_restart(hub, store, clock, won):
    for visitor in won:
        visitor.is_ready()
    hub.close()
    hub = Hub(store, clock)
    bo, ann = keyed(hub, "Bo"), keyed(hub, "Ann")
    ann.plays("hu")
    bo.is_ready()
    assert (bo.room.opener, bo.room.table.games) == ("Ann", 2)
    assert [seat.score.wins for seat in bo.room.table.seats] == [2, 0, 0]


# Coming late


def test_a_watcher_is_seen_and_stays_a_watcher_unless_they_ask(hub, deal):
    deal(WINNING[:2], wall="6s")
    (ann,) = seated(hub, 1, bots=1, game="mahjong")
    bo = keyed(hub, "Bo")
    bo.enters()
    assert (ann.news.status.party.watchers, log(ann)[-1]) == (["Bo"], "Bo is watching.")
    ann.plays("hu")
    for visitor in bo, ann:
        visitor.is_ready()
    assert (players(bo), bo.last(say.Seated).seat) == (["Ann", "bot:normal"], None)


def test_a_watcher_takes_a_bots_seat_for_the_next_game(hub, deal):
    deal(WINNING, wall="6s")
    ann, bo = seated(hub, 2, bots=1, game="mahjong")
    cy, di = keyed(hub, "Cy"), keyed(hub, "Di")
    for late in cy, di:
        late.enters()
        late.says(say.WantSeat(True))
        ann.says(say.Answer(late.guest.name, True))
    assert cy.last(say.Seated).seat is None
    ann.plays("hu")
    for visitor in ann, bo, di, cy:
        visitor.is_ready()
    assert (players(di), di.last(say.Seated).seat) == (["Ann", "Bo", "Cy"], None)
    bo.leaves()
    ann.plays("hu")
    ann.is_ready()
    assert [seat.player.name for seat in ann.room.table.seats] == ["Ann", "Cy", "Di"]


def test_a_bot_gets_its_seat_back_from_one_who_leaves_before_playing(hub, won):
    cy = keyed(hub, "Cy")
    cy.enters()
    cy.says(say.WantSeat(True))
    won[0].says(say.Answer("Cy", True))
    assert cy.room.rejoin_code
    cy.leaves()
    for visitor in won:
        visitor.is_ready()
    assert not table_of(hub).over


def test_a_watcher_cannot_flood_the_log_or_pass_for_a_bot(hub):
    ann, _ = seated(hub, 2, bots=1)
    mei = keyed(hub, "Mei")
    for _ in range(3):
        mei.enters()
        mei.says(say.WantSeat(True))
        mei.leaves()
    assert log(ann) == ["Mei 2 is watching.", "Mei 2 asks for a seat at the next deal."]


def test_a_watcher_with_the_name_of_one_who_has_dropped_gets_a_number(hub):
    ann, bo = seated(hub, 2, bots=1)
    ann.drops()
    other = Visitor(hub, "Ann")
    other.enters()
    other.says(say.Chat("It is me"))
    assert bo.last(say.Said).name == "Ann 2"


@pytest.mark.parametrize(("game", "rules"), [("hiji", {"target": 500}), ("mahjong", {"rounds": 1})])
def test_in_a_match_a_watcher_takes_over_at_the_next_hand(hub, store, clock, game, rules):
    ann, bo = seated(hub, 2, bots=2, game=game, **rules)
    cy, table = keyed(hub, "Cy"), table_of(hub)
    cy.enters()
    cy.says(say.WantSeat(True))
    ann.says(say.Answer("Cy", True))
    play_until(hub, clock, [ann, bo], lambda: cy.last(say.Seated).seat is not None)
    assert table.whole_board.deals == 2
    assert not any(event.hands[3] for event in cy.events[:1]), "nothing was shown before"
    assert [player.name for player in ann.last(say.Seated).players] == ["Ann", "Bo", "Mei", "Cy"]
    assert log(ann)[-1] == "Cy takes over from Kofi."
    assert len(store.saves.entries(count=99)) == 1

    hub.close()
    hub = Hub(store, clock)
    visitors = [keyed(hub, name) for name in ("Ann", "Bo", "Cy")]
    assert record.write(table_of(hub)) == record.write(table)
    play_until(hub, clock, visitors, lambda: table_of(hub).over)
    rated = hub.book.standings(visitors[0].guest.identity).tonight[game]
    assert {standing.name for standing in rated} == {"Ann", "Bo"}
    assert len(hub.book.games(visitors[2].guest.identity)) == 1


# Who is there


def test_the_log_tells_of_a_drop_a_stand_in_and_the_return(hub, clock):
    ann, bo = seated(hub, 2)
    ann.drops()
    clock.advance(limits.ABSENT_SECONDS)
    keyed(hub, "Ann").says(say.Leave(bo.last(say.Seated).table))
    told = ["Ann has dropped out.", "A bot plays for Ann.", "Ann is back.", "Ann leaves the table."]
    assert log(bo) == told


def test_a_move_in_time_is_not_late_while_a_bot_thinks_over_claiming_it(hub, clock, deal):
    deal(["147m147p19s12345z", "258m258p28s12345z", "369m369p66s12367z"], wall="6s")
    clock.at_once = lambda work, done: clock.after(1, lambda: done(work()))
    ann, bo = keyed(hub, "Ann"), keyed(hub, "Bo")
    ann.opens(None, None, "hard", game="mahjong")
    bo.enters()
    ann.says(say.Begin())
    clock.advance(limits.IDLE_SECONDS - 0.5)
    ann.plays("discard 6s")
    keyed(hub, "Cy").enters()
    assert ann.news.prompt, "the discard is not shown yet"
    clock.advance(1)
    assert (ann.news.prompt, log(bo)) == (None, ["Cy is watching."])


def test_the_host_hears_of_arrivals_results_and_departures(store, clock, deal):
    news = []
    hub = Hub(store, clock, lambda phrase: news.append(worded(phrase)))
    deal(WINNING[:2], wall="6s")
    (ann,) = seated(hub, 1, bots=1, game="mahjong")
    ann.plays("hu")
    ann.drops()
    assert news == ["Ann has come in.", "Ann wins at MahJong against Mei.", "Ann has left."]


# Talk


def test_chat_reaches_the_same_table_or_else_the_lobby(hub):
    ann, bo = seated(hub, 2)
    cy, di, eve = (keyed(hub, name) for name in ("Cy", "Di", "Eve"))
    cy.enters()
    ann.says(say.Chat("at the table"))
    di.says(say.Chat("in the lobby"))
    heard = [[said.text for said in each.all(say.Said)] for each in (ann, bo, cy, di, eve)]
    assert heard == [["at the table"]] * 3 + [["in the lobby"]] * 2


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("[b]$x {y}", ["[b]$x {y}"]),
        ("a\x1b[2J\x9b\x07b", ["a[2Jb"]),
        (" a\r\nb\u2028c\u202e ", ["a  b c"]),
        ("山田 👍", ["山田 👍"]),
        ("\x00 \t", []),
        ("x" * limits.CHAT_LENGTH, ["x" * limits.CHAT_LENGTH]),
        ("x" * (limits.CHAT_LENGTH + 1), []),
    ],
)
def test_chat_stays_text_of_a_stated_length(hub, typed, shown):
    ann = keyed(hub, "Ann")
    ann.says(say.Chat(typed))
    assert [said.text for said in ann.all(say.Said)] == shown


def test_chat_has_a_rate(hub, clock):
    ann = keyed(hub, "Ann")
    for _ in range(limits.CHAT_LINES + 1):
        ann.says(say.Chat("hello"))
    assert len(ann.all(say.Said)) == limits.CHAT_LINES
    assert refusal(ann) == "Not sent: 5 lines in 10 seconds is the most."
    clock.advance(limits.CHAT_SECONDS)
    ann.says(say.Chat("hello"))
    assert len(ann.all(say.Said)) == limits.CHAT_LINES + 1


def test_chat_is_not_saved(hub, store):
    ann, _ = seated(hub, 2)
    ann.says(say.Chat("xyzzy"))
    ann.plays("draw")
    assert not [path for path in store.home.data.iterdir() if b"xyzzy" in path.read_bytes()]


# Results, and what is remembered


def test_the_lobby_is_sent_the_standings_and_ones_own_games(hub, deal):
    deal(WINNING[:2], wall="6s")
    ann, bo = seated(hub, 2, game="mahjong")
    cy = keyed(hub, "Cy")
    ann.plays("hu")
    tonight = cy.last(say.Results).standings.tonight["mahjong"]
    assert [(each.name, each.wins) for each in tonight] == [("Ann", 1), ("Bo", 0)]
    bo.says(say.Leave(bo.last(say.Seated).table))
    (game,) = bo.last(say.Results).games
    for visitor in bo, cy:
        visitor.says(say.Recall(game.id, False))
    assert bo.last(say.Recalled).record == ann.news.record
    assert (cy.all(say.Recalled), len(cy.all(say.Refused))) == ([], 1)


def test_a_result_stays_with_whoever_was_dealt_in(hub, deal):
    deal(WINNING[:2], wall="6s")
    ann, bo = seated(hub, 2, game="mahjong")
    bo.drops()
    Visitor(hub, "Throwaway", "key of Bo").says(say.Rejoin(bo.code))
    ann.plays("hu")
    tonight = hub.book.standings(ann.guest.identity).tonight["mahjong"]
    assert [each.name for each in tonight] == ["Ann", "Bo"]


def test_a_game_against_bots_alone_is_in_no_standings(hub, deal):
    deal(WINNING[:2], wall="6s")
    (ann,) = seated(hub, 1, bots=1, game="mahjong")
    ann.plays("hu")
    assert hub.book.standings(ann.guest.identity).tonight == {}


def test_a_guest_with_no_key_who_comes_back_by_code_is_the_same_person_tonight(hub, deal):
    deal(WINNING[:2], wall="6s")
    ann, bo = Visitor(hub, "Ann"), keyed(hub, "Bo")
    ann.opens(None, None, game="mahjong")
    bo.enters()
    for visitor in ann, bo:
        visitor.is_ready()
    ann.drops()
    back = Visitor(hub, "Ann")
    back.says(say.Rejoin(ann.code))
    back.plays("hu")
    tonight = hub.book.standings(back.guest.identity).tonight["mahjong"]
    assert [(each.name, each.you) for each in tonight] == [("Ann", True), ("Bo", False)]


def test_settings_go_by_key_and_name(hub):
    keyed(hub, "Ann").says(say.Prefer({"theme": "night"}))
    visitors = keyed(hub, "Ann"), Visitor(hub, "Ann"), Visitor(hub, "Bo", "key of Ann")
    themes = [visitor.last(say.Welcome).preferences.theme for visitor in visitors]
    assert themes == ["night", "felt", "felt"]
