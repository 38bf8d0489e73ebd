"""Going back gives what folding from the deal gives, for work that a game's length leaves alone."""

import json
from contextlib import closing
from functools import cache

import msgspec
import pytest

from parlour.core.game.chance import Chance
from parlour.core.hiji.board import Board
from parlour.core.hub import messages as say
from parlour.core.hub.guests import Guest
from parlour.core.hub.hub import Hub
from parlour.core.hub.remote_link import RemoteLink
from parlour.core.play.history import History
from parlour.core.play.local_link import LocalLink
from parlour.core.play.session import Session
from parlour.core.play.snapshots import SPACING
from parlour.core.play.viewpoint import Viewpoint
from parlour.core.practice.review import Review
from parlour.core.practice.timeline import Timeline
from parlour.core.records import record
from parlour.core.store.store import Store
from tests.support import FakeClock

MATCHES = {"hiji": {"target": 500}, "mahjong": {"rounds": 1}}
FOLD = 5 * SPACING  # more events than lie between two snapshots


def dealt(game, rules):
    players = ["Ann", "bot:easy", "bot:easy"]
    header = {"format": 1, "game": game, "players": players, "seed": 2, "rules": rules}
    return record.load(json.dumps(header).encode())


def play(table, moves):
    for _ in range(moves):
        if not table.over:
            seat = next(iter(table.prompts))
            table.play(seat, table.bot_move(seat))
    return table


def stall(table, moves):
    """Nobody goes out, so that it is all one round."""
    for _ in range(moves):
        ((seat, prompt),) = table.prompts.items()
        few = table.whole_board.sizes[seat] < 8
        idle = [move for move in prompt.moves if str(move) in ("draw", "pass")]
        table.play(seat, idle[0] if few else table.bot_move(seat))
    assert table.whole_board.deals == 1
    return table


@cache
def finished(game):
    return play(dealt(game, MATCHES[game]), 100_000)


def folded(header, viewer, steps):
    view = Viewpoint(header.board(viewer), header.players, own_seats=())
    for seen in steps:
        view.add(seen)
    return view


def showing(view):
    return vars(view.board), view.entries[: view.log_length], view.viewer, view.nearest_seat


def opened(link, clock):
    """A session that reads its events as soon as it has any."""
    session = Session(link, clock)
    session.open(lambda: list(session.events()))
    return session


@pytest.fixture
def work(monkeypatch):
    """Does something, and gives the number of events that any board of HIJI took for it."""
    applied, apply = [], Board.apply

    def counting(board, event):
        applied.append(event)
        apply(board, event)

    def measure(action, *arguments):
        applied.clear()
        action(*arguments)
        return len(applied)

    monkeypatch.setattr(Board, "apply", counting)
    return measure


# The time line


@pytest.mark.parametrize("game", MATCHES)
def test_any_stop_from_any_seat_is_as_if_folded_from_the_deal(game):
    table, chance = finished(game), Chance("seek")
    timeline = Timeline(table)
    edges = [timeline.last, 0, 2 * SPACING, 2 * SPACING - 1, 2 * SPACING - 2, 3 * SPACING - 1]
    for stop in [*edges, *(chance.below(timeline.last) for _ in range(10))]:
        seat = chance.below(3)
        timeline.look_from(seat)
        timeline.seek(stop)
        steps = [stop.seen for stop in timeline.stops[: stop + 1]]
        assert timeline.at == stop
        assert showing(timeline.viewpoint) == showing(folded(table.header, seat, steps))


@pytest.mark.parametrize("go_on", [play, stall])
def test_a_step_a_jump_and_a_change_of_seat_fold_only_a_few_steps(go_on, work):
    table = go_on(dealt("hiji", {"target": 5000}), 1000)
    timeline = Timeline(table)
    last = timeline.last
    for stop in last, *range(last - 1, last - 2 * SPACING, -1), 0, last // 2, last - 10:
        assert work(timeline.seek, stop) < FOLD
    assert work(timeline.look_from, 1) == 0
    assert 0 < work(timeline.seek, timeline.at + 1) < 10


