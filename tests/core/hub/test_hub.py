"""The hub alone, with guests who only keep what they are sent."""

import msgspec
import pytest

from parlour.core.game.errors import SetupError, StoreError
from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.guests import Guest
from parlour.core.hub.hub import Hub
from parlour.core.records import record
from parlour.core.store.autosave import Autosave
from parlour.core.store.save_retry import RETRY
from parlour.tui.text.phrases import worded
from tests.support import NAMES


class Visitor:
    def __init__(self, hub, name, key=None):
        self.hub, self.heard, self.wrong = hub, [], []
        self.guest = Guest(name, key, self.heard.append, lambda: self.wrong.append(True))
        hub.arrive(self.guest)

    def says(self, message):
        self.hub.hear(self.guest, message)

    def all(self, kind):
        return [message for message in self.heard if isinstance(message, kind)]

    def last(self, kind):
        return self.all(kind)[-1]

    @property
    def news(self):
        return self.last(say.Progress)

    @property
    def events(self):
        return [e for news in self.all(say.Progress) for step in news.steps for e in step.events]

    @property
    def code(self):
        return self.news.status.rejoin_code

    def opens(self, *levels, game="hiji", **rules):
        self.says(say.Open(say.Plan(game, list(levels), rules, "normal")))

    def enters(self):
        self.says(say.Enter(self.last(say.Lobby).tables[0].id))

    def lets_others_watch(self):
        self.says(say.Private(False))

    def is_ready(self):
        self.says(say.Ready(True))

    @property
    def room(self):
        return self.last(say.Waiting)

    def plays(self, move):
        self.says(say.Submit(self.news.prompt.id, move))

    def leaves(self):
        self.says(say.Leave(self.hub.parties.of(self.guest).id))

    def drops(self):
        self.hub.depart(self.guest)


@pytest.fixture
def hub(store, clock):
    return Hub(store, clock)


def seated(hub, people, bots=0, game="hiji", **rules):
    visitors = [Visitor(hub, name, f"key of {name}") for name in NAMES[:people]]
    visitors[0].opens(*[None] * people, *["normal"] * bots, game=game, **rules)
    for visitor in visitors[1:]:
        visitor.enters()
    for visitor in visitors:
        visitor.is_ready()
    if people == 1:
        visitors[0].lets_others_watch()
    return visitors


def table_of(hub):
    (hosted,) = hub.hosted_tables.values()
    return hosted.table


# The lobby


def test_the_lobby_shows_who_is_here_and_at_which_table(hub):
    ann, bo = Visitor(hub, "ann"), Visitor(hub, "bo")
    ann.opens(None, None)
    lobby = bo.last(say.Lobby)
    assert (lobby.you, lobby.here) == ("Bo", ["Ann", "Bo"])
    (table,) = lobby.tables
    assert [seat.player.name for seat in table.seats] == ["Ann"]
    assert (table.free_seats, table.begun, table.yours) == (1, False, False)


def test_a_name_in_use_gets_a_number(hub):
    names = [Visitor(hub, name).guest.name for name in ("Ann", "ANN", "you")]
    assert names == ["Ann", "ANN 2", "You 2"]


@pytest.mark.parametrize("name", ["", "a\x1b[2J", "a\nb", "a\u202eb", "x" * 17])
def test_a_name_that_cannot_be_shown_is_refused(hub, name):
    with pytest.raises(SetupError):
        Visitor(hub, name)
    assert not hub.guests


@pytest.mark.parametrize(
    "plan",
    [
        say.Plan("chess", [None, None], {}, "normal"),
        say.Plan("hiji", [None], {}, "normal"),
        say.Plan("hiji", ["normal", "normal"], {}, "normal"),
        say.Plan("hiji", [None, ""], {}, "normal"),
        say.Plan("hiji", [None, "genius"], {}, "normal"),
        say.Plan("hiji", [None, None], {"call_seconds": 0}, "normal"),
        say.Plan("hiji", [None, None], {}, "never"),
    ],
)
def test_a_senseless_table_is_refused(hub, plan):
    ann = Visitor(hub, "Ann")
    ann.says(say.Open(plan))
    assert ann.all(say.Refused)
    assert not list(hub.parties)


