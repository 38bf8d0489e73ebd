import pytest

from parlour.core.mahjong.ai.coach import advise, progress
from parlour.core.mahjong.analysis.efficiency import Outlook
from parlour.core.mahjong.tiles import KINDS
from parlour.tui.text.mahjong.coach import WIDTH, describe
from parlour.tui.text.phrases import tip as said
from tests.support import position

LOOSE = "159m159p19s23467z"
OTHER = "28m28p238s123457z"
READY = "234678m234p55z78s"


def advice(table, seat=0):
    return advise(table.board(seat), table.prompts[seat].moves)


def on_turn(hand, picked, other=OTHER):
    return position("mahjong", [hand, other], wall=picked)


def offered(hand, tile):
    return advice(position("mahjong", [LOOSE, hand], wall=tile, moves=[f"0 discard {tile}"]), 1)


def test_every_discard_is_judged_and_the_best_comes_first_with_its_reason():
    table = on_turn(READY, "1z")
    best, *rest = advice(table)
    assert (said(best), best.loss) == ("Discard East: ready, 8 winning tiles (6s 9s)", 0)
    assert {item.move for item in (best, *rest)} == set(table.prompts[0].moves)
    assert all(5 < item.loss <= 10 and "one from ready" in said(item) for item in rest)


def test_a_narrower_wait_costs_less_than_a_step_back():
    best, narrow, back, *_ = advice(on_turn(READY, "5s"))
    assert [str(item.move) for item in (best, narrow)] == ["discard 5s", "discard 8s"]
    assert 0 < narrow.loss < back.loss


def test_a_win_comes_before_all_else():
    best, *rest = advice(on_turn(READY, "6s"))
    assert said(best) == "Hu: your hand is complete"
    assert {(item.loss, said(item).partition(": ")[2]) for item in rest} == {
        (10, "it gives up a win")
    }


@pytest.mark.parametrize(
    ("hand", "tile", "words"),
    [
        ("234678m22p155z78s", "5z", "Peng White: ready, 8 winning tiles (6s 9s)"),
        ("234678m24p155z78s", "3p", "Chi 234p: ready, 8 winning tiles (6s 9s)"),
        (READY, "5m", "Pass: ready, 8 winning tiles (6s 9s)"),
        ("234678m22p555z78s", "5z", "Gang White: ready, 8 winning tiles (6s 9s)"),
    ],
)
def test_a_claim_is_advised_if_it_gains_a_step_and_a_gang_if_it_loses_none(hand, tile, words):
    assert said(offered(hand, tile)[0]) == words


def test_a_wait_with_no_tile_left_is_given_up():
    hands = ["234678m234p55z13s", "2222s28m28p12347z"]
    moves = ["0 discard 6z", "1 gang 2s", "1 discard 1z"]
    table = position("mahjong", hands, wall="6z 9m 9p 7p", moves=moves)
    best, *rest = advice(table)
    assert "one from ready" in said(best)
    assert next(item for item in rest if "ready, 0 winning" in said(item)).loss > 0


def test_a_long_list_of_tiles_is_packed_and_then_left_out():
    def words(count):
        return describe("Discard 9p", Outlook(2, dict.fromkeys(KINDS[:count], 1)))

    assert words(1) == "Discard 9p: two from ready, 1 useful tile (1m)"
    assert words(12).endswith("12 useful tiles (123456789m 123p)")
    assert words(34).endswith("34 useful tiles")
    assert max(len(words(count)) for count in range(35)) <= WIDTH


def test_progress_rises_towards_a_win():
    far, ready, won = (
        progress(on_turn(*dealt).board(0))
        for dealt in [(LOOSE, "3m"), (READY, "1z"), (READY, "6s")]
    )
    assert 0 <= far < ready < won == 1
