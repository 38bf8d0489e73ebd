"""Every screen of Parlour, as a list of tours.

A tour opens the program, presses keys, and at each scene calls `await look(you, name, sizes)`.
`sizes` may be left out. A tour reads nothing from the screen, so it runs in any language.
"""

from tests.snapshots import (
    away,
    coaching,
    debriefs,
    endings,
    guests,
    hiji_hands,
    hiji_moments,
    reviews,
    squares,
    tables,
)
from tests.snapshots.stage import USUAL, fixed_world

TOURS = [
    away.lobby,
    away.set_up,
    away.help_pages,
    away.saved_games,
    away.practice,
    away.lessons,
    away.drills,
    away.replay,
    away.review,
    reviews.review_ladder,
    away.host,
    tables.hiji,
    hiji_hands.hiji_hand,
    hiji_moments.hiji_stamps,
    tables.hiji_call,
    tables.hiji_end,
    tables.mahjong,
    tables.mahjong_claim,
    squares.square_table,
    coaching.coach,
    debriefs.debrief,
    tables.mahjong_end,
    endings.wins_and_losses,
    tables.watching,
    tables.curtain,
    tables.ascii_only,
    tables.colours,
    guests.guest_lobby,
    guests.guest_game,
    guests.guest_watching,
    guests.guest_questions,
]


async def take(tour, see, sizes=None):
    """Go on a tour, and call `see(name, you)` with each scene at each of its sizes, or these."""

    async def look(you, name, own_sizes=USUAL):
        found_at = you.app.size
        for size in sorted(sizes or own_sizes, key=lambda size: size != found_at):
            if size != you.app.size:
                await you.resize(size)
            see(name, you)
        if you.app.size != found_at:
            await you.resize(found_at)

    with fixed_world():
        await tour(look)
