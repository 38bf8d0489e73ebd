"""A person at the program: they read the screen, and use the keys and the mouse."""

import asyncio
import math
import re
import time
from contextlib import asynccontextmanager
from functools import cache, lru_cache, partial
from itertools import product
from unittest import mock

from rich.cells import cell_len
from textual import events

from parlour.core.mahjong.notation import parse_tiles
from parlour.core.mahjong.tiles import KINDS
from parlour.core.play.new_game import new_game
from parlour.core.store.store import Store
from parlour.tui.local.services import LocalPlay
from parlour.tui.mahjong.art import BROAD, GRAND, HUGE, LARGE, MIDDLE, STOUT, paint_tile
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.pixels import lettering
from parlour.tui.terminal.abilities import Abilities
from parlour.tui.widgets.stroke import Stroke, event_time
from tests.strict_canvas import faults_on
from tests.support import FakeClock

SIZES = [(80, 24), (100, 30), (120, 32), (140, 40)]
SUITS = {"萬": "m", "●": "p", "▮": "s"}
HONOURS = {glyph: f"{rank}z" for rank, glyph in enumerate("東南西北白發中", 1)}
WORDS = ["East", "South", "West", "North", "White", "Green", "Red"]
BRIEFS = ["E東", "S南", "W西", "N北", "Wht", "Grn", "Red"]
NAMES = {name: f"{n}z" for names in (WORDS, BRIEFS) for n, name in enumerate(names, 1)}


@asynccontextmanager
async def sit(table=None, *, pace="instant", size=(80, 24), seed=1, opening=None, abilities=None):
    """Run the program at this table, or in the lobby. `seed` deals the games that it starts."""
    clock = FakeClock()
    store = Store(clock=clock)

    def begin(local):
        if opening:
            opening(local.app)
        elif table:
            local.play(table)
        else:
            local.to_lobby()

    app = LocalPlay(store, begin, abilities or Abilities(), pace, clock).app
    with mock.patch("parlour.tui.local.services.new_game", partial(new_game, seed=seed)):
        async with app.run_test(size=size, notifications=True) as pilot:
            sitting = Sitting(pilot, clock)
            await sitting.settle()
            yield sitting
    store.close()


class View:
    """The screen at one moment. The second cell of a wide character is empty."""

    def __init__(self, app):
        strips = app.screen._compositor.render_strips()
        self.cells = [_cells(strip.text) for strip in strips]
        self.rows = ["".join(row) for row in self.cells]
        self.text = "\n".join(self.rows)
        areas = [log.region for log in app.screen.query("GameLog")]
        rows = (self.at(area.x, y, area.width) for area in areas for y in area.line_range)
        self.log = " ".join(re.sub("[▲▼]", "", " ".join(rows)).split())  # as unwrapped sentences

    def __repr__(self):
        return f"\n{self.text}\n"

    def __contains__(self, text):
        return text in self.text or text in self.log

    def at(self, x, y, length=1):
        return "".join(self.cells[y][x : x + length]) if 0 <= y < len(self.cells) else ""

    def find(self, text, row=""):
        """The first cell of the lowest such text, on a row that also says `row`."""
        for y, words in reversed(list(enumerate(self.rows))):
            if text in words and row in words:
                return cell_len(words[: words.index(text)]), y
        raise AssertionError(f"{text!r} is not on the screen:{self}")

    def tiles(self):
        """Every tile that lies or stands face up, by a cell in its middle."""
        found = self.standing()
        for y, row in enumerate(self.cells):
            for x, glyph in enumerate(row):
                if glyph in SUITS and (rank := self._rank_above(x + cell_len(glyph) - 2, y)):
                    found[x, y] = rank + SUITS[glyph]
                elif glyph in HONOURS and re.match(" [ESWN]|Wh|Gr|Rd|──", self.at(x, y - 1, 2)):
                    found[x, y] = HONOURS[glyph]
        return found

    def brief_tiles(self):
        """The tiles that crowding leaves in one row: `5●`, `E東`, `Red`, `345萬`."""
        found = []
        for ranks, sign in re.findall("([1-9]+)([萬●▮])", self.text):
            found += parse_tiles(ranks + SUITS[sign])
        honour = rf"({'|'.join(WORDS)})×(\d)|({'|'.join(BRIEFS)})(?! dragon)"
        for word, count, brief in re.findall(honour, self.text):
            found += [NAMES[word or brief]] * int(count or 1)
        return found

    def standing(self):
        """The tiles with real faces, as in a hand, by their cells from left to right."""
        found = {}
        for y, row in enumerate(self.cells):
            for x, glyph in enumerate(row):
                for tile, (corner, *picture) in _real_faces().get(glyph, ()):
                    across = len(corner)
                    if self.cells[y][x : x + 2] == corner[:2] and picture == [
                        below[x : x + across] for below in self.cells[y + 1 : y + 1 + len(picture)]
                    ]:
                        found[x + 1, y + 2] = tile
        return dict(sorted(found.items()))

    def hand(self):
        return list(self.standing().values())

    def tile(self, name):
        return next(cell for cell, tile in self.standing().items() if tile == name)

    def cursor(self):
        """The cell where the selected card has its label, or the selected tile its top."""
        for y, row in reversed(list(enumerate(self.rows))):
            if mark := re.search(r"[━▄]+▼", row):
                return cell_len(row[: mark.start()]) + 1, y + ("▼" in mark[0])
        raise AssertionError(f"Nothing is selected:{self}")

    def _rank_above(self, x, y):
        """The rank over the suit's sign whose two cells begin here: a digit or a large numeral."""
        if self.at(x, y) not in (" ", "萬"):
            return None
        if re.fullmatch(" [1-9]", self.at(x, y - 1, 2)):
            return self.at(x + 1, y - 1)
        large = [self.at(x - 1, y - up, 4).rstrip() for up in (3, 2, 1)]
        drawn = (n for n in "123456789" if [row.rstrip() for row in lettering(n)] == large)
        return next(drawn, None)


