"""The coach at a table in play: when it thinks, and whether its panel or a tip is on show."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Move
from parlour.core.play.session import Session
from parlour.tui.mahjong.coach import Coach, Work, panel_setting
from parlour.tui.mahjong.counsel import Counsel, Thought, think_about
from parlour.tui.paint.text import Line, line
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.table.controls import PHONE_TIP_ROWS
from parlour.tui.widgets.base_app import BaseApp


class TableCoach(Coach):
    """The coach of whoever is looking. It thinks only while something of it is to be shown."""

    def __init__(
        self, session: Session[Board], app: BaseApp, has_thought: Callable[[], object]
    ) -> None:
        super().__init__(app.clock, has_thought)
        self.tipped = False  # whether a tip on this question is on show
        self._session = session
        self._app = app

    @property
    def panel_open(self) -> bool:
        wanted: bool = getattr(self._app.preferences, panel_setting(self._app.size))
        return self._session.coached and wanted

    def switch_panel(self) -> None:
        self._app.prefer(**{panel_setting(self._app.size): not self.panel_open})
        self.tipped = False

    @property
    def current(self) -> Thought | None:
        """What it makes of the position as it is now, once that has been worked out."""
        return self.thought if self.knows(self._now) else None

    @property
    def _now(self) -> object:
        """All that a thought depends on. Another's pick-up changes too little to count."""
        session = self._session
        board = session.viewpoint.board
        declared = [len(melds) for melds in board.melds]
        return session.viewer, session.prompt, board.deals, board.discard_count, declared

    def follow(self) -> None:
        """Drop a thought that was for another viewer or another hand."""
        board = self._session.viewpoint.board
        old = self.thought.board if self.thought else board
        if (old.viewer, old.deals) != (board.viewer, board.deals) or board.ended:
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

    def tip(self, thought: Thought) -> Line:
        """The best move with its reason, in the fullest words that fit above the prompt."""
        from parlour.tui.text.mahjong.coach_panel import tips  # Late, to spare the first frame.

        best = thought.options[0]
        said = tips(best.advice, best.sign, self._session.viewpoint.names)
        ways = [line(each, ink="green-text", bold=True) for each in said]
        rows = PHONE_TIP_ROWS if self._app.on_a_phone else 1
        fitting = (way for way in ways if len(wrapped(way, self._app.size.width - 2)) <= rows)
        return next(fitting, ways[-1])

    def shown(self) -> Counsel | None:
        """What is on show: the panel, a tip or nothing."""
        if self.panel_open:
            return self.counsel(self._session.viewpoint, self._now)
        if self.tipped and self.current:
            return self.counsel(self._session.viewpoint, self._now, is_tip=True)
        return None
