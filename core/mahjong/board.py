"""A game of MahJong as one viewer knows it, folded from that viewer's events."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from parlour.core.game import Viewer
from parlour.core.mahjong import events as ev
from parlour.core.mahjong.options import Options
from parlour.core.mahjong.tiles import HAND_SIZE, WALL, Meld, Tile, in_order, without


class Offer(NamedTuple):
    """A tile that the others may claim: a discard, or one being added to a Peng."""

    seat: int
    tile: Tile
    robbing: bool = False


class Board:
    def __init__(self, seats: int, options: Options, viewer: Viewer) -> None:
        self.seats = seats
        self.options = options
        self.viewer = viewer
        self.hands: list[list[Tile] | None] = [None] * seats
        self.sizes = [0] * seats
        self.melds: list[list[Meld]] = [[] for _ in range(seats)]
        self.discards: list[list[Tile]] = [[] for _ in range(seats)]
        self.wall = 0
        self.turn = 0
        self.picked: Tile | None = None  # by the seat whose turn it is
        self.offer: Offer | None = None
        self.last_discarder: int | None = None  # whose newest discard is the table's newest
        self.win: ev.Won | None = None
        self.over = False
        self.winner: int | None = None

    @property
    def hand(self) -> list[Tile]:
        """The viewer's own concealed tiles."""
        return [] if self.viewer is None else self.hands[self.viewer] or []

    @property
    def fair(self) -> bool:
        return True

    def check(self) -> None:
        sizes = [None if hand is None else len(hand) for hand in self.hands]
        whole = len(sizes) == self.seats and sizes == self.sizes and 0 <= self.wall <= len(WALL)
        held = zip(self.sizes, self.melds, strict=True)
        sound = all(0 < size <= HAND_SIZE + 1 - 3 * len(melds) for size, melds in held)
        won = not self.win or self.win.tile in (self.hands[self.win.seat] or ())
        if not (whole and sound and won):
            raise ValueError("The tiles do not add up.")

    def seen_by(self, seat: int) -> list[Tile]:
        """The face-up tiles, apart from that seat's own sets."""
        melds = (meld for owner in self.others(seat) for meld in self.melds[owner])
        return [
            *(tile for river in self.discards for tile in river),
            *(tile for meld in melds for tile in meld.tiles),
        ]

    def others(self, seat: int) -> list[int]:
        """The other seats, in the order in which they play after this one."""
        return [(seat + step) % self.seats for step in range(1, self.seats)]

    def apply(self, event: ev.Event) -> None:
        match event:
            case ev.PickedUp():
                self._pick_up(event)
            case ev.Discarded():
                self._give_up(event.seat, [event.tile])
                self.discards[event.seat].append(event.tile)
                self.offer, self.picked = Offer(event.seat, event.tile), None
                self.last_discarder = event.seat
            case ev.Claimed():
                self._take_offer()
                self._give_up(event.seat, without(event.meld.tiles, [event.tile]))
                self.melds[event.seat].append(event.meld)
                self.turn = event.seat
            case ev.Adding():
                self.offer, self.picked = Offer(event.seat, event.tile, robbing=True), None
            case ev.Declared():
                self._declare(event.seat, event.meld)
            case ev.Dealt():
                self.hands = [None if hand is None else list(hand) for hand in event.hands]
                self.melds = [list(melds) for melds in event.melds]
                self.sizes = [HAND_SIZE - 3 * len(melds) for melds in event.melds]
                self.wall = event.wall
            case ev.Won():
                self._take_offer()
                self._end(event.hands)
                self.win, self.winner = event, event.seat
            case ev.Exhausted():
                self._end(event.hands)

    def _pick_up(self, event: ev.PickedUp) -> None:
        if (hand := self.hands[event.seat]) is not None and event.tile:
            hand.append(event.tile)
        self.sizes[event.seat] += 1
        self.wall -= 1
        self.turn, self.picked, self.offer = event.seat, event.tile, None

    def _give_up(self, seat: int, tiles: Sequence[Tile]) -> None:
        if (hand := self.hands[seat]) is not None:
            self.hands[seat] = without(hand, tiles)
        self.sizes[seat] -= len(tiles)

    def _take_offer(self) -> None:
        if self.offer and not self.offer.robbing:
            self.discards[self.offer.seat].pop()
            self.last_discarder = None
        self.offer = None

    def _declare(self, seat: int, gang: Meld) -> None:
        melds = self.melds[seat]
        if gang.concealed:
            self._give_up(seat, gang.tiles)
            melds.append(gang)
        else:
            self._give_up(seat, gang.tiles[:1])
            melds[melds.index(Meld(gang.tiles[:3]))] = gang
        self.offer = self.picked = None

    def _end(self, hands: Sequence[ev.Tiles]) -> None:
        self.hands = [list(hand) for hand in hands]
        self.sizes = [len(hand) for hand in hands]
        self.over, self.offer, self.picked = True, None, None

    def state(self) -> dict[str, Any]:
        return {
            "scores": [0] * self.seats,
            "hands": [None if hand is None else in_order(hand) for hand in self.hands],
            "sizes": list(self.sizes),
            "melds": [[str(meld) for meld in melds] for melds in self.melds],
            "discards": [list(river) for river in self.discards],
            "wall": self.wall,
        }
