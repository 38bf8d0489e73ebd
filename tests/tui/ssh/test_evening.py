"""A whole evening, with real SSH clients."""

import asyncio
from contextlib import closing

from parlour.core.play.clock import RealClock
from parlour.core.store.store import Store
from parlour.tui.widgets.stroke import DOUBLED
from tests.tui.ssh.ssh import Parlour, new_key, until

# Whoever sits first wins by two throws. The second is of two cards, so no call can come late.
HANDS = ["R1 R2 R2", "G3 G4 G6", "B3 B4 B6", "Y3 Y4 Y6"]
PILE = "Y9 G9 B9 Y8 G8 B8"


async def finish(ann, *others):
    for other in others:
        await other.chooses("Draw")
    await ann.chooses("Play both")
    for guest in ann, *others:
        await guest.sees("Another game")


async def test_friends_gather_talk_play_again_and_are_in_the_standings(parlour, store, deal):
    deal(HANDS, top="R5", pile=PILE)
    keys = {name: new_key() for name in ("ann", "bo", "cy", "di")}
    await parlour.start()
    ann, bo, cy = await asyncio.gather(*(parlour.guest(n, keys[n]) for n in ("ann", "bo", "cy")))
    ann.types("/Shall we?\r")
    await cy.sees("Ann: Shall we?")
    await ann.chooses("Open a table")
    (news := parlour.news).clear()
    await ann.chooses("Open the table")
    for friend in bo, cy:
        await friend.chooses("Join")
        await friend.chooses("Ready")
    await until(lambda: ann.text().count("READY") == 2, ann.text)
    await ann.chooses("Begin with bots")

    await ann.chooses("Play red 1")
    bo.types("/good luck\r")
    await ann.sees("Bo: good luck")
    di = await parlour.guest("di", keys["di"])
    await di.chooses("Watch")
    await di.chooses("Take a seat")
    await ann.sees("Di asks for a seat")
    await ann.chooses("Seat request")
    await ann.sees("Di asks to play")
    await asyncio.sleep(DOUBLED + 0.1)  # or the key might be taken as typed ahead
    ann.types("y")
    await finish(ann, bo, cy)

    for guest in bo, cy, di:
        await guest.chooses("Another game")
    await ann.sees("Ready for another: Bo, Cy, Di.")
    assert "gone" not in ann.text()
    await ann.chooses("Another game")
    await ann.chooses("Play red 1")
    bo.connection.abort()
    await cy.sees("Bo has dropped out.")
    bo = await parlour.shell("bo", keys["bo"])
    await cy.sees("Bo is back.")
    await parlour.aclose()
    await until(lambda: all(guest.closed for guest in (ann, bo, cy, di)))
    assert len([each for each in news if each.kind == "game_ended"]) == 1
    store.close()

    with closing(Store(clock=RealClock())) as store:
        async with Parlour(store) as again:
            await again.start()
            ann, *others = await asyncio.gather(*(again.shell(*each) for each in keys.items()))
            await finish(ann, *others)
            await ann.sees("Ann ★★ ")
            await ann.chooses("Lobby")
            await ann.sees("Tonight: Ann leads")
            (who,) = (guest.identity for guest in again.hub.guests if guest.name == "Ann")
            standings = again.hub.book.standings(who)
    for period in standings.tonight, standings.all_time:
        rows = {row.name: (row.games, row.wins) for row in period["hiji"]}
        assert rows == {"Ann": (2, 2), "Bo": (2, 0), "Cy": (2, 0), "Di": (1, 0)}
        assert period["hiji"][0].name == "Ann"
