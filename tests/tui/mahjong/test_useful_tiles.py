"""The coach's useful tiles keep within the panel, however many they are."""

from tests.support import position
from tests.tui.sitting import sit


async def test_more_useful_tiles_than_there_is_room_for_end_in_an_ellipsis():
    hands = ["147m258p369s1234z", "2468m2468p258s15z"]
    table = position("mahjong", hands, players=["Ann", "bot"], wall="5z3p3s7s7p")
    async with sit(table, size=(156, 33)) as ann:
        await ann.wait(1)
        *_, useful = ann.text_of("CoachPanel").partition("Useful")
        assert "…" in useful.splitlines()[-1]
