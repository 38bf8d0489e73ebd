"""A guest gets the coach, in their own process."""

from parlour.core.hub import messages as say
from tests.tui.guest.test_guest_screens import hub, visit
from tests.tui.mahjong.test_coach import MCR, WIDE, drawn, words

__all__ = ["hub"]


async def test_a_guest_has_the_panel(hub, clock):
    async with visit(hub, clock, size=WIDE) as you:
        hub.hear(you.guest, say.Open(say.Plan("mahjong", [None, "easy"], MCR, "instant")))
        await you.settle()
        await you.wait(5)
        assert "best move" in words(you)
        assert drawn(you)
        await you.press("e", "t")
        await you.wait(1)
        assert "Tip" in words(you)
