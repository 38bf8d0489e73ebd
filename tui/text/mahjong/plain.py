"""MahJong in lines of text."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import TypeAlias

from parlour.core.game.phrases import Phrase
from parlour.core.game.protocols import Move
from parlour.core.mahjong.board import Board, Offer
from parlour.core.mahjong.moves import Chi, Discard, Gang, Hu, Pass, Peng
from parlour.core.mahjong.settlement import score_now, waits_now
from parlour.core.mahjong.tiles import (
    FLOWERS,
    KINDS,
    WINDS,
    Meld,
    Tile,
    in_order,
    is_honour,
    rank_of,
    runs_with,
    spell,
    suit_of,
)
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.paint.text import unstyled
from parlour.tui.text.mahjong import log
from parlour.tui.text.mahjong import table as words
from parlour.tui.text.mahjong.inline import brief_chip, chip
from parlour.tui.text.mahjong.tiles import short_name, suit_name, tile_count, tile_name
from parlour.tui.text.mahjong.waits import wait_in_words
from parlour.tui.text.plain import signed, spoken
from parlour.tui.text.table import your_turn

# Why the viewer's complete hand cannot win, and the tile that completed it if that has gone.
FindShortfall: TypeAlias = Callable[[Viewpoint[Board]], tuple[Phrase, Offer | None] | None]


class MahJongVoice:
    narrate = staticmethod(log.narrate)
    has_claims = True

    def __init__(self, shortfall: FindShortfall) -> None:
        self._shortfall = shortfall
        tiles = (*KINDS, *FLOWERS)
        self.names = {draw(t).text: tile_name(t) for t in tiles for draw in (chip, brief_chip)}
        self.notation = {name(tile): tile for tile in tiles for name in (tile_name, short_name)}
        self.notation |= {_run_name(run): spell(run) for run in _runs()}
        self.help = (
            "The name of a tile discards it: North wind, or 5 circles.",
            "no calls: pass every claim but Hu, unasked. allow calls: be asked again.",
            "A move may be typed as in a record: discard 5m, chi 345m, peng 5m, gang 5m, hu or"
            " pass.",
            "The letter m is characters, p circles and s bamboos. 1z to 4z are East, South, West"
            " and North, and 5z to 7z the White, Green and Red dragons.",
        )

    def table(self, view: Viewpoint[Board]) -> Iterator[str]:
        board = view.board
        ruleset = board.ruleset
        yield f"{WINDS[board.round]} round. The wall has {tile_count(board.wall)}."
        if board.is_match:
            yield f"Hand {board.deals} of {board.hands_in_match}."
        if ruleset.minimum:
            yield f"A win needs {words.worth(ruleset.minimum, ruleset)}."
        for seat in range(board.seats):
            wind = WINDS[board.wind_of(seat)]
            size = tile_count(board.sizes[seat])
            yield f"{view.name(seat)}: {wind}, with {size} in hand."
            if seat != view.viewer:
                yield _tiles_of(board, seat)
            yield _listing("Discards", map(tile_name, board.discards[seat]))

    def hand(self, view: Viewpoint[Board]) -> Iterator[str]:
        board = view.board
        yield f"Your hand. {_tiles_of(board, view.viewer or 0)}"
        if len(board.hand) % 3 == 1:
            yield _waits(board, None)

    def question(self, view: Viewpoint[Board], legal: Sequence[Move]) -> Iterator[str]:
        board = view.board
        if board.own_pick:
            yield f"You pick up {tile_name(board.own_pick)}. The wall has {board.wall} left."
        yield from self.hand(view)
        if shortfall := self._shortfall(view):
            yield spoken(words.too_small(view, *shortfall), self.names)
        if board.offer:
            yield spoken(words.claim_it(view, board.offer), self.names)
        else:
            yield unstyled(words.hand_is_complete(view)) if Hu() in legal else your_turn(view)

    def label(self, view: Viewpoint[Board], move: Move) -> str:
        board = view.board
        match move:
            case Discard(tile) if waits := _waits(board, tile):
                return f"{_move_name(move)}. {waits}"
            case Hu():
                score = score_now(board, view.viewer or 0)
                return words.hu(score.total if score else 0, board.ruleset)
        return _move_name(move)

    def ways_to_say(self, view: Viewpoint[Board], move: Move) -> Iterator[str]:
        yield _move_name(move)
        match move:
            case Discard(tile):
                yield from (tile_name(tile), short_name(tile), tile)
            case Peng(tile) | Gang(tile):
                yield from (tile_name(tile), words.set_call(Meld(move.tiles)))
            case Chi(tiles):
                yield from (_run_name(tiles), words.set_call(Meld(tiles)))
        if view.board.offer and isinstance(move, Chi | Hu):
            yield tile_name(view.board.offer.tile)

    def every_move(self) -> Iterator[Move]:
        yield from map(Discard, (*KINDS, *FLOWERS))
        yield from (*map(Peng, KINDS), *map(Gang, KINDS), *map(Chi, _runs()), Hu(), Pass())

    def ending(self, view: Viewpoint[Board]) -> Iterator[str]:
        board = view.board
        seats = range(board.seats)
        if scored := board.scored:
            fan = (
                f"{won.name} {won.points}" + (f" times {won.count}" if won.count > 1 else "")
                for won in scored.fan
            )
            yield _listing(board.ruleset.unit.capitalize(), fan)
            yield _listing("Total", filter(None, [words.remark_on_total(scored, board.ruleset)]))
            yield _listing("Points", (f"{view.name(s)} {signed(board.gains[s])}" for s in seats))
        for seat in seats:
            yield f"{view.name(seat)}. {_tiles_of(board, seat)}"

    def spell_out(self, advice: str) -> str:
        """The coach writes `9p` and `345m`."""
        return re.sub(
            r"\b([1-9]+)([mps])\b",
            lambda found: _run_name([rank + found[2] for rank in found[1]]),
            advice,
        )


def _move_name(move: Move) -> str:
    match move:
        case Discard(tile):
            return f"Discard {tile_name(tile)}"
        case Chi() | Peng() | Gang():
            return _set_name(Meld(move.tiles))
        case Hu():
            return words.call_name(move)
    return "Pass"


def _runs() -> list[tuple[Tile, ...]]:
    return [run for tile in KINDS for run in runs_with(tile) if run[0] == tile]


def _listing(title: str, items: Iterable[str]) -> str:
    """`Title: a, b.`, or nothing if there are no items."""
    text = ", ".join(items)
    return f"{title}: {text}." if text else ""


def _tiles_of(board: Board, seat: int) -> str:
    """Each suit is named once. The ranks have commas, or they would be read as one number."""
    parts = []
    for suit, tiles in groupby(in_order(board.hands[seat] or ()), suit_of):
        held = list(tiles)
        if is_honour(held[0]):
            parts.append(_listing("Honours", map(tile_name, held)))
        else:
            parts.append(_listing(suit_name(suit), (str(rank_of(t)) for t in held)))
    parts += (f"Declared: {_set_name(meld)}." for meld in board.melds[seat])
    parts.append(_listing("Flowers", map(tile_name, in_order(board.flowers[seat]))))
    return " ".join(filter(None, parts))


def _run_name(tiles: Sequence[Tile]) -> str:
    """`3, 4, 5 circles`."""
    return ", ".join([*(str(rank_of(tile)) for tile in tiles[:-1]), tile_name(tiles[-1])])


def _set_name(meld: Meld) -> str:
    if meld.is_hidden:
        return "Gang, face down"
    if meld.is_run:
        return f"Chi of {_run_name(meld.tiles)}"
    call = "concealed Gang" if meld.concealed else "Gang" if meld.is_gang else "Peng"
    return f"{call} of {tile_name(meld.tiles[0])}"


def _waits(board: Board, discard: Tile | None) -> str:
    waits = waits_now(board, board.viewer or 0, discard)
    each = "; ".join(
        f"{tile_name(tile)} {wait_in_words(wait, board.ruleset)}" for tile, wait in waits.items()
    )
    return f"Ready: {each}." if each else ""
