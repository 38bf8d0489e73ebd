"""The coach in a few rows across the table: a tip, and the panel of a window with no side."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import TYPE_CHECKING, TypeAlias

from textual.geometry import Size

from parlour.core.mahjong.coach.risk_levels import LOW_RISK
from parlour.core.mahjong.moves import SetCall
from parlour.tui.language import _, pgettext
from parlour.tui.mahjong.aim_blocks import (
    aim_caption,
    aim_tiles,
    condition_line,
    condition_text,
    summed,
)
from parlour.tui.mahjong.art import FLAT, SMALL
from parlour.tui.mahjong.counsel import AIM_KEY, Choice, Counsel, Option, Thought
from parlour.tui.mahjong.move_blocks import (
    call_in_chips,
    figures,
    meters,
    move_picture,
    move_title,
    no_aim,
)
from parlour.tui.paint.blocks import (
    Block,
    Box,
    Clickable,
    Clipped,
    Form,
    Row,
    Space,
    Stack,
    Text,
    best_stack,
    between,
    packed,
    paragraph,
)
from parlour.tui.paint.text import Line, emphatic, fullest, line, separated, width
from parlour.tui.text.mahjong import aim_words
from parlour.tui.text.mahjong import coach_panel as words
from parlour.tui.text.mahjong.aims import from_a_win

if TYPE_CHECKING:
    from parlour.core.mahjong.coach.aim import Aim

LONGEST = 110  # columns, beyond which the ends of a row would be too far apart to read together
GAP = 2
NOTES = 11  # the fewest columns for the total and the conditions, beside the tiles
SUM_BESIDE = 24  # the fewest for the sum as well
# The loss, in rows, when a tip leaves out the waits or a danger that is not low.
NO_WAITS, NO_DANGER = 3, 3

# Lines beside the tiles, for so many columns.
Notes: TypeAlias = Callable[[int], Sequence[Line]]


def tip_strip(counsel: Counsel, thought: Thought, across: int) -> Block:
    """A tip: the move, and the chosen aim with its whole sum, in as few rows as that takes."""
    room = min(across - 2, LONGEST)
    strip = _Strip(counsel, thought, room)
    # Of two that are as good the lower is shown, which hides less of the table.
    least = min(strip.tips(), key=lambda f: (f.loss + f.block.height, f.block.height)).block
    # Tiles with no foot would run into the hand beneath.
    is_footless = bool(counsel.aim and aim_tiles(counsel.aim, room).height == FLAT.height)
    margin = (across - room) // 2
    return Clickable(Box(least, left=margin, right=across - room - margin, bottom=is_footless), "t")


def panel_strip(counsel: Counsel, thought: Thought, size: Size) -> Block:
    """The panel: the chosen move and aim, and as much as fits of the useful tiles and the rest."""
    room = Size(size.width - 2, size.height)
    strip = _Strip(counsel, thought, room.width)
    whole = best_stack(room, [Form(0, strip.title())], strip.reasons(), strip.bodies())
    return Box(whole, left=1, right=1)


class _Strip:
    """The parts of a strip for one thought, in one width."""

    def __init__(self, counsel: Counsel, thought: Thought, room: int) -> None:
        self._counsel = counsel
        self._thought = thought
        self._option = thought.options[counsel.choice.move]
        self._ruleset = thought.board.ruleset
        self._room = room
        self._declares = isinstance(self._option.judged.move, SetCall)

    def _count(self) -> Line:
        """Which of the best move's aims this is, if it has several."""
        choice, aims = self._counsel.choice, self._thought.aims
        if len(aims) == 1 or choice not in aims:
            return ()
        place = pgettext("which aim", "{place} of {count}")
        return line(place.format(place=choice.aim + 1, count=len(aims)), ink="soft")

    def tips(self) -> Iterator[Form]:
        label = separated(filter(None, (emphatic(pgettext("title", "Tip")), self._count())), " ")
        judged = self._option.judged
        waits: list[Notes] = [self._useful] if judged.away == 1 else []
        no_waits = NO_WAITS * len(waits)
        no_danger = NO_DANGER * (judged.risk >= LOW_RISK)
        # Those that tell more come first, and so win a tie.
        ways = [(0, [*waits, self._meters]), (no_danger, waits)]
        ways += [(no_waits, [self._meters]), (no_waits + no_danger, [])] if waits else []
        for more, beside in ways:
            yield from (Form(loss + more, aim) for loss, aim in self._aims(label, *beside))

    def _meters(self, room: int) -> list[Line]:
        """The chance of a win and the danger: in one row, or else each in its own."""
        both = meters(self._option, min(room, self._room // 3))
        if width(both) <= room:
            return [both]
        # Under the waits, which tell how likely a win is, only the danger is worth a row.
        return packed(figures(self._option)[self._option.judged.away == 1 :], room)

    def bodies(self) -> Iterator[Form]:
        """The aim over the footer. The useful tiles go beside the one or in the other."""
        useful = self._useful(self._room)
        places: list[tuple[list[Notes], Block]] = [([], Text(*useful) if useful else Space())]
        if useful:
            places.append(([self._useful], Space()))
        for beside, below in places:
            aims = self._aims(self._count(), *beside)
            for (loss, aim), (more, footer) in product(aims, self._footers(below)):
                yield Form(loss + more + bool(beside), Stack(Clickable(aim, AIM_KEY), footer))

    def _aims(self, label: Line, *beside: Notes) -> Iterator[Form]:
        """The move's picture and the aim, after a label. Only some forms have room `beside`."""
        aim, room, ruleset = self._counsel.aim, self._room, self._ruleset
        if aim is None:
            said = Clipped(separated(filter(None, (label, no_aim(self._option))), "  "))
            if not beside:
                yield from (Form(0, Stack(said, self._picture(SMALL))), Form(20, said))
            return
        totals = [aim_words.total(aim, ruleset, with_minimum=each) for each in (True, False)]
        needs = condition_line(aim)
        sums = (0, aim_words.terms(aim, ruleset)), (4, [aim_words.brief_sum(aim, ruleset)])
        for loss, hand, picture in self._hands(aim_tiles(aim, room)):
            start = [line(each, " ") for each in (label, picture) if each]
            spare = room - hand.width - GAP
            total = fullest(totals, spare)
            for more, terms in sums if spare >= NOTES else ():
                notes = (paragraph(each, spare) for each in (total, needs) if each)
                column = Stack(*notes, *(Text(*each(spare)) for each in beside))
                rows = Text(*summed([*start, *terms], room))
                yield Form(loss + more, Stack(rows, Row(hand, column, gap=GAP)))
            for more, terms in sums if spare >= SUM_BESIDE and not beside else ():
                notes = (paragraph(each, spare) for each in (total, needs) if each)
                notes_only = Stack(Text(*summed(terms, spare)), *notes)
                yield Form(loss + more + 3, Row(hand, notes_only, gap=GAP))
            if not beside:
                for more, caption in self._captions(aim, start):
                    yield Form(loss + more, Stack(caption, hand))
        if not beside:
            yield Form(60, aim_caption(aim, ruleset, room, brief=True))

    def _captions(self, aim: "Aim", start: Sequence[Line]) -> Iterator[Form]:
        """The sum, the total and the conditions all above the tiles, after what they start with."""
        room, ruleset = self._room, self._ruleset
        total = aim_words.total(aim, ruleset)
        terms = [*start, *aim_words.terms(aim, ruleset)]
        top, *below = summed(terms, room, first_room=room - width(total) - GAP)
        if width(top) + width(total) < room:
            yield Form(1, Stack(between(top, total, room), Text(*below), condition_text(aim, room)))
        for loss, brief in (2, False), (5, True):
            caption = aim_caption(aim, ruleset, room, brief=brief)
            yield Form(loss, Stack(Text(*summed(start, room)), caption) if start else caption)
            yield Form(loss + 2 + 4 * self._declares, caption)

    def _picture(self, size: Size) -> Block:
        return move_picture(self._thought, self._option, size)

    def _hands(self, tiles: Block) -> Iterator[tuple[int, Block, Line]]:
        """The aim's tiles after the move's picture, or alone with any claim pictured in a line."""
        picture = self._picture(SMALL if tiles.height == SMALL.height else FLAT)
        parted = Row(picture, Text(*[line("│", ink="line")] * FLAT.height), tiles, gap=1)
        if picture.width and parted.width <= self._room:
            yield 0, parted, ()
        # A lone discard is named and selected anyway.
        yield 2 if self._declares else 1, tiles, call_in_chips(self._option)

    def title(self) -> Block:
        """The move with its meters, or between moves how near a win the hand is."""
        thought, option, room = self._thought, self._option, self._room
        whose = self._counsel.mover or pgettext("title", "Coach")
        name = emphatic(f"{whose} ")
        far = line(from_a_win(option.judged.away), ink="soft")
        cost = words.loss(option.advice.loss) if option is not thought.options[0] else ()
        least = width(meters(option, 0))
        if not thought.asked:
            ways: list[Line] = [line(name, " ", far), far]
        else:
            move = move_title(thought, option, room - width(name) - least - GAP)
            told = separated(filter(None, (move, cost or far)), "  ")
            ways = [line(name, " ", told), line(name, move), move]
        left = fullest(ways, room - least - GAP)
        sign = words.sign(option.sign, option.judged.risk, self._counsel.names)
        spare = room - width(left) - GAP
        if sign and spare >= least + GAP + width(sign):
            right: Line = line(meters(option, spare - GAP - width(sign)), "  ", sign)
        else:
            right = meters(option, spare) if spare >= least else ()
        return Clickable(between(left, right, room), self._counsel.choice.key)

    def reasons(self) -> list[Form]:
        """Why the move is what it is, where there is a row for that."""
        if not self._thought.asked:
            return [Form(0, Space())]
        why = words.why(self._option.advice.reason, self._counsel.names)
        return [Form(0, paragraph(why, self._room)), Form(3, Space())]

    def _footers(self, useful: Block) -> Iterator[Form]:
        """The useful tiles and the other moves. In a replay, the move that was made comes first."""
        others = self._others()
        made = self._thought.option_for(self._thought.made) if self._thought.made else None
        if made and made is not self._option:
            yield from self._made(made, useful)
            return
        yield Form(0, Stack(useful, others))
        if useful.height == 1 and useful.width + 2 * GAP + others.width <= self._room:
            yield Form(0, Row(useful, others, gap=2 * GAP))
        yield Form(4, useful if useful.height else others)
        yield Form(6, others)
        yield Form(10, Space())

    def _made(self, made: Option, useful: Block) -> Iterator[Form]:
        """The move that was made, with its cost and its reason."""
        thought, room = self._thought, self._room
        key = Choice(thought.options.index(made)).key
        cost = words.loss(made.advice.loss)
        why = words.why(made.advice.reason, self._counsel.names)
        title = move_title(thought, made, room - width(cost) - width(why) - 2 * GAP)
        told = Clickable(paragraph(line(title, "  ", cost, "  ", why), room), key)
        yield Form(0, Stack(useful, told))
        yield Form(4, told)
        title = move_title(thought, made, room - width(cost) - GAP)
        yield Form(12, Clickable(Clipped(line(title, "  ", cost)), key))
        yield Form(40, Space())

    def _useful(self, room: int) -> list[Line]:
        judged = self._option.judged
        if not judged.useful:
            return []
        label = line(_("Waits on:") if judged.away == 1 else _("Useful:"), ink="soft")
        first, *others = words.by_copies(judged.useful, room)
        start = line(label, " ", first)
        return packed([start, *others] if width(start) <= room else [label, first, *others], room)

    def _others(self) -> Block:
        """The moves that are not shown, for a click to choose."""
        label = _("Next best:") if self._option is self._thought.options[0] else _("Or:")
        row: list[Block] = [Text(line(label, ink="soft"))]
        for place in (0, *self._thought.others):
            option = self._thought.options[place]
            if option is not self._option:
                best = line(_("best move"), ink="green-text")
                cost = words.loss(option.advice.loss) if place else best
                text = Text(line(words.brief_move(option.judged), " ", cost))
                if Row(*row, text, gap=GAP).width <= self._room:
                    row.append(Clickable(text, Choice(place).key))
        return Row(*row, gap=GAP) if row[1:] else Space()
