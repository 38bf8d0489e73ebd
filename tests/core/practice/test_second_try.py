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


def test_play_is_not_taken_back_past_the_question():
    ann = Trying()
    steps = len(ann.table.steps)
    assert ann.table.can_undo
    assert not ann.news[-1].status.can_undo
    ann.link.undo()
    assert ann.news[-1].reason.kind == "nothing_to_undo"
    assert len(ann.table.steps) == steps
