"""A guest's screens, joined to a hub in this process. The other guests only keep messages."""

import asyncio
import gc
import socket
import weakref
from contextlib import asynccontextmanager, suppress

import msgspec
import pytest
from textual import events

from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.guests import Guest
from parlour.core.hub.hub import Hub
from parlour.core.hub.phrases import ReadyPhrase
from parlour.tui.guest.chat import ChatBox, ChatLines
from parlour.tui.guest.services import GuestPlay
from parlour.tui.terminal.abilities import Abilities
from tests.core.hub.test_hub import Visitor, seated, table_of
from tests.core.hub.test_party import WINNING
from tests.language.catalog import made_up, made_up_catalog, speaking
from tests.tui.screens.test_every_size import LONG_NAMES, SIZES, assert_buttons_are_whole, says
from tests.tui.sitting import Sitting

REDS = ["R1 R2 R3 R4", "R6 R7 R8 R9"]


@pytest.fixture
def hub(store, clock):
    return Hub(store, clock)


@asynccontextmanager
async def visit(hub, clock, name="Zoe", size=(80, 24)):
    ours, theirs = socket.socketpair()
    reader, writer = await asyncio.open_connection(sock=ours)
    guest = Guest(name, f"key of {name}", lambda said: writer.write(said.line()), lambda: None)

    async def listen():
        with suppress(OSError):  # its answer to the last line finds the other end closed
            async for line in reader:
                hub.hear(guest, msgspec.json.decode(line, type=say.FromGuest))

    hub.arrive(guest)
    listening = asyncio.create_task(listen())
    app = GuestPlay(theirs, Abilities(), clock).app
    async with app.run_test(size=size, notifications=True) as pilot:
        you = Sitting(pilot, clock)
        you.guest = guest
        await you.settle()
        yield you
    await listening  # as a server does, which hears all that was said before the end
    hub.depart(guest)
    writer.close()


@asynccontextmanager
async def facing_bo(hub, clock, game="hiji", size=(80, 24)):
    async with visit(hub, clock, size=size) as you:
        hub.hear(you.guest, say.Open(say.Plan(game, [None, None], {}, "instant")))
        bo = Visitor(hub, "Bo", "key of Bo")
        bo.enters()
        bo.is_ready()
        await you.settle()
        await you.press("enter")
        yield you, bo


def heard(visitor):
    return [said.text for said in visitor.all(say.Said)]


async def test_a_ready_phrase_is_read_in_the_listeners_language(hub, clock):
    bo = Visitor(hub, "Bo")
    async with visit(hub, clock) as you:
        await you.press("/", "f5")
        assert (heard(bo), "Zoe: Good game" in you.screen) == ([ReadyPhrase.GOOD_GAME()], True)
        with speaking(made_up_catalog()):
            bo.says(say.QuickChat(ReadyPhrase.NICE))
            await you.settle()
            assert made_up("Nice!") in you.screen


def test_no_other_phrase_can_be_sent_as_chat():
    with pytest.raises(msgspec.ValidationError):
        msgspec.json.decode(b'{"type":"QuickChat","phrase":"stopping"}', type=say.FromGuest)


async def test_the_lobby_and_the_waiting_room_show_the_rules_whole_at_every_size(hub, clock):
    rules = {"target": 500, "seven_zero": True, "cheat": True, "must_play": True}
    opener, *friends = (Visitor(hub, name) for name in LONG_NAMES[:5])
    opener.opens(*[None] * 6, **rules)
    for friend in friends:
        friend.enters()
    async with visit(hub, clock) as you:
        for texts in ["1 seat free", "Join"], [LONG_NAMES[4], "Leave"]:
            for size in SIZES:
                await you.resize(size)
                assert_buttons_are_whole(you)
                shown = " ".join(you.text_of("RulesPanel").replace("│", " ").split())
                assert all(rule in shown for rule in ("win: 500.", "move hands: on.", "Pace"))
                assert "off" not in shown
                assert all(says(you, text) for text in texts), you.screen
            await you.press("enter")
        await you.press("i")
        assert says(you, "The rules at this table")


