"""What a person can do at a MahJong table, by keys and by the mouse."""

from collections.abc import Sequence

from parlour.core.game.hands import without
from parlour.core.game.protocols import Move, Viewer
from parlour.core.mahjong.board import Board, Offer
from parlour.core.mahjong.moves import Discard, Gang, Hu, Pass, SetCall
from parlour.core.play.history import Seen
from parlour.core.play.session import Session
from parlour.tui.language import _, lazy, lazy_pgettext, pgettext
from parlour.tui.mahjong.counsel import AIM_KEY, best_claim
from parlour.tui.mahjong.ending import MahJongEnding
from parlour.tui.mahjong.hand import Held
from parlour.tui.mahjong.kept import with_counsel
from parlour.tui.mahjong.rack import Rack
from parlour.tui.mahjong.readiness import Readiness
from parlour.tui.mahjong.sets import feeds
from parlour.tui.mahjong.table_coach import TableCoach
from parlour.tui.paint.text import Line, fullest, line, width
from parlour.tui.table.controls import Controls
from parlour.tui.table.ending import Navigation
from parlour.tui.table.hand import first_copies
from parlour.tui.table.prompt import Ask
from parlour.tui.table.view import GameView
from parlour.tui.text.mahjong import table as words
from parlour.tui.text.mahjong.log import fresh_loss
from parlour.tui.text.mahjong.tiles import tile_name
from parlour.tui.text.mahjong.waits import wait_captions
from parlour.tui.widgets.actions import CHOOSE, SIDEWAYS, Action, action, answer, offer, offers
from parlour.tui.widgets.buttons import row_width

# Typed ahead of a tip, these keys are meant for what it will select. No other waits for it.
_USE_THE_SELECTION = {"enter", "d", "g", "<", ">", "shift+left", "shift+right", *SIDEWAYS}
_DISCARD = lazy_pgettext("button", "Discard {tile}", tile=tile_name)
_GANG = lazy_pgettext("button", "Gang {tile}", tile=tile_name)
_ABOUT_DECLARING = lazy("Hu; declare a Gang.")
_ABOUT_CLAIMING = lazy(
    "Take the best claim; refuse; take another. Where the coach may not speak, the best is the"
    " strongest: Hu, Gang, Peng, Chi."
)
_ABOUT_THE_TIP = lazy(
    "A tip: the best move, and the hand that it aims at. Dark tiles are missing, and brackets mark"
    " those of yours that are kept. Again for the next aim, and after the last to put it away."
)
_ABOUT_THE_PANEL = lazy(
    "The coach's panel: the best move with its aims, the tiles that bring a win nearer, and the"
    " next best. Win is your chance of winning the hand, and danger the chance that another"
    " player wins on the tile."
)