def test_the_lobby_is_sent_a_tables_rules_as_values(hub):
    ann = Visitor(hub, "Ann")
    ann.says(say.Open(say.Plan("hiji", [None, None], {"cheat": True, "target": 0}, "normal")))
    sent = msgspec.json.decode(Visitor(hub, "Bo").last(say.Lobby).line(), type=say.FromHub)
    assert [table.plan.rules for table in sent.tables] == [{"cheat": True, "target": 0}]


def test_a_refusal_is_worded_at_the_far_end_of_the_wire(hub):
    ann = Visitor(hub, "Ann")
    ann.says(say.Open(say.Plan("hiji", [None, None], {"chaet": True}, "normal")))
    sent = msgspec.json.decode(ann.last(say.Refused).line(), type=say.FromHub)
    assert worded(sent.reason) == "There is no rule 'chaet'. Did you mean cheat?"


@pytest.mark.parametrize(
    ("game", "move"),
    [
        *(("hiji", move) for move in ("play R1 G2 B3", "play W", "play Q9", "pass", "challenge")),
        *(("mahjong", move) for move in ("hu", "peng 6s", "gang 1z", "discard 0z", "pass", "x")),
    ],
)
def test_a_refused_move_has_the_same_words_at_both_ends(hub, game, move):
    ann, _ = seated(hub, 2, game=game)
    ann.plays(move)
    refusal = ann.last(say.Refused)
    sent = msgspec.json.decode(refusal.line(), type=say.FromHub)
    assert worded(sent.reason) == worded(refusal.reason)


# Secrets


@pytest.mark.parametrize("game", ["hiji", "mahjong"])
def test_through_a_whole_game_each_guest_is_sent_only_their_own_view(hub, clock, game):
    ann, bo = seated(hub, 2, bots=2, game=game)
    cy, table = Visitor(hub, "Cy"), table_of(hub)
    cy.enters()
    for _ in range(2000):
        if table.over:
            break
        assert not any(guest.news.record for guest in (ann, bo, cy))
        if seats := table.prompts.keys() & {0, 1}:
            (ann, bo)[min(seats)].plays(str(table.bot_move(min(seats))))
        else:
            clock.advance(1)
    for guest, viewer in (ann, 0), (bo, 1), (cy, None):
        assert guest.events == [e for step in table.steps for e in table.seen(step, viewer)]
        shown = [seat for seat, hand in enumerate(guest.events[0].hands) if hand]
        assert shown == ([] if viewer is None else [viewer])
        assert guest.news.record == record.write(table)
    assert not any(news.prompt for news in cy.all(say.Progress))
    assert not any(ann.code.encode() in message.line() for message in bo.heard + cy.heard)


def test_nobody_moves_for_another(hub):
    ann, bo = seated(hub, 2)
    cy = Visitor(hub, "Cy")
    cy.enters()
    for guest in bo, cy:
        guest.says(say.Submit(ann.news.prompt.id, "draw"))
    assert len(table_of(hub).steps) == 1


@pytest.fixture
def offered(hub, deal):
    """Ann has discarded a tile that Bo can Peng and Cy can win on. Di is not asked."""
    hands = ["147m147p19s12345z", "258m258p66s12345z", "123456789m99p45s", "369m369p28s12367z"]
    deal(hands, wall="6s")
    guests = seated(hub, 4, game="mahjong")
    guests[0].plays("discard 6s")
    return guests


def test_claims_are_asked_together_and_the_strongest_wins(hub, offered):
    assert [bool(guest.news.prompt) for guest in offered] == [False, True, True, False]
    offered[1].plays("peng 6s")
    offered[2].plays("hu")
    assert table_of(hub).state()["winner"] == 2


@pytest.mark.parametrize("answer", ["peng 6s", "pass"])
def test_a_sealed_answer_sends_the_others_nothing(offered, clock, answer):
    ann, bo, cy, di = offered
    clock.advance(5)
    before = [len(guest.heard) for guest in (ann, cy, di)]
    bo.plays(answer)
    assert bo.news.prompt is None
    assert [len(guest.heard) for guest in (ann, cy, di)] == before


