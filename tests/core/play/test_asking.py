"""People at one keyboard are asked for the strongest claim first, and told of one that loses."""

from itertools import product

import pytest

from parlour.core.mahjong.moves import Pass
from parlour.core.records import record
from parlour.tui.paint.text import unstyled
from parlour.tui.text.log import read_back
from parlour.tui.text.mahjong.log import narrate
from tests.core.play.test_session import Keyboard
from tests.support import legal, position

# Each can claim the 6 of bamboos as its name says.
LOOSE = "159m159p19s23467z"
CHI = "159m19p45s223467z"
PENG = "28m28p66s1234577z"
HU = "234678m678p11z78s"
HU_OR_CHI = "234678m234p55z78s"


def offered(*hands, **rest):
    """Ann has discarded the 6 of bamboos."""
    return position("mahjong", [LOOSE, *hands], wall="6s", moves=["0 discard 6s"], **rest)


def asked(keyboard):
    """Lift the curtain, and give who is asked and what they are offered."""
    session = keyboard.session
    if session.awaited is not None:
        session.lift_curtain()
        keyboard.read()
    return session.viewer, [str(move) for move in session.prompt.moves]


def log(keyboard, viewer):
    view = keyboard.session._viewpoints[viewer]
    return " ".join(unstyled(told.sentence) for _, told in read_back(view, narrate))


def moves(table):
    return [f"{step.seat} {step.move}" for step in table.steps[2:]]


@pytest.mark.parametrize("rules", [{}, {"open_hands": True}])
def test_each_claim_is_asked_for_only_when_the_stronger_are_declined(rules):
    keyboard = Keyboard(offered(CHI, PENG, HU, rules=rules))
    assert list(legal(keyboard.table)) == [1, 2, 3]
    for seat, claim in (3, "hu"), (2, "peng 6s"), (1, "chi 456s"):
        assert asked(keyboard) == (seat, [claim, "pass"])
        keyboard.play("pass")
    assert moves(keyboard.table) == ["3 pass", "2 pass", "1 pass"]


def test_the_person_who_looked_last_does_not_jump_the_order():
    hands = [CHI, PENG, LOOSE]
    table = position("mahjong", hands, players=["Ann", "Bo", "bot"], wall="9p 9p 6s")
    table.play(0, table.header.game.parse_move("discard 9p"))
    keyboard = Keyboard(table)
    assert asked(keyboard)[0] == 1
    keyboard.session.viewer = 0
    for seat, move in (1, "discard 9p"), (2, "discard 6s"):
        table.play(seat, table.header.game.parse_move(move))
    keyboard.session.link.publish()
    keyboard.read()
    assert (keyboard.session.prompt, keyboard.session.awaited) == (None, 1)


def test_a_strong_and_a_weak_claim_are_asked_for_on_either_side_of_anothers():
    keyboard = Keyboard(offered(HU_OR_CHI, PENG))
    assert asked(keyboard) == (1, ["hu", "pass"])
    keyboard.play("pass")
    assert legal(keyboard.table)[1] == {"hu", "chi 678s", "pass"}
    assert asked(keyboard) == (2, ["peng 6s", "pass"])
    keyboard.play("pass")
    assert asked(keyboard) == (1, ["chi 678s", "pass"])
    keyboard.play("chi 678s")
    assert moves(keyboard.table) == ["2 pass", "1 chi 678s"]


def test_the_weak_claim_is_not_asked_for_once_it_is_beaten():
    keyboard = Keyboard(offered(HU_OR_CHI, PENG))
    for answer in "pass", "peng 6s":
        asked(keyboard)
        keyboard.play(answer)
    assert moves(keyboard.table) == ["2 peng 6s", "1 pass"]
    assert asked(keyboard)[0] == 2


def test_a_refused_claim_costs_nobody_their_turn_to_be_asked():
    keyboard = Keyboard(offered(HU_OR_CHI, PENG))
    asked(keyboard)
    keyboard.play("pass")
    asked(keyboard)
    for answer in "gang 6s", "pass":
        keyboard.play(answer)
    assert asked(keyboard) == (1, ["chi 678s", "pass"])


