"""What a person can do at a MahJong table, by keys and by the mouse."""

from collections.abc import Sequence
from functools import partial

from parlour.core.game.hands import without
from parlour.core.game.protocols import Move, Viewer
from parlour.core.mahjong.board import Board, Offer
from parlour.core.mahjong.moves import Discard, Gang, Hu, Pass, SetCall
from parlour.core.play.history import Seen
from parlour.core.play.session import Session
from parlour.tui.mahjong.coach import Coach
from parlour.tui.mahjong.hand import Held
from parlour.tui.mahjong.rack import Rack
from parlour.tui.mahjong.readiness import Readiness
from parlour.tui.mahjong.sets import feeds
from parlour.tui.paint.text import Line, line
from parlour.tui.table.controls import Controls, Navigation
from parlour.tui.table.hand import first_copies
from parlour.tui.table.prompt import Ask, sideways_keys
from parlour.tui.table.view import GameView
from parlour.tui.text.mahjong import table as words
from parlour.tui.text.mahjong.log import fresh_loss
from parlour.tui.text.mahjong.tiles import tile_name
from parlour.tui.text.mahjong.waits import wait_captions
from parlour.tui.widgets.controls import Control
from parlour.tui.widgets.sizes import WIDE_FROM


class MahJongControls(Controls[Board]):
    HAND = words.HAND

    def __init__(
        self, session: Session[Board], game_view: GameView[Board], navigation: Navigation
    ) -> None:
        super().__init__(session, game_view, navigation)
        self._racks: dict[Viewer, Rack] = {None: Rack()}
        for seat in session.link.seats:
            self._racks[seat] = Rack.restored(session.link.notes.get(seat))
            if self._racks[seat].no_calls:
                session.no_calls.add(seat)
        self._coach = Coach(session)
        self._advised: Move | None = None
        self._readiness = Readiness(self.view)
        self._loss: Line = ()  # why the viewer's claim has just lost
        self._warned = False  # whether they have been told that a discard gives up a win
        self._clicked: int | None = None  # the tile that a second click discards

    @property
    def rack(self) -> Rack:
        return self._racks[self.session.viewer]

    @property
    def claims(self) -> list[Move]:
        """The viewer's claims on the tile on offer, strongest first."""
        return [move for move in self.legal if move != Pass()] if self.board.offer else []

    @property
    def _panel_setting(self) -> str:
        """A wide window has its own, since there the panel takes nothing from the table."""
        return "side_panel" if self.app.size.width >= WIDE_FROM else "panel"

    @property
    def _panel_open(self) -> bool:
        return self.session.coached and getattr(self.app.preferences, self._panel_setting)

    def remarks(self) -> list[str]:
        return ["no calls"] if self.rack.no_calls else []

    def follow(self, steps: Sequence[Seen]) -> None:
        self._readiness = Readiness(self.view)
        self._loss = fresh_loss(self.view)
        if self.rack.follow(self.board, played=bool(steps)):
            self._keep_rack()

    def begin_question(self) -> None:
        super().begin_question()
        self._clicked = None
        self._warned = False
        self._advised = None

    def question_seen(self) -> None:
        if self._panel_open and self._coach.think():
            self.changed()

    def hand(self) -> Held:
        rack = self.rack
        seat = self.session.viewer or 0
        cursor = None if self.claims or self.board.ended else rack.cursor
        ruleset = self.board.ruleset
        # With no minimum every wait wins, and to name them would be a tip.
        waits = self._readiness.waits(rack.tile) if ruleset.minimum else {}
        captions = wait_captions(waits, ruleset)
        counsel = self._coach.counsel(self._readiness) if self._panel_open else None
        melds = tuple(self.board.melds[seat])
        tiles = tuple(rack.tiles)  # the rack may change before the widgets get to this
        fed = feeds(self.view, seat)
        return Held(seat, tiles, melds, rack.apart, cursor, self._raised(), captions, fed, counsel)

    def _raised(self) -> list[int]:
        """The tiles that the lit claim would use."""
        offer = self.board.offer
        claims = self.claims
        if not offer or self.lit >= len(claims):
            return []
        claim = claims[self.lit]
        used = without(claim.tiles, [offer.tile]) if isinstance(claim, SetCall) else self.rack.tiles
        return first_copies(self.rack.tiles, used)

    # What can be done

    def ask(self) -> Ask:
        """The log may be covered or far from the eye, so a claim that has lost is told here too."""
        ask = super().ask()
        if ask.aside or self.claims or self.session.halted or self.session.away:
            return ask
        return ask._replace(aside=self._loss)

    def ask_turn(self) -> Ask:
        rack = self.rack
        sort = Control("s", "sort", self._sort, spare=bool(self.claims))
        calls = Control("x", "allow calls" if rack.no_calls else "no calls", self._switch_calls)
        always = [sort, calls]
        if self.session.coached:
            always.append(Control("e", "panel", self._switch_panel))
        if not self.all_hands and not self.board.options.open_hands:
            always.append(Control("v", "discards", self.toggle_all_hands, spare=True))
        if self.board.offer and self.claims:
            return self._ask_claim(self.board.offer, always)
        keys = [
            *sideways_keys("choose", rack.step),
            Control("<", "", partial(self._shift, -1), spare=True),
            Control(">", "move", partial(self._shift, 1), spare=True),
            Control("shift+left", None, partial(self._shift, -1)),
            Control("shift+right", None, partial(self._shift, 1)),
            *always,
            Control("enter", None, self._discard),
            Control("h", None, partial(self.submit, Hu())),
            Control("g", None, partial(self.submit, Gang(rack.tile))),
        ]
        if not self.legal:
            return Ask(self.waiting(), keys=keys, aside=self._too_small())
        ask = self._ask_discard(keys)
        outlook = self._coach.outlook(rack.tile) if self._panel_open else None
        if outlook is None or self.app.on_a_phone:
            return ask
        aside = words.outlook_without(rack.tile, outlook)
        return ask._replace(text=ask.aside or ask.text, aside=aside)

    def _too_small(self) -> Line:
        shortfall = self._readiness.shortfall
        return words.too_small(self.view, *shortfall) if shortfall else ()

    def _label(self, move: Move) -> str:
        if move == Hu():
            return words.hu(self._readiness.worth, self.board.ruleset)
        return words.call_name(move)

    def waiting(self) -> Line:
        return words.on_offer(self.board.offer.tile) if self.board.offer else super().waiting()

    def _ask_discard(self, keys: list[Control]) -> Ask:
        tile = self.rack.tile
        buttons = [Control("enter", f"Discard {tile_name(tile)}", self._discard)]
        gangs = [move for move in self.legal if isinstance(move, Gang)]
        if gangs:
            # Of several, the selected tile's is the one on offer.
            gang = Gang(tile) if Gang(tile) in gangs else gangs[0]
            buttons.append(Control("g", f"Gang {tile_name(gang.tile)}", partial(self.submit, gang)))
        if Hu() not in self.legal:
            text = words.discard_one(self.view, len(gangs))
            if self._advised == Gang(tile):
                keys = [buttons[1]._replace(key="enter", label=None), *keys]
                return Ask(text, [buttons[0]._replace(key="d"), buttons[1]], keys, lit=1)
            return Ask(text, buttons, keys, lit=0, aside=self._too_small())
        hu = Control("h", self._label(Hu()), partial(self.submit, Hu()))
        buttons = [hu, buttons[0]._replace(key="d"), *buttons[1:]]
        keys = [hu._replace(key="enter", label=None), *keys]
        return Ask(words.hand_is_complete(self.view), buttons, keys, lit=0)

    def _ask_claim(self, offer: Offer, keys: list[Control]) -> Ask:
        best, *others = self.claims
        buttons = [Control("y", f"Yes: {self._label(best)}", partial(self.submit, best))]
        for key, claim in enumerate(others, 2):
            buttons.append(Control(str(key), self._label(claim), partial(self.submit, claim)))
        buttons.append(Control("n", "No", partial(self.submit, Pass())))
        keys += [
            Control("1", None, partial(self.submit, best)),
            Control("h", None, partial(self.submit, Hu())),
            Control("g", None, partial(self.submit, Gang(offer.tile))),
        ]
        question = words.claim_it(self.view, offer)
        if (shortfall := self._readiness.shortfall) and not shortfall.gone:
            question = line(question, " ", self._too_small())
        return Ask(question, buttons, keys, choosing=True)

    # Doing it

    def point_at(self, move: Move) -> None:
        if self.claims:
            self.light([*self.claims, Pass()].index(move))
        elif isinstance(move, Discard | Gang):
            self.rack.select(self.rack.tiles.index(move.tile))
            self._advised = move

    def point(self, place: int) -> None:
        self.rack.select(place)

    def click(self, place: int) -> None:
        if self.board.ended:
            return
        again = place == self._clicked == self.rack.cursor
        self.rack.select(place)
        self._clicked = place
        if self.claims:
            self.notice = words.ANSWER_FIRST
        elif again or (self.app.reports_pointing and not self.app.on_a_phone):
            self._discard()

    def drag(self, source: int, target: int) -> None:
        self._clicked = None
        self.rack.move(source, target)
        self._keep_rack()

    def _discard(self) -> None:
        if Hu() in self.legal and not self._warned:
            self._warned = True
            self.notice = words.GIVES_UP_A_WIN
        else:
            self.submit(Discard(self.rack.tile))

    def _shift(self, step: int) -> None:
        self.drag(self.rack.cursor, self.rack.cursor + step)

    def _sort(self) -> None:
        self.rack.sort()
        self._keep_rack()

    def _switch_panel(self) -> None:
        self._scroll_log(None)  # on a short phone a scrolled log stands in the place of the panel
        self.app.prefer(**{self._panel_setting: not self._panel_open})
        self.question_seen()

    def _switch_calls(self) -> None:
        self.session.switch_calls(self.session.viewer or 0)
        self.rack.no_calls = self.session.viewer in self.session.no_calls
        self._keep_rack()

    def _keep_rack(self) -> None:
        if self.session.viewer is not None:
            self.session.link.note(self.session.viewer, self.rack.note())
