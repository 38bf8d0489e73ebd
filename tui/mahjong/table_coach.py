"""The coach at a table in play: when it thinks, and whether its panel or a tip is on show."""

from copy import deepcopy
from functools import partial

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Move
from parlour.tui.language import _, pgettext
from parlour.tui.mahjong.coach import Coach, Work, panel_setting
from parlour.tui.mahjong.counsel import Choice, Counsel, Thought, think_about
from parlour.tui.paint.text import Line, line
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.table.controls import PHONE_TIP_ROWS, Controls


class TableCoach(Coach):
    """The coach of whoever is looking. It thinks only while something of it is to be shown."""

    def __init__(self, controls: Controls[Board]) -> None:
        super().__init__(controls.app.clock, self._tell)
        self._controls = controls
        self._session = controls.session
        self._app = controls.app
        self._hand: object = None  # the viewer and the deal that its thoughts are for
        self._tipped = False  # whether a tip on this question is on show
        self._tip_is_due = False  # it has been asked for, and the coach is still thinking

    @property
    def panel_open(self) -> bool:
        wanted: bool = getattr(self._app.preferences, panel_setting(self._app.size))
        return self._session.coached and wanted

    def switch_panel(self) -> None:
        self._app.prefer(**{panel_setting(self._app.size): not self.panel_open})
        self.put_tip_away()

    @property
    def current(self) -> Thought | None:
        """What it makes of the position as it is now, once that has been worked out."""
        return self.thought if self.knows(self._now) else None

    @property
    def _now(self) -> object:
        """All that a thought depends on. Another's pick-up changes too little to count."""
        session = self._session
        board = session.viewpoint.board
        seen = board.deals, board.discard_count, [len(melds) for melds in board.melds]
        return session.viewer, session.prompt, sorted(board.hand), seen

    def follow(self) -> None:
        """Drop a thought, ready or not, that was for another viewer or another hand."""
        board = self._session.viewpoint.board
        hand = board.viewer, board.deals
        if hand != self._hand or board.ended:
            self._hand = hand
            self.forget()

    def consider(self, *, at_once: bool = False) -> None:
        """Think about the position, if there is a hand to think about."""
        session = self._session
        board = session.viewpoint.board
        awaits_prompt = session.prompt is None and len(board.hand) % 3 != 1
        if not (session.viewer is None or board.ended or awaits_prompt or self.knows(self._now)):
            (self.think_now if at_once else self.think)(self._now, self._work())

    def _work(self) -> Work:
        prompt = self._session.prompt
        legal = [move for move in prompt.moves if isinstance(move, Move)] if prompt else []
        return partial(think_about, deepcopy(self._session.viewpoint.board), legal)

    def _tell(self) -> None:
        self._show_tip_if_due()
        self._controls.changed()

    def choose(self, choice: Choice) -> None:
        """Choose an aim, and select its move."""
        if thought := self.current:
            super().choose(choice)
            if thought.asked:
                self._controls.point_at(thought.options[choice.move].judged.move)

    def shown(self) -> Counsel | None:
        """What is on show: the panel, a tip or nothing."""
        if self.panel_open:
            return self.counsel(self._session.viewpoint, self._now)
        if self._tipped and self.current:
            return self.counsel(self._session.viewpoint, self._now, is_tip=True)
        return None

    # The tip

    @property
    def tip_label(self) -> str:
        """What the tip's key would do."""
        if not (self._session.prompt and self._session.coached):
            return ""
        if self.panel_open or not (self._tipped and self.thought):
            return pgettext("key", "tip")
        is_last = self.choice == self.thought.aims[-1]
        return pgettext("key", "hide") if is_last else pgettext("key", "aim")

    def give_tip(self) -> None:
        """Show a tip, or its next aim, or after the last put it away."""
        if not (self._tipped and (thought := self.current)):
            self._tip_is_due = True
            self._controls.tip = line(_("The coach is thinking…"), ink="soft")
            self.consider()
            self._show_tip_if_due()
        elif self.choice == thought.aims[-1] and not self.panel_open:
            self.put_tip_away()
            self.choose(Choice())
        else:
            self.choose(self._after_choice(thought.aims))
            self._controls.tip = self._tip_line(thought)

    def finish_tip(self) -> bool:
        """Wait for a tip that has been asked for. Returns whether there was one."""
        if not self._tip_is_due:
            return False
        self.consider(at_once=True)
        self._show_tip_if_due()
        self._controls.tip = ()
        return True

    def put_tip_away(self) -> None:
        self._tipped = self._tip_is_due = False

    def _show_tip_if_due(self) -> None:
        if self._tip_is_due and (thought := self.current):
            self._tip_is_due = False
            self._tipped = True
            self.choose(Choice())
            self._controls.tip = self._tip_line(thought)

    def _tip_line(self, thought: Thought) -> Line:
        """The best move with its reason, in the fullest words that fit above the prompt."""
        from parlour.tui.text.mahjong.coach_panel import tips  # Late, to spare the first frame.

        best = thought.options[0]
        said = tips(best.judged, best.advice, best.sign, self._session.viewpoint.names)
        ways = [line(each, ink="green-text", bold=True) for each in said]
        rows = PHONE_TIP_ROWS if self._app.on_a_phone else 1
        fitting = (way for way in ways if len(wrapped(way, self._app.size.width - 2)) <= rows)
        return next(fitting, ways[-1])