async def test_enter_means_ready_and_a_doubled_one_does_not(hub, clock):
    ann = Visitor(hub, "Ann")
    ann.opens(None, None, None)
    async with visit(hub, clock) as you:
        await you.press("enter")
        await you.repeat("enter", after=0.2)
        assert not ann.room.table.seats[1].ready
        await you.press("enter", "enter", "b", "c")
        assert (ann.room.table.seats[1].ready, hub.hosted_tables) == (True, {})
        ann.drops()
        await you.settle()
        await you.click("Begin with bots")
        assert "rejoin code" in you.screen


async def test_the_opener_changes_the_table_with_the_friends_in_their_seats(hub, clock):
    async with visit(hub, clock) as you:
        await you.press("n", "enter")
        bo = Visitor(hub, "Bo")
        bo.enters()
        await you.settle()
        await you.press("c")
        x, y = you.screen.find("Bo          ")
        assert you.screen.at(x, y + 1, 6) == "friend"
        await you.press("left", "left")
        await you.click("Change the table")
        assert bo.room.table.plan.levels == [None, None]
        assert "Waiting for you and Bo." in you.screen


async def test_changing_a_table_keeps_its_pace_and_not_the_openers_own(hub, clock):
    async with visit(hub, clock) as you:
        hub.hear(you.guest, say.Open(say.Plan("hiji", [None, None], {}, "slow")))
        await you.settle()
        await you.press("c", "enter")
        assert "Pace: slow" in you.screen
        await you.press("c")
        await you.click("fast")
        await you.click("Change the table")
        assert "Pace: fast" in you.screen
        assert you.app.preferences.pace == "normal"


@pytest.mark.parametrize("newcomer", [False, True])
async def test_a_hand_that_a_bot_played_ends_under_its_name(hub, clock, deal, newcomer):
    deal(["R1", "G3 G4", "B3 B4"], top="R5")
    async with visit(hub, clock) as you:
        bo = Visitor(hub, "Bo")
        opener, watcher = (bo.guest, you.guest) if newcomer else (you.guest, bo.guest)
        hub.hear(
            opener, say.Open(say.Plan("hiji", [None, "normal", "normal"], {"target": 500}, "slow"))
        )
        hub.hear(opener, say.Private(False))
        hub.hear(watcher, say.Enter(hub.parties.of(opener).id))
        hub.hear(watcher, say.WantSeat(True))
        hub.hear(opener, say.Answer(watcher.name, True))
        hub.hear(opener, say.Submit(table_of(hub).prompts[0].id, "play R1"))
        await you.settle()
        await you.wait(5)
        assert "Kofi" in you.text_of("AllHands")
        await you.press("n")
        assert "Kofi" not in you.text_of("Felt")
        assert all(name in you.text_of("Felt") for name in ("Bo", "Zoe"))


async def test_no_key_plays_a_card_while_the_chat_is_open(hub, clock, deal):
    deal(REDS, top="R5")
    async with facing_bo(hub, clock) as (you, bo):
        for key in "/dq1":
            you.send(key)
        await you.settle()
        await you.press("space", "left", "f9", "backspace", "right", "[", "enter")
        await you.press("/", "d", "escape")
        assert (heard(bo), len(table_of(hub).steps)) == (["dq ["], 1)
        assert "Zoe: dq [" in you.screen.log
        await you.press("/")
        assert you.text_of("Field").strip() == "d"
        await you.press("escape", "d")
        assert len(table_of(hub).steps) == 2


async def test_the_chat_gives_way_to_a_call_and_comes_back(hub, clock, deal):
    deal(["R1 G5", "Y1 Y2 Y3"], top="R5")
    async with facing_bo(hub, clock) as (you, bo):
        await you.press("/", "o", "k")
        prompt = table_of(hub).prompts[0]
        hub.hear(you.guest, say.Submit(prompt.id, "play R1"))
        await you.settle()
        assert "Call it!" in you.screen
        assert "Good game" not in you.screen
        await you.press("q", "h")
        assert len(table_of(hub).board(0).hand) == 1
        assert "Good game" in you.screen
        await you.press("enter")
        assert heard(bo) == ["okq"]


