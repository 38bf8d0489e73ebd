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
from parlour.tui.language import lazy, lazy_pgettext, pgettext
from parlour.tui.paint.text import Line, line, shortened
from parlour.tui.table.controls import Controls
from parlour.tui.table.prompt import Ask
from parlour.tui.text.hiji import table as words
from parlour.tui.text.hiji.cards import NUMBERS, card_count, throw_name
from parlour.tui.widgets.actions import (
    CHOOSE,
    CONFIRM,
    SIDEWAYS,
    UP_AND_DOWN,
    Action,
    answer,
    offer,
    offers,
)

_ABOUT_ADDING = lazy("Where throws may be wider: add the selected card; add all that can go.")
_ABOUT_DRAWING = lazy("Draw; keep a drawn card and pass.")


def _draw_button(owed: int) -> str:
    return (
        pgettext("button", "Draw {count}").format(count=owed)
        if owed
        else pgettext("button", "Draw")
    )


class HijiControls(Controls[Board]):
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
            draw = offer(self.draw, button="")  # for the session to say that it is not yet time
            return Ask(self.waiting(), [*self._hand_keys(), draw, draw._replace(key="enter")])
        if Call() in self.legal:
            call = offer(self.call, button=pgettext("button", "HIJI!"))
            return Ask(words.call_it(self.view), [call, Action("enter", call.do)], lit=0)
        if self.board.swapping:
            return self._ask_swap()
        if self.selection.naming:
            return self._ask_colour()
        return self._ask_gathered() if self.selection.basket else self._ask_move()

    def _hand_keys(self) -> list[Action]:
        board = self.board
        may_miscall = self.legal and board.options.false_call and not board.miscalled
        call = offer(self.call) if may_miscall else offer(self.call, label="")
        keys = [*offers(self.select), call]
        if self.game_view.query_one(CardHand).is_crowded(len(self.selection.cards)):
            keys += offers(self.select_colour)
        if board.peek and not self.all_hands:
            keys.append(offer(self.switch_all_hands))
        return keys

    def _ask_move(self) -> Ask:
        selection = self.selection
        copies = self.copies
        draw, keep = offer(self.draw), offer(self.keep)
        cardless: dict[Move, Action] = {
            Draw(): draw,
            Pass(): keep,
            Challenge(): offer(self.challenge),
        }
        others = [button for move, button in cardless.items() if move in self.offered]
        if self.board.options.cheat:
            others.append(offer(self.open_cheat_menu))
        text = words.situation(self.view, self.legal)
        if selection.advised:
            advised = cardless[selection.advised]
            enter = Action("enter", advised.do, str(CONFIRM))
            return Ask(text, [*others, *self._hand_keys(), enter], lit=others.index(advised))

        # With nothing to throw, Enter draws. Otherwise it is told why the card does not fit.
        stuck = not self.playable
        enter = Action("enter", draw.do, pgettext("key", "draw")) if stuck else offer(self.throw)
        if copies:
            cards = throw_name(selection.card, selection.count)
            enter = enter._replace(button=pgettext("button", "Play {cards}").format(cards=cards))
        actions = [*self._hand_keys(), enter, *self._wider_throws(), *others]
        actions += draw._replace(button=""), keep._replace(button="")
        if self._is_playable_wild:
            actions += offers(self.throw_wild, button="")
        if selection.pinned:
            actions.append(Action("escape", selection.release, pgettext("key", "back")))
        return Ask(text, actions, lit=0 if copies or stuck else None)

    def _wider_throws(self) -> list[Action]:
        """The ways to throw more than the selected card."""
        copies = self.copies
        counts = {int(each.key): each for each in offers(self.throw_copies)}
        actions = [each for count, each in counts.items() if count <= copies]
        if self._can_widen:
            actions.append(offer(self.add_or_take_out, button=pgettext("button", "Add more")))
        elif copies > self.selection.count:
            every = "Play both" if copies == 2 else f"Play all {NUMBERS[copies]}"
            actions.append(counts[copies]._replace(button=every))
        return [*actions, offer(self.one_more)] if copies > 1 else actions

    def _ask_gathered(self) -> Ask:
        selection = self.selection
        play = pgettext("button", "Play {cards}").format(cards=card_count(len(selection.basket)))
        actions = [offer(self.throw, label="", button=play)]
        if selection.cursor in selection.basket:
            actions.append(offer(self.add_or_take_out, button=pgettext("button", "Take out")))
        elif selection.card in self.playable:
            add = pgettext("button", "Add {card}").format(card=throw_name(selection.card))
            actions.append(offer(self.add_or_take_out, button=add))
        if rest := companions(self.board, selection.gathered):
            add = (
                pgettext("button", "Add all")
                if len(rest) > 1
                else pgettext("button", "Add the last")
            )
            actions.append(offer(self.add_all, button=add))
        actions += self._hand_keys()
        actions.append(Action("space", lambda: self._toggle(selection.cursor)))
        actions.append(Action("escape", selection.release, pgettext("key", "take them back")))
        return Ask(words.your_throw(selection.gathered), actions, lit=0, stacked=True)

    def _ask_colour(self) -> Ask:
        selection = self.selection
        actions = offers(self.throw_wild)
        if self.copies > 1:
            is_all = selection.count >= self.copies
            more = pgettext("button", "Just one") if is_all else pgettext("button", "One more")
            actions.append(offer(self.one_more, label="", button=more))
        actions.append(Action("escape", selection.release, pgettext("key", "take it back")))
        return Ask(words.which_colour(selection.card, selection.count), actions, choosing=True)

    def _ask_swap(self) -> Ask:
        swaps = [move for move in self.legal if isinstance(move, Swap)]
        room = 77 // len(swaps) - 10  # for each name, so that the buttons fit 80 columns
        buttons = []
        for number, swap in enumerate(swaps, 1):
            label = f"{shortened(self.view.name(swap.seat), room)} ({self.board.sizes[swap.seat]})"
            buttons.append(Action(str(number), partial(self.submit, swap), button=label))
        return Ask(line(words.SWAP_WITH_WHOM, bold=True), buttons, choosing=True)

    # The coach and the mouse

    def point_at(self, move: Move) -> None:
        selection = self.selection
        if self.session.status.lesson:
            self._taught = move
        match move:
            case Play(cards, colour) if colour and selection.naming and selection.card in cards:
                self.lit = COLOURS.index(colour)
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
        elif self._is_playable_wild:
            held = [colour_of(card) for card in selection.cards]
            selection.naming = True
            self.lit = COLOURS.index(max(COLOURS, key=held.count))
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

    @answer(
        {colour[0]: colour for colour in COLOURS},
        button=lambda self, colour: colour.capitalize(),
        help=lazy("Throw the selected wild, and name its colour."),
    )
    def throw_wild(self, colour: Colour) -> None:
        self._throw_selected(colour)

    @answer("a", help=_ABOUT_ADDING)
    def add_or_take_out(self) -> None:
        self.selection.toggle()

    @answer("m", help=_ABOUT_ADDING)
    def add_all(self) -> None:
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

    def _toggle(self, place: int) -> None:
        selection = self.selection
        selection.select(place)
        if selection.card in self.playable:
            selection.toggle()
        else:
            self.submit(Play((*selection.gathered, selection.card)))  # for the table to say why not
