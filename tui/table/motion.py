"""Cards and tiles that cross the table before they land.

The game never waits for them. The widgets paint each new position at once, and for a moment only
show the one before, with the pieces drawn over it. So ending the motion is all that skipping takes.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from textual.geometry import NULL_OFFSET, Offset, Region, Size

from parlour.core.play.clock import Delay
from parlour.tui.paint.canvas import Canvas
from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.painted import Disguise, Painted

FRAME_SECONDS = 0.03
FRAMES = 7  # of one piece's way
APART = 2  # the frames between pieces that go the same way
MOST_PIECES = 4  # of one flight
MOST_FLIGHTS = 2  # of one move
DEALING_FRAMES = 18  # from the first piece's start to the last's
DEALT_TO_OTHERS = 2  # the pieces that are seen to go to each other seat
MIDDLE = "middle"  # a landmark that every table has

Landmarks: TypeAlias = Mapping[Hashable, Offset]  # on the screen


class Flight(NamedTuple):
    """A piece's way between two landmarks that the widgets have named."""

    source: Hashable
    target: Hashable
    size: Size
    paint: Callable[[Canvas, int, int], object]
    pieces: int = 1  # that go one after another
    follows: bool = False  # it comes of the flight before, whose result is shown first
    nudge: Offset = NULL_OFFSET  # from a landmark to the piece's corner
    rim: bool = False  # a white edge, which parts it from a piece of the same colour


class _Trip(NamedTuple):
    """One piece of a flight, and the frame in which it sets out."""

    flight: Flight
    start: int


class _Frame(NamedTuple):
    """One moment of a motion: the pieces under way, and what widgets show beneath them."""

    trips: Sequence[_Trip]
    beneath: Mapping[Painted[Any], Disguise]


class _Sprite(NamedTuple):
    """A piece's picture, and where on the screen it is."""

    picture: Canvas
    area: Region
    rim: bool

    @property
    def extent(self) -> Region:
        return self.area.grow((self.rim,) * 4)


