"""A guest over SSH who does what a person does: gets a table together, plays and chats."""

import asyncio
import math
import random
import re
from collections.abc import Callable
from itertools import cycle
from time import perf_counter
from typing import NamedTuple

from benchmarks.terminal import PATIENCE, Terminal

CURSOR, MOVE, CHAT = KINDS = "cursor", "move", "chat"
LINES = "well played", "who has my red?", "that was close", "one more after this", "oh no"
SEATS = 4  # as set-up offers them
MOST_OLD_TABLES = 30
READING = 0.5  # seconds between seeing a screen and pressing a key on it
KEYSTROKE = 0.2  # seconds between the letters of a line

HAND = slice(13, 22)  # of the screen's rows
BELOW_THE_LOG = slice(16, 22)
PROMPT = 22
ONE_CARD = 10  # columns at most
CHAT_IS_OPEN = "Send enter"
AT_A_GAME = "rejoin code"
IN_A_WAITING_ROOM = "esc leave"
IN_THE_LOBBY = "Open a table"


class Habits(NamedTuple):
    key_every: float = 1.0  # seconds, on average
    chat_every: float = 30.0
    browses: bool = True  # moves the cursor between turns, and there and back before a move


PLAYS_ONLY = Habits(chat_every=math.inf, browses=False)


class Answer(NamedTuple):
    kind: str
    milliseconds: float