def test_a_time_limit_does_not_tell_who_has_a_claim(offered):
    ann, bo, cy, di = offered
    cy.drops()
    assert [guest.news.status.time_left for guest in (ann, bo, di)] == [
        None,
        limits.IDLE_SECONDS,
        None,
    ]


def test_two_claims_can_run_out_together(hub, offered, clock):
    clock.advance(limits.IDLE_SECONDS)
    assert table_of(hub).state()["winner"] == 2


# Clocks


@pytest.mark.parametrize(("seconds", "in_time"), [(3.3, True), (3.51, False)])
def test_the_call_is_timed_from_the_banner_with_an_allowance(hub, clock, deal, seconds, in_time):
    deal(["R1 G5", "Y1 Y2 Y3"], top="R5")
    ann, _ = seated(hub, 2)
    ann.plays("play R1")
    clock.advance(10)
    call = ann.news.prompt
    ann.says(say.Shown(call.id))
    clock.advance(seconds)
    ann.says(say.Submit(call.id, call.moves[0]))
    assert (len(table_of(hub).board(0).hand) == 1) == in_time


@pytest.mark.parametrize("sign_of_life", [say.Awake(), say.Chat("back")])
def test_a_bot_stands_in_for_an_idle_guest_until_they_wake(hub, clock, sign_of_life):
    ann, bo = seated(hub, 2)
    assert ann.news.status.time_left == bo.news.status.time_left == limits.IDLE_SECONDS
    clock.advance(limits.IDLE_SECONDS - 1)
    assert not ann.news.status.played_by_bots
    clock.advance(1)
    assert ann.news.status.played_by_bots
    assert len(table_of(hub).steps) > 1, "there is no moment in which to wake and stall again"
    assert bo.news.status.played_by_bots == [0]
    ann.says(sign_of_life)
    assert not ann.news.status.played_by_bots
    assert bo.news.status.played_by_bots == []


def test_a_guest_who_returns_is_told_which_moves_a_bot_made_for_them(hub, clock, deal):
    deal(["R1 R2 R3 R4", "R6 R7 R8 R9"], top="R5")
    ann, bo = seated(hub, 2)
    ann.drops()
    clock.advance(limits.ABSENT_SECONDS)
    bo.plays("play R6")
    ann = Visitor(hub, "Ann", "key of Ann")
    steps = ann.all(say.Progress)[0].steps
    assert [step.stood_in for step in steps[:3]] == [False, True, False]
    assert not any(step.stood_in for news in bo.all(say.Progress) for step in news.steps)


def test_a_bot_stands_in_for_an_absent_guest_until_they_return(hub, clock, deal):
    deal(["R1 R2 R3 R4", "R6 R7 R8 R9"], top="R5")
    ann, bo = seated(hub, 2)
    ann.drops()
    assert (bo.news.status.time_left, bo.news.status.gone) == (limits.ABSENT_SECONDS, [0])
    clock.advance(limits.ABSENT_SECONDS)
    bo.plays("play R6")
    clock.advance(3)
    ann = Visitor(hub, "Ann", "key of Ann")
    bo.plays("play R7")
    clock.advance(30)
    assert ann.news.prompt
    assert len(table_of(hub).board(0).hand) == 2


def test_getting_up_and_sitting_down_wins_no_time(hub, clock):
    ann, _ = seated(hub, 2)
    clock.advance(limits.IDLE_SECONDS - 1)
    ann.drops()
    assert Visitor(hub, "Ann", "key of Ann").news.status.time_left == 1


def test_a_guest_alone_is_not_hurried_and_their_table_waits(hub, clock):
    (ann,) = seated(hub, 1, bots=2)
    clock.advance(1000)
    assert (ann.news.status.time_left, ann.news.status.played_by_bots) == (None, [])
    ann.plays(str(table_of(hub).bot_move(0)))
    ann.drops()
    clock.advance(limits.AWAKE_SECONDS + limits.TIDY_SECONDS)
    assert not clock.pending


