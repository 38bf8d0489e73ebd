"""Whether a press was meant."""

import pytest

from parlour.tui.widgets.stroke import Question, Stake, Stroke

CLICK = "click on "


def last_of(*script):
    """Keys and clicks from ten seconds on, with the seconds between them."""
    stroke, now = Stroke(), 10
    for step in script:
        if isinstance(step, str):
            stroke = stroke.then(step.removeprefix(CLICK), now, step.startswith(CLICK))
        else:
            now += step
    return stroke


def painted(at):
    question = Question()
    question.painted_at = at
    return question


@pytest.mark.parametrize(
    ("script", "meant"),
    [
        (["enter"], "MOVE ONWARD SECRET"),
        (["enter", 0.03, "enter"], ""),
        (["enter", 0.2, "enter"], "MOVE"),
        (["enter", 0.8, "enter"], "MOVE ONWARD"),
        (["enter", 1, "enter"], "MOVE ONWARD SECRET"),
        (["enter", 0.5, "enter", 0.5, "enter"], "MOVE ONWARD"),
        (["space", 0.05, "enter"], "MOVE ONWARD"),
        ([CLICK + "d", 0.05, CLICK + "enter"], "MOVE"),
        ([CLICK + "d", 0.5, CLICK + "enter"], "MOVE ONWARD"),
    ],
    ids=str,
)
def test_the_more_is_at_stake_the_more_is_taken_for_a_slip(script, meant):
    assert [stake.name for stake in Stake if last_of(*script).is_meant(stake)] == meant.split()


@pytest.mark.parametrize("stake", Stake)
def test_a_press_answers_only_a_question_that_was_painted(stake):
    question = painted(9.99)
    assert last_of("enter").is_meant(stake, question)
    assert not last_of("enter").is_meant(stake, painted(10.01))
    question.ask_next()
    assert not last_of("enter").is_meant(stake, question)


def test_a_doubled_enter_that_deals_does_not_make_the_first_move():
    question = painted(10.05)
    question.dealt_at = 10.05
    assert not last_of("enter", 0.2, "enter").is_meant(Stake.MOVE, question)
    assert last_of("enter", 0.2, "enter", 0.2, "enter").is_meant(Stake.MOVE, question)


@pytest.mark.parametrize(
    ("script", "plays"),
    [
        (["enter", 0.5, "enter"], False),
        ([CLICK + "enter", 0.5, CLICK + "d"], False),
        (["enter", 0.8, "enter"], True),
        (["enter", 0.3, "d"], True),
        ([CLICK + "enter", 0.3, "enter"], True),
        (["enter", 0.3, "right", 0.2, "enter"], True),
    ],
    ids=str,
)
def test_the_press_that_lifts_the_curtain_does_not_play_too(script, plays):
    question = painted(10.2)
    question.lifted_by = last_of(script[0])
    assert last_of(*script).is_meant(Stake.MOVE, question) == plays