class Visitor(Terminal):
    def __init__(self, name: str, true_colour: bool = False) -> None:
        super().__init__(name, true_colour)
        self.habits = PLAYS_ONLY
        self.answers: list[Answer] = []
        self.overtaken = 0  # cursor keys whose answer cannot be told from a new turn's
        self.turns = 0  # a claim or a colour is none
        self.lines = 0
        self._random = random.Random(name)
        self._thought_of_chat = 0.0
        self._arrows = cycle(["right", "left"])

    # Getting a table together

    async def set_up(self, game: str, seats: int = SEATS) -> None:
        await self._go("n", "set up a table")
        for _ in range(seats, SEATS):
            self.press("left")
        if game == "mahjong":
            await self._choose_mahjong()

    async def face_hard_bots(self) -> None:
        """Three of them at MahJong, at the instant pace."""
        await self._go("b", "set up a table")
        await self._choose_mahjong()
        for key in "down", "left", "left", *["down"] * 3, *["down", "right"] * (SEATS - 1):
            self.press(key)
        await self._go("enter", AT_A_GAME)

    async def _choose_mahjong(self) -> None:
        """The game's row is above the pace and the named table."""
        for _ in range(3):
            self.press("up")
        await self._go("right", "MahJong  set up")

    async def open_table(self) -> None:
        await self._go("enter", IN_A_WAITING_ROOM)

    async def join(self) -> None:
        """The first table that has a free seat. A regular's many old tables come before it."""
        keys = cycle(["home", *["down"] * MOST_OLD_TABLES])
        deadline = perf_counter() + PATIENCE
        while not await self._rests_on("Join enter") and perf_counter() < deadline:
            self.press(next(keys))
        self.press("enter")
        await self.see(IN_A_WAITING_ROOM)

    async def _rests_on(self, text: str) -> bool:
        """On a busy machine the screen may be a key behind, so it must keep the text a while."""
        if not await self.shows(text, within=READING):
            return False
        await asyncio.sleep(2 * READING)
        return text in self.screen

    async def get_ready(self) -> None:
        await self._go("r", "Not ready", AT_A_GAME)

    async def begin_with_bots(self) -> None:
        await self._go("b", AT_A_GAME)

    async def go_to_lobby(self) -> None:
        """A countdown or the end of a game may swallow a key."""
        deadline = perf_counter() + PATIENCE
        while not await self.shows(IN_THE_LOBBY, within=1) and perf_counter() < deadline:
            self.press("l" if "Leave" in self.screen else "escape")
        await self.see(IN_THE_LOBBY)

    async def _go(self, key: str, *texts: str) -> None:
        await asyncio.sleep(READING)
        self.press(key)
        await self.see(*texts)

    # At the table

    async def play(self, stop: asyncio.Event) -> None:
        """Game after game."""
        self._thought_of_chat = perf_counter()
        while True:
            await self._pause(self.habits.key_every)
            if stop.is_set():
                return
            if "Another game" in self._prompt:
                await asyncio.sleep(READING)
                await self._time(MOVE, "a", lambda: "Another game" not in self._prompt)
            elif "Ready r" in self._prompt:
                await self._move("r")
            elif "I am back" in self._prompt:
                await self._move("enter")
            elif self._is_asked:
                await self._take_turn()
            elif self._feels_like_chat():
                await self.say(self._random.choice(LINES))
            elif self.habits.browses:
                await self._look(next(self._arrows))

    async def play_to_the_end(self) -> None:
        while "Another game" not in self._prompt:
            await (self._take_turn() if self._is_asked else asyncio.sleep(KEYSTROKE))

    async def review_again_and_again(self, stop: asyncio.Event) -> None:
        """From the end of a game, until the coach has judged it, and back."""
        while not stop.is_set():
            self.press("c")
            await self.see("Accuracy")
            while not await self.shows("Another game", within=KEYSTROKE):
                self.press("escape")

    async def say(self, line: str) -> None:
        """A space shows nothing new, so it is the one key that is not timed."""
        await self._time(CHAT, "/", lambda: CHAT_IS_OPEN in self.screen)
        for count, letter in enumerate(line, 1):
            await self._pause(KEYSTROKE)
            if letter == " ":
                self.press(letter)
            else:
                await self._time(CHAT, letter, lambda typed=line[:count]: self._draft == typed)
        await self._pause(KEYSTROKE)
        await self._time(CHAT, "enter", lambda: CHAT_IS_OPEN not in self.screen)
        self.lines += 1

    def _feels_like_chat(self) -> bool:
        before, self._thought_of_chat = self._thought_of_chat, perf_counter()
        return self._random.random() < (self._thought_of_chat - before) / self.habits.chat_every

    async def _take_turn(self) -> None:
        await asyncio.sleep(READING)  # a key that comes before its prompt is ignored
        is_turn = "Your turn," in self._prompt
        if is_turn and self.habits.browses:
            for key in "right", "left":
                await self._look(key)
                await self._pause(self.habits.key_every)
        if not self._is_asked:
            return
        if "No n" in self._prompt:  # a claim, and only a win is taken
            await self._move("y" if "Yes: Hu" in self._prompt else "n")
        elif "enter play" in self.screen and " enter" not in self._prompt:
            await self._look("right")  # the cursor has strayed to a card that does not fit
        else:
            await self._move("enter")
            self.turns += is_turn

    async def _move(self, key: str) -> None:
        """Nothing changes on the screen until the server has taken the move."""
        before = self.screen.rows[HAND], self._prompt
        await self._time(MOVE, key, lambda: (self.screen.rows[HAND], self._prompt) != before)

    async def _look(self, key: str) -> None:
        cursor, was_asked = self._cursor, self._is_asked
        if (
            not cursor
            or max(len(row.strip()) for row in self.screen.rows[BELOW_THE_LOG]) <= ONE_CARD
        ):
            return
        taken = await self.time(key, lambda: (self._cursor, self._is_asked) != (cursor, was_asked))
        if self._is_asked != was_asked:
            self.overtaken += 1
        elif taken:
            self.answers.append(Answer(CURSOR, taken))

    async def _time(self, kind: str, key: str, answered: Callable[[], bool]) -> None:
        if taken := await self.time(key, answered):
            self.answers.append(Answer(kind, taken))

    async def _pause(self, seconds: float) -> None:
        await asyncio.sleep(seconds * self._random.uniform(0.7, 1.3))

    # What the screen shows

    @property
    def sees_the_end(self) -> bool:
        return "see the hands" in self.screen or "Another game" in self._prompt

    @property
    def _is_asked(self) -> bool:
        return self.screen.title.startswith("Your turn")

    @property
    def _prompt(self) -> str:
        return self.screen.rows[PROMPT]

    @property
    def _draft(self) -> str:
        return self._prompt.strip()

    @property
    def _cursor(self) -> list[int]:
        return [found.start() for found in re.finditer("▼", "".join(self.screen.rows[HAND]))]
