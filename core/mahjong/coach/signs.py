"""What on the table shows that a tile is dangerous to discard, or safe.

`danger.py` gives the figure. A sign is what a player could have seen for themselves, so it is
given only if it lies face up and bears on this very tile.
"""

from collections import Counter
from enum import auto
from itertools import combinations

from parlour.core.game.hands import without
from parlour.core.game.phrases import Fact, Phrase, PhraseKind
from parlour.core.mahjong.ai.danger import Danger
from parlour.core.mahjong.ai.odds import turns_gone, unseen
from parlour.core.mahjong.ai.reading_sets import read_sets, wanted_groups
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.coach.risk_levels import LOW_RISK
from parlour.core.mahjong.tiles import (
    COPIES,
    DRAGON_TILES,
    MAX_SETS,
    SUITS,
    WIND_TILES,
    Group,
    Tile,
    in_order,
    is_honour,
    is_run,
    runs_with,
    suit_of,
)

# Chosen, not tuned.
THREAT = 2  # the declared sets from which a player is feared
_MANY_SETS = 3
_TELLING_DISCARDS = 6  # of numbered tiles, before a suit's absence from them means anything
_EARLY = 6  # turns
_LATE = 10  # turns
_SHORT_WALL = 48  # tiles, with more of which no hand is called late


class Sign(PhraseKind):
    """The signs. One that is read from a player has their `seat` and `wind` among its facts."""

    SHOWS_RELATED_SETS = auto()
    SHOWS_HONOUR_PENGS = auto()
    SHOWS_FLUSH = auto()
    SHOWS_ONLY_PENGS = auto()
    SHOWS_MANY_SETS = auto()
    KEEPS_SUIT = auto()
    HONOUR_NOT_SHOWN = auto()
    LATE_IN_HAND = auto()

    NO_SIGN = auto()

    COPIES_ARE_OUT = auto()
    COPIES_ARE_SEEN = auto()
    DISCARDED_BY_PLAYER = auto()
    JUST_PASSED = auto()
    OUTSIDE_FLUSH = auto()
    EARLY_IN_HAND = auto()


# The signs that warn of one tile more than of the others, so that a player could have avoided it.
POINTING = frozenset(
    {
        Sign.SHOWS_RELATED_SETS,
        Sign.SHOWS_HONOUR_PENGS,
        Sign.SHOWS_FLUSH,
        Sign.SHOWS_ONLY_PENGS,
        Sign.KEEPS_SUIT,
        Sign.HONOUR_NOT_SHOWN,
    }
)
OF_DANGER = POINTING | {Sign.SHOWS_MANY_SETS, Sign.LATE_IN_HAND}


def sign_of(board: Board, tile: Tile, danger: Danger) -> Phrase:
    """Why the viewer's tile has this danger: a sign of safety if it is low, or else a warning."""
    if danger.risk < LOW_RISK or danger.source is None:
        return sign_of_safety(board, tile)
    return sign_of_danger(board, tile, danger.source)


def sign_of_danger(board: Board, tile: Tile, seat: int) -> Phrase:
    """The plainest warning that this seat may win on the tile."""
    player = _Player(board, seat)
    if not player.may_wait_for(tile):
        return Sign.NO_SIGN()
    if tile not in player.discarded and (sign := player.points_to(tile)):
        return sign
    declared = len(board.melds[seat])
    if is_honour(tile) and not _out(board, tile) and player.unseen[tile] > 1:
        return Sign.HONOUR_NOT_SHOWN()
    if declared >= _MANY_SETS:
        return player.sign(Sign.SHOWS_MANY_SETS, count=declared, let_go=tile in player.discarded)
    is_late = turns_gone(board) >= _LATE and board.wall <= _SHORT_WALL
    return Sign.LATE_IN_HAND(count=board.wall) if is_late else Sign.NO_SIGN()


def sign_of_safety(board: Board, tile: Tile, seat: int | None = None) -> Phrase:
    """The plainest sign that the tile is safe from this seat, or from the one most to be feared."""
    assert board.viewer is not None, "only a seat discards"
    left = unseen(board, board.viewer)[tile]
    if is_honour(tile) and left <= 1:
        if (out := _out(board, tile)) > 1:
            return Sign.COPIES_ARE_OUT(count=out)
        return Sign.COPIES_ARE_SEEN(count=COPIES - left)
    others = board.others(board.viewer)
    feared = max(others, key=lambda other: len(board.melds[other])) if seat is None else seat
    player = _Player(board, feared)
    threatens = seat is not None or len(others) == 1 or len(board.melds[feared]) >= THREAT
    if threatens and tile in player.discarded:
        return player.sign(Sign.DISCARDED_BY_PLAYER)
    if _just_passed(board, tile):
        return Sign.JUST_PASSED()
    if player.suit and not is_honour(tile) and suit_of(tile) != player.suit:
        return player.flush(Sign.OUTSIDE_FLUSH, tile)
    quiet = all(len(board.melds[other]) < THREAT for other in others)
    return Sign.EARLY_IN_HAND() if quiet and turns_gone(board) < _EARLY else Sign.NO_SIGN()


def _out(board: Board, tile: Tile) -> int:
    """How many copies of the tile lie face up, apart from those in the viewer's own sets."""
    return board.seen_by(board.viewer or 0).count(tile)


