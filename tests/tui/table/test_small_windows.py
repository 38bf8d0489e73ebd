"""The prompt and the bottom line, in the smallest windows."""

import pytest

from tests.support import position
from tests.tui.sitting import sit

PHONE = 40, 24


def mahjong():
    hands = ["258m369p147s2345z", "369m147p258s2346z"]
    return position("mahjong", hands, players=["Ann", "bot"])


def hiji(hand, **setup):
    return position("hiji", [hand, "Y1 Y2 Y3"], players=["Ann", "bot"], top="R5", **setup)


@pytest.mark.parametrize(
    ("size", "plays"),
    [((40, 24), True), ((80, 20), True), ((39, 40), False), ((79, 23), False), ((200, 19), False)],
    ids=str,
)
async def test_the_smallest_windows(size, plays):
    async with sit(mahjong(), size=size) as ann:
        assert ("too small" not in ann.screen) == plays
        assert ("q quit" in ann.screen.rows[-1]) == plays


async def test_a_phone_turns_the_pages_of_the_bottom_line():
    async with sit(mahjong(), size=PHONE) as ann:
        pages = []
        for _ in range(4):
            pages.append(ann.screen.rows[-1])
            await ann.click("…", row="q quit")
    for words in "s sort", "x no calls", "e coach", "esc menu":
        assert words in "".join(pages)


@pytest.mark.parametrize("row", [21, 22])
async def test_a_button_on_a_phone_is_two_rows_high(row):
    async with sit(hiji("R1 G2 G3", pile="R9"), size=PHONE) as ann:
        await ann.click((ann.screen.find("Draw")[0], row))
        assert "You drew red 9." in ann.screen


async def test_a_phone_shows_a_long_refusal_whole_and_keeps_its_buttons():
    async with sit(hiji("R1 G7 B8")) as ann:
        await ann.press("end", "enter")
        refusal = ann.screen.rows[-3].strip()
        assert len(refusal) > 40
        await ann.resize(PHONE)
        assert refusal in " ".join(ann.screen.text.split())
        assert "Draw" in ann.screen.rows[-3]
