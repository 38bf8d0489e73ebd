from parlour.core.practice.second_try import SecondTry, SecondTryLink
from tests.support import FakeClock, position


class Trying:
    """Ann has thrown twice, and tries her third turn again."""

    def __init__(self):
        hands = ["R5 R8 R9 G2 G7", "R1 R2 Y4 Y5 Y6"]
        moves = ["0 play R5", "1 play R1", "0 play R8", "1 play R2"]
        self.table = position("hiji", hands, top="R3", players=["Ann", "bot"], moves=moves)
        self.game, self.clock, self.news = self.table.header.game, FakeClock(), []
        mistake = self.game.coach.advise(self.table.board(0), self.table.prompts[0].moves)[-1]
        self.link = SecondTryLink(self.table, mistake, 0, self.clock, think_seconds=1)
        self.link.open(self.news.append)

    def play(self, move):
        self.link.submit(0, self.table.prompts[0].id, self.game.parse_move(move), 0)

    @property
    def said(self):
        guidance = self.news[-1].status.guidance
        return guidance and guidance.kind


def test_a_try_that_is_taken_back_can_be_made_again():
    ann = Trying()
    ann.play("play R9")
    assert ann.said in (SecondTry.GOOD_TRY, SecondTry.COACH_HAS_BETTER)
    ann.link.undo()
    assert ann.said == SecondTry.FIND_BETTER


def test_the_coach_is_silent_once_play_is_taken_back_past_the_mistake():
    ann = Trying()
    ann.link.undo()
    assert ann.said is None
    ann.play("play R9")
    ann.clock.advance(1)
    ann.play("play R8")  # a card that she no longer held at the mistake
    assert (len(ann.table.steps), ann.said) == (6, None)
