"""Every MahJong lesson is played to its end, and every figure in its words is checked."""

import re

import pytest

from parlour.core.game.errors import IllegalMove
from parlour.core.games import GAMES
from parlour.core.mahjong.analysis.efficiency import discards
from parlour.core.mahjong.options import RULESETS
from parlour.core.mahjong.rulesets.query import parse_win
from parlour.core.mahjong.settlement import score_now
from parlour.core.practice.lesson import LessonTable
from parlour.tui.text.mahjong.lessons import basics, hongkong, mcr
from parlour.tui.text.mahjong.lessons.first_hand import LESSON
from parlour.tui.text.phrases import worded

LESSONS = [LESSON, *basics.LESSONS, *mcr.LESSONS, *hongkong.LESSONS]
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)

# What a lesson says of a hand that it does not end with, and the hands that it means.
OTHER_HANDS = {
    "at most 7 fan on a discard": [f"234567m88p67s [234p] +{tile}" for tile in ("5s", "8s")],
    "but 2 fan on a discard": [f"123666m456p67s22z +{tile}" for tile in ("5s", "8s")],
    "with only 2 faan on a discard": [f"234m678p1167s [234p] +{tile}" for tile in ("5s", "8s")],
}
# Its sums, and the patterns that it adds up.
SUMS = {
    "Those three make 6 fan": ["All Chows", "Concealed Hand", "All Simples"],
    "All Chows (2), which makes 8 fan": ["Mixed Shifted Chows", "All Chows"],
    "Dragon Pung (2), which makes 8 fan": ["Half Flush", "Dragon Pung"],
    "and makes 8 fan": ["All Types", "Dragon Pung"],
    "for 2 faan in one set": ["Seat Wind", "Prevalent Wind"],
    "That makes 3 faan: say Yes": ["Seat Wind", "Prevalent Wind", "Dragon Pung"],
}
ONLY_MENTIONED = {"Pure Straight", "Full Flush"}
TOTAL = r"(\d+) faa?n"


def played(lesson):
    """Each of the learner's steps, with the table as it then stands."""
    table = LessonTable(GAMES["mahjong"], lesson.script)
    for step in lesson.steps:
        assert list(table.prompts) == [step.seat]
        if step.seat == 0:
            yield step, table
        table.play(step.seat, table.scripted)
    assert table.whole_board.winner == 0


def final_score(lesson):
    return [score_now(table.whole_board, 0) for _, table in played(lesson)][-1]


@every_lesson
def test_every_other_move_on_offer_is_refused_with_the_steps_own_reason(lesson):
    for step, table in played(lesson):
        assert 0 < len(str(step.why)) <= 76
        prompt = table.prompts[0]
        for move in set(prompt.moves) - {table.scripted}:
            with pytest.raises(IllegalMove) as caught:
                table.submit(0, prompt.id, move, 0)
            assert worded(caught.value) == str(step.why)


@every_lesson
def test_a_lesson_is_played_by_its_rule_sets_usual_rules(lesson):
    assert lesson.options.make_ruleset() == RULESETS[lesson.options.ruleset]()


@every_lesson
def test_every_pattern_that_is_named_has_its_worth_and_is_earned(lesson):
    table = lesson.options.make_ruleset().fan
    earned = {fan.name for fan in final_score(lesson).fan}
    for words in (str(step.words) for step in lesson.steps if step.words):
        for figure in re.finditer(r" \((\d+)\)", words):
            name = max(filter(words[: figure.start()].endswith, table), key=len)
            assert table[name].points == int(figure[1])
            assert name in earned | ONLY_MENTIONED


@every_lesson
def test_every_total_that_is_named_is_the_scorers(lesson):
    ruleset = lesson.options.make_ruleset()
    earned = {fan.name: fan.points for fan in final_score(lesson).fan}
    reasons = [lesson.farewell, *(step.why for step in lesson.steps if step.why)]
    assert not re.search(TOTAL, " ".join(map(str, reasons)))
    for step, table in played(lesson):
        words = f"{lesson.summary} {step.words}".replace(f"needs {ruleset.minimum} fa", "")
        for claim in filter(words.__contains__, [*OTHER_HANDS, *SUMS]):
            if claim in SUMS:
                total = sum(earned[name] for name in SUMS[claim])
            else:
                wins = (parse_win(hand, ruleset) for hand in OTHER_HANDS[claim])
                total = max(ruleset.score(win).total for win in wins)
            assert total == int(re.search(TOTAL, claim)[1])
            words = words.replace(claim, "")
        # Any other total is that of the hand as it stands.
        for total in re.findall(TOTAL, words):
            assert int(total) == ruleset.toward_minimum(score_now(table.whole_board, 0))


@every_lesson
def test_a_hand_that_is_called_ready_is_so(lesson):
    said = r"you are ready|hand ready|are you ready"
    for step, table in played(lesson):
        if step.move.startswith("discard") and re.search(said, f"{step.words} {step.why}"):
            board = table.whole_board
            left = discards(board.hands[0], board.melds[0])
            ready = [tile for tile in left if left[tile].shanten == 0]
            assert table.scripted.tile in ready
            assert len(ready) == 1 or not str(step.why).startswith("Only without")