class Sitting:
    """Posts events as a terminal's driver does: the pilot's own pause sleeps on every key."""

    def __init__(self, pilot, clock):
        self.app, self.clock, self._pilot = pilot.app, clock, pilot

    @property
    def screen(self):
        return View(self.app)

    @property
    def has_quit(self):
        return self.app.return_code is not None

    def text_of(self, widget):
        """What the screen shows where this widget lies."""
        area, screen = self.app.screen.query_one(widget).region, self.screen
        return "\n".join(screen.at(area.x, y, area.width) for y in area.line_range)

    def film(self):
        """A list that gains every frame painted from now on."""
        frames = [self.screen]
        self.app.post_display_hook = lambda: frames.append(self.screen)
        return frames

    def send(self, key):
        """Press a key without waiting to see what it does."""
        character = " " if key == "space" else key if len(key) == 1 else None
        self.app.post_message(events.Key(key, character))

    async def press(self, *keys):
        for key in keys:
            self.app.stroke = Stroke()  # a fresh press, however soon it comes
            self.send(key)
            await self.settle()

    async def repeat(self, key, after):
        """The same key again, stamped as arriving this soon after the last."""
        event = events.Key(key, None)
        self.app.stroke = Stroke(key, event.time - after)
        self.app.post_message(event)
        await self.settle()

    async def point(self, target, row=""):
        await self._mouse(self._cell(target, row), events.MouseMove, button=0)

    async def click(self, target, row="", after=math.inf):
        """Click a cell or some text without pointing first, as some terminals do."""
        cell = self._cell(target, row)
        self.app.stroke = Stroke(arrived=event_time() - after)  # since the stroke before
        self.app.last_press = None
        await self._mouse(cell, events.MouseDown, events.MouseUp)

    async def double_click(self, target, row=""):
        """The second click is stamped as coming a moment after the first, however slow this is."""
        cell = self._cell(target, row)
        await self.click(cell)
        arrived = self.app.last_press.arrived + 0.2
        for kind in events.MouseDown, events.MouseUp:
            event = kind(None, *cell, 0, 0, 1, False, False, False)
            event.time = arrived
            self.app.post_message(event)
        await self.settle()

    async def point_and_click(self, target, row=""):
        cell = self._cell(target, row)
        await self.point(cell)
        await self.click(cell)

    async def drag(self, start, *path):
        self.app.last_press = None
        await self._mouse(start, events.MouseDown)
        for cell in path:
            await self._mouse(cell, events.MouseMove)
        await self._mouse(path[-1], events.MouseUp)

    async def wait(self, seconds):
        self.clock.advance(seconds)
        await self.settle()

    async def resize(self, size):
        await self._pilot.resize_terminal(*size)
        await self.settle()

    async def settle(self):
        """Let all that is due happen and be painted, with no time passing on the clock."""
        deadline = time.monotonic() + 20
        rounds = 0
        # A paint can itself start something: a countdown, or a layout for rows that have changed.
        while rounds < 2 or self._awaits_layout:
            rounds += 1
            await self._drain(deadline)
            self.clock.advance(0)
            await self._drain(deadline)
            painted = asyncio.Event()
            self.app.call_after_refresh(painted.set)
            while not (painted.is_set() or self.has_quit):
                await _breathe(deadline)
        faults = [] if self.has_quit else faults_on(self.app.screen)
        assert not faults, "\n".join([*faults, f"In a window of {self.app.size}:{self.screen}"])

    @property
    def _awaits_layout(self):
        return not self.has_quit and self.app.screen._layout_required

    async def _drain(self, deadline):
        calm = 0
        while calm < 8 and not self.has_quit:
            await _breathe(deadline)
            nodes = [self.app, *self.app.screen.walk_children(with_self=True)]
            busy = any(node.message_queue_size or not node.is_running for node in nodes)
            calm = 0 if busy else calm + 1

    def _cell(self, target, row):
        return self.screen.find(target, row) if isinstance(target, str) else target

    async def _mouse(self, cell, *kinds, button=1):
        for kind in kinds:
            self.app.post_message(kind(None, *cell, 0, 0, button, False, False, False))
        await self.settle()


async def _breathe(deadline):
    assert time.monotonic() < deadline, "The program never came to rest."
    await asyncio.sleep(0)


@cache
def _real_faces():
    """Each tile at each size, as its rows of cells without the foot, by its first cell."""
    faces = {}
    for size, tile in product((MIDDLE, STOUT, BROAD, GRAND, LARGE, HUGE), KINDS):
        canvas = Canvas(*size, "felt")
        paint_tile(canvas, canvas.region, tile)
        faces.setdefault(canvas.chars[0][0], []).append((tile, canvas.chars[:-1]))
    return faces


@lru_cache(maxsize=4096)
def _cells(text):
    return [cell for char in text for cell in [char, ""][: cell_len(char)]]
