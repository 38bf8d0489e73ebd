"""The MahJong table."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial

from parlour.core.game.hands import without
from parlour.core.game.protocols import Viewer
from parlour.core.mahjong.ai.coach import outlooks
from parlour.core.mahjong.analysis.efficiency import Outlook
from parlour.core.mahjong.board import Board, Offer
from parlour.core.mahjong.moves import Discard, Gang, Hu, Move, Pass, SetCall
from parlour.core.mahjong.tiles import Tile
from parlour.core.play.history import Seen
from parlour.core.play.link import Link, viewers
from parlour.tui.mahjong.art import chip
from parlour.tui.mahjong.hand import Held
from parlour.tui.mahjong.rack import Rack
from parlour.tui.mahjong.view import furniture
from parlour.tui.paint.text import Line, emphatic, line
from parlour.tui.table.screen import TableScreen
from parlour.tui.text.mahjong.coach import describe
from parlour.tui.text.mahjong.log import call_name, named
from parlour.tui.text.mahjong.tiles import short_name, tile_name
from parlour.tui.widgets.controls import Ask, Control, arrows
from parlour.tui.widgets.painted import Dragged


class MahJongScreen(TableScreen):
    def __init__(self, link: Link) -> None:
        super().__init__(link, furniture())
        self._outlooks: dict[Move, Outlook] = {}  # for the panel, worked out once a turn
        self._warned = False  # that this discard gives up a win
        self._racks: dict[Viewer, Rack] = {
            viewer: Rack.restored(None if viewer is None else link.notes[viewer])
            for viewer in viewers(link.seats)
        }
        self._clicked: int | None = None  # by a mouse that cannot point, so a second click plays

    @property
    def board(self) -> Board:
        board: Board = self.story.board
        return board

    @property
    def rack(self) -> Rack:
        return self._racks[self.hot_seat.viewer]

    @property
    def claims(self) -> list[Move]:
        """The viewer's claims on the tile on offer, strongest first."""
        return [move for move in self.legal if move != Pass()] if self.board.offer else []

    def standing_order(self, seat: int, moves: Sequence[Move]) -> Move | None:
        refuses = self._racks[seat].no_calls and Pass() in moves and Hu() not in moves
        return Pass() if refuses else None

    def point_at(self, move: Move) -> None:
        if self.claims:
            self.light([*self.claims, Pass()].index(move))
        elif isinstance(move, Discard | Gang):
            self.rack.select(self.rack.tiles.index(move.tile))

    def remarks(self) -> list[str]:
        return super().remarks() + (["no calls"] if self.rack.no_calls else [])

    def refit(self, steps: Iterable[Seen], asked_anew: bool) -> None:
        board, rack = self.board, self.rack
        if rack.deal != board.deals:
            rack.deal, rack.tiles, rack.sorted = board.deals, [], True
        wall = board.wall if board.own_pick else -1
        if asked_anew:
            self._clicked, self._warned, self._outlooks = None, False, {}
        if wall != rack.wall or sorted(rack.tiles) != sorted(board.hand):
            rack.hold(board.hand, board.own_pick, undone=wall > rack.wall and not steps)
            rack.wall = wall
            self._keep_rack()

    def _keep_rack(self) -> None:
        if self.hot_seat.viewer is not None:
            self.link.note(self.hot_seat.viewer, self.rack.note())

    def show_cursor(self) -> None:
        rack, seat = self.rack, self.hot_seat.viewer or 0
        cursor = None if self.claims or self.board.ended else rack.cursor
        held = Held(seat, rack.tiles, self.board.melds[seat], rack.apart, cursor, self._raised())
        self.hand.show(self.curtain or held)
        for widget in self.furniture.felt:
            widget.mark(None if cursor is None or self.curtain else rack.tile)

    def _raised(self) -> list[int]:
        """The tiles that the lit claim would use."""
        offer, claims = self.board.offer, self.claims
        if not offer or self.choice >= len(claims):
            return []
        claim = claims[self.choice]
        used = without(claim.tiles, [offer.tile]) if isinstance(claim, SetCall) else self.rack.tiles
        return self.rack.places(used)

    # What can be done

    def turn(self) -> Ask:
        rack, tile = self.rack, self.rack.tile
        assert tile, "a hand is never empty"
        quiet = self.rack.no_calls
        switch = Control("x", "allow calls" if quiet else "no calls", self._switch_calls)
        sort = Control("s", "sort", self._sort)
        if self.board.offer and self.claims:
            return self._ask_claim(self.board.offer, [sort, switch])
        keys = [
            *arrows("choose", rack.step),
            Control("<", "", partial(self._shift, -1), spare=True),
            Control(">", "move", partial(self._shift, 1), spare=True),
            Control("shift+left", None, partial(self._shift, -1)),
            Control("shift+right", None, partial(self._shift, 1)),
            sort,
            switch,
            Control("enter", None, self._discard),
            Control("h", None, partial(self.submit, Hu())),
            Control("g", None, partial(self.submit, Gang(tile))),
        ]
        if not self.prompt:
            return Ask(self.waiting(), keys=keys)
        panel = self.app.preferences.panel
        if self.tips_allowed:
            keys.append(Control("e", "panel", lambda: self.app.prefer(panel=not panel), spare=True))
        return self._ask_discard(tile, keys)._replace(
            aside=self._panel(tile) if panel and self.tips_allowed else ()
        )

    def _panel(self, tile: Tile) -> Line:
        self._outlooks = self._outlooks or outlooks(self.board, self.legal)
        return line(
            describe(f"Without {short_name(tile)}", self._outlooks[Discard(tile)]), ink="blue-text"
        )

    def waiting(self) -> Line:
        offer = self.board.offer
        return line(named(offer.tile), " is on offer…", ink="soft") if offer else super().waiting()

    def _ask_discard(self, tile: Tile, keys: list[Control]) -> Ask:
        buttons = [Control("enter", f"Discard {tile_name(tile)}", self._discard)]
        gangs = [move for move in self.legal if isinstance(move, Gang)]
        if gangs:
            # Of several, the selected tile's is the one on offer.
            gang = Gang(tile) if Gang(tile) in gangs else gangs[0]
            buttons.append(Control("g", f"Gang {tile_name(gang.tile)}", partial(self.submit, gang)))
        if Hu() in self.legal:
            hu = Control("h", "Hu", partial(self.submit, Hu()))
            text = emphatic(self.story.address("Your hand is complete"))
            keys = [hu._replace(key="enter", label=None), *keys]
            return Ask(text, [hu, buttons[0]._replace(key="d"), *buttons[1:]], keys, lit=0)
        hint = f" {len(gangs)} Gangs: select the tile of one." if len(gangs) > 1 else ""
        return Ask(line(self.story.address("Your turn"), hint, bold=True), buttons, keys, lit=0)

    def _ask_claim(self, offer: Offer, keys: list[Control]) -> Ask:
        best, *others = self.claims
        buttons = [
            Control("y", f"Yes: {call_name(best)}", partial(self.submit, best)),
            *(
                Control(str(number), call_name(claim), partial(self.submit, claim))
                for number, claim in enumerate(others, 2)
            ),
            Control("n", "No", partial(self.submit, Pass())),
        ]
        keys.append(Control("1", None, buttons[0].action))
        for key, claim in ("h", Hu()), ("g", Gang(offer.tile)):
            keys.append(Control(key, None, partial(self.submit, claim)))
        verb, whose = "Rob" if offer.robbing else "Take", self.story.whose(offer.seat)
        if len(self.link.seats) > 1 and self.story.viewer is not None:
            verb = f"{self.story.name(self.story.viewer)}: {verb.lower()}"
        text = line(f"{verb} {whose} ", named(offer.tile), " ", chip(offer.tile), "?", bold=True)
        return Ask(text, buttons, keys, choosing=True)

    # Doing it

    def point(self, spot: Hashable) -> None:
        if isinstance(spot, int):
            self.rack.select(spot)

    def click(self, spot: Hashable) -> None:
        if not isinstance(spot, int) or self.board.ended:
            return
        again = spot == self._clicked == self.rack.cursor
        self.rack.select(spot)
        self._clicked = spot
        if self.claims:
            self.notice = "First answer the question below: Yes or No."
        elif again or self.app.reports_pointing:
            self._discard()

    def on_dragged(self, message: Dragged) -> None:
        if isinstance(message.source, int) and isinstance(message.target, int):
            self._clicked = None
            self.rack.move(message.source, message.target)
            self._keep_rack()
            self.redraw()

    def _discard(self) -> None:
        if Hu() in self.legal and not self._warned:
            self._warned = True
            self.notice = "You can win: press h for Hu. To play on instead, discard once more."
        elif self.rack.tile:
            self.submit(Discard(self.rack.tile))

    def _shift(self, step: int) -> None:
        self.rack.move(self.rack.cursor, self.rack.cursor + step)
        self._keep_rack()

    def _sort(self) -> None:
        self.rack.sort()
        self._keep_rack()

    def _switch_calls(self) -> None:
        if self.in_lesson:
            self.notice = "The lesson needs the calls."
            return
        viewer = self.hot_seat.viewer
        self.rack.no_calls ^= True
        self._keep_rack()
        self.show_story()
        if viewer is not None and (move := self.standing_order(viewer, self.legal)):
            self.submit(move)
