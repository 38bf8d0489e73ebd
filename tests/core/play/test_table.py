import pytest

from parlour.core.game.errors import IllegalMove
from parlour.core.hiji.moves import Call, Draw, Late, Play
from parlour.core.mahjong.moves import Hu, Pass
from tests.support import play, position, refused

CLAIMERS = ["159m159p19s23467z", "159m19p4578s2467z", "234678m234p55z78s"]


def calling(**rules):
    """A table at which seat 0 must call HIJI, and the id of that prompt."""
    table = position("hiji", ["G1 R2", "B4 B5"], top="G6", moves=["0 play G1"], rules=rules)
    return table, table.prompts[0].id


def test_a_doubled_answer_does_not_land_on_the_next_question():
    table = position("hiji", ["Gskip Gskip R1 R2", "B4"], top="G6")
    prompt = table.prompts[0].id
    table.submit(0, prompt, Play(("Gskip",)), 0)
    assert Play(("Gskip",)) in table.prompts[0].moves
    with refused(IllegalMove, "Too late"):
        table.submit(0, prompt, Play(("Gskip",)), 0)
    assert table.state()["sizes"] == [3, 1]


def test_a_stale_answer_is_refused_even_when_the_same_moves_are_offered_again():
    table = position("hiji", ["R1", "B4"], top="G6", pile="Y1 Y2")
    old = table.prompts[0]
    play(table, "0 draw", "1 draw")
    assert table.prompts[0].moves == old.moves
    with refused(IllegalMove, "Too late"):
        table.submit(0, old.id, Draw(), 0)


def test_a_refused_answer_leaves_the_prompt_and_its_clock_running():
    table, prompt = calling()
    table.start_clock(0, prompt, 10)
    with pytest.raises(IllegalMove):
        table.submit(0, prompt, Draw(), 11)
    assert (table.prompts[0].id, table.next_deadline) == (prompt, 13)


def test_one_seat_answering_a_claim_leaves_the_prompt_of_another_open():
    table = position("mahjong", CLAIMERS, wall="6s", moves=["0 discard 6s"])
    asked = dict(table.prompts)
    table.submit(1, asked[1].id, Pass(), 0)
    table.submit(2, asked[2].id, Hu(), 0)
    assert table.state()["winner"] == 2


def test_an_answer_to_a_settled_claim_is_too_late():
    table = position("mahjong", CLAIMERS, wall="6s", moves=["0 discard 6s"])
    prompt = table.prompts[1].id
    play(table, "2 hu")
    with refused(IllegalMove, "Too late"):
        table.submit(1, prompt, Pass(), 0)


def test_a_seat_sees_only_its_own_hand_and_moves_until_the_end():
    table = position("mahjong", CLAIMERS, wall="6s", moves=["0 discard 6s"])
    state = table.state(1)
    assert [hand is not None for hand in state["hands"]] == [False, True, False]
    assert (list(state["legal"]), table.state(0)["legal"]) == (["1"], {})
    assert play(table, "2 hu") == table.state(1)


def test_the_call_has_no_deadline_until_it_has_been_shown():
    table, _ = calling()
    assert (table.next_deadline, table.tick(1000)) == (None, False)


@pytest.mark.parametrize(("rules", "seconds"), [({}, 3), ({"call_seconds": 8}, 8)])
def test_the_deadline_counts_from_the_first_showing(rules, seconds):
    table, prompt = calling(**rules)
    table.start_clock(0, prompt, 10)
    table.start_clock(0, prompt, 12)
    assert (table.prompts[0].seconds, table.next_deadline) == (seconds, 10 + seconds)


def test_showing_an_old_prompt_starts_no_clock():
    table, prompt = calling()
    table.start_clock(0, prompt - 1, 10)
    assert table.next_deadline is None


@pytest.mark.parametrize(
    ("at", "move", "seconds", "size"),
    [(11.25, Call(), 1.25, 1), (13, Call(), 3, 1), (13.01, Late(), None, 3)],
)
def test_a_call_is_judged_by_when_it_was_made(at, move, seconds, size):
    table, prompt = calling()
    table.start_clock(0, prompt, 10)
    table.submit(0, prompt, Call(), at)
    assert (table.steps[-1].move, table.steps[-1].seconds) == (move, seconds)
    assert (table.state()["sizes"][0], table.next_deadline) == (size, None)


def test_the_clock_moves_late_once_after_the_deadline():
    table, prompt = calling()
    table.start_clock(0, prompt, 10)
    assert [table.tick(now) for now in (13, 13.01, 99)] == [False, True, False]
    assert table.state()["sizes"] == [3, 2]


def test_an_ordinary_turn_has_no_deadline():
    table = position("hiji", None)
    table.start_clock(0, table.prompts[0].id, 0)
    assert (table.prompts[0].seconds, table.next_deadline) == (None, None)


def test_a_bot_gives_the_same_move_however_often_it_is_asked():
    table = position("mahjong", None, players=["bot:random", "Bo"])
    assert len({table.bot_move(0) for _ in range(10)}) == 1
