"""The coach's panel at the side: the best move, its aims, the useful tiles and the next best.

Each part has several forms, and a lower window gets the smaller ones.
"""

from collections.abc import Iterator, Mapping

from textual.geometry import Region, Size

from parlour.core.mahjong.tiles import Tile
from parlour.tui.language import pgettext
from parlour.tui.mahjong.aim_blocks import (
    aim_caption,
    aim_tiles,
    condition_text,
)
from parlour.tui.mahjong.art import SMALL, Tiles
from parlour.tui.mahjong.counsel import Choice, Counsel, Option, Thought
from parlour.tui.mahjong.move_blocks import meters, move_picture, move_title, no_aim
from parlour.tui.paint.blocks import (
    Block,
    Box,
    Clickable,
    Clipped,
    Fill,
    Form,
    Row,
    Space,
    Stack,
    Text,
    best_stack,
    between,
    blank_row,
    in_rows_of,
    packed,
    paragraph,
)
from parlour.tui.paint.canvas import Canvas
from parlour.tui.paint.text import Line, emphatic, fullest, line, width
from parlour.tui.text.mahjong import aim_words
from parlour.tui.text.mahjong import coach_panel as words
from parlour.tui.text.mahjong.inline import chip
from parlour.tui.text.mahjong.waits import wait_news

ROOMY_FROM = 40  # columns, from which the margin has a column between the pointer and the rest
WHOLE_HAND = 46  # the columns of an aim in tiles with a foot
BESIDE_PICTURE = 27  # the fewest columns for a move's words


def side_panel(counsel: Counsel, thought: Thought, room: Size) -> Block:
    """The whole panel."""
    return _Ruled(_Panel(counsel, thought, room).whole())


class _Ruled(Block):
    """A block with a rule down its left edge, wherever it leaves that bare."""

    def __init__(self, block: Block) -> None:
        self._block = block
        self.width, self.height = block.width, block.height

    def paint(self, canvas: Canvas, area: Region) -> None:
        self._block.paint(canvas, area)
        for y in area.line_range:
            if canvas.chars[y][area.x] == " ":
                canvas.put(area.x, y, "▏", "line")


def _heading(title: str, details: list[str], room: int) -> Block:
    start = emphatic(f"{title} ")
    ends = (line(" ", detail, ink="soft") for detail in details)
    return Row(Text(start), Fill("─"), Text(fullest([*ends, ()], room - width(start) - 1)))


