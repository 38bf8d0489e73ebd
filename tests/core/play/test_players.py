import pytest

from parlour.core.game.errors import SetupError
from parlour.core.games import GAMES
from parlour.core.play.players import numbered, read_name, read_players, read_stored_name
from parlour.tui.text.phrases import worded
from tests.support import refused

HIJI = GAMES["hiji"]


def test_bots_are_told_from_people_and_the_order_is_kept():
    players = read_players(HIJI, [" Ann ", " bot", "bot:random", "botany"])
    assert [player.level for player in players] == [None, "normal", "random", None]
    assert list(map(str, players)) == ["Ann", "bot:normal", "bot:random", "botany"]


def test_each_bot_gets_a_name_that_nobody_else_has():
    first = read_players(HIJI, ["bot", "bot"])[0].name
    players = read_players(HIJI, ["bot"] * 5 + [first.upper()])
    assert len({player.name.lower() for player in players}) == 6


@pytest.mark.parametrize(
    ("game", "count", "span"),
    [
        ("hiji", 1, "2 to 6"),
        ("hiji", 7, "2 to 6"),
        ("mahjong", 1, "2 to 4"),
        ("mahjong", 5, "2 to 4"),
    ],
)
def test_too_few_or_too_many_players_are_refused(game, count, span):
    with refused(SetupError, f"{span} players, not {count}"):
        read_players(GAMES[game], ["bot"] * count)


@pytest.mark.parametrize(
    "name",
    [
        *("Zoë", "Mary Jane", "[b]Al[/b]", "x" * 16, "東" * 8, "e\u0301" * 16, "राहुल", "Bo👍🏽"),
        "山田\u3000太郎",
        "علی\u200cرضا",
        "ශ්\u200dරී",
        "\u1112\u1161\u11ab" * 8,  # Korean, letter by letter
    ],
)
def test_any_showable_name_of_up_to_16_cells_is_kept_as_it_is(name):
    assert read_name(name) == read_stored_name(name) == name


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("  ", "cannot be empty"),
        ("\u0301", "cannot be empty"),
        ("x" * 17, "too long"),
        ("東" * 9, "too long"),
        ("e" + "\u0301" * 60, "too long"),
        ("Al\x1b[31m", "cannot be shown"),
        ("Al\nBo", "cannot be shown"),
        ("Al\u202e", "cannot be shown"),
        ("\u2764\ufe0f", "cannot be shown"),
        ("\u3000", "cannot be empty"),
        ("\u200c", "cannot be shown"),
        ("Al\u200c", "cannot be shown"),
        ("Al\u200b", "cannot be shown"),
        ("👩\u200d👧", "cannot be shown"),
        ("A\u200cnn", "cannot both be called"),
        ("ANN", "cannot both be called"),
        ("Ａｎｎ", "cannot both be called"),
        ("bot:genius", "no bot 'bot:genius'. Use .*bot:normal"),
        ("bot:", "no bot"),
    ],
)
def test_a_bad_player_is_refused_in_words_that_are_safe_to_show(entry, reason):
    with refused(SetupError, reason) as caught:
        read_players(HIJI, ["Ann", entry], typed=True)
    assert worded(caught.value).isprintable()


def test_a_person_cannot_take_a_name_that_a_record_would_read_as_a_bot():
    with refused(SetupError, "kept for bots"):
        read_name("bot")


@pytest.mark.parametrize("blank", "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159\u034f\u17b4")
def test_what_draws_nothing_is_refused_and_spelled_out(blank):
    with refused(SetupError, r"cannot be (shown|empty)"):
        read_name(blank)
    with refused(SetupError, f"{ord(blank):04x}' holds a character"):
        read_name(f"Ann{blank}")


@pytest.mark.parametrize(
    ("name", "second"),
    [
        ("Ann", "Ann 2"),
        ("東" * 8, "東" * 6 + " 2"),
        ("रा" * 8, "रा" * 6 + " 2"),
        ("x" * 12 + "\u200cy", "x" * 12 + " 2"),
    ],
)
def test_a_numbered_name_is_still_a_name(name, second):
    assert read_name(numbered(name, 2)) == second
