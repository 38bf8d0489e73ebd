"""What a person can do at a HIJI table, by keys and by the mouse."""

from collections.abc import Sequence
from functools import cached_property

from parlour.core.game.errors import IllegalMove
from parlour.core.game.protocols import Move
from parlour.core.hiji import events as ev
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import COLOURS, Card, Colour, colour_of, face_of, is_wild
from parlour.core.hiji.legal import companions
from parlour.core.hiji.moves import Call, Challenge, Cheat, Draw, Pass, Play, Swap
from parlour.core.hiji.refusals import Refusal
from parlour.core.play.history import Seen
from parlour.tui.hiji.hand import Held
from parlour.tui.hiji.questions import turn_question
from parlour.tui.hiji.selection import Selection, new_cards
from parlour.tui.hiji.swatches import ACROSS, SWATCH_SPOTS, Naming
from parlour.tui.language import lazy, lazy_pgettext, pgettext
from parlour.tui.paint.text import Line, line
from parlour.tui.table.controls import Controls
from parlour.tui.table.hand import first_copies
from parlour.tui.table.prompt import Ask
from parlour.tui.text.hiji import table as words
from parlour.tui.text.hiji.throws import rule_for_throw, why_no_cheat, why_no_wider
from parlour.tui.widgets.actions import (
    CHOOSE,
    SIDEWAYS,
    UP_AND_DOWN,
    answer,
)
from parlour.tui.widgets.cursor import stepped

_ABOUT_ADDING = lazy("Where throws may be wider: add the selected card; add all that can go.")
_ABOUT_DRAWING = lazy("Draw; keep a drawn card and pass.")


def _draw_button(owed: int) -> str:
    if owed:
        return pgettext("button", "Draw {count}").format(count=owed)
    return pgettext("button", "Draw")


