import pytest

from parlour.core.game.errors import IllegalMove
from parlour.core.play.runner import QUEUE_SECONDS, Runner
from tests.support import FakeClock, legal, position

LOOSE = "159m159p19s23467z"
READY = "234678m234p55z78s"
WANTS_A_PENG = "234678m28p155z78s"


class Running:
    """A started runner, with the time of each piece of news that it has told."""

    def __init__(self, table, think_seconds=1):
        self.table, self.clock, self.news = table, FakeClock(), []
        self.runner = Runner(
            table, self.clock, think_seconds, lambda: self.news.append(self.clock.now())
        )
        self.runner.start()

    @property
    def moves(self):
        return [f"{step.seat} {step.move}" for step in self.table.steps[1:]]

    def answer(self, text, at=None):
        """Move for the person in seat 0."""
        move = self.table.header.game.parse_move(text)
        self.runner.submit(0, self.table.prompts[0].id, move, at or self.clock.now())

    def show(self):
        self.runner.shown(0, self.table.prompts[0].id)


def hiji(hands=("G1 R1 R2", "G2 B7 B8", "G3 Y4 Y5"), think_seconds=1):
    table = position("hiji", hands, players=["Ann", "bot", "bot"], top="G6")
    running = Running(table, think_seconds)
    running.answer("play G1")
    return running


def calling():
    return hiji(["G1 R1", "G2 B7 B8", "G3 Y4 Y5"])


@pytest.mark.parametrize("think_seconds", [0.5, 2])
def test_each_bot_takes_its_time_and_a_person_is_waited_for(think_seconds):
    running = hiji(think_seconds=think_seconds)
    running.clock.advance(100)
    assert running.moves == ["0 play G1", "1 play G2", "2 play G3"]
    assert (running.news, running.clock.pending) == ([0, 0, think_seconds, 2 * think_seconds], 0)


@pytest.mark.parametrize("game", ["hiji", "mahjong"])
def test_at_an_instant_pace_bots_finish_a_game_in_no_time_but_never_inside_start(game):
    running = Running(position(game, None, players=["bot:random"] * 3), think_seconds=0)
    assert running.moves == []
    running.clock.advance(0)
    assert (running.table.over, running.clock.pending) == (True, 0)


def test_a_bot_calls_in_time_at_any_pace():
    running = hiji(["G1 R1 R2", "G2 B7", "G3 Y4 Y5"], think_seconds=20)
    running.clock.advance(100)
    assert running.moves[1:3] == ["1 play G2", "1 hiji"]


def test_a_refused_move_is_no_news():
    running = hiji()
    running.clock.advance(2)
    news = list(running.news)
    with pytest.raises(IllegalMove):
        running.answer("pass")
    assert running.news == news


def test_held_bots_wait_and_take_a_whole_beat_when_let_go():
    running = hiji()
    running.clock.advance(0.5)
    running.runner.hold(True)
    running.clock.advance(10)
    assert (len(running.moves), running.clock.pending) == (1, 0)
    running.runner.hold(False)
    running.runner.hold(False)
    running.clock.advance(1)
    assert (running.moves[1:], running.news[-1]) == (["1 play G2"], 11.5)


def test_the_call_clock_runs_only_once_the_call_is_shown():
    running = calling()
    running.clock.advance(60)
    running.show()
    running.clock.advance(3)
    assert running.moves == ["0 play G1"]
    running.clock.advance(QUEUE_SECONDS)
    assert running.moves == ["0 play G1", "0 late"]
    assert running.news[-1] == pytest.approx(63 + QUEUE_SECONDS)


@pytest.mark.parametrize(("pressed", "move"), [(2.99, "0 hiji"), (3.01, "0 late")])
def test_a_key_handled_in_the_grace_is_judged_by_when_it_was_pressed(pressed, move):
    running = calling()
    running.show()
    running.clock.advance(3 + QUEUE_SECONDS / 2)
    running.answer("hiji", at=pressed)
    running.clock.advance(100)
    assert running.moves == ["0 play G1", move, "1 play G2", "2 play G3"]


def test_holding_the_bots_does_not_stop_the_call_clock():
    running = calling()
    running.show()
    running.runner.hold(True)
    running.clock.advance(100)
    assert running.moves == ["0 play G1", "0 late"]


@pytest.mark.parametrize(("hand", "unseen"), [(LOOSE, []), (READY, ["2 pass"])])
def test_the_pace_after_a_discard_does_not_tell_whether_a_bot_could_claim(hand, unseen):
    players = ["Ann", "bot", "bot"]
    running = Running(position("mahjong", [LOOSE, LOOSE, hand], players=players, wall="5z 1z"))
    running.answer("discard 5z")
    assert (running.moves[1:], list(legal(running.table))) == (unseen, [1])
    running.clock.advance(1)
    assert running.news == [0, 0, 1]


def test_a_bot_takes_a_beat_over_a_claim_that_it_makes():
    running = Running(position("mahjong", [LOOSE, WANTS_A_PENG], players=["Ann", "bot"], wall="5z"))
    running.answer("discard 5z")
    assert running.moves[1:] == []
    running.clock.advance(1)
    assert running.moves[1:] == ["1 peng 5z"]


def test_a_bot_asked_along_with_a_person_has_answered_before_the_person_does():
    hands = ["234678m234p789s5z", LOOSE, WANTS_A_PENG]
    setup = {"wall": "7z 5z", "moves": ["0 discard 7z", "1 discard 5z"]}
    running = Running(position("mahjong", hands, players=["Ann", "Bo", "bot"], **setup))
    assert (legal(running.table), running.clock.pending) == ({0: {"hu", "pass"}}, 0)
    running.answer("pass")
    assert running.table.state()["melds"][2] == ["[555z]"]


def test_a_bot_does_not_answer_a_claim_that_another_has_just_settled():
    hands, players = [LOOSE, "234678m234p789s5z", WANTS_A_PENG], ["Ann", "bot", "bot"]
    running = Running(position("mahjong", hands, players=players, wall="5z"))
    running.answer("discard 5z")
    running.clock.advance(100)
    assert running.moves[1:] == ["1 hu"]
