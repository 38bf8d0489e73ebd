"""MahJong's coach in a replay: the move that comes next, judged on what its maker knew."""

from collections.abc import Callable
from functools import partial
from typing import cast

from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Move
from parlour.core.play.history import History, Seen
from parlour.core.play.viewpoint import Viewpoint
from parlour.core.practice.hand_review import legal_moves, move_in
from parlour.core.practice.timeline import Timeline
from parlour.tui.mahjong.coach import Coach, panel_setting
from parlour.tui.mahjong.counsel import Choice, Thought, think_about
from parlour.tui.mahjong.hand import Held, held_at_rest
from parlour.tui.mahjong.kept import with_counsel
from parlour.tui.widgets.base_app import BaseApp


class ReplayCoach(Coach):
    """The coach of one replay."""

    def __init__(self, timeline: Timeline, app: BaseApp, has_thought: Callable[[], object]) -> None:
        super().__init__(app.clock, has_thought)
        self._timeline = timeline
        self._app = app

    @property
    def opens_unasked(self) -> bool:
        """Whether the settings have its panel open in this window."""
        return bool(getattr(self._app.preferences, panel_setting(self._app.size)))

    def hand(self) -> Held:
        """The viewer's hand at this stop, with what the coach has made of it so far."""
        timeline = self._timeline
        view = cast(Viewpoint[Board], timeline.viewpoint)
        position = timeline.at, view.viewer
        if view.board.ended:
            self.forget()
        else:
            self.think(position, partial(_think_at, timeline, *position))
        counsel = self.counsel(view, position)
        thought = self.thought if self.knows(position) else None
        is_viewers = thought and thought.board.viewer == view.viewer
        held = held_at_rest(view.board)
        return with_counsel(held, counsel) if is_viewers else held._replace(counsel=counsel)

    def choose(self, choice: Choice) -> None:
        super().choose(choice)
        self._has_thought()


def _think_at(timeline: Timeline, stop: int, viewer: int | None) -> Thought | None:
    """The thought about the move after this stop, the viewer's before any other's.

    Only a game that is over shows what the others held. With no move to judge, it is about the
    viewer's hand as it stands.
    """
    if viewer is None:
        return None
    history = timeline.history
    done = timeline.stops[stop].place + 1
    following = timeline.stops[stop + 1 : stop + 2]
    # The answers to a tile are sealed, so several steps may lie between two stops.
    steps = history.steps[done : following[0].place + 1] if following else history.steps[done:]
    made = {step.seat: step.move for step in steps if isinstance(step.move, Move)}
    others = [seat for seat in reversed(made) if seat is not None and history.over]
    seat = viewer if viewer in made else next(iter(others), viewer)
    board = _known_board(history, seat, done)
    legal = legal_moves(board, seat)
    move = made.get(seat)
    outcome = following[0].seen.events if following else ()  # none at an undo
    if legal and outcome and not made:  # the history is one seat's, which has no moves
        move = move_in(Seen(outcome, lost=steps[-1].lost.get(seat)), seat)
    return think_about(board, legal, move if move in legal else None)


def _known_board(history: History, seat: int, steps: int) -> Board:
    """The seat's own board after so many steps."""
    board = history.header.board(seat)
    assert isinstance(board, Board), "this is MahJong's coach"
    for step in history.steps[:steps]:
        for event in history.seen(step, seat):
            if isinstance(event, ev.Event):
                board.apply(event)
    return board
