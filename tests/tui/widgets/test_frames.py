from tests.tui.sitting import sit


async def test_a_frame_with_nothing_to_send_does_not_count_as_drawn():
    async with sit() as you:
        frames = you.film()
        you.app.screen._compositor_refresh()
        assert len(frames) == 1
        await you.press("right")
        assert len(frames) > 1