@pytest.mark.parametrize("size", [(40, 24), (80, 20), (100, 30)])
async def test_a_thumb_can_talk_and_mute(hub, clock, size):
    async with facing_bo(hub, clock, "mahjong", size) as (you, bo):
        bo.says(say.Chat("[b]boo"))
        await you.settle()
        assert "Bo: [b]boo" in you.screen.rows[0]
        await you.press("/")
        assert all(word in you.screen for word in ("Hello!", "Nice!", "Oops!", "Send", "Close"))
        await you.click("Mute")
        await you.click("Mute Bo")
        await you.click("Done")
        bo.says(say.Chat("hiss"))
        await you.settle()
        assert "boo" not in you.text_of("ChatLines")
        assert "hiss" not in you.screen
        await you.click("Good")
        assert heard(bo)[-1] == ReadyPhrase.GOOD_GAME()


async def test_a_line_that_comes_too_fast_or_is_too_long_is_not_lost(hub, clock):
    async with visit(hub, clock) as you:
        await you.press(*["/", "f2"] * limits.CHAT_LINES, "/", "x", "enter")
        assert "Not sent" in you.screen
        assert you.text_of("Field").strip() == "x"
        assert you.app.screen.take_text("y" * 10**6, pasted=True)
        await you.wait(limits.CHAT_SECONDS)
        assert "200 characters at most" in you.screen
        bo = Visitor(hub, "Bo")
        await you.press("enter")
        assert heard(bo) == ["x" + "y" * (limits.CHAT_LENGTH - 1)]


@pytest.mark.parametrize("button", ["Hello!", "Send", "esc"])
async def test_a_double_tap_in_the_chat_does_nothing_to_what_lies_beneath(hub, clock, button):
    async with facing_bo(hub, clock, "mahjong", (40, 24)) as (you, _):
        await you.press("/")
        await you.double_click(button)
        assert not you.has_quit
        assert len(table_of(hub).steps) == 1
        assert not you.app.screen.is_typing()


async def test_enter_after_a_refused_line_tries_again_and_makes_no_move(hub, clock):
    async with facing_bo(hub, clock, "mahjong") as (you, bo):
        await you.press(*["/", "f2"] * limits.CHAT_LINES, "/", "x", "enter")
        assert "Not sent" in you.screen
        await you.wait(limits.CHAT_SECONDS)
        await you.press("enter")
        assert heard(bo)[-1] == "x"
        assert len(table_of(hub).steps) == 1


async def test_a_large_window_tells_of_ones_move_and_shows_the_talk_over_all_hands(hub, clock):
    async with facing_bo(hub, clock, "mahjong", (140, 40)) as (you, bo):
        await you.press("/")
        assert "it is your move" in you.screen
        await you.press("escape", "v", "/")
        bo.says(say.Chat("boo"))
        await you.settle()
        assert "Bo: boo" in you.text_of("ChatBox")


@pytest.mark.parametrize("game", ["hiji", "mahjong"])
async def test_the_open_chat_leaves_the_hand_in_view_until_up_asks_for_more(hub, clock, game):
    async with facing_bo(hub, clock, game) as (you, bo):
        for number in range(6):
            bo.says(say.Chat(f"line {number}"))
            await you.wait(5)
        await you.press("/")
        assert you.app.screen.query_one(ChatBox).size.height == 4
        await you.press("up")
        assert "line 2" in you.text_of("ChatBox")
        await you.press("up", "up")
        assert "line 0" in you.text_of("ChatBox")
        await you.press("escape", "/")
        assert you.app.screen.query_one(ChatBox).size.height == 4
        await you.press("up")
        assert "line 5" in you.text_of("ChatBox")


@pytest.mark.parametrize("pasted", [False, True])
async def test_the_end_of_a_long_line_stays_in_view(hub, clock, pasted):
    text = "so " * 20 + "long"
    async with visit(hub, clock, size=(40, 24)) as you:
        await you.press("/")
        if pasted:
            you.app.post_message(events.Paste(text))
            await you.settle()
        else:
            await you.press(*text)
        assert you.text_of("Field").strip().endswith("so long")


async def test_the_log_tells_of_a_drop_and_the_return(hub, clock):
    async with facing_bo(hub, clock) as (you, bo):
        bo.drops()
        Visitor(hub, "Bo", "key of Bo")
        await you.settle()
        assert you.screen.log.endswith("Bo has dropped out. Bo is back.")