class Motion:
    """One motion at a time over the widgets of a table, which any key or click ends."""

    def __init__(self, app: BaseApp, table: Sequence[Painted[Any]], hand: Painted[Any]) -> None:
        self._app = app
        self._table = table
        self._hand = hand
        self._widgets = [*table, hand]
        self._next_frame = Delay(app.clock)

    @property
    def is_wanted(self) -> bool:
        app = self._app
        return bool(app.animates and app.think_seconds) and not app.is_backed_up

    def fly(self, flights: Sequence[Flight], *, table_waits: bool, hand_waits: bool) -> None:
        """Show one flight after another. Call it before the widgets hear of their result.

        Those that wait go on showing what they show now, until the pieces have landed.
        """
        self.skip()
        sources = self._landmarks()
        trips: list[_Trip] = []
        end = landed = 0
        for flight in flights[:MOST_FLIGHTS]:
            if flight.source in sources:
                starts = range(end, end + APART * min(flight.pieces, MOST_PIECES), APART)
                trips += (_Trip(flight, start) for start in starts)
                end = starts[-1] + FRAMES
                landed = landed if landed and flight.follows else end
        hand = _as_they_are([self._hand] if hand_waits else [])
        table = _as_they_are(self._table if table_waits else [])
        frames = (_Frame(trips, hand | table if n < landed else hand) for n in range(end))
        self._show(enumerate(frames), sources)

    def deal(self, flights: Sequence[Flight], own: Flight | None) -> None:
        """Show pieces going to the other seats, and the viewer's hand filling piece by piece."""
        self.skip()
        frames = range(self._dealing_frames + FRAMES)
        self._show(((n, self._frame_of_deal(flights, own, n)) for n in frames), {})

    def skip(self) -> None:
        """End any motion at once."""
        self._next_frame.cancel()
        for widget in self._widgets:
            widget.disguise(None)

    @property
    def _dealing_frames(self) -> int:
        """At a quick pace the deal is quicker, so as to end before a bot's first move."""
        return round(DEALING_FRAMES * min(self._app.think_seconds, 1) ** 2)

    def _frame_of_deal(self, flights: Sequence[Flight], own: Flight | None, frame: int) -> _Frame:
        """It is worked out anew each time, since at first the hand has not been painted."""
        others = [*flights] * DEALT_TO_OTHERS
        trips = list(map(_Trip, others, _spread(len(others), self._dealing_frames)))
        if own is None:
            return _Frame(trips, {})
        places = _pieces(self._hand.canvas)
        landed = []
        for place, start in zip(places, _spread(len(places), self._dealing_frames), strict=True):
            trips.append(_Trip(own._replace(target=place, nudge=NULL_OFFSET), start))
            if frame >= start + FRAMES:
                landed.append(place)
        return _Frame(trips, {self._hand: partial(_only, self._hand, landed)})

    def _show(self, frames: Iterator[tuple[int, _Frame]], sources: Landmarks) -> None:
        """Show the next frame, and wait for the one after."""
        if (numbered := next(frames, None)) is None:
            self.skip()
            return
        number, frame = numbered
        sprites = list(self._sprites(frame.trips, number, sources))
        for widget in self._widgets:
            over = [sprite for sprite in sprites if sprite.extent.overlaps(widget.region)]
            beneath = frame.beneath.get(widget)
            corner = widget.region.offset
            widget.disguise(partial(_with_sprites, over, corner, beneath) if over else beneath)
        stroke = self._app.stroke

        def go_on() -> None:
            if self._app.stroke is stroke and self.is_wanted:
                self._show(frames, sources)
            else:
                self.skip()

        self._next_frame.set(FRAME_SECONDS, go_on)

    def _sprites(self, trips: Sequence[_Trip], frame: int, before: Landmarks) -> Iterator[_Sprite]:
        """Each piece goes from where its source was `before` to where its target is now."""
        now = self._landmarks()
        for flight, start in trips:
            source = before.get(flight.source, now.get(flight.source))
            target = now.get(flight.target)
            # A piece is not drawn at its source, which keeps the first answer to a key quick.
            if 0 < frame - start < FRAMES and source is not None and target is not None:
                eased = 1 - (1 - (frame - start) / FRAMES) ** 2
                picture = self._app.look.canvas(*flight.size, "felt")
                flight.paint(picture, 0, 0)
                corner = source.blend(target, eased) + flight.nudge
                yield _Sprite(picture, Region(*corner, *flight.size), flight.rim)

    def _landmarks(self) -> Landmarks:
        """Those that the widgets have named, the table's middle, and the hand's pieces."""
        felt, hand = self._table[0].region, self._hand.region
        found: dict[Hashable, Offset] = {}
        if felt:
            found[MIDDLE] = felt.offset + Offset(felt.width // 2 - 1, felt.height // 2 - 1)
        for widget in self._widgets:
            if widget.region and widget.visible:
                corner = widget.region.offset
                found |= {name: corner + at for name, at in widget.canvas.landmarks.items()}
        for place, area in _pieces(self._hand.canvas).items():
            found[place] = hand.offset + area.offset + Offset(0, 1)
        return found


def _spread(count: int, frames: int) -> list[int]:
    """The starts of so many pieces, evenly over so many frames."""
    return [frames * each // count for each in range(count)]


def _pieces(hand: Canvas) -> dict[int, Region]:
    """Where a hand's pieces are, by their places in it."""
    return {place: area for area, place in hand.spots if isinstance(place, int)}


# Disguises


def _as_they_are(widgets: Sequence[Painted[Any]]) -> dict[Painted[Any], Disguise]:
    return {widget: partial(_as_before, widget.picture) for widget in widgets}


def _as_before(old: Canvas, new: Canvas) -> Canvas:
    return old if old.size == new.size else new


def _only(hand: Painted[Any], places: Sequence[int], whole: Canvas) -> Canvas:
    """A hand with only these of its pieces."""
    shown = hand.app.look.canvas(*whole.size, hand.PAPER)
    for place, area in _pieces(whole).items():
        if place in places:
            x, top, width, height = area.grow((0, 1, 0, 0)).intersection(whole.region)
            for y in range(top, top + height):
                for across in range(x, x + width):
                    shown.put(across, y, whole.chars[y][across], *whole.pens[y][across])
    return shown


def _with_sprites(
    sprites: Sequence[_Sprite], corner: Offset, beneath: Disguise | None, canvas: Canvas
) -> Canvas:
    shown = (beneath(canvas) if beneath else canvas).copy()
    for picture, area, rim in sprites:
        left, top = area.offset - corner
        shown.erase(Region(left, top, *area.size))
        if rim and not shown.ascii:
            across = picture.width
            shown.put(left - 1, top - 1, f"▗{'▄' * across}▖", "on-card")
            shown.stamp(left - 1, top, "▐" * picture.height, "on-card")
            shown.stamp(left + across, top, "▌" * picture.height, "on-card")
            shown.put(left - 1, top + picture.height, f"▝{'▀' * across}▘", "on-card")
        for y in range(picture.height):
            x = left
            for text, pen in picture.runs(y):
                x = shown.put(x, top + y, text, *pen)
    return shown