def _just_passed(board: Board, tile: Tile) -> bool:
    """Whether it is another player's newest discard, and every claim on it has gone by."""
    # The newest discard of a player whom claims have skipped may be turns old.
    lately = board.discarders[-board.seats :]
    for seat in (each for each in lately if each != board.viewer):
        river = board.discards[seat]
        claimed = [each.place for each in board.taken if each.source == seat]
        is_newest = len(river) + len(claimed) - 1 not in claimed
        on_offer = board.offer is not None and board.offer.seat == seat
        if river[-1:] == [tile] and is_newest and not on_offer:
            return True
    return False


class _Player:
    """Another player's sets and discards, as the viewer sees them."""

    def __init__(self, board: Board, seat: int) -> None:
        assert board.viewer is not None, "only a seat discards"
        self._board = board
        self._seat = seat
        self._winds = board.wind_of(seat), board.round
        self._sets = sorted(meld.tiles[:3] for meld in board.melds[seat] if not meld.is_hidden)
        self.unseen = unseen(board, board.viewer)
        claimed = [each.tile for each in board.taken if each.source == seat]
        self.discarded = [*board.discards[seat], *claimed]
        suits = {suit_of(group[0]) for group in self._sets} - {"z"}
        self._suits_discarded = [suit_of(tile) for tile in self.discarded if not is_honour(tile)]
        # Of the flush that the sets show, unless that suit is discarded as freely as the others.
        self.suit = min(suits) if len(suits) == 1 and len(self._sets) >= THREAT else None
        usual = len(self._suits_discarded) / len(SUITS)
        if self.suit and self._suits_discarded.count(self.suit) > usual:
            self.suit = None

    def sign(self, kind: Sign, **facts: Fact) -> Phrase:
        return kind(seat=self._seat, wind=self._board.wind_of(self._seat), **facts)

    def flush(self, kind: Sign, tile: Tile) -> Phrase:
        honours = any(is_honour(group[0]) for group in self._sets)
        return self.sign(kind, suit=self.suit, honours=honours, for_honour=is_honour(tile))

    def may_wait_for(self, tile: Tile) -> bool:
        """Whether the tiles that the viewer has not seen could make any wait for this one."""
        declared = len(self._board.melds[self._seat])
        runs = runs_with(tile) if declared < MAX_SETS else []
        # With no set declared, a special hand may want it alone.
        return not declared or any(self._may_make(g, tile) for g in [(tile, tile), *runs])

    def points_to(self, tile: Tile) -> Phrase | None:
        """The sign that the player wants this tile more than most, if there is one."""
        if pengs := self._honour_pengs(tile):
            return self.sign(Sign.SHOWS_HONOUR_PENGS, tiles=pengs)
        if related := self._related_sets(tile):
            return self.sign(Sign.SHOWS_RELATED_SETS, sets=["".join(group) for group in related])
        if suit_of(tile) == self.suit or (self.suit and is_honour(tile) and self.unseen[tile] > 1):
            return self.flush(Sign.SHOWS_FLUSH, tile)
        only_pengs = len(self._sets) >= THREAT and not any(map(is_run, self._sets))
        has_room = len(self._board.melds[self._seat]) < MAX_SETS
        if only_pengs and has_room and self.unseen[tile] > 1:
            return self.sign(Sign.SHOWS_ONLY_PENGS, count=len(self._sets))
        return self.sign(Sign.KEEPS_SUIT, suit=suit_of(tile)) if self._keeps_suit(tile) else None

    def _may_make(self, group: Group, tile: Tile) -> bool:
        """Whether the rest of this group is unseen, and so may be in the player's hand."""
        rest = Counter(without(group, [tile]))
        return all(self.unseen[each] >= count for each, count in rest.items())

    def _honour_pengs(self, tile: Tile) -> list[Tile]:
        """The player's Pengs of the tile's own family of honours, if there are two or more."""
        family = next((each for each in (DRAGON_TILES, WIND_TILES) if tile in each), ())
        pengs = in_order(group[0] for group in self._sets if group[0] in family)
        return pengs if len(pengs) > 1 and self.unseen[tile] else []

    def _related_sets(self, tile: Tile) -> tuple[Group, ...]:
        """The fewest of the player's sets that make a pattern with a set that holds the tile."""
        # An honour's Peng counts beside any sets at all.
        if is_honour(tile) or not self._wants(tuple(self._sets), tile):
            return ()
        pairs = (pair for pair in combinations(self._sets, 2) if self._wants(pair, tile))
        if pair := next(pairs, ()):
            return pair
        # Sets that win with anything do not need it, and Pengs alone have a sign of their own.
        board, sets = self._board, tuple(self._sets)
        enough = read_sets(board.ruleset, board.seats, sets, *self._winds).enough
        return sets if any(map(is_run, sets)) and not enough else ()

    def _wants(self, sets: tuple[Group, ...], tile: Tile) -> bool:
        board = self._board
        groups = wanted_groups(board.ruleset, board.seats, sets, *self._winds)
        has_room = len(board.melds[self._seat]) < MAX_SETS
        fitting = (group for group in groups if tile in group and (has_room or len(group) == 2))
        return any(self._may_make(group, tile) for group in fitting)

    def _keeps_suit(self, tile: Tile) -> bool:
        """Whether they have discarded many numbered tiles, but none of this suit."""
        suits = self._suits_discarded
        telling = len(suits) >= _TELLING_DISCARDS and self.suit is None
        return telling and not is_honour(tile) and suit_of(tile) not in suits
