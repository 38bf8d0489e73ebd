"""A game of MahJong as one viewer knows it, folded from that viewer's events."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import to_builtins

from parlour.core.game.hand_result import HandResult
from parlour.core.game.hands import for_board, sizes_of, with_gains, without
from parlour.core.game.protocols import Viewer
from parlour.core.mahjong import events as ev
from parlour.core.mahjong.options import Options
from parlour.core.mahjong.tiles import HAND_SIZE, WINDS, Flower, Meld, Tile, in_order, tiles_in


class Offer(NamedTuple):
    """A tile that the others may claim: a discard, or one being added to a Peng."""

    seat: int
    tile: Tile
    robbing: bool = False


class Taken(NamedTuple):
    """A discard that another player claimed."""

    source: int
    place: int  # among all that the source has thrown, the claimed ones too
    tile: Tile
    seat: int
    meld: int | None  # its place among that seat's sets, or None for a Hu


class Board:
    """All that one viewer knows of a game. The rules keep one from which nothing is hidden."""

    def __init__(self, seats: int, options: Options, viewer: Viewer) -> None:
        self.seats = seats
        self.options = options
        self.ruleset = options.make_ruleset()
        self.viewer = viewer
        self.scores = [0] * seats
        self.deals = 0
        self._first_round = 0
        self._extra_hands = 0  # those that a dealer who stayed has added to the match
        self._repeats = 0  # those of them that this dealer has added
        self.over = False
        self.winner: int | None = None
        self._clear()

    def _clear(self) -> None:
        self.hands: list[list[Tile] | None] = [None] * self.seats
        self.sizes = [0] * self.seats
        self.melds: list[list[Meld]] = [[] for _ in range(self.seats)]
        self.discards: list[list[Tile]] = [[] for _ in range(self.seats)]
        self.taken: list[Taken] = []
        self.flowers: list[list[Flower]] = [[] for _ in range(self.seats)]
        self.wall = 0
        self.discarders: list[int] = []  # the seat of each discard in turn, the claimed ones too
        self.turn = 0
        self.picked: Tile | None = None  # by the seat whose turn it is
        self.replacement = False  # that pick-up follows a Gang, with no flower between
        self.offer: Offer | None = None
        self.last_discarder: int | None = None  # whose newest discard is the table's newest
        self.ended = False
        self.hand_winner: int | None = None
        self.win: ev.Won | None = None
        self.scored: ev.Scored | None = None
        self.gains = [0] * self.seats

    @property
    def discard_count(self) -> int:
        return len(self.discarders)

    @property
    def _rotations(self) -> int:
        """How often the deal has moved on."""
        return self.deals - 1 - self._extra_hands

    @property
    def dealer(self) -> int:
        return self._rotations % self.seats

    @property
    def round(self) -> int:
        """The wind of the round: 0 is East."""
        return (self._first_round + self._rotations // self.seats) % len(WINDS)

    @property
    def hands_in_match(self) -> int:
        """How many hands the match has, as things stand: a dealer who stays adds one."""
        return self.options.rounds * self.seats + self._extra_hands

    @property
    def has_next_hand(self) -> bool:
        """Whether the match goes on after the hand that has just ended."""
        rotations = self._rotations + (not self._dealer_stays())
        return self.is_match and rotations < self.options.rounds * self.seats

    @property
    def next_dealer(self) -> int:
        """Who deals next. Ask before the first deal, or once a hand has ended."""
        return self.dealer if self._dealer_stays() else (self.dealer + 1) % self.seats

    def _dealer_stays(self) -> bool:
        if not self.ended:
            return False
        return self.ruleset.dealer_stays(self.dealer, self.hand_winner, self._repeats)

    def wind_of(self, seat: int) -> int:
        """The seat's wind in this hand: 0 is East, the dealer."""
        return (seat - self.dealer) % self.seats

    @property
    def hand(self) -> list[Tile]:
        """The viewer's own concealed tiles."""
        return [] if self.viewer is None else self.hands[self.viewer] or []

    @property
    def own_pick(self) -> Tile | None:
        """The tile that the viewer has just picked up."""
        return self.picked if self.turn == self.viewer else None

    @property
    def is_match(self) -> bool:
        return bool(self.options.rounds)

    @property
    def fair(self) -> bool:
        """Whether nobody can see another's hand."""
        return not self.options.open_hands

    def result(self) -> HandResult:
        fan = self.scored.fan if self.scored else ()
        return HandResult(
            self.dealer + 1,
            self.hand_winner,
            tuple(self.gains),
            won_with=fan[0].name if fan else "",
            wind=self.round,
            fan=self.ruleset.total(fan),
            unit=self.ruleset.unit,
            giver=self.win.source if self.win else None,
        )

    def check(self) -> None:
        """Raise `ValueError` unless this could be a whole table, with every tile shown."""
        sizes = sizes_of(self.hands)
        whole = len(sizes) == self.seats and sizes == self.sizes
        in_range = 0 <= self.wall <= len(self.ruleset.tiles)
        held = zip(self.sizes, self.melds, strict=True)
        sound = all(0 < size <= HAND_SIZE + 1 - 3 * len(melds) for size, melds in held)
        won = not self.win or self.win.tile in (self.hands[self.win.seat] or ())
        shown = not any(meld.is_hidden for melds in self.melds for meld in melds)
        if not (whole and in_range and sound and won and shown and len(self.flowers) == self.seats):
            raise ValueError("The tiles do not add up.")

    def seen_by(self, seat: int) -> list[Tile]:
        """The face-up tiles, apart from that seat's own sets."""
        melds = (meld for owner in self.others(seat) for meld in self.melds[owner])
        return [*(tile for river in self.discards for tile in river), *tiles_in(melds)]

    def others(self, seat: int) -> list[int]:
        """The other seats, in the order in which they play after this one."""
        return [(seat + step) % self.seats for step in range(1, self.seats)]

    def apply(self, event: ev.Event) -> None:
        match event:
            case ev.PickedUp():
                self._pick_up(event)
            case ev.Flowered():
                self.flowers[event.seat].append(event.tile)
                self.wall -= 1
                self.turn = event.seat
                self.offer = None
                self.replacement = False
            case ev.Discarded():
                self.discarders.append(event.seat)
                self._give_up(event.seat, [event.tile])
                self.discards[event.seat].append(event.tile)
                self.offer = Offer(event.seat, event.tile)
                self.picked = None
                self.last_discarder = event.seat
                self.replacement = False
            case ev.Claimed():
                self._take_offer(event.seat, len(self.melds[event.seat]))
                self._give_up(event.seat, without(event.meld.tiles, [event.tile]))
                self.melds[event.seat].append(event.meld)
                self.turn = event.seat
                self.replacement = event.meld.is_gang
            case ev.Adding():
                self.offer = Offer(event.seat, event.tile, robbing=True)
                self.picked = None
            case ev.Declared():
                self._declare(event.seat, event.meld)
            case ev.Dealt():
                self._deal(event)
            case ev.Won():
                self._take_offer(event.seat, None)
                self.win = event
                self.hand_winner = event.seat
                self._end(event)
            case ev.Scored():
                self.scored = event
                self.gains = list(event.gains)
                self.scores = with_gains(self.scores, event.gains)
            case ev.Finished():
                self.over = True
                self.winner = event.seat
            case ev.Exhausted():
                self._end(event)

    def _deal(self, event: ev.Dealt) -> None:
        stays = self._dealer_stays()
        self._extra_hands += stays
        self._repeats = self._repeats + 1 if stays else 0
        self._clear()
        self.deals += 1
        self.turn = self.dealer
        self.hands = for_board(event.hands)
        self.melds = [list(melds) for melds in event.melds]
        self.sizes = [HAND_SIZE - 3 * len(melds) for melds in event.melds]
        self.wall = event.wall
        self.flowers = [list(flowers) for flowers in event.flowers] or self.flowers
        if self.deals == 1:
            self._first_round = event.first_round

    def _pick_up(self, event: ev.PickedUp) -> None:
        if (hand := self.hands[event.seat]) is not None and event.tile:
            hand.append(event.tile)
        self.sizes[event.seat] += 1
        self.wall -= 1
        self.turn = event.seat
        self.picked = event.tile
        self.offer = None

    def _give_up(self, seat: int, tiles: Sequence[Tile]) -> None:
        if (hand := self.hands[seat]) is not None:
            self.hands[seat] = without(hand, tiles)
        self.sizes[seat] -= len(tiles)

    def _take_offer(self, seat: int, meld: int | None) -> None:
        """Move the tile on offer to this seat: into its set at this place, or to its Hu."""
        if self.offer and not self.offer.robbing:
            source = self.offer.seat
            tile = self.discards[source].pop()
            place = len(self.discards[source]) + sum(each.source == source for each in self.taken)
            self.taken.append(Taken(source, place, tile, seat, meld))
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
        self.replacement = True

    def _end(self, event: ev.Won | ev.Exhausted) -> None:
        self.hands = for_board(event.hands)
        self.sizes = [len(hand) for hand in event.hands]
        self.melds = [list(melds) for melds in event.melds] or self.melds
        self.offer = self.picked = None
        self.ended = True
        if not self.is_match:
            self.over = True
            self.winner = self.hand_winner

    def state(self) -> dict[str, object]:
        """The board as JSON values, for programs. It never changes with the language."""
        return {
            "scores": list(self.scores),
            "round": WINDS[self.round],
            "dealer": self.dealer,
            "hands": [None if hand is None else in_order(hand) for hand in self.hands],
            "sizes": list(self.sizes),
            "melds": [[str(meld) for meld in melds] for melds in self.melds],
            "discards": [list(river) for river in self.discards],
            "flowers": [in_order(flowers) for flowers in self.flowers],
            "wall": self.wall,
            "fan": to_builtins(self.scored.fan) if self.scored else None,
        }
