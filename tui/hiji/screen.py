"""The HIJI table."""

from collections.abc import Hashable, Iterable
from functools import partial

from textual.widget import Widget

from parlour.core.hiji import events as ev
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import COLOURS
from parlour.core.hiji.moves import Call, Draw, Move, Play, Swap
from parlour.core.hiji.refusals import Refusal
from parlour.core.play.history import Prompt, Seen
from parlour.core.play.link import Link
from parlour.tui.hiji.banner import Banner, Countdown, Outcome
from parlour.tui.hiji.cheat import CheatMenu
from parlour.tui.hiji.hand import CardHand, Held
from parlour.tui.hiji.selection import Selection
from parlour.tui.hiji.turn import Turn
from parlour.tui.hiji.view import furniture
from parlour.tui.paint.text import counted
from parlour.tui.table.screen import TableScreen
from parlour.tui.text.phrases import worded
from parlour.tui.widgets.controls import Ask, Control, arrows, up_and_down
from parlour.tui.widgets.stroke import DOUBLED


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
    def _turn(self) -> Turn:
        return Turn(self.story, self.legal, self.selection, self.submit, self.light)

    def covers(self) -> Iterable[Widget]:
        return [*super().covers(), self.banner]

    def refit(self, steps: Iterable[Seen], asked_anew: bool) -> None:
        board = self.board
        self.selection.hold(board.hand)
        self.hands_up &= board.ended or board.peek is not None or board.options.open_hands
        if isinstance(self.banner.value, Countdown) and Call() not in self.legal:
            self.banner.lower()
        for step in steps:
            self._announce(step)
        if asked_anew and self.prompt:
            self.selection.release()
            self.selection.seek(self._turn.playable)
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

    def point_at(self, move: Move) -> None:
        selection = self.selection
        if (
            isinstance(move, Play)
            and move.colour
            and selection.naming
            and selection.card in move.cards
        ):
            self.light(COLOURS.index(move.colour))
        elif isinstance(move, Play):
            selection.release()
            selection.select(selection.cards.index(move.cards[0]))
            selection.count = move.cards.count(move.cards[0])
        elif isinstance(move, Swap):
            self.light(self.legal.index(move))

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
        board, selection = self.board, self.selection
        choosing = self.prompt and not board.calling and not board.swapping
        selected = [] if board.ended or board.swapping else selection.indices
        playable = self._turn.playable if choosing else None
        held = Held(board.viewer or 0, selection.cards, selected, playable, selection.basket)
        self.hand.show(self.curtain or held)

    def turn(self) -> Ask:
        keys = [*arrows("choose", self.selection.step), Control("h", None, self._call_idly)]
        if isinstance(self.hand, CardHand) and self.hand.in_rows:
            keys += up_and_down("colour", self.selection.step_colour)[:2]
        if self.board.peek and not self.hands_up:
            keys.append(Control("v", "hands", self.toggle_hands))
        if self.prompt:
            cheat = Control(
                "c",
                "Cheat",
                lambda: self.app.push_screen(
                    CheatMenu(), lambda move: None if move is None else self.submit(move)
                ),
            )
            return self._turn.ask(keys, [cheat] if self.board.options.cheat else [])
        keys += [Control(key, None, partial(self.submit, Draw())) for key in ("enter", "d")]
        return Ask(self.waiting(), keys=keys)

    def point(self, spot: Hashable) -> None:
        selection = self.selection
        free = not selection.pinned and not selection.naming
        if isinstance(spot, int) and free and spot != selection.cursor:
            selection.select(spot)

    def click(self, spot: Hashable) -> None:
        board = self.board
        if isinstance(spot, int) and not (board.ended or board.calling or board.swapping):
            self._turn.click(spot, pointed=self.app.reports_pointing)

    def _call_idly(self) -> None:
        if self.prompt and self.board.options.false_call:
            self.submit(Call())
        else:
            self.notice = worded(Refusal.CALL_NOT_DUE())
