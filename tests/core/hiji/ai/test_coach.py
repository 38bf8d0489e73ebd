import pytest

from parlour.core.game.chance import Chance
from parlour.core.hiji.ai.bot import hard
from parlour.core.hiji.ai.coach import LEAST_MISTAKE, advise
from parlour.core.hiji.moves import parse_move
from parlour.tui.text.phrases import tip as said
from tests.support import NAMES, position

MANY = "B1 B2 B3 B4 B5 B7"
RULES = "mixed_throw", "free_throw", "stack_fours", "challenge", "seven_zero", "draw_to_match"


def advice(hand, *others, extra=(), **setup):
    """For the seat that must move, by the move's spelling and best first."""
    table = position("hiji", [hand, *(others or [MANY])], **{"top": "G6", **setup})
    [(seat, prompt)] = table.prompts.items()
    moves = [*prompt.moves, *map(parse_move, extra)]
    return {str(item.move): item for item in advise(table.board(seat), moves)}


def judged(item):
    return item.loss, said(item)


def tip(*hands, **setup):
    return said(next(iter(advice(*hands, **setup).values())))


def test_a_tip_gives_the_move_and_its_reason():
    assert tip("G1 Y6 Y2 Y3 G4 Y9") == "Throw yellow 6: it moves to yellow, your longest colour"
    assert tip("R1 R2") == "Draw: nothing in your hand fits"
    assert tip("G1 R2", moves=["0 play G1"]) == "Call HIJI: you have one card left"


def test_missing_a_win_is_a_large_loss():
    items = advice("G1 G1")
    assert judged(items["play G1 G1"]) == (0, "Throw two green 1s: it wins the game")
    assert judged(items["play G1"]) == (50, "Throw green 1: it misses a win")


def test_a_run_that_goes_out_is_as_good_as_a_win():
    items = advice("Gskip Gskip")
    assert items["play Gskip"].loss == items["play Gskip Gskip"].loss == 0


def test_a_choice_between_like_cards_is_a_matter_of_taste():
    items = advice("G1 G2 R8 Y9")
    assert max(items["play G1"].loss, items["play G2"].loss) < LEAST_MISTAKE


def test_a_wasted_wild_is_a_mistake():
    item = advice("W G1 G2 R8 Y9")["play W green"]
    assert item.loss >= LEAST_MISTAKE
    assert said(item) == "Throw Wild, naming green: it spends a wild that you may need"


def test_a_debt_is_better_passed_on():
    items = advice("G+2 R1 R2", "Y+2 B1 B2 B3", moves=["0 play G+2"])
    assert items["play Y+2"].loss == 0
    assert said(items["draw"]) == "Draw 2: you could pass the debt on"


@pytest.mark.parametrize(("card", "best"), [("G1", "challenge"), ("R1", "draw")])
def test_a_challenge_is_advised_when_open_hands_show_a_bluff(card, best):
    rules = {"challenge": True, "open_hands": True}
    assert next(iter(advice(f"W+4 {card} R2", rules=rules, moves=["0 play W+4 red"]))) == best


def test_a_swap_is_for_the_smallest_hand():
    items = advice("G7 R1 R2", MANY, "Y1", rules={"seven_zero": True}, moves=["0 play G7"])
    assert [said(item) for item in items.values()] == [
        "Swap with the player before you: 1 card, the fewest on offer",
        "Swap with the next player: you get 6 cards, and could have 1",
    ]


def test_a_wider_throw_is_weighed_and_a_cheat_is_not():
    throw = "play G1 G2 G3 G4 G5 G7 G8 G9 R6 Y6 B6"
    rules = {"free_throw": True, "cheat": True}
    items = advice(f"{throw[5:]} R1 G0", rules=rules, extra=[throw, "cheat win", "hiji"])
    assert items[throw].loss < items["play G1"].loss
    assert not {"cheat win", "hiji"} & set(items)
    assert all(len(said(item)) <= 76 for item in items.values())


@pytest.mark.parametrize("seats", [2, 3, 6])
@pytest.mark.parametrize("rules", [(), RULES])
def test_every_move_of_a_game_gets_advice_and_the_best_is_the_hard_bots(seats, rules):
    table = position("hiji", None, players=NAMES[:seats], rules=dict.fromkeys(rules, True))
    chance = Chance("coach")
    while not table.over and len(table.steps) < 150:
        [(seat, prompt)] = table.prompts.items()
        board = table.board(seat)
        items = advise(board, prompt.moves)
        losses = [item.loss for item in items]
        assert items[0].move == hard(board, prompt.moves, chance)
        assert set(prompt.moves) <= {item.move for item in items}
        assert losses == sorted(losses)
        assert losses[0] == 0 <= losses[-1] <= 50
        assert all(len(said(item)) <= 76 for item in items)
        table.play(seat, chance.pick(items[:2]).move)


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("G1 G2", "Throw green 1, green 2"),
        ("G1 G2 G3 G4 G5 G7 G8", "Throw G1 G2 G3 G4 G5 G7 G8"),
        ("G1 G1 G2 G2 G3 G3 G4 G4 G5 G5 G7 G7 G8 G8 G9 G9 R6 B6", "Throw 18 cards, B6 last"),
    ],
)
def test_a_throw_has_the_fullest_name_that_fits_beside_its_reason(cards, name):
    items = advice(cards, rules={"free_throw": True}, extra=[f"play {cards}"])
    assert said(items[f"play {cards}"], in_codes=True) == f"{name}: it wins the game"


def test_on_a_screen_a_long_throw_is_counted_and_not_spelled():
    throw = "play G1 G2 G3 G4 G5 G7 G8"
    items = advice(throw.removeprefix("play "), rules={"free_throw": True}, extra=[throw])
    assert said(items[throw]) == "7 cards, green 8 last: it wins the game"