def test_a_menu_holds_no_shared_table(hub, clock, deal):
    deal(["R1 R2 R3", "R6 R7 R8", "Y1 Y2 Y3"], top="R5")
    ann, bo = seated(hub, 2, bots=1)
    ann.plays("play R1")
    ann.says(say.Hold(True))
    bo.plays("play R6")
    clock.advance(10)
    assert ann.news.prompt


# Coming back


@pytest.mark.parametrize("key", [None, "another key"])
def test_a_name_alone_gets_no_seat(hub, key):
    ann, _ = seated(hub, 2)
    ann.drops()
    stranger = Visitor(hub, "Ann", key)
    stranger.enters()
    assert stranger.last(say.Seated).seat is None
    assert Visitor(hub, "Ann", "key of Ann").last(say.Seated).seat == 0


def test_having_no_key_is_not_having_the_same_key(hub):
    ann = Visitor(hub, "Ann")
    ann.opens(None, "normal")
    ann.drops()
    stranger = Visitor(hub, "Ann")
    stranger.says(say.Enter(*hub.hosted_tables))
    assert not stranger.all(say.Seated)


def test_the_same_key_replaces_a_connection_that_hangs_even_under_a_numbered_name(hub):
    Visitor(hub, "Ann")
    old, _ = seated(hub, 2)
    new = Visitor(hub, "Ann", "key of Ann")
    assert old.all(say.Farewell)
    assert new.last(say.Seated).seat == 0


def test_a_code_moves_the_seat_and_a_wrong_one_is_counted(hub):
    ann, _ = seated(hub, 2)
    cy = Visitor(hub, "Cy")
    for code in "", "AAAAAAAA", "é", "BBBBBBBB":
        cy.says(say.Rejoin(code))
    assert (len(cy.wrong), cy.all(say.Seated)) == (2, [])
    cy.says(say.Rejoin(ann.code.lower()))
    assert cy.last(say.Seated).seat == 0
    assert ann.all(say.Farewell)


def test_the_lobby_hears_of_a_table_that_someone_has_come_back_to(hub):
    (ann,) = seated(hub, 1, bots=1)
    ann.drops()
    bo = Visitor(hub, "Bo")
    assert not bo.last(say.Lobby).tables
    Visitor(hub, "Ann", "key of Ann")
    assert bo.last(say.Lobby).tables


def test_tables_keys_codes_and_notes_survive_a_restart(hub, store, clock):
    ann, bo = seated(hub, 2)
    ann.plays("draw")
    ann.says(say.Note({"order": [2, 1]}))
    hub.close()
    hub = Hub(store, clock)
    back, other = Visitor(hub, "Ann", "key of Ann"), Visitor(hub, "Bo")
    assert (back.events, back.last(say.Seated).note) == (ann.events, {"order": [2, 1]})
    assert not other.all(say.Seated)
    other.says(say.Rejoin(bo.code))
    assert other.events == bo.events


# Undo and saving


@pytest.mark.parametrize(("people", "steps"), [(1, 1), (2, 2)])
def test_undo_is_only_for_a_guest_alone(hub, people, steps):
    ann, *_ = seated(hub, people, bots=1)
    ann.plays("draw")
    assert ann.news.status.can_undo == (people == 1)
    ann.says(say.Undo())
    assert len(table_of(hub).steps) == steps
    assert (ann.news.kept is not None) == (people == 1)


@pytest.mark.parametrize("mended_by", ["a retry", "a move at another table"])
def test_guests_see_not_saved_until_saving_catches_up(hub, clock, mended_by):
    def fail(_, patience):
        raise StoreError("The disk is full.")

    def marked():
        return [guest.news.status.unsaved for guest in (ann, bo, cy)]

    ann, bo = seated(hub, 2)
    cy = Visitor(hub, "Cy")
    cy.opens(None, "normal")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Autosave, "sync", fail)
        ann.plays("draw")
        assert marked() == [True, True, False]
        cy.plays("draw")
        cy.says(say.Hold(True))  # so that no move of the bot's brings a save
        assert marked() == [True, True, True]
    if mended_by == "a retry":
        clock.advance(RETRY)
    else:
        cy.says(say.Undo())
    assert marked() == [False, False, False]
