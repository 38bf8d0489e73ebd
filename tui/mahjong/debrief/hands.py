"""The hands that did not win: what each was ready on, or how far it was from a win."""

from collections.abc import Iterator

from textual.geometry import Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.waits import Wait
from parlour.core.mahjong.tiles import Tile
from parlour.core.play.viewpoint import Viewpoint
from parlour.core.practice.debrief import Debrief
from parlour.tui.language import pgettext
from parlour.tui.mahjong.art import FLAT, SMALL, Tiles
from parlour.tui.mahjong.debrief.panels import Section, in_rows
from parlour.tui.mahjong.mood import mood
from parlour.tui.mahjong.seated_player import SeatedPlayer
from parlour.tui.paint.blocks import (
    Block,
    Box,
    Row,
    Space,
    Stack,
    Text,
    first_that_fits,
    level,
    packed,
    paragraph,
)
from parlour.tui.paint.text import Line, clipped, emphatic, line, separated, shortened, width
from parlour.tui.table.portrait import portrait
from parlour.tui.table.rivalry import rivalry_line
from parlour.tui.text.mahjong import debrief as words
from parlour.tui.text.mahjong.inline import brief_chip
from parlour.tui.text.mahjong.waits import wait_figure
from parlour.tui.text.words import joined

NAME_WIDTH = 14  # columns, at the most
LEAST_BESIDE = 12  # columns, for what is said beside a hand. Twice that for large tiles
ROOM_FOR_FACES = 36  # the columns beside a hand from which the players' faces are shown


