"""What a person can do on a turn of HIJI, by keys and by the mouse."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import COLOURS, Card, Colour, colour_of, is_wild
from parlour.core.hiji.legal import cards_that_answer_debt, companions
from parlour.core.hiji.moves import Call, Challenge, Draw, Move, Pass, Play, Swap
from parlour.tui.hiji.art import chip
from parlour.tui.hiji.selection import Selection
from parlour.tui.paint.text import Line, counted, line, shortened
from parlour.tui.table.story import Story
from parlour.tui.text.hiji.cards import NUMBERS, any_of, throw_name
from parlour.tui.text.hiji.log import named
from parlour.tui.widgets.controls import Ask, Control


class Turn(NamedTuple):
    story: Story
    legal: Sequence[Move]
    selection: Selection
    submit: Callable[[Move], object]
    light: Callable[[int], object]  # one of the prompt's buttons

    @property
    def board(self) -> Board:
        board: Board = self.story.board
        return board

    @property
    def playable(self) -> set[Card]:
        """The cards that can begin a throw, or go next in the one being gathered."""
        if gathered := self.selection.gathered:
            return {*gathered, *companions(self.board, gathered)}
        return {move.cards[0] for move in self.legal if isinstance(move, Play)}

    @property
    def copies(self) -> int:
        """How many of the selected card can go in one throw."""
        throws = (move.cards for move in self.legal if isinstance(move, Play))
        return max((len(cards) for cards in throws if cards[0] == self.selection.card), default=0)

    @property
    def can_widen(self) -> bool:
        """Whether cards that are not its twins could go with the selected one."""
        card = self.selection.card
        return bool(card and self.copies and set(companions(self.board, [card])) - {card})

    def ask(self, keys: Sequence[Control], more: Sequence[Control]) -> Ask:
        """`keys` move along the hand, and `more` are buttons to add to an ordinary turn."""
        if Call() in self.legal:
            call = partial(self.submit, Call())
            text = line(f"{self.story.address('One card left')} Call it!", bold=True)
            keys = [Control("h", "call HIJI", call), Control("enter", None, call)]
            return Ask(text, [Control("h", "HIJI!", call)], keys, lit=0)
        if self.board.swapping:
            return self._ask_swap()
        if self.selection.naming:
            return self._ask_colour()
        return self._ask_gathered(keys) if self.selection.basket else self._ask_move(keys, more)

    def _ask_move(self, keys: Sequence[Control], more: Sequence[Control]) -> Ask:
        board, selection, copies = self.board, self.selection, self.copies
        assert selection.card, "a player with no cards has won"
        card, buttons = selection.card, []
        draw = Control("d", f"Draw {board.owed or ''}".strip(), partial(self.submit, Draw()))
        keep = Control("p", "Pass", partial(self.submit, Pass()))
        if copies:
            buttons.append(
                Control("enter", f"Play {throw_name(card, selection.count)}", self.throw)
            )
        if self.can_widen:
            buttons.append(Control("a", "Add more", selection.toggle))
        elif copies > selection.count:
            label = "Play both" if copies == 2 else f"Play all {NUMBERS[copies]}"
            buttons.append(Control(str(copies), label, partial(self.throw, copies)))
        buttons += [
            button for move, button in ((Draw(), draw), (Pass(), keep)) if move in self.legal
        ]
        if Challenge() in self.legal:
            buttons.append(Control("x", "Challenge", partial(self.submit, Challenge())))

        # With nothing to throw, Enter draws. Otherwise it is told why the card does not fit.
        stuck = not self.playable
        enter = (
            Control("enter", "draw", draw.action) if stuck else Control("enter", "play", self.throw)
        )
        keys = [*keys, enter, draw._replace(label=None), keep._replace(label=None)]
        keys += [Control(str(n), None, partial(self.throw, n)) for n in range(1, copies + 1)]
        if board.options.false_call and not board.miscalled:  # named, so that it can be clicked
            keys = [key._replace(label="call HIJI") if key.key == "h" else key for key in keys]
        if copies > 1:
            keys.append(Control("space", "one more", self._one_more))
        if self._is_open_wild:
            keys += [Control(colour[0], None, partial(self._play, colour)) for colour in COLOURS]
        if selection.pinned:
            keys.append(Control("escape", "back", selection.release))
        return Ask(self._situation(), [*buttons, *more], keys, lit=0 if copies or stuck else None)

    def _situation(self) -> Line:
        board, turn = self.board, self.story.address("Your turn")
        if board.drawn:
            return line("You drew ", named(board.drawn), ".", bold=True)
        if not board.owed:
            return line(turn if self.playable else f"{turn} Nothing fits.", bold=True)
        ways = [f"draw {board.owed}"] if Draw() in self.legal else []
        ways += [f"throw {any_of(cards_that_answer_debt(board))}"] if self.playable else []
        ways += ["call the bluff"] if Challenge() in self.legal else []
        text = ", or ".join(ways)
        return line(f"{turn} {text[0].upper()}{text[1:]}.", bold=True)

    def _ask_gathered(self, keys: Sequence[Control]) -> Ask:
        selection = self.selection
        buttons = [Control("enter", f"Play {counted(len(selection.basket), 'card')}", self.throw)]
        if selection.cursor in selection.basket:
            buttons.append(Control("a", "Take out", selection.toggle))
        elif selection.card in self.playable:
            buttons.append(
                Control("a", f"Add {throw_name(selection.card or '')}", selection.toggle)
            )
        if rest := companions(self.board, selection.gathered):
            buttons.append(
                Control("m", "Add all" if len(rest) > 1 else "Add the last", self._add_all)
            )
        cards = (line(" ", chip(card)) for card in selection.gathered)
        keys = [*keys, Control("space", None, lambda: self._toggle(selection.cursor))]
        keys.append(Control("escape", "take them back", selection.release))
        return Ask(line("Your throw:", *cards, bold=True), buttons, keys, lit=0, stacked=True)

    def _ask_colour(self) -> Ask:
        selection = self.selection
        buttons = [Control(c[0], c.capitalize(), partial(self._play, c)) for c in COLOURS]
        if self.copies > 1:
            more = "One more" if selection.count < self.copies else "Just one"
            buttons.append(Control("space", more, self._one_more))
        text = line("Colour for ", named(selection.card or "", selection.count), "?", bold=True)
        return Ask(
            text, buttons, [Control("escape", "take it back", selection.release)], choosing=True
        )

    def _ask_swap(self) -> Ask:
        swaps = [move for move in self.legal if isinstance(move, Swap)]
        room = 77 // len(swaps) - 10
        buttons = [
            Control(
                str(number),
                f"{shortened(self.story.name(swap.seat), room)} ({self.board.sizes[swap.seat]})",
                partial(self.submit, swap),
            )
            for number, swap in enumerate(swaps, 1)
        ]
        return Ask(line("Swap hands with whom?", bold=True), buttons, choosing=True)

    # Doing it

    def click(self, index: int, *, pointed: bool) -> None:
        """A click plays a card that the mouse has `pointed` at, unless there is more to ask."""
        selection = self.selection
        if selection.basket:
            self._toggle(index)
            return
        again = selection.pinned and index in selection.indices
        if not again:
            selection.select(index)
        if self.can_widen:
            selection.toggle()
        elif again or self._is_open_wild or (pointed and self.copies <= 1):
            self.throw()
        else:
            selection.pinned = True

    def throw(self, count: int | None = None) -> None:
        selection = self.selection
        selection.count = count or selection.count
        if selection.basket:
            self.submit(Play(tuple(selection.gathered)))
            selection.release()
        elif self._is_open_wild:
            held = [colour_of(card) for card in selection.cards]
            selection.naming = True
            self.light(COLOURS.index(max(COLOURS, key=held.count)))
        elif selection.card:
            # A wild that does not fit is sent with any colour, for the table to say why not.
            self._play(self.board.colour if is_wild(selection.card) else None)

    @property
    def _is_open_wild(self) -> bool:
        return bool(self.copies) and is_wild(self.selection.card or "")

    def _toggle(self, index: int) -> None:
        self.selection.select(index)
        if self.selection.card in self.playable:
            self.selection.toggle()
        elif card := self.selection.card:
            self.submit(Play((*self.selection.gathered, card)))  # for the table to say why not

    def _add_all(self) -> None:
        selection = self.selection
        while rest := companions(self.board, selection.gathered):
            free = (
                i
                for i, card in enumerate(selection.cards)
                if i not in selection.basket and card == rest[0]
            )
            selection.basket.append(next(free))

    def _one_more(self) -> None:
        self.selection.count = self.selection.count % self.copies + 1

    def _play(self, colour: Colour | None) -> None:
        selection = self.selection
        if selection.card:
            self.submit(Play((selection.card,) * selection.count, colour))
        selection.release()
