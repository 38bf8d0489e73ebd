"""A session is played with no screen at all."""

from parlour.core.game.errors import IllegalMove
from parlour.core.play.link import Refused
from parlour.core.play.local_link import LocalLink
from parlour.core.play.session import Advised, Asked, Changed, HandEnded, PlayResumed, Session
from parlour.tui.text.phrases import worded
from tests.support import FakeClock, position, refused


class Keyboard:
    def __init__(self, table):
        self.table, self.clock = table, FakeClock()
        self.session = Session(LocalLink(table, self.clock, think_seconds=1), self.clock)
        self.session.open(lambda: None)
        self.opening = self.read()

    def read(self):
        return list(self.session.events())

    def play(self, move):
        self.session.submit(self.table.header.game.parse_move(move), self.clock.now())
        return self.read()

    def wait(self, seconds):
        self.clock.advance(seconds)
        return self.read()


def kinds(events):
    return [type(event) for event in events]


def hiji(players=("Ann", "bot"), hands=("R5 R8 G2", "R1 R2 Y4"), **rest):
    return Keyboard(position("hiji", hands, top="R3", players=players, **rest))


def test_a_move_is_followed_by_the_board_and_then_the_next_question():
    ann = hiji()
    assert kinds(ann.opening) == [PlayResumed, Changed, Asked]
    changed, asked = ann.play("play R5")
    assert (len(changed.steps), asked) == (1, Asked(None))
    assert ann.wait(1)[-1] == Asked(ann.table.prompts[0])


def test_a_move_that_is_illegal_or_out_of_turn_is_refused():
    ann = hiji()
    (refusal,) = ann.play("play G2")
    assert isinstance(refusal, Refused)
    assert "does not fit" in worded(refusal.reason)
    ann.play("play R5")
    with refused(IllegalMove, "Wait for your turn"):
        ann.play("play R8")


def test_no_hand_is_in_view_until_the_curtain_is_lifted():
    keyboard = hiji(["Ann", "Bo"])
    session = keyboard.session
    for seat, move in (0, "play R5"), (1, "play R1"):
        assert (session.viewer, session.awaited, session.prompt) == (None, seat, None)
        assert session.viewpoint.board.hands == [None, None]
        session.lift_curtain()
        keyboard.read()
        assert [hand is not None for hand in session.viewpoint.board.hands] == [not seat, seat]
        keyboard.play(move)


def test_the_bots_wait_while_the_table_is_out_of_sight():
    ann = hiji()
    ann.play("play R5")
    ann.session.set_in_sight(False)
    assert ann.wait(60) == []
    ann.session.set_in_sight(True)
    assert Changed in kinds(ann.wait(1))


def test_the_clock_of_a_call_runs_only_once_its_prompt_is_shown():
    ann = hiji(hands=["R5 R8", "Y1 Y2 Y4"])
    assert ann.play("play R5")[-1].prompt.seconds == 3
    assert ann.wait(60) == []
    ann.session.prompt_shown()
    ann.wait(3.5)
    assert len(ann.session.viewpoint.board.hand) == 3


def test_a_match_waits_between_hands():
    ann = hiji(hands=["R5", "Y1 Y2 Y4"], rules={"target": 500})
    assert ann.play("play R5")[0] == HandEnded(just_now=True)
    assert (ann.wait(60), ann.session.between_hands) == ([], True)
    ann.session.next_hand()
    assert kinds(ann.read())[:2] == [PlayResumed, Changed]
    assert (ann.session.viewpoint.board.deals, ann.session.between_hands) == (2, False)


def test_a_tip_points_at_its_move_but_not_among_people():
    ann = hiji(hands=["R5 G2 G7", "Y1 Y2 Y4"])
    advice = ann.session.tip()
    assert ann.read() == [Advised(advice.move)]
    with refused(IllegalMove, "need the rule"):
        hiji(["Ann", "Bo"]).session.tip()


def test_no_calls_declines_the_open_claim_and_those_that_follow():
    hands = ["147m147p147s1155z", "258m258p258s1235z"]
    moves = ["0 discard 9m", "1 discard 5z"]
    table = position("mahjong", hands, players=["Ann", "bot"], wall="9m 9p 9s 9m", moves=moves)
    ann = Keyboard(table)
    assert list(map(str, ann.session.prompt.moves)) == ["peng 5z", "pass"]
    ann.session.switch_calls(0)
    ann.read()
    ann.play("discard 9s")
    table.play(1, table.header.game.parse_move("discard 1z"))
    ann.session.link.publish()
    ann.read()
    assert [str(step.move) for step in table.steps[3:]] == [
        "pass",
        "discard 9s",
        "discard 1z",
        "pass",
    ]
