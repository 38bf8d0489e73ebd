"""Claiming a discard: who is asked, who wins, and why a claim is refused."""

from itertools import permutations, product

import pytest

from tests.support import legal, play, position, refusal

LOOSE = "159m159p19s23467z"
RUNS = "159m19p4578s2467z"
THREE_ALIKE = "28m28p666s123457z"
READY = "234678m234p55z78s"
ALSO_READY = "234678m678p11z45s"
CONTEST = [LOOSE, RUNS, THREE_ALIKE, READY]


def offered(hands=CONTEST, **setup):
    """Seat 0 has discarded the 6 of bamboos."""
    return position("mahjong", hands, wall="6s", moves=["0 discard 6s"], **setup)


def test_everyone_with_a_claim_is_asked_with_all_their_options():
    assert legal(offered()) == {
        1: {"chi 456s", "chi 567s", "chi 678s", "pass"},
        2: {"gang 6s", "peng 6s", "pass"},
        3: {"hu", "pass"},
    }


def test_only_the_next_player_is_asked_about_a_chi():
    state = offered([LOOSE, LOOSE, RUNS]).state()
    assert (state["sizes"], list(state["legal"])) == ([13, 14, 13], ["1"])


@pytest.mark.parametrize(("held", "tile"), [("89p", "1s"), ("89s", "1z"), ("56z", "7z")])
def test_no_chi_is_offered_across_suits_or_of_honours(held, tile):
    hands = [LOOSE, f"1258m25p25s234z{held}"]
    table = position("mahjong", hands, wall=tile, moves=[f"0 discard {tile}"])
    assert table.state()["sizes"] == [13, 14]


@pytest.mark.parametrize(
    ("answers", "seat", "meld", "size", "picked_up"),
    [
        (["1 chi 567s", "2 pass", "3 pass"], 1, "[567s]", 11, 0),
        (["1 chi 567s", "2 peng 6s", "3 pass"], 2, "[666s]", 11, 0),
        (["1 chi 567s", "2 gang 6s", "3 pass"], 2, "[6666s]", 11, 1),
    ],
)
def test_the_best_claim_takes_the_tile_from_the_discards(answers, seat, meld, size, picked_up):
    table = offered(left=20)
    state = play(table, *answers)
    assert state["melds"] == [[meld] if other == seat else [] for other in range(4)]
    assert (state["sizes"][seat], list(legal(table))) == (size, [seat])
    assert (state["discards"][0], state["wall"]) == ([], 19 - picked_up)


def test_play_goes_on_from_the_claimer():
    table = offered()
    assert play(table, "3 pass", "2 peng 6s", "2 discard 7z")["sizes"] == [13, 13, 10, 14]


def test_if_all_pass_the_tile_stays_and_the_next_player_picks_up():
    state = play(offered(), "2 pass", "1 pass", "3 pass")
    assert (state["discards"][0], state["sizes"]) == (["6s"], [13, 14, 13, 13])


def test_a_claim_that_nobody_can_outrank_does_not_wait_for_the_others():
    assert play(offered(), "3 hu")["winner"] == 3
    assert play(offered(), "3 pass", "2 peng 6s")["melds"][2] == ["[666s]"]


def test_an_answer_stays_secret_while_a_better_one_may_come():
    table = offered()
    before = [table.state(seat) for seat in (0, 1, 3)]
    play(table, "2 gang 6s")
    assert [table.state(seat) for seat in (0, 1, 3)] == before
    assert not table.steps[-1].events


def test_of_two_winners_the_one_who_would_play_sooner_after_the_discarder_wins():
    hands, moves = [READY, LOOSE, ALSO_READY], ["0 discard 7z", "1 discard 6s"]
    table = position("mahjong", hands, wall="7z 6s", moves=moves)
    assert not play(table, "0 hu")["over"]
    assert play(table, "2 hu")["winner"] == 2
    table = position("mahjong", hands, wall="7z 6s", moves=moves)
    assert play(table, "0 hu", "2 pass")["winner"] == 0


@pytest.mark.parametrize("hands", [CONTEST, [LOOSE, ALSO_READY, THREE_ALIKE, READY]])
def test_the_order_of_the_answers_never_changes_the_result(hands):
    options = [[(seat, move) for move in ask.moves] for seat, ask in offered(hands).prompts.items()]
    assert len(options) == 3
    for answers in product(*options):
        results = []
        for order in permutations(answers):
            table = offered(hands)
            asked = dict(table.prompts)
            for seat, move in order:
                if table.prompts.get(seat) == asked[seat]:
                    table.play(seat, move)
            results.append(table.state())
        assert results == results[:1] * 6, answers


def test_the_last_discard_can_be_claimed_only_for_hu():
    table = offered(left=1)
    assert legal(table) == {3: {"hu", "pass"}}
    assert "only for Hu" in refusal(table, "2 peng 6s")
    assert "only for Hu" in refusal(table, "1 chi 456s")
    state = play(table, "3 pass")
    assert (state["over"], state["winner"]) == (True, None)


@pytest.mark.parametrize(
    ("hand", "claim", "move"),
    [(THREE_ALIKE, "peng 6s", "gang 6s"), (READY, "chi 678s", "hu")],
)
def test_after_a_peng_or_a_chi_the_only_move_is_a_discard(hand, claim, move):
    table = offered([LOOSE, hand])
    play(table, f"1 {claim}")
    assert {move.split()[0] for move in legal(table)[1]} == {"discard"}
    assert "the only move is a discard" in refusal(table, f"1 {move}")


@pytest.mark.parametrize(
    ("answers", "move", "reason"),
    [
        ([], "0 pass", "claims on the 6 bamboos must be settled first"),
        ([], "1 discard 1m", "must be settled first"),
        ([], "1 hu", "needs a complete hand"),
        ([], "1 peng 6s", "needs 6 bamboos ×2 in your hand"),
        ([], "2 peng 8p", "tile on offer is the 6 bamboos"),
        ([], "3 chi 678s", "Only the next player"),
        (["1 pass"], "1 chi 456s", "no claim on the 6 bamboos left"),
        (["2 peng 6s"], "2 pass", "no claim on the 6 bamboos left"),
    ],
)
def test_a_refused_claim_says_why(answers, move, reason):
    table = offered()
    play(table, *answers)
    assert reason in refusal(table, move)