class _Panel:
    """The parts of the panel for one thought, in one width."""

    def __init__(self, counsel: Counsel, thought: Thought, room: Size) -> None:
        self._counsel = counsel
        self._thought = thought
        self._best = thought.options[0]
        self._ruleset = thought.board.ruleset
        self._size = room
        self._margin = 1 + (room.width >= ROOMY_FROM)
        self._room = room.width - self._margin - 1

    def whole(self) -> Block:
        thought = self._thought
        subtitles = words.subtitles(self._best.judged, self._counsel.mover, asked=thought.asked)
        parts = [
            [Form(0, self._headed(pgettext("title", "Coach"), *subtitles))],
            [*self._best_move()],
        ]
        parts.append(blank_row(5))
        for choice in thought.aims:
            # Tiles with a foot bring half a blank row of their own.
            parts += [*self._aim(choice)], blank_row(1 if self._room >= WHOLE_HAND else 9)
        if self._best.judged.useful:
            parts += [*self._useful()], blank_row()
        if thought.others:
            parts.append([Form(0, self._headed(pgettext("title", "Next best"))), Form(60, Space())])
        for place in thought.others:
            parts += [*self._other_move(place)], blank_row(9 if place != thought.others[-1] else 0)
        return best_stack(self._size, *parts)

    def _headed(self, title: str, *details: str) -> Block:
        return self._inset(_heading(title, list(details), self._room))

    def _inset(self, block: Block) -> Block:
        return Box(block, left=self._margin, right=1)

    def _pointed(self, block: Block, choice: Choice) -> Block:
        """A block that a click chooses, with a pointer if it is chosen."""
        pointer = line("▶", ink="accent") if choice == self._counsel.choice else ()
        row = Row(Box(Text(pointer), width=self._margin), Box(block, width=self._room))
        return Clickable(Box(row, right=1), choice.key)

    def _sign(self, option: Option) -> Line:
        return words.sign(option.sign, option.judged.risk, self._counsel.names)

    def _why(self, option: Option, room: int) -> Block:
        return paragraph(words.why(option.advice.reason, self._counsel.names), room)

    def _best_move(self) -> Iterator[Form]:
        best, room = self._best, self._room
        if not self._thought.asked:
            yield Form(0, self._inset(Clipped(meters(best, room))))
            return
        picture = move_picture(self._thought, best, SMALL)
        beside = room - picture.width - bool(picture.width)
        if beside >= BESIDE_PICTURE:
            pictured: Block = Row(picture, self._facts(beside), gap=room - picture.width - beside)
        else:
            pictured = Stack(picture, self._facts(room))
        bare = Stack(Clipped(move_title(self._thought, best, room)), Clipped(meters(best, room)))
        has_set = picture.width > SMALL.width
        for loss, card in (0, pictured), (30 if has_set else 8, self._facts(room)), (60, bare):
            lit = Box(card, left=self._margin - 1, right=1, paper="river")
            yield Form(loss, Clickable(Box(lit, left=1), Choice().key))

    def _facts(self, room: int) -> Block:
        """The best move's name, its sign, its meters and its reason."""
        title, sign = move_title(self._thought, self._best, room), self._sign(self._best)
        gauges = Clipped(meters(self._best, room))
        if width(title) + 2 + width(sign) <= room or not sign:
            rows = [between(title, sign, room), gauges]
        else:
            rows = [Clipped(title), gauges, Clipped(sign)]
        return Box(Stack(*rows, self._why(self._best, room)), width=room)

    def _aim(self, choice: Choice) -> Iterator[Form]:
        """One of the best move's aims. The chosen one is the last to give way."""
        aims, room = self._best.judged.aims, self._room
        if not aims:
            yield Form(0, self._inset(Clipped(no_aim(self._best))))
            return
        aim = aims[choice.aim]
        weight = 8 if choice == self._counsel.choice else 1
        whole = aim_caption(aim, self._ruleset, room)
        brief = aim_caption(aim, self._ruleset, room, brief=True)
        tiles = aim_tiles(aim, room)
        forms = [(2, Stack(whole, tiles)), (5, Stack(brief, tiles)), (20 - choice.aim, brief)]
        if weight > 1:
            forms += [(0, Stack(whole, aim_tiles(aim, room, folded=True)))]
        for loss, block in forms:
            yield Form(loss * weight, self._pointed(block, choice))
        yield Form((40 - choice.aim) * weight, Space())

    def _useful(self) -> Iterator[Form]:
        """Every tile that brings a win nearer, with its copies. For a ready hand, its waits."""
        judged, room = self._best.judged, self._room
        ready = judged.away == 1
        title = pgettext("title", "Waits on") if ready else pgettext("title", "Brings a win nearer")
        count = sum(judged.useful.values())
        heading = self._headed(title, words.unseen_tiles(judged.useful), f"×{count}")
        forms: list[tuple[int, Block]] = []
        if ready and self._thought.waits:
            news = (
                line(chip(tile), f" ×{wait.unseen}  ", wait_news(wait, self._ruleset))
                for tile, wait in self._thought.waits.items()
            )
            forms.append((0, Stack(*(paragraph(each, room) for each in news))))
        forms.append((10, Text(*packed(words.by_copies(judged.useful, room), room))))
        yield Form(9 if forms[1:] else 0, Stack(heading, self._inset(_drawn(judged.useful, room))))
        for loss, block in forms:  # text needs the gap that a tile has in its foot
            yield Form(loss, Stack(heading, self._inset(block), Space(0, 1)))
            yield Form(loss + 7, Stack(heading, self._inset(block)))

    def _other_move(self, place: int) -> Iterator[Form]:
        """A move with its first aim, its meters, and how it differs from the best."""
        thought, room, choice = self._thought, self._room, Choice(place)
        option = thought.options[place]
        cost = words.loss(option.advice.loss)
        spare = room - width(cost) - 2
        priced = between(move_title(thought, option, spare), cost, room)
        why = self._why(option, room)
        title, gauges = move_title(thought, option, room), meters(option, spare)
        figures = between(gauges, cost, room) if width(gauges) <= spare else None
        aim = next(iter(option.judged.aims), None)
        goal = aim_words.goal(aim, self._ruleset) if aim else no_aim(option)
        if figures and width(title) + 2 + width(goal) <= room:
            top: Block = between(title, goal, room)
        else:
            top, figures = Stack(priced, paragraph(goal, room)), Clipped(meters(option, room))
        named = Stack(top, condition_text(aim, room)) if aim else top
        tiles = aim_tiles(aim, room) if aim else Space()
        forms = [
            (0, Stack(named, tiles, figures, why)),
            (11, Stack(named, figures, why)),
            (24, Stack(priced, why)),
            (36, priced),
        ]
        weight = 3 if option.judged.move == thought.made else 1.2 if place == 1 else 1
        if choice == self._counsel.choice:
            weight = 12
            forms.append((4, Stack(named, tiles)))
        for loss, block in forms:
            yield Form(round(loss * weight), self._pointed(block, choice))


def _drawn(useful: Mapping[Tile, int], room: int) -> Block:
    """Tiles with their unseen copies: beside each if they make one row so, or else under it."""
    pairs = [(Tiles([tile], SMALL), Text(line(f"×{count}"))) for tile, count in useful.items()]
    beside = Row(*(Row(tile, Box(count, top=1)) for tile, count in pairs), gap=2)
    if beside.width <= room:
        return beside
    return in_rows_of(room // SMALL.width, [Stack(tile, count) for tile, count in pairs])
