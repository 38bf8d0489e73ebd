"""The bots' faces, and the moods that they may show."""

from contextlib import closing
from itertools import product
from typing import get_args

import pytest

from parlour.core.play.players import BOT_NAMES, Player
from parlour.core.play.rivalry import Rivalry
from parlour.core.play.viewpoint import Viewpoint
from parlour.core.store.store import Store
from parlour.tui.hiji.mood import mood as hiji_mood
from parlour.tui.mahjong.mood import mood as mahjong_mood
from parlour.tui.table.portrait import Mood, large_portrait, portrait, small_portrait
from parlour.tui.table.rivalry import rivalry_line
from tests.core.store.saving import begin
from tests.core.store.test_rivalries import dealt, played_out
from tests.core.test_random_play import finished
from tests.strict_canvas import StrictCanvas
from tests.support import position
from tests.tui.sitting import sit

MOODS = {"hiji": hiji_mood, "mahjong": mahjong_mood}
every_form = pytest.mark.parametrize("form", [small_portrait, portrait, large_portrait])
in_ascii_too = pytest.mark.parametrize("ascii_only", [False, True])


def painted(block, ascii_only):
    canvas = StrictCanvas(block.width, block.height, "felt", ascii_only=ascii_only)
    block.paint(canvas, canvas.region)
    assert canvas.faults == []
    return "\n".join("".join(row) for row in canvas.chars)


def moods_by_step(table, viewer):
    """Every seat's mood after each step. A seated viewer is always being asked something."""
    header = table.header
    viewpoint = Viewpoint(header.board(viewer), header.players, [] if viewer is None else [viewer])
    viewpoint.asked = viewer is not None
    for step in table.told(viewer, 0):
        viewpoint.add(step)
        yield [MOODS[header.game.name](viewpoint, seat) for seat in range(len(header.players))]


@every_form
@in_ascii_too
def test_no_two_faces_or_moods_look_alike_even_without_colour(form, ascii_only):
    faces = [
        painted(form(Player(name, "normal"), mood), ascii_only)
        for name, mood in product(BOT_NAMES, get_args(Mood))
    ]
    assert len(set(faces)) == len(faces)
    assert all(map(str.isascii, faces)) or not ascii_only


@every_form
@in_ascii_too
@pytest.mark.parametrize(("name", "shown"), [("Mei", "Mei"), ("山田太郎山田太郎", "山")])
def test_a_person_has_a_token_with_no_mood(form, ascii_only, name, shown):
    (token,) = {painted(form(Player(name), mood), ascii_only) for mood in get_args(Mood)}
    assert (shown[0] if form is small_portrait else shown) in token


@pytest.mark.parametrize("game", MOODS)
def test_a_mood_is_the_same_from_every_seat_and_to_a_watcher(game):
    seen = set()
    for seed in range(5):
        table = finished(game, 4, seed)
        watched = list(moods_by_step(table, None))
        for seat in range(4):
            assert list(moods_by_step(table, seat)) == watched
        seen.update(*watched)
    assert seen >= {"resting", "thinking", "pleased", "surprised", "sad", "won"}


def test_a_draw_four_pleases_its_thrower_and_hurts_the_next():
    hands = ["W+4 R1 R2 R3", "B1 B2 B3", "G1 G2 G3"]
    table = position("hiji", hands, top="R5", moves=["0 play W+4 red"])
    *_, last = moods_by_step(table, None)
    assert last == ["pleased", "hurt", "thinking"]


def test_nobody_thinks_while_a_claim_is_awaited():
    hands = ["159m159p19s23467z", "2468m2468p258s22z"]
    table = position("mahjong", hands, wall="1z3m", moves=["0 discard 2z"])
    assert list(table.prompts) == [1]
    *_, last = moods_by_step(table, None)
    assert last == ["resting", "resting"]


@pytest.mark.parametrize(
    ("rivalry", "words", "short"),
    [
        (Rivalry(9, 3, 2), "you lead 3-2", "3-2"),
        (Rivalry(9, 0, 1), "you trail 0-1", "0-1"),
        (Rivalry(9, 2, 2), "level at 2-2", "2-2"),
        (Rivalry(9, 0, 0), "", ""),
        (None, "", ""),
    ],
)
def test_the_words_for_a_rivalry(rivalry, words, short):
    assert (rivalry_line(rivalry), rivalry_line(rivalry, short=True)) == (words, short)


async def test_a_bots_seat_shows_how_earlier_games_with_it_went():
    with closing(Store()) as store:
        won = begin(store, played_out(dealt(0, ["Ann", "bot"]))).table.whole_board.winner == 0
    async with sit(dealt(1, ["Ann", "bot"]), size=(120, 35)) as ann:
        assert ("you lead 1-0" if won else "you trail 0-1") in ann.screen
