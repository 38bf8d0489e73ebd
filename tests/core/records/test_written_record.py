import json

import pytest

from parlour.core.game.chance import Chance
from parlour.core.game.errors import IllegalMove, ParlourError, RecordError
from parlour.core.records import record
from parlour.tui.text.phrases import worded
from tests.records.make import go_on, played
from tests.support import legal, play, position, refused

both_games = pytest.mark.parametrize("name", ["hiji", "mahjong"])


def states(history):
    return [history.state(seat) for seat in (None, *range(len(history.header.players)))]


def edited(table, number=1, **changes):
    lines = [json.loads(line) for line in record.write(table).splitlines()]
    lines[number - 1] |= changes
    return "\n".join(map(json.dumps, lines)).encode()


@both_games
@pytest.mark.parametrize("moves", [0, 9, 10_000])
def test_a_record_reads_back_to_the_same_game_and_text(name, moves):
    table = played(name, moves, players=("Zoë", "bot", "bot:random"), seed=-(10**30))
    again = record.load(record.write(table).encode())
    assert (states(again), record.write(again)) == (states(table), record.write(table))


@both_games
def test_a_record_outlives_its_seed_and_the_shuffler(name, monkeypatch):
    table = go_on(position(name, None, left=3, seed=4), 30)
    assert name == "mahjong" or any(step.shuffles for step in table.steps[1:])
    assert states(record.load(edited(table, seed=5))) == states(table)
    monkeypatch.setattr(Chance, "shuffled", lambda self, items: list(items))
    assert states(record.load(edited(table))) == states(table)


def test_a_setup_that_names_nothing_is_no_position():
    table = position("hiji", None, pile="")
    assert states(record.load(edited(table))) == states(table)


@both_games
@pytest.mark.parametrize(
    ("number", "changes", "reason"),
    [
        (1, {"shuffles": ["R5"]}, "other pieces"),
        (1, {"rules": {"jokers": True}}, "no rule 'jokers'"),
        (1, {"rules": {"call_seconds": 99}}, "call_seconds"),
        (1, {"players": ["Ann", "bot:retired"]}, "no bot 'bot:retired'"),
        (3, {"move": "fold\x1b"}, "'fold"),
    ],
)
def test_a_record_that_the_rules_refuse_is_for_viewing_and_says_why(name, number, changes, reason):
    table = played(name, 6)
    data = edited(table, number, **changes)
    viewed = record.read(data)
    assert f"line {number} " in worded(viewed.objection)
    assert reason in worded(viewed.objection)
    assert all(str(step.move).isprintable() for step in viewed.steps)
    for seen, real in zip(states(viewed), states(table), strict=True):
        assert (seen["hands"], seen["legal"]) == (real["hands"], {})
    with refused(ParlourError, "not played on"):
        record.load(data)
    with refused(RecordError, "No move can be added"):
        record.read(data + b'\n{"seat": 0, "move": "pass"}')


def test_the_recorded_events_win_over_todays_rules():
    table = position("hiji", ["B1", "R2"], top="R3", pile="G9", moves=["0 draw"])
    drew = {"type": "drew", "seat": 0, "count": 2, "cards": ["G9", "W"], "reason": "turn"}
    state = record.read(edited(table, 2, events=[drew])).state()
    assert (state["sizes"], "other events" in worded(state["view_only"])) == ([3, 1], True)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"seat": 9}, "no such seat"),
        ({"events": [{"type": "turn", "seat": -1}]}, "do not fit together"),
        ({"events": [{"type": "owed", "count": 10**9}]}, "do not fit together"),
        ({"events": [{"type": "danced"}]}, "Bad events"),
    ],
)
def test_a_line_that_makes_no_game_is_refused(changes, reason):
    with refused(RecordError, reason) as caught:
        record.read(edited(played("hiji", 3), 3, **changes))
    assert caught.value.line == 3


@both_games
def test_undo_goes_back_to_the_persons_decision_and_is_recorded(name):
    table = played(name, 0)
    before = table.state()
    for count in 1, 2:
        go_on(table, 1)
        while 0 not in table.prompts:
            go_on(table, 1)
        table.undo()
        table = record.load(record.write(table).encode())
        assert (table.state(), table.steps[-1].undos) == (before | {"practice": True}, count)
    with refused(IllegalMove, "no move to take back"):
        table.undo()


def test_undo_takes_a_call_back_with_its_throw():
    table = position("hiji", ["R1 R2", "B4"], players=["Ann", "bot"], top="R3")
    before = legal(table)
    play(table, "0 play R1", "0 late")
    table.undo()
    assert (legal(table), table.state()["sizes"]) == (before, [2, 1])


def test_undo_is_not_for_two_people():
    with refused(IllegalMove, "one person"):
        played("hiji", 4, players=("Ann", "Bo")).undo()
