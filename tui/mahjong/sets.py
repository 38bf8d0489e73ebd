"""Declared sets, as they lie by their owner: drawn as tiles, or in writing."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from textual.geometry import Size

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Gang
from parlour.core.mahjong.tiles import Meld, Tile
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.language import pgettext
from parlour.tui.mahjong.art import BRIEF, SetTiles, Tiles
from parlour.tui.paint.blocks import Block, Row, Stack, Text, centred
from parlour.tui.paint.text import Line, Span, clipped, filled, line, separated, unstyled, width
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong.inline import written_set
from parlour.tui.text.mahjong.tiles import call_word, wind_letter


class Feed(NamedTuple):
    """The discard that a set was made with, and its feeder: the player who threw it."""

    tile: Tile
    name: str | None  # None for the person who is reading
    wind: int


def feeds(view: Viewpoint[Board], seat: int) -> list[Feed | None]:
    """The feed of each of the seat's sets, or None for one that was made with no claim."""
    board = view.board
    found = {
        taken.meld: Feed(
            taken.tile,
            None if taken.source == view.you else view.name(taken.source),
            board.wind_of(taken.source),
        )
        for taken in board.taken
        if taken.seat == seat
    }
    return [found.get(place) for place in range(len(board.melds[seat]))]


def _feeder(feed: Feed) -> str:
    return pgettext("who fed a set", "you") if feed.name is None else feed.name


def _from_feeder(feed: Feed) -> Line:
    if feed.name is None:
        return filled(pgettext("set", "from {you}"), "soft", you=Span(_feeder(feed)))
    return filled(pgettext("set", "from {name}"), "soft", name=Span(feed.name))


# What may follow a set in writing, from the fullest to the briefest.
def _in_words(feed: Feed) -> str:
    return f" {unstyled(_from_feeder(feed))}"


def _by_name(feed: Feed) -> str:
    return f"←{_feeder(feed)}"


def _by_wind(feed: Feed) -> str:
    return f"←{wind_letter(feed.wind)}"


class DeclaredSet(NamedTuple):
    """A set on the table, and each way to show it. The tile that was fed to it is marked."""

    meld: Meld
    feed: Feed | None = None

    def tiles(self, size: Size) -> Tiles:
        """The bare tiles. A concealed Gang has its outer ones face down, or all four."""
        meld = self.meld
        tiles: list[Tile | None] = list(meld.tiles)
        if meld.is_hidden:
            tiles = [None] * len(tiles)
        elif meld.concealed and size != BRIEF:
            tiles[0] = tiles[-1] = None
        return SetTiles(tiles, size, meld.tiles.index(self.feed.tile) if self.feed else None)

    def labelled(self, size: Size) -> Block:
        """The tiles, under the name of whoever fed them."""
        tiles = self.tiles(size)
        label: Line = line(pgettext("set", "concealed") if self.meld.concealed else "", ink="soft")
        if self.feed:
            label = _from_feeder(self.feed)
            if width(label) > tiles.width:
                label = line(_feeder(self.feed))
        return Stack(Text(clipped(label, tiles.width)), tiles)

    def underlined(self, size: Size) -> Block:
        """The tiles, over a rule that says as much as it can of how the set was made."""
        tiles = self.tiles(size)
        fitting = (each for each in self._origins() if cell_count(each) <= tiles.width - 2)
        label = next(fitting, call_word(Gang) if self.meld.is_gang else "")
        words = clipped(line(f" {label} " if label else "", ink="soft"), tiles.width)
        return Stack(tiles, centred(Text(words), "─"))

    def _origins(self) -> list[str]:
        """The ways to say how the set was made, the fullest first."""
        if self.meld.concealed:
            return [pgettext("set", "concealed")]
        plain = [pgettext("set", "declared"), pgettext("set", "open")]
        if not self.feed:
            return plain
        if self.feed.name is None:
            fullest = pgettext("set", "declared, from you")
        else:
            fullest = pgettext("set", "declared, from {name}").format(name=self.feed.name)
        return [fullest, unstyled(_from_feeder(self.feed)), *plain]

    def bracketed(self, size: Size) -> Block:
        """The tiles between tall brackets, which part them from a hand that lies face up."""
        opening, closing = _brackets(size.height)
        return Row(opening, self.tiles(size), closing)

    def written(self, feeder: Callable[[Feed], str] | None = _in_words) -> Line:
        """The set in writing, followed by what `feeder` says of who fed it."""
        feed = self.feed
        tiles = written_set(self.meld, feed.tile if feed else None)
        return line(tiles, feeder(feed) if feed and feeder else "", ink="soft")


@cache
def _brackets(height: int) -> list[Block]:
    """The opening and the closing bracket for tiles of this height."""
    sides = "│" * max(height - 3, 0)
    pair = f"╭{sides}╰", f"╮{sides}╯"
    return [Text(*([Span(mark, "soft")] for mark in marks)) for marks in pair]


def labelled_sets(sets: Sequence[DeclaredSet], size: Size, gap: int = 1) -> Block:
    """The sets side by side, with their labels above."""
    return Row(*(each.labelled(size) for each in sets), gap=gap)


def written_sets(sets: Sequence[DeclaredSet], room: int) -> Line:
    """The sets in writing, each with as much of its feeder as there is room for."""
    for feeder, gap in (_in_words, "   "), (_by_name, "  "), (_by_wind, " "), (None, " "):
        spans = separated((each.written(feeder) for each in sets), gap)
        if width(spans) <= room:
            break
    return clipped(spans, room)
