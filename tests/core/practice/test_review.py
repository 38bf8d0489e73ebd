import pytest

from parlour.core.mahjong.coach.advice import LEAST_MISTAKE
from parlour.core.practice.review import Review
from tests.support import position

READY = "123789m456p55z78s"
OTHER = "28m28p238s123457z"
# Ann gives up a Mixed Straight, lets a win go by, and then takes one.
MOVES = ["0 discard 8s", "1 discard 9p", "0 discard 6s", "1 discard 9p", "0 hu"]


def game(moves=MOVES, other=OTHER, rest="", players=("Ann", "bot")):
    wall = f"5s 9p 6s 9p 6s {rest}"
    return position("mahjong", [READY, other], players=players, wall=wall, moves=moves)


def reviewed(table, seat=0):
    review = Review(table, seat)
    list(review.work)
    return review


def test_each_decision_counts_towards_the_accuracy_and_the_worst_comes_first():
    review = reviewed(game())
    losses = {item.step: item.made.loss for item in review.decisions}
    assert list(losses) == [1, 3, 5]
    assert 0 == losses[5] < losses[1] < losses[3] < 10
    assert review.accuracy == pytest.approx(1 / 3)  # each mistake counts for nothing
    assert [str(item.best.move) for item in review.mistakes] == ["hu", "discard 5s"]


def test_a_loss_that_is_no_mistake_counts_in_part():
    review = reviewed(game())
    decision = review.decisions[-1]
    slip = decision._replace(made=decision.made._replace(loss=LEAST_MISTAKE / 4))
    assert review.accuracy_of([slip]) == pytest.approx(0.75)


def test_what_the_seat_could_not_see_does_not_change_the_judgement():
    holds_the_waits = game(other="28m28p99991s1234z", rest="6s 6s")
    assert reviewed(holds_the_waits).decisions == reviewed(game()).decisions


def test_a_forced_move_and_the_call_are_no_decisions():
    moves = ["0 draw", "1 play R3", "0 play G3", "0 hiji"]
    table = position("hiji", ["G3", "R3 B7 B8"], top="R5", pile="Y1", moves=moves)
    assert [item.step for item in reviewed(table).decisions] == [3]
