"""What the coach's panel and its strip both show of a move."""

from collections.abc import Iterator

from textual.geometry import Size

from parlour.core.mahjong.moves import SetCall
from parlour.tui.language import _, pgettext
from parlour.tui.mahjong.art import LIT, SMALL, THROWN, SetTiles, Tiles
from parlour.tui.mahjong.counsel import Option, Thought
from parlour.tui.mahjong.meters import FULL_DANGER, FULL_WIN, meter
from parlour.tui.paint.blocks import Block, Box, Row, Text
from parlour.tui.paint.text import Line, fullest, line, separated
from parlour.tui.text.mahjong import coach_panel as words
from parlour.tui.text.mahjong.inline import brief_chip

LONGEST_BAR = 10


def move_picture(thought: Thought, option: Option, size: Size) -> Block:
    """The set that a move declares, and then the tile that it discards."""
    move, discard = option.judged.move, option.judged.discard
    on_offer = thought.board.offer
    pieces: list[Block] = []
    if isinstance(move, SetCall):
        fed = move.tiles.index(on_offer.tile) if on_offer else None
        pieces.append(SetTiles(move.tiles, size, fed))
    if discard:
        paper = LIT if option is thought.options[0] else THROWN
        if pieces:
            pieces.append(Box(Text(line("→", ink="soft")), top=1, left=size != SMALL, right=1))
        pieces.append(Tiles([discard], size, paper=paper))
    return Row(*pieces)


def call_in_chips(option: Option) -> Line:
    """The same in one row, for a move that declares a set."""
    move, discard = option.judged.move, option.judged.discard
    if not isinstance(move, SetCall):
        return ()
    then = line(" → ", brief_chip(discard)._replace(paper=LIT), ink="soft") if discard else ()
    return line([brief_chip(tile) for tile in move.tiles], then)


def move_title(thought: Thought, option: Option, room: int) -> Line:
    """The move's name in the room that there is, after its badge if it was made."""
    is_made = option.judged.move == thought.made
    badge = line(words.played(is_best=not option.advice.loss), " ") if is_made else ()
    names = words.move(option.judged), words.brief_move(option.judged)
    return fullest((line(badge, name) for name in names), room)


def meters(option: Option, room: int) -> Line:
    """The chance of a win and any danger, with bars as long as the room allows."""

    def with_bars(cells: int) -> Line:
        return separated(_labelled_meters(option, cells), "   " if cells else "  ")

    return fullest(map(with_bars, (*range(LONGEST_BAR, 2, -1), 0)), room)


def figures(option: Option) -> list[Line]:
    """Each of those meters by itself, with no bar."""
    return list(_labelled_meters(option, 0))


def _labelled_meters(option: Option, cells: int) -> Iterator[Line]:
    judged = option.judged
    win = meter(judged.chance, cells, full=FULL_WIN, ink="green-text")
    yield line(pgettext("label of a move's chance", "win"), " ", win, ink="soft")
    if judged.discard or judged.risk:
        danger = meter(judged.risk, cells, full=FULL_DANGER, ink=words.danger_ink(judged.risk))
        yield line(pgettext("label of a move's risk", "danger"), " ", danger, ink="soft")


def no_aim(option: Option) -> Line:
    """What stands in place of the aim of a move that has none."""
    can_win = option.judged.away is not None
    return line(_("No win is likely.") if can_win else _("No win can be made."), ink="soft")
