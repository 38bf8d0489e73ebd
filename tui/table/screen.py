"""What can be done at a table of either game: the curtain, a tip, an undo, and the end."""

from parlour.core.play.clock import Timer
from parlour.tui.paint.text import Line, emphatic, line
from parlour.tui.table.hand import Curtain
from parlour.tui.table.seated import Seated
from parlour.tui.text.phrases import tip
from parlour.tui.widgets.controls import Ask, Control, up_and_down
from parlour.tui.widgets.stroke import DOUBLED

LIFTING = 0.2


class TableScreen(Seated):
    """Each game adds the controls of a turn."""

    _lifting: Timer | None = None

    def turn(self) -> Ask:
        """What the person who is looking can do, while the game goes on."""
        raise NotImplementedError

    def on_unmount(self) -> None:
        if self._lifting:
            self._lifting.cancel()

    def waiting(self) -> Line:
        """Whose move it is, when it is not the viewer's."""
        return line(f"{self.story.does(self.story.board.turn, 'are')} playing…", ink="soft")

    def ask(self) -> Ask:
        if self._ending:
            onward = Control("enter", "see the hands", self._end)
            return Ask(emphatic(self.story.verdict), keys=[onward, *self.help_keys()])
        if self._halt:
            buttons = [
                Control("c", "Catch up", self._halt.recover),
                Control("l", "Lobby", self.app.to_lobby),
            ]
            ask = Ask(emphatic(self._halt.reason), buttons, choosing=True)
        elif self.story.board.over:
            ask = self._ask_again()
        elif self.hot_seat.between_hands:
            buttons = [
                Control("n", f"Next {self.story.board.HAND}", self._next_hand),
                self.hands_button(),
            ]
            ask = Ask(emphatic(self.story.verdict), buttons, choosing=True)
        elif self._away:
            back = Control("enter", "I am back", self.link.wake)
            ask = Ask(emphatic("A bot is playing for you."), [back], lit=0)
        elif curtain := self.curtain:
            ask = self._ask_to_pass(curtain) if curtain.liftable else Ask(self.waiting())
        else:
            ask = self.turn()
        if self.prompt and self.prompt.seconds:  # nothing may cover a countdown
            return ask._replace(keys=[*ask.keys, Control("q", "quit", self.app.exit)])
        taken = {control.key for control in (*ask.buttons, *ask.keys)}
        peeks = self.link.options.open_hands or self.hands_up
        coached = self.prompt and self.tips_allowed and not self.in_lesson
        hands = Control("v", "table" if self.hands_up else "hands", self.toggle_hands)
        shared = [
            Control("t", "tip" if coached else None, self._give_tip),
            *([hands] if peeks else []),
            Control("u", "undo" if self.link.can_undo and not self._halt else None, self._undo),
            *([] if self.hands_up else up_and_down("log", self.game_log.scroll_by, spare=True)),
            self._way_out(),
            *self.help_keys(),
        ]
        keys = [*ask.keys, *(key for key in shared if key.key not in taken)]
        return ask._replace(keys=keys, aside=self._tip or ask.aside)

    def _way_out(self) -> Control:
        if self in self.app.screen_stack[2:]:  # it was opened over another screen
            return Control("escape", "back", self.app.back)
        return Control("escape", "menu", lambda: self.app.show_table_menu(self.link))

    def press(self, key: str) -> None:
        if self._ending and key not in ("q", "?", "f1"):
            self._end()
        elif self._away and key != "q" and not self.story.board.over:
            self.link.wake()
        else:
            super().press(key)

    @property
    def _deliberate(self) -> bool:
        """Whether this stroke is meant for the curtain or the end, and not for the move before."""
        doubled = bool(self.app.think_seconds) and self.stroke.gap < DOUBLED
        return self._gate.admits(self.stroke) and not doubled

    def _ask_to_pass(self, curtain: Curtain) -> Ask:
        text = line(f"{curtain.words}, and look away.", bold=True)
        keys = [Control("enter", "show my hand", self._begin_to_lift)]
        return Ask(text, [Control("enter", "Show my hand", self._begin_to_lift)], keys, lit=0)

    def _begin_to_lift(self) -> None:
        """It takes a moment, which swallows a double click and gives a held key away."""
        if self._lifting:
            if self.stroke.held:
                self._lifting.cancel()
                self._lifting = None
        elif self._deliberate:
            self._lifting = self.app.clock.after(
                LIFTING if self.app.think_seconds else 0, self._lift
            )

    def _lift(self) -> None:
        self._lifting = None
        self.hot_seat.lift_curtain()
        self._show()

    @property
    def tips_allowed(self) -> bool:
        return self.link.options.tips or sum(not who.is_bot for who in self.link.players) == 1

    def _give_tip(self) -> None:
        if not self.tips_allowed:
            self.notice = "With other people at the table, tips need the rule 'tips'."
        elif self.in_lesson:
            self.notice = "For now the lesson is the tip."
        elif self.prompt:
            best = self.game.advise(self.story.board, self.legal)[0]
            self._tip = line(tip(best), ink="green-text", bold=True)
            self.point_at(best.move)
        else:
            self.notice = "A tip is for when it is your move."

    def _undo(self) -> None:
        if self._halt or self.stroke.held:
            return
        counted = self.story.board.over and "practice" not in self._remarks
        if counted and self.link.can_undo and self.stroke.gap > 5:
            self.notice = "Press u again to undo. The result then leaves the statistics."
        else:
            self.game_log.follow()
            self.link.undo()

    def _deal_again(self) -> None:
        if self._deliberate:
            self.app.deal()

    def _replay(self, *, review: bool = False) -> None:
        self.app.replay_text(self.link.record(), self.hot_seat.viewer, review=review)

    def _ask_again(self) -> Ask:
        buttons = [
            Control("a", "Another game", self._deal_again),
            self.hands_button(),
            Control("r", "Replay", self._replay),
            Control("c", "Review", lambda: self._replay(review=True)),
            Control("l", "Lobby", self.app.to_lobby),
        ]
        return Ask(emphatic(self.story.guidance or self.story.verdict), buttons, choosing=True)

    def _next_hand(self) -> None:
        if self._deliberate:
            self.hands_up = False
            self._follow(self.hot_seat.go_on(), had_ended=False)
