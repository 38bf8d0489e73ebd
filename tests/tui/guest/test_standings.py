"""The standings and the past games, as a guest sees them."""

import subprocess
import sys

import pytest

from parlour.core.hub.results import PastGame, Standing, Standings
from parlour.tui.guest.past_games import PastGames
from parlour.tui.guest.standings import StandingsScreen, leaders
from parlour.tui.paint.text import unstyled
from parlour.tui.terminal.abilities import Abilities
from tests.tui.screens.test_every_size import SIZES, assert_buttons_are_whole, says
from tests.tui.sitting import sit


def row(place, name, wins, *, mark="", rating=1200, you=False, uncertain=False):
    return Standing(name, mark, 9, wins, rating, you, place, uncertain)


TONIGHT = [
    row(1, "[b]Ann", 3),
    row(2, "Zoe", 1, you=True),
    row(2, "Wolfeschlegelste", 1, mark="3fa3", rating=None),
    row(4, "Wolfeschlegelste", 0, mark="91c0"),
]
ALL_TIME = [row(n, f"Guest {n}", 5, rating=2000 - n) for n in range(1, 21)]
STANDINGS = Standings(
    {"mahjong": TONIGHT}, {"mahjong": [*ALL_TIME, row(143, "Zoe", 0, rating=911, you=True)]}
)
GAMES = [
    PastGame(30 - n, "hiji", ["[b]Ann", "Zoe", f"Guest {n}"], 1, 1.8e9, (0, 1, None)[n % 3])
    for n in range(20)
]


def showing(screen, *arguments, **options):
    def opening(app):
        app.add_stylesheet("screens")
        app.add_stylesheet("guests")
        app.to_lobby()
        app.push_screen(screen(*arguments))

    return sit(opening=opening, **options)


def words_of_row(you, text):
    return you.screen.rows[you.screen.find(text)[1]].strip(" │").split()


@pytest.mark.parametrize(
    ("tonight", "sentence"),
    [
        ({}, ""),
        ({"hiji": [row(1, "Ann", 0), row(1, "Bo", 0)]}, ""),
        ({"hiji": [row(1, "Ann", 1), row(2, "Bo", 0)]}, "Tonight: Ann leads with 1 win"),
        (
            {"hiji": [row(1, "Ann", 1)], "mahjong": [row(1, "Bo", 3, mark="3fa3")]},
            "Tonight: Bo #3fa3 leads with 3 wins",
        ),
        (
            {"hiji": [row(1, "Ann", 2), row(1, "Bo", 2)]},
            "Tonight: Ann and Bo lead with 2 wins each",
        ),
        (
            {"hiji": [row(1, "Ann", 2), row(2, "Bo", 1)], "mahjong": [row(1, "Bo", 2)]},
            "Tonight: Bo leads with 3 wins",
        ),
        (
            {"hiji": [row(1, name, 1) for name in ("Ann", "Bo", "Cy")]},
            "Tonight: several players lead with 1 win each",
        ),
    ],
)
def test_the_line_for_the_lobby(tonight, sentence):
    assert unstyled(leaders(Standings(tonight, STANDINGS.all_time))) == sentence


async def test_the_standings_are_whole_at_every_size():
    async with showing(StandingsScreen, STANDINGS, True) as you:
        for size in SIZES:
            await you.resize(size)
            await you.press("t")
            assert_buttons_are_whole(you)
            for text in "MahJong, tonight", "[b]Ann", "3 wins", "Zoe (you)", "#3fa3", "#91c0":
                assert text in you.screen
            assert says(you, "Come with an SSH key to get a rating and keep your results.")
            await you.press("a")
            own = words_of_row(you, "(you)")
            assert (own[0], own[-1]) == ("143", "911")
            assert "Guest 1" in you.text_of("Podium")


async def test_an_uncertain_rating_is_marked_and_the_mark_explained_at_every_size():
    rows = [row(1, "Ann", 1, rating=1032, uncertain=True), row(2, "Bo", 4, rating=1011)]
    async with showing(StandingsScreen, Standings({}, {"hiji": rows}), False) as you:
        for size in SIZES:
            await you.resize(size)
            assert_buttons_are_whole(you)
            assert says(you, "One with ? is still uncertain.")
            for part in "Podium", "Listing":
                assert {"1032?", "1011"} <= set(you.text_of(part).replace("│", " ").split())
            ann, bo = (line for line in you.text_of("Listing").splitlines() if " 10" in line)
            assert ann.index("1032") == bo.index("1011")


async def test_every_page_is_reached_by_keys_and_by_mouse():
    async with showing(StandingsScreen, STANDINGS, False) as you:
        assert words_of_row(you, "(you)") == ["2", "Zoe", "(you)", "9", "1", "11%", "1200"]
        assert "SSH key" not in you.screen
        for title in "MahJong, all time", "HIJI, tonight", "HIJI, all time":
            await you.press("right")
            assert title in you.screen
        assert "No result yet" in you.screen
        await you.click("MahJong")
        assert "MahJong, all time" in you.screen
        assert "choose" in you.screen.rows[-1]
        await you.click("Tonight")
        assert "MahJong, tonight" in you.screen
        await you.click("Back")
        assert "Standings" not in you.screen


async def test_with_no_result_tonight_it_opens_at_all_time():
    async with showing(StandingsScreen, Standings({}, {"mahjong": TONIGHT}), False) as you:
        assert "MahJong, all time" in you.screen
        assert "[b]Ann" in you.text_of("Podium")


async def test_nobody_is_on_tonight_s_podium_without_a_win():
    async with showing(StandingsScreen, Standings({"hiji": [row(1, "Ann", 0)]}), False) as you:
        assert you.text_of("Podium").split() == ["2", "1", "3"]


async def test_a_past_game_is_replayed_or_reviewed_by_keys_and_by_mouse():
    opened = []
    async with showing(PastGames, GAMES, False, lambda *game: opened.append(game)) as you:
        await you.press("enter", "down", "c", "end", "r", "home")
        await you.click("Guest 4")
        await you.click("Guest 4", row="You won")
        await you.click("Review")
    assert opened == [(30, False), (29, True), (11, False), (26, False), (26, True)]


async def test_the_past_games_are_whole_at_every_size():
    async with showing(PastGames, GAMES, False, None) as you:
        for size in SIZES:
            await you.resize(size)
            assert_buttons_are_whole(you)
            for text in "[b]Ann won", "You won", "no winner", "your latest 20 are kept":
                assert text in you.screen
            assert says(you, "HIJI with [b]Ann and Guest 0")


@pytest.mark.parametrize(("keyless", "text"), [(False, "Finish a game"), (True, "an SSH key")])
async def test_an_empty_list_says_why_and_opens_nothing(keyless, text):
    opened = []
    async with showing(PastGames, [], keyless, lambda *game: opened.append(game)) as you:
        await you.press("enter", "c", "r")
        assert (text in you.screen, opened) == (True, [])


@pytest.mark.parametrize(
    "screen", [(StandingsScreen, STANDINGS, True), (PastGames, GAMES, 0, None)]
)
async def test_a_plain_terminal_is_sent_only_ascii(screen):
    async with showing(*screen, abilities=Abilities("16", True)) as you:
        assert "[b]Ann" in you.screen
        assert you.screen.text.isascii()


def test_the_screens_load_nothing_of_the_server():
    code = (
        "import sys, parlour.tui.guest.standings, parlour.tui.guest.past_games; print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "textual" in loaded
    assert not loaded & {"sqlite3", "asyncssh", "openskill", "parlour.core.hub.hub"}
