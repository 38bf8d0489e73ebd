"""The HIJI table."""

from collections.abc import Hashable, Iterable
from functools import partial

from textual.widget import Widget

from parlour.core.hiji import events as ev
from parlour.core.hiji.actions import Call, Draw, Pass, Play
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import COLOURS, Card, Colour, colour_of, is_wild
from parlour.core.hiji.legal import CALL_EXPLAINED
from parlour.core.history import Prompt, Seen
from parlour.tui.controls import Ask, Control, arrows, up_and_down
from parlour.tui.gate import DOUBLED
from parlour.tui.hiji.banner import Banner, Countdown, Outcome
from parlour.tui.hiji.cheat import CheatMenu
from parlour.tui.hiji.furniture import furniture
from parlour.tui.hiji.hand import CardHand, Held
from parlour.tui.hiji.selection import Selection
from parlour.tui.hiji.wording import NUMBERS, named, throw_name
from parlour.tui.link import Link
from parlour.tui.paint.text import Line, counted, line
from parlour.tui.screens.table import TableScreen


class HijiScreen(TableScreen):
    def __init__(self, link: Link) -> None:
        super().__init__(link, furniture())
        self.banner = Banner()
        self.selection = Selection()

    @property
    def board(self) -> Board:
        board: Board = self.story.board
        return board

    @property
    def playable(self) -> set[Card]:
        return {move.cards[0] for move in self.legal if isinstance(move, Play)}

    @property
    def copies(self) -> int:
        """How many of the selected card can go in one throw."""
        throws = (move.cards for move in self.legal if isinstance(move, Play))
        return max((len(cards) for cards in throws if cards[0] == self.selection.card), default=0)

    def covers(self) -> Iterable[Widget]:
        return [*super().covers(), self.banner]

    def refit(self, steps: Iterable[Seen], asked_anew: bool) -> None:
        board = self.board
        self.selection.hold(board.hand)
        self.hands_up &= board.over or board.peek is not None
        if isinstance(self.banner.value, Countdown) and Call() not in self.legal:
            self.banner.lower()
        for step in steps:
            self._announce(step)
        if asked_anew and self.prompt:
            self.selection.seek(self.playable)
            if self.prompt.seconds:
                self.banner.raise_for(self.story.address("One card left"), self.prompt.seconds)

    def _announce(self, step: Seen) -> None:
        for event in step.events:
            if isinstance(event, ev.Peeked) and event.hands:
                self.hands_up = True
            elif isinstance(event, ev.Called) and event.in_time and event.seat in self.link.seats:
                self.banner.report(Outcome(f"Called in {step.seconds or 0:.1f} s.", True))
            elif isinstance(event, ev.Drew) and event.reason == "late":
                words = f"Too late: {counted(event.count, 'card')} drawn."
                if event.seat in self.link.seats:
                    self.banner.report(Outcome(words, False))
            elif isinstance(event, ev.Won):
                self.banner.lower()

    def prompt_shown(self, prompt: Prompt) -> None:
        if prompt.seconds:
            self.banner.count_down()

    def attention_changed(self) -> None:
        super().attention_changed()
        if not self.in_sight:
            self.banner.hold()

    def before_input(self) -> None:
        super().before_input()
        if isinstance(self.banner.value, Outcome) and self.stroke.gap > DOUBLED:
            self.banner.lower()

    def show_cursor(self) -> None:
        playable = self.playable if self.prompt and not self.board.calling else None
        seat, selection = self.hot_seat.viewer or 0, self.selection
        selected = [] if self.board.over else selection.indices
        self.hand.show(self.curtain or Held(seat, selection.cards, selected, playable))

    # What can be done

    def turn(self) -> Ask:
        call = partial(self.submit, Call())
        if Call() in self.legal:
            text = line(f"{self.story.address('One card left')} Call it!", bold=True)
            keys = [Control("h", "call HIJI", call), Control("enter", None, call)]
            return Ask(text, [Control("h", "HIJI!", call)], keys, lit=0)
        if self.selection.naming:
            return self._ask_colour()
        keys = [*arrows("choose", self.selection.step), Control("h", None, self._call_idly)]
        if isinstance(self.hand, CardHand) and self.hand.in_rows:
            keys += up_and_down("colour", self.selection.step_colour)[:2]
        if self.prompt:
            return self._ask_move(keys)
        keys += [Control(key, None, partial(self.submit, Draw())) for key in ("enter", "d")]
        return Ask(self.waiting(), keys=keys)

    def _ask_move(self, keys: list[Control]) -> Ask:
        board, selection, copies = self.board, self.selection, self.copies
        assert selection.card, "a player with no cards has won"
        card, buttons = selection.card, []
        draw = Control("d", f"Draw {board.owed or ''}".strip(), partial(self.submit, Draw()))
        keep = Control("p", "Pass", partial(self.submit, Pass()))
        if copies:
            buttons.append(
                Control("enter", f"Play {throw_name(card, selection.count)}", self._throw)
            )
        if copies > selection.count:
            label = "Play both" if copies == 2 else f"Play all {NUMBERS[copies]}"
            buttons.append(Control(str(copies), label, partial(self._throw, copies)))
        buttons.append(keep if board.drawn else draw)
        if board.options.cheat:
            buttons.append(Control("c", "Cheat", self._open_cheats))

        # With nothing to throw, Enter draws. Otherwise it is told why the card does not fit.
        stuck = not self.playable
        keys.append(
            Control("enter", "draw", draw.action)
            if stuck
            else Control("enter", "play", self._throw)
        )
        keys += self._throw_keys(card, copies)
        keys += [draw._replace(label=None), keep._replace(label=None)]
        if board.peek:
            keys.append(Control("v", "table" if self.hands_up else "hands", self.toggle_hands))
        if selection.pinned:
            keys.append(Control("escape", "back", selection.release))
        return Ask(self._situation(), buttons, keys, lit=0 if copies or stuck else None)

    def _throw_keys(self, card: Card, copies: int) -> list[Control]:
        keys = [Control(str(n), None, partial(self._throw, n)) for n in range(1, copies + 1)]
        if copies > 1:
            keys.append(Control("space", "one more", self._one_more))
        if copies and is_wild(card):
            keys += [Control(colour[0], None, partial(self._play, colour)) for colour in COLOURS]
        return keys

    def _situation(self) -> Line:
        board, turn = self.board, self.story.address("Your turn")
        if board.drawn:
            return line("You drew ", named(board.drawn), ".", bold=True)
        if board.owed:
            way_out = ", or throw a Draw Two" if self.playable else ": you have no Draw Two"
            return line(f"{turn} Draw {board.owed}{way_out}.", bold=True)
        return line(turn if self.playable else f"{turn} Nothing fits.", bold=True)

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

    # Doing it

    def point(self, spot: Hashable) -> None:
        selection = self.selection
        free = not selection.pinned and not selection.naming
        if isinstance(spot, int) and free and spot != selection.cursor:
            selection.select(spot)

    def click(self, spot: Hashable) -> None:
        selection = self.selection
        if not isinstance(spot, int) or self.board.over or self.board.calling:
            return
        again = selection.pinned and spot in selection.indices
        if not again:
            selection.select(spot)
        asks_more = self.copies > 1 and not is_wild(selection.card or "")
        if again or (self.app.reports_pointing and not asks_more) or self._is_open_wild():
            self._throw()
        else:
            selection.pinned = True

    def _is_open_wild(self) -> bool:
        return bool(self.copies) and is_wild(self.selection.card or "")

    def _one_more(self) -> None:
        self.selection.count = self.selection.count % self.copies + 1

    def _throw(self, count: int | None = None) -> None:
        selection = self.selection
        selection.count = count or selection.count
        if self._is_open_wild():
            selection.naming, self.choice = True, self._best_colour()
        elif selection.card:
            # A wild that does not fit is sent with any colour, for the table to say why not.
            self._play(self.board.colour if is_wild(selection.card) else None)

    def _play(self, colour: Colour | None) -> None:
        selection = self.selection
        if selection.card:
            self.submit(Play((selection.card,) * selection.count, colour))
        selection.release()

    def _best_colour(self) -> int:
        held = [colour_of(card) for card in self.selection.cards]
        return COLOURS.index(max(COLOURS, key=held.count))

    def _call_idly(self) -> None:
        self.notice = CALL_EXPLAINED

    def _open_cheats(self) -> None:
        self.app.push_screen(CheatMenu(self.submit))
