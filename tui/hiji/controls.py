"""What a person can do at a HIJI table, by keys and by the mouse."""

from collections.abc import Sequence
from functools import cached_property, partial

from parlour.core.game.errors import IllegalMove
from parlour.core.game.protocols import Move
from parlour.core.hiji import events as ev
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import COLOURS, Card, Colour, colour_of, is_wild
from parlour.core.hiji.legal import companions
from parlour.core.hiji.moves import Call, Challenge, Cheat, Draw, Pass, Play, Swap
from parlour.core.hiji.refusals import Refusal
from parlour.core.play.history import Seen
from parlour.tui.hiji.hand import CardHand, Held
from parlour.tui.hiji.selection import Selection
from parlour.tui.paint.text import Line, line, shortened
from parlour.tui.table.controls import Controls
from parlour.tui.table.prompt import Ask, sideways_keys, vertical_keys
from parlour.tui.text.hiji import table as words
from parlour.tui.text.hiji.cards import NUMBERS, card_count, throw_name
from parlour.tui.widgets.controls import Control


class HijiControls(Controls[Board]):
    HAND = words.HAND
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
    def _can_widen(self) -> bool:
        """Whether cards that are not its twins could go with the selected one."""
        card = self.selection.card
        return bool(self.copies and set(companions(self.board, [card])) - {card})

    @property
    def _is_playable_wild(self) -> bool:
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
        return Held(board.viewer or 0, selection.cards, selected, playable, basket)

    # What can be done

    def ask_turn(self) -> Ask:
        if not self.legal:
            draw = [Control(key, None, partial(self.submit, Draw())) for key in ("enter", "d")]
            return Ask(self.waiting(), keys=[*self._hand_keys(), *draw])
        if Call() in self.legal:
            call = partial(self.submit, Call())
            keys = [Control("h", "call HIJI", call), Control("enter", None, call)]
            return Ask(words.call_it(self.view), [Control("h", "HIJI!", call)], keys, lit=0)
        if self.board.swapping:
            return self._ask_swap()
        if self.selection.naming:
            return self._ask_colour()
        return self._ask_gathered() if self.selection.basket else self._ask_move()

    def _hand_keys(self) -> list[Control]:
        board = self.board
        may_miscall = self.legal and board.options.false_call and not board.miscalled
        call = Control("h", "call HIJI" if may_miscall else None, self._call_unasked)
        keys = [*sideways_keys("choose", self.selection.step), call]
        if self.game_view.query_one(CardHand).is_crowded(len(self.selection.cards)):
            keys += vertical_keys("colour", self.selection.step_colour)[:2]
        if board.peek and not self.all_hands:
            keys.append(Control("v", "hands", self.toggle_all_hands))
        return keys

    def _ask_move(self) -> Ask:
        board = self.board
        selection = self.selection
        copies = self.copies
        draw = Control("d", f"Draw {board.owed or ''}".strip(), partial(self.submit, Draw()))
        keep = Control("p", "Pass", partial(self.submit, Pass()))
        challenge = Control("x", "Challenge", partial(self.submit, Challenge()))
        cardless: dict[Move, Control] = {Draw(): draw, Pass(): keep, Challenge(): challenge}
        others = [button for move, button in cardless.items() if move in self.offered]
        if board.options.cheat:
            others.append(Control("c", "Cheat", self._open_cheat_menu))
        text = words.situation(self.view, self.legal)
        if selection.advised:
            advised = cardless[selection.advised]
            enter = Control("enter", "confirm", advised.action)
            return Ask(text, others, [*self._hand_keys(), enter], lit=others.index(advised))

        buttons = []
        if copies:
            label = f"Play {throw_name(selection.card, selection.count)}"
            buttons.append(Control("enter", label, self._throw))
        if self._can_widen:
            buttons.append(Control("a", "Add more", selection.toggle))
        elif copies > selection.count:
            label = "Play both" if copies == 2 else f"Play all {NUMBERS[copies]}"
            buttons.append(Control(str(copies), label, partial(self._throw, copies)))

        # With nothing to throw, Enter draws. Otherwise it is told why the card does not fit.
        stuck = not self.playable
        enter = Control("enter", "draw" if stuck else "play", draw.action if stuck else self._throw)
        keys = [*self._hand_keys(), enter, draw._replace(label=None), keep._replace(label=None)]
        keys += [Control(str(n), None, partial(self._throw, n)) for n in range(1, copies + 1)]
        if copies > 1:
            keys.append(Control("space", "one more", self._one_more))
        if self._is_playable_wild:
            keys += [Control(colour[0], None, partial(self._play, colour)) for colour in COLOURS]
        if selection.pinned:
            keys.append(Control("escape", "back", selection.release))
        return Ask(text, [*buttons, *others], keys, lit=0 if copies or stuck else None)

    def _ask_gathered(self) -> Ask:
        selection = self.selection
        buttons = [Control("enter", f"Play {card_count(len(selection.basket))}", self._throw)]
        if selection.cursor in selection.basket:
            buttons.append(Control("a", "Take out", selection.toggle))
        elif selection.card in self.playable:
            buttons.append(Control("a", f"Add {throw_name(selection.card)}", selection.toggle))
        if rest := companions(self.board, selection.gathered):
            label = "Add all" if len(rest) > 1 else "Add the last"
            buttons.append(Control("m", label, self._add_all))
        keys = [
            *self._hand_keys(),
            Control("space", None, lambda: self._toggle(selection.cursor)),
            Control("escape", "take them back", selection.release),
        ]
        return Ask(words.your_throw(selection.gathered), buttons, keys, lit=0, stacked=True)

    def _ask_colour(self) -> Ask:
        selection = self.selection
        buttons = [Control(c[0], c.capitalize(), partial(self._play, c)) for c in COLOURS]
        if self.copies > 1:
            more = "One more" if selection.count < self.copies else "Just one"
            buttons.append(Control("space", more, self._one_more))
        keys = [Control("escape", "take it back", selection.release)]
        return Ask(
            words.which_colour(selection.card, selection.count), buttons, keys, choosing=True
        )

    def _ask_swap(self) -> Ask:
        swaps = [move for move in self.legal if isinstance(move, Swap)]
        room = 77 // len(swaps) - 10  # for each name, so that the buttons fit 80 columns
        buttons = []
        for number, swap in enumerate(swaps, 1):
            label = f"{shortened(self.view.name(swap.seat), room)} ({self.board.sizes[swap.seat]})"
            buttons.append(Control(str(number), label, partial(self.submit, swap)))
        return Ask(line(words.SWAP_WITH_WHOM, bold=True), buttons, choosing=True)

    # Doing it

    def point_at(self, move: Move) -> None:
        selection = self.selection
        if self.session.status.lesson:
            self._taught = move
        match move:
            case Play(cards, colour) if colour and selection.naming and selection.card in cards:
                self.light(COLOURS.index(colour))
            case Play(cards):
                selection.release()
                selection.select(selection.cards.index(cards[0]))
                selection.count = cards.count(cards[0])
            case Swap():
                self.light(self.legal.index(move))
            case Draw() | Pass() | Challenge():
                selection.release()
                selection.advised = move

    def point(self, place: int) -> None:
        selection = self.selection
        if not selection.pinned and not selection.naming and place != selection.cursor:
            selection.select(place)

    def click(self, place: int) -> None:
        """A click plays a card that the mouse has pointed at, unless there is more to ask."""
        board = self.board
        selection = self.selection
        if board.ended or board.calling or board.swapping:
            return
        if selection.basket:
            self._toggle(place)
            return
        again = selection.pinned and place in selection.indices
        if not again:
            selection.select(place)
        if self._can_widen:
            selection.toggle()
        elif again or self._is_playable_wild or (self.app.reports_pointing and self.copies <= 1):
            self._throw()
        else:
            selection.pinned = True

    def _throw(self, count: int | None = None) -> None:
        selection = self.selection
        selection.count = count or selection.count
        if gathered := selection.gathered:
            selection.release()
            self.submit(Play(tuple(gathered)))
        elif self._is_playable_wild:
            held = [colour_of(card) for card in selection.cards]
            selection.naming = True
            self.light(COLOURS.index(max(COLOURS, key=held.count)))
        else:
            # A wild that does not fit is sent with any colour, for the table to say why not.
            self._play(self.board.colour if is_wild(selection.card) else None)

    def _play(self, colour: Colour | None) -> None:
        cards = (self.selection.card,) * self.selection.count
        self.selection.release()
        self.submit(Play(cards, colour))

    def _toggle(self, place: int) -> None:
        selection = self.selection
        selection.select(place)
        if selection.card in self.playable:
            selection.toggle()
        else:
            self.submit(Play((*selection.gathered, selection.card)))  # for the table to say why not

    def _add_all(self) -> None:
        while rest := companions(self.board, self.selection.gathered):
            self.selection.gather(rest[0])

    def _one_more(self) -> None:
        self.selection.count = self.selection.count % self.copies + 1

    def _call_unasked(self) -> None:
        if not (self.legal and self.board.options.false_call):
            raise IllegalMove(Refusal.CALL_NOT_DUE())
        self.submit(Call())

    def _open_cheat_menu(self) -> None:
        from parlour.tui.hiji.cheat import CheatMenu  # few tables need its stock widgets

        def cheat(move: Cheat | None) -> None:
            if move and self.legal:
                self.session.submit(move, self.app.clock.now())

        self.app.push_screen(CheatMenu(), cheat)
