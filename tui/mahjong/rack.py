"""The order in which a player keeps their tiles. It is their own business, and not a move."""

from collections import Counter
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.tiles import Tile, in_order
from parlour.tui.widgets.cursor import stepped, within


class Rack(Struct):
    """One player's tiles as they have arranged them, with the cursor.

    It is saved with the game as a note, so the names of its fields are part of a stored format.
    """

    tiles: list[Tile] = []
    cursor: int = 0
    apart: bool = False  # the last tile has just been picked up
    sorted: bool = True  # until the player moves a tile
    no_calls: bool = False
    before: list[Tile] = []  # the tiles before the last discard, for an undo
    deal: int = 1  # which deal of a match this is: each begins sorted
    wall: int = -1  # the wall's size at the last pick-up, which tells one from the next

    @classmethod
    def restored(cls, note: object) -> "Rack":
        """The rack that a saved note holds, or a fresh one if it holds none."""
        try:
            rack = msgspec.convert(note, cls)
        except msgspec.ValidationError:
            return cls()
        rack.select(rack.cursor)
        return rack

    def note(self) -> object:
        """What to keep with the game: nothing, while the player has arranged nothing."""
        return None if self.sorted and not self.no_calls else msgspec.to_builtins(self)

    @property
    def tile(self) -> Tile:
        """The tile under the cursor, or empty if the hand is hidden."""
        return self.tiles[self.cursor] if self.tiles else ""

    def follow(self, board: Board, *, played: bool) -> bool:
        """Catch up with the board, and say if the hand changed. `played` is False after an undo."""
        if self.deal != board.deals:
            self.deal = board.deals
            self.tiles = []
            self.sorted = True
        wall = board.wall if board.own_pick else -1
        if wall == self.wall and sorted(self.tiles) == sorted(board.hand):
            return False
        self.hold(board.hand, board.own_pick, undone=wall > self.wall and not played)
        self.wall = wall
        return True

    def hold(self, hand: Sequence[Tile], picked: Tile | None, undone: bool = False) -> None:
        """Make these the tiles, keeping their order. `picked` has just joined them, if any has."""
        if undone and sorted(hand) == sorted(self.before):
            self.tiles = self.before
            self.before = []
            self.apart = self.tiles[-1] == picked
            return
        if len(self.tiles) % 3 == 2:
            self.before = self.tiles.copy()
        settled = Counter(hand) - Counter([picked] if picked else [])
        gone = Counter(self.tiles) - settled
        # Of two alike, it is the one under the cursor that was discarded.
        if self.tile and gone[self.tile]:
            gone[self.tiles.pop(self.cursor)] -= 1
        for tile in gone.elements():
            self.tiles.remove(tile)
        self.tiles += (settled - Counter(self.tiles)).elements()
        if self.sorted:
            self.tiles = in_order(self.tiles)
        self.apart = picked is not None
        if picked:
            self.tiles.append(picked)
        self.select(len(self.tiles) if picked else self.cursor)

    def select(self, index: int) -> None:
        self.cursor = within(index, len(self.tiles))

    def step(self, step: int) -> None:
        self.select(stepped(self.cursor, step, len(self.tiles)))

    def move(self, source: int, target: int) -> None:
        if source != target and all(0 <= index < len(self.tiles) for index in (source, target)):
            self.apart &= len(self.tiles) - 1 not in (source, target)
            self.tiles.insert(target, self.tiles.pop(source))
            self.cursor = target
            self.sorted = False

    def sort(self) -> None:
        tile = self.tile
        self.tiles = in_order(self.tiles)
        self.cursor = self.tiles.index(tile) if tile else 0
        self.sorted = True
        self.apart = False
