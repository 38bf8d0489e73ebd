"""The two drills: which discard, and what does this hand wait for?"""

import secrets
from collections.abc import Hashable, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Container

from parlour.core.game.chance import Chance
from parlour.core.mahjong.analysis.efficiency import discards, outlook
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.simple import Simple
from parlour.core.mahjong.rulesets.win import Win
from parlour.core.mahjong.tiles import KINDS, Tile, suit_of
from parlour.core.practice import drills
from parlour.tui.mahjong.art import chip
from parlour.tui.mahjong.drill_panel import ACROSS, Answer, Choice, Kind, Slate
from parlour.tui.mahjong.hand import Held, TileHand
from parlour.tui.paint.text import Line, Span, line
from parlour.tui.text.mahjong.coach import describe
from parlour.tui.text.mahjong.tiles import short_name, tile_name
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.controls import Ask, Control, arrows, stepped, up_and_down
from parlour.tui.widgets.page import Page


class Drill(Page):
    """Asks, judges, explains, and keeps a streak for each level."""

    NAME: ClassVar[str]

    def __init__(self, level: str, seed: int | None = None) -> None:
        super().__init__()
        self.level = level
        self.chance = Chance(secrets.randbits(53) if seed is None else seed, "drill")
        self.top_line, self.slate, self.hand = TopLine(), Slate(), TileHand()
        self.answer: Answer | None = None
        self.tiles: list[Tile] = []
        self.cursor = 0
        self.deal()

    def deal(self) -> None:
        raise NotImplementedError

    def question(self) -> Ask:
        raise NotImplementedError

    def parts(self) -> ComposeResult:
        yield from (
            self.top_line,
            Container(self.slate, self.hand, id="body"),
            self.prompt_bar,
            self.key_line,
        )

    @property
    def _streak(self) -> tuple[int, int]:
        return self.app.preferences.streaks.get(f"{self.NAME} {self.level}", (0, 0))

    def judge(self, right: bool, detail: str, lines: Sequence[Line]) -> None:
        streak = self._streak[0] + 1 if right else 0
        entry = {f"{self.NAME} {self.level}": (streak, max(streak, self._streak[1]))}
        self.app.prefer(streaks=self.app.preferences.streaks | entry)
        self.answer = Answer(right, detail, lines)

    def show_cursor(self) -> None:
        streak, best = self._streak
        right = line(Span("streak ", "soft"), str(streak), Span("  best ", "soft"), str(best))
        self.top_line.show(Heading("Drill", f"{self.NAME}, {self.level}", right))

    def ask(self) -> Ask:
        if self.answer:
            onward = Control("enter", "Next hand", self._next)
            ask = Ask((), [onward], [onward._replace(label="next hand")], lit=0)
        else:
            ask = self.question()
        return ask._replace(keys=[*ask.keys, *self.ways_out("mahjong")])

    def press(self, key: str) -> None:
        if key != "enter" or not self.stroke.held:
            super().press(key)

    def _next(self) -> None:
        self.answer, self.cursor = None, 0
        self.deal()


class DiscardDrill(Drill):
    NAME = "discard"

    def deal(self) -> None:
        self.tiles = drills.discard_drill(self.level, self.chance)
        self._clicked: int | None = None

    def show_cursor(self) -> None:
        super().show_cursor()
        hint = "Stay nearest to ready, and keep the most useful tiles."
        self.slate.show(self.answer or Choice("Which discard?", hint))
        best = drills.best_discards(self.tiles) if self.answer else []
        raised = [self.tiles.index(tile) for tile in best]
        self.hand.show(Held(0, self.tiles, (), False, self.cursor, raised))

    def question(self) -> Ask:
        def step(by: int) -> None:
            self.cursor = stepped(self.cursor, by, len(self.tiles))

        discard = Control("enter", f"Discard {tile_name(self.tiles[self.cursor])}", self._discard)
        return Ask(
            (), [discard], [*arrows("choose", step), discard._replace(label="discard")], lit=0
        )

    def point(self, spot: Hashable) -> None:
        if isinstance(spot, int) and not self.answer:
            self.cursor = spot

    def click(self, spot: Hashable) -> None:
        self.point(spot)
        if isinstance(spot, int) and not self.answer:
            if self.app.reports_pointing or spot == self._clicked:
                self._discard()
            self._clicked = spot

    def _discard(self) -> None:
        tile = self.tiles[self.cursor]
        left, best = discards(self.tiles), drills.best_discards(self.tiles)
        shown = dict.fromkeys([*list(left)[:3], tile])
        lines = [
            line(
                "▶ " if each == tile else "  ",
                describe(short_name(each), left[each]),
                ink="gold" if each in best else "text",
            )
            for each in shown
        ]
        self.judge(tile in best, f"The best discard is {' or '.join(map(tile_name, best))}.", lines)


class WaitsDrill(Drill):
    NAME = "waits"

    def deal(self) -> None:
        self.tiles = drills.waits_drill(self.level, self.chance)
        self._kinds = [tile for tile in KINDS if suit_of(tile) in map(suit_of, self.tiles)]
        self._chosen: frozenset[Tile] = frozenset()

    def show_cursor(self) -> None:
        super().show_cursor()
        hint = "Mark every tile that would complete it."
        choice = Choice(
            "What does this hand wait for?", hint, self._kinds, self.cursor, self._chosen
        )
        self.slate.show(self.answer or choice)
        self.hand.show(Held(0, self.tiles, (), False, None, ()))

    def question(self) -> Ask:
        def step(by: int) -> None:
            self.cursor = stepped(self.cursor, by, len(self._kinds))

        tile = self._kinds[self.cursor]
        mark = Control(
            "space", f"{'Unmark' if tile in self._chosen else 'Mark'} {tile_name(tile)}", self._mark
        )
        check = Control("enter", "Check", self._check)
        rows = (
            up_and_down("row", lambda by: step(ACROSS * by))[:2]
            if len(self._kinds) > ACROSS
            else []
        )
        keys = [
            *arrows("choose", step),
            *rows,
            mark._replace(label="mark"),
            check._replace(label="check"),
        ]
        return Ask((), [check, mark], keys, lit=0)

    def point(self, spot: Hashable) -> None:
        if isinstance(spot, Kind) and not self.answer:
            self.cursor = spot.place

    def click(self, spot: Hashable) -> None:
        self.point(spot)
        if isinstance(spot, Kind) and not self.answer:
            self._mark()

    def _mark(self) -> None:
        self._chosen ^= {self._kinds[self.cursor]}

    def _check(self) -> None:
        if not self._chosen:
            self.notice = "First mark at least one tile, with Space or a click."
            return
        waits, lines = list(outlook(self.tiles).useful), []
        for tile in waits:
            groups = Simple().score(Win(Hand(self.tiles, []), tile)).groups
            sets = "  ".join(" ".join(map(short_name, group)) for group in groups)
            found = Span("found  " if tile in self._chosen else "missed ", "gold")
            lines.append(line(chip(tile), " ", found, sets))
        wrong = " ".join(
            short_name(tile) for tile in self._kinds if tile in self._chosen - set(waits)
        )
        ending = f", not {wrong}." if wrong else "."
        detail = f"It waits for {' '.join(map(short_name, waits))}{ending}"
        self.judge(self._chosen == set(waits), detail, lines)