class MahJongControls(Controls[Board]):
    """The keys and clicks of a MahJong table, and the question that the viewer is asked."""

    ENDING = MahJongEnding

    def __init__(
        self, session: Session[Board], game_view: GameView[Board], navigation: Navigation
    ) -> None:
        super().__init__(session, game_view, navigation)
        self._racks: dict[Viewer, Rack] = {None: Rack()}
        for seat in session.link.seats:
            self._racks[seat] = Rack.restored(session.link.notes.get(seat))
            if self._racks[seat].no_calls:
                session.no_calls.add(seat)
        self._coach = TableCoach(self)
        self._advised: Move | None = None  # the discard or Gang that a tip has pointed at
        self._best_claim: Move | None = None  # of several, by the coach
        self._readiness = Readiness(self.view)
        self._loss: Line = ()  # why the viewer's claim has just lost
        self._warned = False  # whether they have been told that a discard gives up a win
        self._clicked: int | None = None  # the tile that a second click discards

    @property
    def rack(self) -> Rack:
        """The viewer's tiles, in the order in which they keep them."""
        return self._racks[self.session.viewer]

    @property
    def claims(self) -> list[Move]:
        """The viewer's claims on the tile on offer: the coach's best, or the strongest, first."""
        claims = [move for move in self.legal if move != Pass()] if self.board.offer else []
        return sorted(claims, key=lambda claim: claim != self._best_claim)

    def remarks(self) -> list[str]:
        return [pgettext("top line", "no calls")] if self.rack.no_calls else []

    def follow(self, steps: Sequence[Seen]) -> None:
        self._readiness = Readiness(self.view)
        self._loss = fresh_loss(self.view)
        if self.rack.follow(self.board, played=bool(steps)):
            self._keep_rack()
        self._coach.follow()
        if self._coach.panel_open and not self.legal:
            self.game_view.after_paint(self.question_seen)

    def begin_question(self) -> None:
        super().begin_question()
        self._clicked = None
        self._warned = False
        self._advised = None
        self._coach.put_tip_away()
        self._best_claim = None
        claims = [move for move in self.claims if isinstance(move, SetCall)]
        if len(claims) > 1 and Hu() not in self.legal and self.session.coached:
            # At once, since the buttons must not change under a finger.
            self._best_claim = best_claim(self.board, claims)

    def question_seen(self) -> None:
        if self._coach.panel_open:
            self._coach.consider()

    def hand(self) -> Held:
        rack = self.rack
        seat = self.session.viewer or 0
        cursor = None if self.claims or self.board.ended else rack.cursor
        melds = tuple(self.board.melds[seat])
        tiles = tuple(rack.tiles)  # the rack may change before the widgets get to this
        fed = feeds(self.view, seat)
        held = Held(seat, tiles, melds, rack.apart, cursor, self._raised(), self._captions(), fed)
        return with_counsel(held, self._coach.shown())

    def _captions(self) -> list[Line]:
        """What the hand waits for. With no minimum every wait wins, and to name them is a tip."""
        ruleset = self.board.ruleset
        return wait_captions(
            self._readiness.waits(self.rack.tile) if ruleset.minimum else {}, ruleset
        )

    def _raised(self) -> list[int]:
        """The tiles that the lit claim would use."""
        on_offer, claims, held = self.board.offer, self.claims, self.rack.tiles
        if not on_offer or self.lit >= len(claims):
            return []
        claim = claims[self.lit]
        used = without(claim.tiles, [on_offer.tile]) if isinstance(claim, SetCall) else held
        return first_copies(held, used)

    # What can be done

    def aside(self) -> Line:
        """Why the viewer's claim has just lost. The log says so too, but may be out of sight."""
        return () if self.claims or self.session.halted or self.session.away else self._loss

    def waiting(self) -> Line:
        return words.on_offer(self.board.offer.tile) if self.board.offer else super().waiting()

    def ask_turn(self) -> Ask:
        ask = self._ask_move().adding(*self._coach.clicks())
        aside = () if self.claims else self._coachs_aside()
        if not self.legal:
            return ask._replace(aside=ask.aside or self.aside() or aside)
        # Why the hand is too small takes the question's place, if it fits beside the buttons.
        has_room = width(ask.aside) + row_width(ask.buttons) < self.app.size.width - 2
        return ask._replace(text=ask.aside or ask.text, aside=aside) if aside and has_room else ask

    def _coachs_aside(self) -> Line:
        """What the selected discard would leave. Waits go here while marks have their row."""
        counsel = self._coach.shown()
        if counsel is None or self.app.on_a_phone:
            return ()
        ways = self._captions() if counsel.aim else []
        thought = self._coach.current
        if not ways and thought and (option := thought.option_for(Discard(self.rack.tile))):
            return words.outlook_without(self.rack.tile, option.judged.away, option.judged.useful)
        return fullest(ways, self.app.size.width - 2)

    def _ask_move(self) -> Ask:
        if self.board.offer and self.claims:
            return self._ask_claim(self.board.offer)
        # A move that cannot be made keeps its key, for the table to say why not.
        unseen = [offer(self.discard, button=""), offer(self.hu), offer(self.gang)]
        keys = [*offers(self.select), *offers(self.shift), *unseen]
        if not self.legal:
            return Ask(self.waiting(), keys, aside=self._too_small())
        return self._ask_discard(keys)

    def _too_small(self) -> Line:
        """Why the viewer's complete hand cannot win, if that is so."""
        shortfall = self._readiness.shortfall
        return words.too_small(self.view, *shortfall) if shortfall else ()

    def _button_for(self, move: Move) -> str:
        if move == Hu():
            return words.hu(self._readiness.worth, self.board.ruleset)
        return words.call_name(move)

    def _ask_discard(self, keys: list[Action]) -> Ask:
        """The viewer's own turn. Enter discards, unless there is a Hu or a tip for the Gang."""
        gang_count = sum(isinstance(move, Gang) for move in self.legal)
        gangs = []
        if gang_count:
            gangs = offers(self.gang, button=_GANG.format(tile=self._chosen_gang.tile))
        discard = offer(self.discard)
        without_enter = [discard._replace(key="d"), *gangs]
        if Hu() in self.legal:
            hu = offer(self.hu, button=self._button_for(Hu()))
            actions = [hu, *without_enter, Action("enter", self.hu), *keys]
            return Ask(words.hand_is_complete(self.view), actions, lit=0)
        text = words.discard_one(self.view, gang_count)
        if self._advised == Gang(self.rack.tile):
            return Ask(text, [*without_enter, Action("enter", self.gang), *keys], lit=1)
        return Ask(text, [discard, *gangs, *keys], lit=0, aside=self._too_small())

    def _ask_claim(self, on_offer: Offer) -> Ask:
        """Another's tile: Yes to the best claim, a number for each of the others, or No."""
        best, *others = map(self._button_for, self.claims)
        yes, *also_yes = offers(self.take_best_claim)
        numbered = zip(offers(self.take_claim), others, strict=False)
        actions = [
            yes._replace(button=pgettext("button", "Yes: {claim}").format(claim=best)),
            *also_yes,
            *(number._replace(button=claim) for number, claim in numbered),
            *map(offer, (self.refuse_claim, self.hu, self.gang)),
            offer(self.sort, spare=True),
        ]
        question = words.claim_it(self.view, on_offer)
        if (shortfall := self._readiness.shortfall) and not shortfall.gone:
            question = line(question, " ", self._too_small())
        return Ask(question, actions, choosing=True)

    @property
    def _chosen_gang(self) -> Gang:
        """The Gang that `g` means: of the tile on offer, or else of the selected tile.

        If that cannot be made but another can, it is the other.
        """
        if self.board.offer and self.claims:
            return Gang(self.board.offer.tile)
        selected = Gang(self.rack.tile)
        gangs = [move for move in self.legal if isinstance(move, Gang)]
        return gangs[0] if gangs and selected not in gangs else selected

    # The coach and the mouse

    def point_at(self, move: Move) -> None:
        if self.claims:
            self.lit = [*self.claims, Pass()].index(move)
        elif isinstance(move, Discard | Gang):
            # Of several copies the last, since an aim keeps the first.
            self.rack.select(
                max(at for at, tile in enumerate(self.rack.tiles) if tile == move.tile)
            )
            self._advised = move

    def press(self, key: str, ask: Ask) -> bool:
        if key in _USE_THE_SELECTION and self._coach.finish_tip():
            ask = self.with_usual_keys(self.ask(), ask.actions)
        return super().press(key, ask)

    def point(self, place: int) -> None:
        self.rack.select(place)

    def click(self, place: int) -> None:
        if self.board.ended:
            return
        again = place == self._clicked == self.rack.cursor
        self.rack.select(place)
        self._clicked = place
        if self.claims:
            self.notice = _("First answer the question below: Yes or No.")
        elif again or (self.app.reports_pointing and not self.app.on_a_phone):
            self.discard()

    def drag(self, source: int, target: int) -> None:
        self._clicked = None
        self.rack.move(source, target)
        self._keep_rack()

    # The keys

    @answer(SIDEWAYS, label=CHOOSE, help=lazy("Select a tile, or a claim."))
    def select(self, step: int) -> None:
        self.rack.step(step)

    @answer(
        "enter",
        button=lambda self: _DISCARD.format(tile=self.rack.tile),
        help=lazy("Discard the selected tile, or confirm the claim."),
    )
    def discard(self) -> None:
        if Hu() in self.legal and not self._warned:
            self._warned = True
            self.notice = _("You can win: press h for Hu. To play on instead, discard once more.")
        else:
            self.submit(Discard(self.rack.tile))

    @answer("h", help=_ABOUT_DECLARING)
    def hu(self) -> None:
        self.submit(Hu())

    @answer("g", help=_ABOUT_DECLARING)
    def gang(self) -> None:
        self.submit(self._chosen_gang)

    @answer("y", also="1", help=_ABOUT_CLAIMING)
    def take_best_claim(self) -> None:
        self.take_claim(0)

    @answer("n", button=lazy_pgettext("button", "No"), help=_ABOUT_CLAIMING)
    def refuse_claim(self) -> None:
        self.submit(Pass())

    @answer({"2": 1, "3": 2, "4": 3}, also={"5": 4, "6": 5}, help=_ABOUT_CLAIMING)
    def take_claim(self, place: int) -> None:
        self.submit(self.claims[place])

    @answer(
        {"<": -1, ">": 1},
        also={"shift+left": -1, "shift+right": 1},
        label=lazy_pgettext("key", "move"),
        help=lazy("Move the selected tile. Shift with an arrow does too."),
    )
    def shift(self, step: int) -> None:
        self.drag(self.rack.cursor, self.rack.cursor + step)

    @action(
        "s",
        label=lazy_pgettext("key", "sort"),
        help=lazy("Sort the hand, and keep it sorted."),
        when=lambda self: self.in_play,
    )
    def sort(self) -> None:
        self.rack.sort()
        self._keep_rack()

    @action(
        "x",
        label=lambda self: (
            pgettext("key", "allow calls") if self.rack.no_calls else pgettext("key", "no calls")
        ),
        help=lazy("No calls: pass every claim but Hu. Again to be asked once more."),
        when=lambda self: self.in_play,
    )
    def switch_calls(self) -> None:
        self.session.switch_calls(self.session.viewer or 0)
        self.rack.no_calls = self.session.viewer in self.session.no_calls
        self._keep_rack()

    @action("t", label=lambda self: self._coach.tip_label, help=_ABOUT_THE_TIP)
    def give_tip(self) -> None:
        if self.session.prompt and self.session.coached:
            self._coach.give_tip()
        else:
            super().give_tip()  # which says why there is none

    @action(
        AIM_KEY,
        label=lazy_pgettext("key", "aim"),
        help=lazy("In the panel, the next aim or move. A click on one chooses it too."),
        when=lambda self: self.in_play and self._coach.panel_open,
        spare=True,
    )
    def next_aim(self) -> None:
        self._coach.next_aim()

    @action(
        "e",
        label=lazy_pgettext("key", "coach"),
        help=_ABOUT_THE_PANEL,
        when=lambda self: self.in_play and self.session.coached,
    )
    def switch_panel(self) -> None:
        self._coach.switch_panel()
        self.question_seen()

    @action(
        "v",
        label=lazy_pgettext("key", "discards"),
        help=lazy("Every discard, where the table has no room for them all."),
        when=lambda self: self.in_play and not (self.all_hands or self.board.options.open_hands),
        spare=True,
    )
    def show_discards(self) -> None:
        self.switch_all_hands()

    def _keep_rack(self) -> None:
        """Save the viewer's order of tiles with the game."""
        if self.session.viewer is not None:
            self.session.link.note(self.session.viewer, self.rack.note())