class Hands:
    """The maker of the panel's forms, `room` columns wide."""

    def __init__(self, view: Viewpoint[Board], debrief: Debrief, room: int) -> None:
        self._view = view
        self._debrief = debrief
        self._room = room
        self._players = [SeatedPlayer(view, seat) for seat in debrief.waits]
        heads = (each for player in self._players for each in self._name_and_readiness(player))
        self._names = max(map(width, heads)) + 1

    def beside(self, size: Size, *, gap: int = 0) -> Section | None:
        """Each player on one band, with tiles of this size, if there is room for that."""
        hands = [_drawn(player, size) for player in self._players]
        tiles = max(hand.width for hand in hands) + 1
        has_faces = self._room - self._names - tiles >= ROOM_FOR_FACES
        names = [self._who(player, has_faces=has_faces) for player in self._players]
        left = max(name.width for name in names) + 1
        if self._room - left - tiles < LEAST_BESIDE * (1 if size == SMALL else 2):
            return None
        bands: list[Block] = []
        for player, name, hand in zip(self._players, names, hands, strict=True):
            for span in tiles, hand.width + 1:  # in a column if it can be, or else by the hand
                room = Size(self._room - left - span, SMALL.height)
                news = first_that_fits(room, self._news(player.seat, room.width))
                if fits := news.fits(room):
                    break
            said = Box(news if fits else Space(), height=SMALL.height)
            band = level(Box(name, width=left, height=SMALL.height), Box(hand, width=span), said)
            under = Space() if fits else self._written_news(player.seat, self._room - left)
            bands.append(Box(Stack(band, Box(under, left=left)), top=gap))
        return self._section(bands)

    def written(self) -> Section:
        """Each player on a row, in writing. Waits that do not fit there go under it."""
        hands = [player.written_hand(self._room // 2, brackets=True) for player in self._players]
        tiles = min(max(map(width, hands)) + 2, self._room - self._names)
        rest = self._room - self._names - tiles
        rows: list[Block] = []
        for player, hand in zip(self._players, hands, strict=True):
            name, _ready = self._name_and_readiness(player)
            row = Row(Box(Text(name), width=self._names), Box(Text(hand), width=tiles))
            needed = max(map(width, self._wait_lines(player.seat)), default=2 * LEAST_BESIDE)
            if needed <= rest:
                rows.append(Row(row, self._written_news(player.seat, rest)))
            else:
                news = self._written_news(player.seat, self._room - self._names)
                rows.append(Stack(row, Box(news, left=self._names)))
        return self._section(rows)

    def stacked(self) -> Section:
        """Each player's name over their hand, for a narrow window."""
        bands: list[Block] = []
        for player in self._players:
            head = separated(self._name_and_readiness(player), "  ")
            ways = (
                _drawn(player, SMALL),
                _drawn(player, FLAT),
                paragraph(player.written_hand(2 * self._room, brackets=True), self._room),
            )
            hand = first_that_fits(Size(self._room, SMALL.height), ways)
            bands.append(Stack(Text(head), hand, self._written_news(player.seat, self._room)))
        return self._section(bands)

    def _section(self, parts: list[Block]) -> Section:
        others, every = pgettext("title", "The other hands"), pgettext("title", "The hands")
        return Section(emphatic(others if self._view.board.win else every), parts)

    def _name_and_readiness(self, player: SeatedPlayer) -> tuple[Line, Line]:
        name = line(shortened(player.name, NAME_WIDTH), bold=True)
        return name, [words.readiness(self._debrief, player.seat)]

    def _who(self, player: SeatedPlayer, *, has_faces: bool) -> Block:
        name = self._name_and_readiness(player)
        if not has_faces:
            return Text(*name)
        who = self._view.players[player.seat]
        record = rivalry_line(self._view.rivalries.get(who.name)) if who.is_bot else ""
        face = portrait(who, mood(self._view, player.seat), player.name)
        return Row(face, Text(*name, clipped(line(record, ink="soft"), NAME_WIDTH)), gap=1)

    def _news(self, seat: int, room: int) -> Iterator[Block]:
        """What is said beside a hand, in ever less room."""
        ruleset, waits = self._view.board.ruleset, self._debrief.waits[seat].items()
        if not waits:
            yield Box(self._distance(seat, room - 1, SMALL.height), left=1)
            return
        for gap in 1, 0:
            pictures = Row(*(_pictured(*each, ruleset, gap) for each in waits), gap=gap + 1)
            rest = max(room - pictures.width - 2, LEAST_BESIDE)
            is_ready = self._debrief.was_ready(seat)
            yield pictures if is_ready else Row(pictures, self._distance(seat, rest, 2), gap=2)
        brief = [line(brief_chip(tile), " ", _brief(wait, ruleset)) for tile, wait in waits]
        for lines in self._wait_lines(seat), brief:
            yield Stack(Text(*lines), self._distance(seat, room, 1))

    def _distance(self, seat: int, room: int, rows: int) -> Block:
        """How far a hand was that was not ready. Its room is kept until that is known."""
        if self._debrief.was_ready(seat):
            return Space()
        said = line(words.how_far(self._debrief, seat), ink="soft")
        return Box(in_rows(said, room, rows), width=room, height=rows)

    def _wait_lines(self, seat: int) -> list[Line]:
        """Each tile with what it would do, and how many were left."""
        ruleset, waits = self._view.board.ruleset, self._debrief.waits[seat].items()
        return [line(brief_chip(t), " ", words.counted_wait(wait, ruleset)) for t, wait in waits]

    def _written_news(self, seat: int, room: int) -> Block:
        """The waits in writing, and how far the hand was."""
        waits = self._wait_lines(seat)
        written: Block = Text(*packed(waits, room))
        if any(width(each) > room for each in waits):
            written = Stack(*(paragraph(each, room) for each in waits))
        return Stack(written, self._distance(seat, room, 1))


def _drawn(player: SeatedPlayer, size: Size) -> Block:
    return Row(Tiles(player.known_tiles, size), *(each.tiles(size) for each in player.sets), gap=1)


def _pictured(tile: Tile, wait: Wait, ruleset: RuleSet, gap: int) -> Block:
    """The tile as one that is missing, beside its worth, its copies and any catch."""
    worth, catch = wait_figure(wait, ruleset)
    said = Text([worth], line(words.copies_left(wait), ink="soft"), [catch])
    return Row(Tiles([tile], SMALL, missing=[0]), said, gap=gap)


def _brief(wait: Wait, ruleset: RuleSet) -> Line:
    worth, catch = wait_figure(wait, ruleset)
    caught = pgettext("wait", "{worth} {catch}").format(worth=worth.text, catch=catch.text)
    return line(
        joined([caught if catch.text else worth.text, words.copies_left(wait)]), ink=worth.ink
    )