class HijiControls(Controls[Board]):
    """The keys and clicks of a turn at HIJI, and the selection that they move."""

    _taught: Move | None = None  # the one move that a lesson will take
    _drew: ev.Drew | None = None  # what last added to the viewer's hand, unless a swap did

    @cached_property
    def selection(self) -> Selection:
        return Selection()

    @property
    def offered(self) -> Sequence[Move]:
        """The legal moves, without the cards and buttons that a lesson would refuse."""
        taught = self._taught
        if isinstance(taught, Play):
            throws = (move for move in self.legal if isinstance(move, Play))
            return [move for move in throws if move.cards[0] == taught.cards[0]]
        return [taught] if taught else self.legal

    @property
    def playable(self) -> set[Card]:
        """The cards that can begin a throw, or go next in the one being gathered."""
        if gathered := self.selection.gathered:
            return {*gathered, *companions(self.board, gathered)}
        return {move.cards[0] for move in self.offered if isinstance(move, Play)}

    @property
    def copies(self) -> int:
        """How many of the selected card can go in one throw."""
        throws = (move.cards for move in self.offered if isinstance(move, Play))
        return max((len(cards) for cards in throws if cards[0] == self.selection.card), default=0)

    @property
    def can_widen(self) -> bool:
        """Whether cards that are not its twins could go with the selected one."""
        card = self.selection.card
        return bool(self.copies and set(companions(self.board, [card])) - {card})

    @property
    def is_playable_wild(self) -> bool:
        return bool(self.copies) and is_wild(self.selection.card)

    def follow(self, steps: Sequence[Seen]) -> None:
        board = self.board
        self.selection.hold(board.hand)
        self.all_hands &= board.ended or board.peek is not None or board.options.open_hands
        for event in (event for step in steps for event in step.events):
            match event:
                case ev.Peeked(hands=tuple()):
                    self.all_hands = True
                case ev.Drew(seat) if seat == board.viewer:
                    self._drew = event
                case ev.Exchanged():
                    self._drew = None

    def last_look(self) -> Line:
        drawn = self._drew.cards or () if self._drew else ()
        return words.last_look(drawn, on_turn=bool(self._drew and self._drew.reason == "turn"))

    def begin_question(self) -> None:
        super().begin_question()
        self._taught = None
        if self.legal:
            self.selection.release()
            self.selection.seek(self.playable)
        elif self.session.last_look and self._drew:
            self.selection.seek(self._drew.cards or ())

    def hand(self) -> Held:
        board = self.board
        selection = self.selection
        choosing = self.legal and not board.calling and not board.swapping
        selected = [] if board.ended or board.swapping else selection.indices
        playable = self.playable if choosing else ()
        basket = tuple(selection.basket)  # the list will change
        new = first_copies(selection.cards, new_cards(self.view))
        naming = None
        if choosing and selection.naming:
            held = [colour_of(card) for card in selection.cards]
            naming = Naming(selection.naming, tuple(map(held.count, COLOURS)))
        return Held(board.viewer or 0, selection.cards, selected, playable, basket, new, naming)

    def waiting(self) -> Line:
        return words.after_blows(self.view, super().waiting(), brief=self.app.on_a_phone)

    def ask_turn(self) -> Ask:
        return turn_question(self)

    # The coach and the mouse

    def point_at(self, move: Move) -> None:
        selection = self.selection
        if self.session.status.lesson:
            self._taught = move
        match move:
            case Play(cards, colour) if colour and selection.naming and selection.card in cards:
                selection.naming = colour
            case Play(cards):
                selection.release()
                selection.select(selection.cards.index(cards[0]))
                selection.count = cards.count(cards[0])
            case Swap():
                self.lit = self.legal.index(move)
            case Draw() | Pass() | Challenge():
                selection.release()
                selection.advised = move

    def point(self, place: int) -> None:
        selection = self.selection
        if place in SWATCH_SPOTS:
            selection.naming = selection.naming and SWATCH_SPOTS[place]
        elif not selection.pinned and not selection.naming and place != selection.cursor:
            selection.select(place)

    def click(self, place: int) -> None:
        """Play the card that the mouse has pointed at, unless there is more to ask."""
        board = self.board
        selection = self.selection
        if board.ended or board.calling or board.swapping:
            return
        if place in SWATCH_SPOTS:
            if selection.naming:
                self.throw_wild(SWATCH_SPOTS[place])
            return
        if selection.basket:
            self.toggle(place)
            return
        again = selection.pinned and place in selection.indices
        if not again:
            if selection.pinned:
                self._hint_at_wider(selection.cards[place])
            selection.select(place)
        if self.can_widen:
            selection.toggle()
        elif again or self.is_playable_wild or (self.app.reports_pointing and self.copies <= 1):
            self.throw()
        else:
            selection.pinned = True

    # The keys

    @answer(
        SIDEWAYS, label=CHOOSE, help=lazy("Select a card. Those that you can play stand higher.")
    )
    def select(self, step: int) -> None:
        self.selection.step(step)

    @answer(UP_AND_DOWN, label=lazy_pgettext("key", "colour"))
    def select_colour(self, step: int) -> None:
        self.selection.step_colour(step)

    @answer(
        "enter",
        label=lazy_pgettext("key", "play"),
        help=lazy("Throw it. With nothing that fits, draw."),
    )
    def throw(self) -> None:
        selection = self.selection
        if gathered := selection.gathered:
            selection.release()
            self.submit(Play(tuple(gathered)))
        elif self.is_playable_wild:
            held = [colour_of(card) for card in selection.cards]
            selection.naming = max(COLOURS, key=held.count)
        else:
            # A wild that does not fit is sent with any colour, for the table to say why not.
            self._throw_selected(self.board.colour if is_wild(selection.card) else None)

    @answer(
        "space",
        label=lazy_pgettext("key", "one more"),
        help=lazy("One more identical card in the throw, and round again."),
    )
    def one_more(self) -> None:
        self.selection.count = self.selection.count % self.copies + 1

    @answer({"2": 2, "3": 3, "4": 4}, also={"1": 1}, help=lazy("Throw that many identical cards."))
    def throw_copies(self, count: int) -> None:
        self.selection.count = count
        self.throw()

    @answer(SIDEWAYS, also={"up": -ACROSS, "down": ACROSS}, label=CHOOSE)
    def step_among_colours(self, step: int) -> None:
        if naming := self.selection.naming:
            place = COLOURS.index(naming)
            if abs(step) == ACROSS:
                self.selection.naming = COLOURS[(place + step) % len(COLOURS)]
            else:
                self.selection.naming = COLOURS[stepped(place, step, len(COLOURS))]

    @answer(
        {colour[0]: colour for colour in COLOURS},
        help=lazy("Throw the selected wild, and name its colour."),
    )
    def throw_wild(self, colour: Colour) -> None:
        self._throw_selected(colour)

    @answer("a", help=_ABOUT_ADDING)
    def add_or_take_out(self) -> None:
        self.selection.toggle()

    @answer("m", help=_ABOUT_ADDING)
    def add_all(self) -> None:
        if not self.selection.basket:
            self.selection.toggle()
        while rest := companions(self.board, self.selection.gathered):
            self.selection.gather(rest[0])

    @answer(
        "x",
        button=lazy_pgettext("button", "Challenge"),
        help=lazy("Challenge a Wild Draw Four, if the table allows it."),
    )
    def challenge(self) -> None:
        self.submit(Challenge())

    @answer("d", button=lambda self: _draw_button(self.board.owed), help=_ABOUT_DRAWING)
    def draw(self) -> None:
        self.submit(Draw())

    @answer("p", button=lazy_pgettext("button", "Pass"), help=_ABOUT_DRAWING)
    def keep(self) -> None:
        self.submit(Pass())

    @answer("h", label=lazy_pgettext("key", "call HIJI"), help=lazy("Call HIJI."))
    def call(self) -> None:
        if Call() not in self.legal and not (self.legal and self.board.options.false_call):
            raise IllegalMove(Refusal.CALL_NOT_DUE())
        self.submit(Call())

    @answer(
        "c",
        button=lazy_pgettext("button", "Cheat"),
        help=lazy("The Cheat menu, if the table allows it."),
    )
    def open_cheat_menu(self) -> None:
        from parlour.tui.hiji.cheat import CheatMenu  # few tables need its stock widgets

        def cheat(move: Cheat | None) -> None:
            if move and self.legal:
                self.session.submit(move, self.app.clock.now())

        self.app.push_screen(CheatMenu(), cheat)

    def _throw_selected(self, colour: Colour | None) -> None:
        cards = (self.selection.card,) * self.selection.count
        self.selection.release()
        self.submit(Play(cards, colour))

    def toggle(self, place: int) -> None:
        """Add the card at this place to the throw being gathered, or take it out."""
        selection = self.selection
        selection.select(place)
        if selection.card in self.playable:
            selection.toggle()
            return
        throw = *selection.gathered, selection.card
        self.notice = rule_for_throw(self.board, throw, len(throw))
        if not self.notice:
            self.submit(Play(throw))  # for the table to say why not

    def refuse_wider(self, count: int) -> None:
        """Say why the throw cannot be one of so many cards, and which rule would allow it."""
        if throw := self.selection.gathered or [self.selection.card] * bool(self.copies):
            self.notice = why_no_wider(self.board, throw, count)
        else:
            self.throw()  # for the table to say why the card does not fit at all

    def refuse_cheat(self) -> None:
        self.notice = why_no_cheat()

    def _hint_at_wider(self, card: Card) -> None:
        """A second card of one number has been clicked: it may be meant to go with the first."""
        first = self.selection.card
        if self.copies and first != card and face_of(first) == face_of(card):
            hint = rule_for_throw(self.board, (first, card), 2)
            self.tip = line(hint, ink="soft") if hint else ()
