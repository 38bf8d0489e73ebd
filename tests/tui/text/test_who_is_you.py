"""Who is spoken to as "you" follows from the seats at the keyboard, and never from a name."""

from contextlib import closing

import pytest

from parlour.core.play.players import Player
from parlour.core.play.viewpoint import Viewpoint
from parlour.core.practice.timeline import Timeline
from parlour.core.records import record
from parlour.core.store.autosave import Autosave
from parlour.core.store.store import Store
from parlour.tui.paint.text import unstyled
from parlour.tui.plain.clock import StillClock
from parlour.tui.plain.parlour import PlainParlour
from parlour.tui.text import review, saves
from parlour.tui.text.hiji.log import narrate
from parlour.tui.text.log import latest_sentence
from parlour.tui.text.seats import shown_name
from tests.support import position
from tests.tui.plain.test_table import heard
from tests.tui.sitting import sit


def hiji(*players, hand="G2 G3", moves=()):
    return position("hiji", [hand, "Y1 Y2"], players=players, top="R5", pile="B9", moves=moves)


def won(*players):
    return hiji(*players, hand="R1", moves=["0 play R1"])


@pytest.mark.parametrize(
    ("players", "viewer", "own_seats", "sentence"),
    [
        (["You", "bot"], 0, [0], "You draw blue 9."),
        (["Ann", "bot"], 0, [0], "You draw blue 9."),
        (["Ann", "You"], 0, [0], "You draw blue 9."),
        (["You", "Bo"], 1, [1], "Player 1 draws a card."),
        (["you", "Bo"], 1, [0, 1], "Player 1 draws a card."),
        (["You", "Bo"], 0, [0, 1], "Player 1 draws blue 9."),
        (["You", "bot"], None, [], "Player 1 draws a card."),
    ],
)
def test_the_log_says_you_only_to_the_one_person_at_the_keyboard(
    players, viewer, own_seats, sentence
):
    table = hiji(*players, moves=["0 draw"])
    view = Viewpoint(table.header.board(viewer), table.header.players, own_seats, shown_name)
    for step in table.told(viewer, 0):
        view.add(step)
    assert unstyled(latest_sentence(view, narrate)) == sentence


def test_a_name_by_seat_is_nobody_elses():
    assert shown_name([Player("You"), Player("player 1")], 0, None) == "Player 2"


async def test_a_shared_keyboard_calls_the_unnamed_by_their_seat_to_the_end():
    table = hiji("You", "Bo", hand="R1")
    async with sit(table) as people:
        assert "Pass to Player 1" in people.screen
        await people.press("enter")
        assert "Your turn, Player 1." in people.screen
        await people.press("enter")
        assert "Player 1 wins!" in people.screen
        assert "You " not in people.screen
    assert record.load(record.write(table).encode()).state()["players"] == ["You", "Bo"]


def test_lines_of_text_do_so_too():
    text = heard(hiji("You", "Bo"), "1\ndraw\n1\nlook\n")
    assert "At the table: Player 1 and Bo." in text
    assert "Player 1 draws a card." in text
    assert "You draw" not in text
    assert "Player 1 wins!" in heard(won("You", "Bo"), "", PlainParlour.replay)


@pytest.mark.parametrize(
    ("other", "titles"),
    [("bot", ["Your", "Mei's"]), ("Bo", ["Player 1's", "Bo's"])],
)
def test_a_review_keeps_to_one_you_from_whichever_seat_it_looks(other, titles):
    timeline = Timeline(won("You", other), shown_name)
    for seat, title in enumerate(titles):
        timeline.look_from(seat)
        assert review.mistakes_title(timeline.viewpoint, seat, "") == f"{title} worst mistakes"


@pytest.mark.parametrize(
    ("players", "who", "outcome"),
    [
        (["You", "bot"], "You, Mei", "You won"),
        (["Ann", "bot"], "Ann, Mei", "Ann won"),
        (["You", "Bo"], "Player 1, Bo", "Player 1 won"),
    ],
)
def test_the_list_of_games_says_you_only_of_a_lone_person(players, who, outcome):
    with closing(Store(clock=StillClock())) as store:
        Autosave(store.database, won(*players)).sync()
        (entry,) = store.saves.entries(count=1)
    assert (saves.who(entry), saves.outcome(entry)) == (who, outcome)
