"""MahJong in lines of text, which are written to be heard as well as read."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import TypeAlias, cast

from parlour.core.game.phrases import Phrase
from parlour.core.game.protocols import AnyGame, Move
from parlour.core.mahjong.board import Board, Offer
from parlour.core.mahjong.moves import Chi, Discard, Gang, Hu, Pass, Peng
from parlour.core.mahjong.moves import Move as MahJongMove
from parlour.core.mahjong.rulesets.waits import is_ready
from parlour.core.mahjong.rulesets.win import Awarded
from parlour.core.mahjong.settlement import score_now, waits_now
from parlour.core.mahjong.tiles import (
    FLOWERS,
    KINDS,
    RUNS,
    Meld,
    Tile,
    in_order,
    is_honour,
    rank_of,
    spell,
    suit_of,
)
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui import language
from parlour.tui.language import _, ngettext, pgettext
from parlour.tui.paint.text import unstyled
from parlour.tui.text.mahjong import log
from parlour.tui.text.mahjong import table as words
from parlour.tui.text.mahjong.fan import amount, fan_label, unit_title
from parlour.tui.text.mahjong.inline import brief_chip, chip
from parlour.tui.text.mahjong.tiles import (
    call_word,
    name_in_suit,
    short_name,
    suit_name,
    tile_name,
    wind_name,
)
from parlour.tui.text.mahjong.waits import wait_in_words
from parlour.tui.text.plain import signed, spoken
from parlour.tui.text.table import your_turn
from parlour.tui.text.words import joined, joined_remarks, one_of

# Why the viewer's complete hand cannot win, and the tile that completed it if that has gone.
FindShortfall: TypeAlias = Callable[[Viewpoint[Board]], tuple[Phrase, Offer | None] | None]

_EVERY_TILE = (*KINDS, *FLOWERS)


class MahJongVoice:
    """What `--plain` says of MahJong, and the words that it takes for a move. See `Voice`."""

    narrate = staticmethod(log.narrate)
    has_claims = True

    def __init__(self, shortfall: FindShortfall) -> None:
        self._shortfall = shortfall

    @property
    def names(self) -> Mapping[str, str]:
        return _names_of_chips(language.spoken())

    @property
    def notation(self) -> Mapping[str, str]:
        tiles = {name(tile): tile for tile in _EVERY_TILE for name in (tile_name, short_name)}
        return tiles | {name_in_suit(run): spell(run) for run in RUNS}

    @property
    def help(self) -> Sequence[str]:
        return (
            _("The name of a tile discards it: {honour}, or {number}.").format(
                honour=tile_name("4z"), number=tile_name("5p")
            ),
            _("{off}: pass every claim but Hu, unasked. {on}: be asked again.").format(
                off="no calls", on="allow calls"
            ),
            _("A move may be typed as in a record: {moves}.").format(
                moves=one_of(["discard 5m", "chi 345m", "peng 5m", "gang 5m", "hu", "pass"])
            ),
            _(
                "The letter m is characters, p circles and s bamboos. 1z to 4z are East, South,"
                " West and North, and 5z to 7z the White, Green and Red dragons."
            ),
        )

    def table(self, view: Viewpoint[Board]) -> Iterator[str]:
        board = view.board
        ruleset = board.ruleset
        yield ngettext(
            "{wind} round. The wall has {count} tile.",
            "{wind} round. The wall has {count} tiles.",
            board.wall,
        ).format(wind=wind_name(board.round), count=board.wall)
        if board.is_match:
            yield _("Hand {hand} of {hands}.").format(hand=board.deals, hands=board.hands_in_match)
        if ruleset.minimum:
            yield _("A win needs {worth}.").format(worth=amount(ruleset.minimum, ruleset.unit))
        for seat, size in enumerate(board.sizes):
            yield ngettext(
                "{name}: {wind}, with {count} tile in hand.",
                "{name}: {wind}, with {count} tiles in hand.",
                size,
            ).format(name=view.name(seat), wind=wind_name(board.wind_of(seat)), count=size)
            if seat != view.viewer:
                yield _tiles_of(board, seat)
            yield _listing(pgettext("title", "Discards"), map(tile_name, board.discards[seat]))

    def hand(self, view: Viewpoint[Board]) -> Iterator[str]:
        board = view.board
        yield _("Your hand. {tiles}").format(tiles=_tiles_of(board, view.viewer or 0))
        if len(board.hand) % 3 == 1:
            yield _waits(board, None)

    def question(self, view: Viewpoint[Board], legal: Sequence[Move]) -> Iterator[str]:
        board = view.board
        if board.own_pick:
            yield ngettext(
                "You pick up {tile}. The wall has {count} left.",
                "You pick up {tile}. The wall has {count} left.",
                board.wall,
            ).format(tile=tile_name(board.own_pick), count=board.wall)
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
                return _("{move}. {waits}").format(move=_move_name(move), waits=waits)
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
                yield from (tile_name(tile), call_word(type(move)))
            case Chi(tiles):
                yield from (name_in_suit(tiles), call_word(Chi))
        if view.board.offer and isinstance(move, Chi | Hu):
            yield tile_name(view.board.offer.tile)

    def every_move(self) -> Iterator[Move]:
        yield from map(Discard, _EVERY_TILE)
        yield from (*map(Peng, KINDS), *map(Gang, KINDS), *map(Chi, RUNS), Hu(), Pass())

    def ending(self, view: Viewpoint[Board]) -> Iterator[str]:
        board = view.board
        seats = range(board.seats)
        if scored := board.scored:
            unit = board.ruleset.unit
            yield _listing(unit_title(unit), (_awarded(fan, unit) for fan in scored.fan))
            if remark := words.remark_on_total(scored, board.ruleset):
                yield _listing(pgettext("title", "Total"), [remark])
            gains = (f"{view.name(seat)} {signed(board.gains[seat])}" for seat in seats)
            yield _listing(pgettext("title", "Points"), gains)
        for seat in seats:
            yield _("{name}. {tiles}").format(name=view.name(seat), tiles=_tiles_of(board, seat))

    def debrief(self, game: AnyGame, views: Sequence[Viewpoint[Board]]) -> Iterator[str]:
        from parlour.tui.text.mahjong.plain_debrief import debrief_lines  # Late, as for a tip.

        return debrief_lines(game, views, _tiles_of)

    def aloud(self, view: Viewpoint[Board], phrase: Phrase) -> str:
        from parlour.tui.text.mahjong import plain_tip  # Late, since it loads the bots' search.

        return plain_tip.said(view, phrase)

    def more_on_tip(self, view: Viewpoint[Board], legal: Sequence[Move]) -> Iterator[str]:
        from parlour.tui.text.mahjong import plain_tip

        return plain_tip.details(view, cast("Sequence[MahJongMove]", legal))


@lru_cache(maxsize=1)
def _names_of_chips(catalog: object) -> dict[str, str]:
    """Each tile's name, by how a screen draws it in a sentence. The catalog is the cache's key."""
    return {draw(tile).text: tile_name(tile) for tile in _EVERY_TILE for draw in (chip, brief_chip)}


def _move_name(move: Move) -> str:
    match move:
        case Discard(tile):
            return pgettext("move", "Discard {tile}").format(tile=tile_name(tile))
        case Chi() | Peng() | Gang():
            return _set_name(Meld(move.tiles))
    return call_word(type(move))


def _set_name(meld: Meld) -> str:
    if meld.is_hidden:
        return pgettext("set", "Gang, face down")
    if meld.is_run:
        return pgettext("set", "Chi of {tiles}").format(tiles=name_in_suit(meld.tiles))
    if meld.concealed:
        name = pgettext("set", "concealed Gang of {tile}")
    elif meld.is_gang:
        name = pgettext("set", "Gang of {tile}")
    else:
        name = pgettext("set", "Peng of {tile}")
    return name.format(tile=tile_name(meld.tiles[0]))


def _awarded(fan: Awarded, unit: str) -> str:
    """One fan of a win with its worth: `Flower Tiles 1 times 3`."""
    once, repeated = _("{fan} {points}"), _("{fan} {points} times {count}")
    sentence = repeated if fan.count > 1 else once
    return sentence.format(fan=fan_label(fan.name, unit), points=fan.points, count=fan.count)


def _listing(title: str, items: Iterable[str]) -> str:
    """`Title: a, b.`, or nothing if there are no items."""
    text = joined(items)
    return _("{title}: {items}.").format(title=title, items=text) if text else ""


def _tiles_of(board: Board, seat: int) -> str:
    """The seat's tiles, as far as the viewer sees them. Each suit is named once."""
    parts = []
    for suit, tiles in groupby(in_order(board.hands[seat] or ()), suit_of):
        # The ranks have commas between them, or they would be read out as one number.
        names = (tile_name(tile) if is_honour(tile) else str(rank_of(tile)) for tile in tiles)
        parts.append(_listing(suit_name(suit), names))
    parts += (_("Declared: {set}.").format(set=_set_name(meld)) for meld in board.melds[seat])
    parts.append(_listing(suit_name("f"), map(tile_name, in_order(board.flowers[seat]))))
    return " ".join(filter(None, parts))


def _waits(board: Board, discard: Tile | None) -> str:
    """What the viewer's hand waits for after this discard, or nothing if it has no wait."""
    waits = waits_now(board, board.viewer or 0, discard)
    news = [
        pgettext("wait", "{tile} {news}").format(
            tile=tile_name(tile), news=wait_in_words(wait, board.ruleset)
        )
        for tile, wait in waits.items()
    ]
    sentence = _("Ready: {waits}.") if is_ready(waits) else _("No win: {waits}.")
    return sentence.format(waits=joined_remarks(news)) if news else ""