async def test_a_watcher_takes_a_seat_and_the_party_plays_on(hub, clock, deal):
    deal(WINNING, wall="6s")
    ann, bo = seated(hub, 2, bots=1, game="mahjong")
    async with visit(hub, clock) as you:
        await you.click("Watch")
        assert "You are watching" in you.screen
        assert you.screen.hand() == []
        await you.click("Take a seat")
        ann.says(say.Answer("Zoe", True))
        ann.plays("hu")
        await you.settle()
        await you.wait(5)
        assert "This sitting" in you.screen
        ann.is_ready()
        await you.settle()
        assert "Ready for another: Ann." in you.screen
        await you.click("Another game")
        assert "Waiting for Bo." in you.screen
        bo.is_ready()
        await you.settle()
        assert len(you.screen.hand()) == 13


async def test_a_rematch_keeps_the_screen_and_its_chat(hub, clock, deal):
    deal(WINNING[:2], wall="6s")
    async with facing_bo(hub, clock, "mahjong") as (you, bo):
        screen = you.app.screen
        await you.press("h")
        await you.wait(5)
        bo.is_ready()
        await you.settle()
        await you.press("a", "/", *"again", "enter")
        assert you.app.screen is screen
        assert heard(bo) == ["again"]
        assert "Zoe: again" in you.screen.log
        assert len(you.screen.hand()) >= 13


async def test_a_guest_comes_back_to_their_settings_their_games_and_the_standings(hub, clock, deal):
    deal(WINNING[:2], wall="6s")
    async with facing_bo(hub, clock, "mahjong") as (you, _):
        you.app.prefer(theme="night")
        await you.press("h")
    async with visit(hub, clock) as you:
        assert you.app.preferences.theme == "night"
        assert "Tonight: " in you.screen
        await you.press("s")
        assert you.screen.find("Zoe", row="100%")
        await you.press("escape", "g", "c")
        await you.wait(0)
        assert "Review" in you.screen


async def test_a_guest_has_the_lessons_and_the_drills_while_the_lobby_changes(hub, clock):
    async with visit(hub, clock, size=(40, 24)) as you:
        await you.click("More")
        await you.click("Practice")
        await you.click("Drills")
        assert "Which discard?" in you.screen
        await you.press(">", "enter")
        Visitor(hub, "Bo").opens(None, None)
        await you.settle()
        assert "lesson" in you.screen.rows[0]
        await you.press("escape", "l")
        assert "1 seat free" in you.screen


@pytest.mark.parametrize("keys", [[], ["n", "enter"]], ids=["lobby", "waiting room"])
@pytest.mark.parametrize("place", ["Chat /", "has been said"])
async def test_a_click_opens_the_chat(hub, clock, keys, place):
    async with visit(hub, clock) as you:
        await you.press(*keys)
        await you.click(place)
        await you.click("Hello!")
        assert "Zoe: Hello!" in you.screen


async def test_a_phone_has_the_whole_code_in_its_menu_and_counts_unread_lines(hub, clock):
    async with facing_bo(hub, clock, "mahjong", (40, 24)) as (you, bo):
        bo.says(say.Chat("one"))
        bo.says(say.Chat("two"))
        await you.settle()
        await you.wait(10)
        assert "(2)" in you.screen
        await you.press("/", "escape")
        assert "(2)" not in you.screen
        await you.press("escape")
        assert hub.hosted_tables[1].seats[0].reservation.code in you.screen


async def test_a_screen_that_has_been_left_is_freed(hub, clock):
    async with facing_bo(hub, clock) as (you, _):
        table = weakref.ref(you.app.screen)
        await you.press("/")
        drawn = weakref.ref(you.app.screen.query_one("Field")._styles_cache)
        await you.press("escape")
        you.app.to_lobby()
        await you.settle()
        await you.press("down")
        clock.after(1, lambda: None)  # at which this clock forgets its cancelled timers
        gc.collect()
        assert table() is None
        assert drawn() is None
        boxes = [each for each in gc.get_objects() if isinstance(each, ChatBox | ChatLines)]
        conversation = you.app.services.visit.conversation
        assert all(box.is_attached for box in boxes if box._conversation is conversation)