def test_no_calls_declines_the_weak_claim_with_the_strong():
    keyboard = Keyboard(offered(HU_OR_CHI, PENG))
    asked(keyboard)
    keyboard.session.switch_calls(1)
    keyboard.play("pass")
    assert moves(keyboard.table) == ["1 pass"]


def test_of_two_hu_the_one_that_would_win_is_asked_first():
    thrown = ["0 discard 9p", "1 discard 6s"]
    keyboard = Keyboard(position("mahjong", [HU, LOOSE, HU_OR_CHI], wall="9p 6s", moves=thrown))
    assert asked(keyboard) == (2, ["hu", "pass"])
    keyboard.play("hu")
    assert "Ann: your Hu loses to Cy, who would play sooner." in log(keyboard, 0)


def test_a_gang_is_offered_to_its_robbers_in_the_order_of_play():
    hands = ["159m159p2346z [666s]", HU_OR_CHI, HU]
    keyboard = Keyboard(position("mahjong", hands, wall="6s", moves=["0 gang 6s"]))
    assert asked(keyboard) == (1, ["hu", "pass"])
    keyboard.play("pass")
    assert asked(keyboard) == (2, ["hu", "pass"])
    keyboard.play("hu")
    assert keyboard.table.whole_board.winner == 2
    assert "loses" not in log(keyboard, 1)


@pytest.mark.parametrize("takes", list(product([False, True], repeat=4)))
def test_a_claim_that_is_asked_for_and_made_is_never_overruled(takes):
    keyboard = Keyboard(offered(HU_OR_CHI, PENG, HU))
    for take in takes:
        seat, (claim, *_) = asked(keyboard)
        keyboard.play(claim if take else "pass")
        if take:
            assert keyboard.table.steps[-1].events[0].seat == seat
            break
    assert keyboard.table.whole_board.offer is None


def test_a_resumed_game_asks_in_the_same_order():
    keyboard = Keyboard(offered(CHI, PENG, HU))
    asked(keyboard)
    keyboard.play("pass")
    assert asked(Keyboard(record.load(record.write(keyboard.table).encode())))[0] == 2


def test_a_claim_sealed_in_a_save_is_told_to_its_maker_alone_when_it_loses():
    table = offered(CHI, PENG)
    table.play(1, table.header.game.parse_move("chi 456s"))
    keyboard = Keyboard(record.load(record.write(table).encode()))
    asked(keyboard)
    keyboard.play("peng 6s")
    assert "Bo: your Chi loses to Cy's Peng, a stronger claim." in log(keyboard, 1)
    for other in 0, 2, None:
        assert "Chi" not in log(keyboard, other)
    assert "lost" not in record.write(keyboard.table)


def test_what_the_others_are_told_is_the_same_whether_or_not_a_claim_lost():
    tables = [offered(CHI, PENG), offered(CHI, PENG)]
    for table, answer in zip(tables, ["chi 456s", "pass"], strict=True):
        for seat, move in (1, answer), (2, "peng 6s"):
            table.play(seat, table.header.game.parse_move(move))
    claimed, passed = tables
    assert [v for v in (0, 1, 2, None) if claimed.told(v, 0) != passed.told(v, 0)] == [1]


def test_a_claim_that_loses_to_a_bot_is_told_and_can_be_taken_back():
    table = offered(HU_OR_CHI, PENG, players=["bot", "Ann", "bot"])
    table.play(2, table.header.game.parse_move("peng 6s"))
    ann = Keyboard(table)
    assert asked(ann) == (1, ["hu", "chi 678s", "pass"])
    ann.play("chi 678s")
    assert "Your Chi loses to Kofi's Peng, a stronger claim." in log(ann, 1)
    ann.session.link.undo()
    ann.read()
    assert asked(ann) == (1, ["hu", "chi 678s", "pass"])
    ann.session.submit(Pass(), 0)
    ann.read()
    assert "loses" not in log(ann, 1)


def test_a_lost_hu_is_told_with_the_hand_that_it_ends_and_not_with_the_next_deal():
    table = offered(HU_OR_CHI, HU, rules={"rounds": 1})
    for seat in 2, 1:
        table.play(seat, table.header.game.parse_move("hu"))
    ending, deal = table.told(2, len(table.steps) - 1)
    assert (str(ending.lost), deal.lost) == ("hu", None)