def test_the_coach_marks_each_stop_before_a_decision_and_works_once_for_a_seat(work):
    table = finished("hiji")
    timeline = Timeline(table)
    review = timeline.review
    assert not timeline.mistake_stops(timeline.last)
    list(review.work)
    faced = {}
    for stop in range(timeline.last + 1):
        timeline.seek(stop)
        if timeline.decision:
            faced[stop] = timeline.decision
    places = [stop.place for stop in timeline.stops]
    assert faced == {places.index(decision.step) - 1: decision for decision in review.decisions}
    assert (
        timeline.mistake_stops(timeline.last)
        == [stop for stop in faced if faced[stop] in review.mistakes]
        != []
    )
    timeline.look_from(1)
    assert not timeline.mistake_stops(timeline.last)
    timeline.look_from(0)
    assert work(list, timeline.review.work) == 0


def test_a_review_folds_each_event_for_the_rules_and_for_the_seat_and_no_more(work):
    table = finished("hiji")
    events = sum(len(step.events) for step in table.steps)
    assert events <= work(list, Review(table, 0).work) <= 2 * events


# Undo


@pytest.mark.parametrize("game", MATCHES)
def test_a_table_that_is_taken_back_goes_on_as_one_read_from_its_record(game):
    table, chance = dealt(game, MATCHES[game]), Chance("undo")
    for _ in range(8):
        play(table, 20 + chance.below(60))
        for _ in range(1 + chance.below(12)):
            if table.can_undo:
                table.undo()
        read = record.load(record.write(table).encode())
        for seat in None, 0, 1, 2:
            assert table.state(seat) == read.state(seat)
            assert vars(table.board(seat)) == vars(History(read.header, read.steps).board(seat))
        assert play(table, 30).steps == play(read, 30).steps


def at_home(table, clock):
    link = LocalLink(table, clock, think_seconds=1)
    session = opened(link, clock)
    return link, session


@pytest.fixture(params=["at home", "at the hub"])
def seat_at(request):
    """Seats Ann at a game. Gives its table, her link and her session."""
    clock = FakeClock()

    def locally(table):
        return table, *at_home(table, clock)

    def remotely(table):
        heard, links = [], []

        def hear(message):
            message = msgspec.json.decode(message.line(), type=say.FromHub)
            if not links:
                heard.append(message)
            elif isinstance(message, say.Progress):
                links[0].progress(message)

        hub, ann = Hub(store, clock), Guest("Ann", None, hear, lambda: None)
        hub.arrive(ann)
        rules = msgspec.to_builtins(table.header.options)
        plan = say.Plan(table.header.game.name, [None, "easy", "easy"], rules, "normal")
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("parlour.core.hub.seating.new_game", lambda *_: table.header)
            patch.setattr("parlour.core.hub.party.Table", lambda header: table)
            hub.hear(ann, say.Open(plan))
        (seated,) = (message for message in heard if isinstance(message, say.Seated))
        links.append(link := RemoteLink(seated, lambda message: hub.hear(ann, message)))
        session = opened(link, clock)
        for message in heard:
            if isinstance(message, say.Progress):
                link.progress(message)
        return table, link, session

    with closing(Store(clock=clock)) as store:
        yield locally if request.param == "at home" else remotely


@pytest.mark.parametrize("game", MATCHES)
def test_each_undo_leaves_the_viewpoint_as_if_told_from_the_deal(game, seat_at):
    table = dealt(game, MATCHES[game])
    while not any(table.whole_board.scores):
        play(table, 10)
    table, link, session = seat_at(play(table, 10))
    while table.can_undo:
        link.undo()
        assert showing(session.viewpoint) == showing(folded(table.header, 0, table.told(0, 0)))
    assert table.whole_board.scores == [0, 0, 0]


def test_an_undo_at_the_end_of_a_hand_drops_the_deal_that_was_waiting():
    table = play(dealt("hiji", MATCHES["hiji"]), 5)
    link, session = at_home(table, clock := FakeClock())
    while not session.between_hands:
        if prompt := session.prompt:
            link.submit(0, prompt.id, table.bot_move(0), clock.now())
        clock.advance(1)
    link.undo()
    assert not session.between_hands
    assert showing(session.viewpoint) == showing(folded(table.header, 0, table.told(0, 0)))


@pytest.mark.parametrize("go_on", [play, stall])
def test_an_undo_folds_only_a_few_steps(go_on, seat_at, work):
    table, link, _ = seat_at(go_on(dealt("hiji", {"target": 5000}), 1000))

    def undo_and_look():
        link.undo()
        for seat in range(3):
            table.board(seat)

    undo_and_look()
    for _ in range(SPACING):
        # The rules, the viewpoint, and a board for each seat and for an onlooker.
        assert 0 < work(undo_and_look) < 6 * FOLD
