"""A game watched again, on the same table, with a time line."""

from collections.abc import Callable, Hashable

from textual.app import ComposeResult

from parlour.core.play.clock import Timer
from parlour.core.play.history import History
from parlour.core.play.pace import PACES
from parlour.core.practice.review import Decision
from parlour.tui.paint.text import Line, line
from parlour.tui.screens.review import ReviewScreen
from parlour.tui.screens.reviewer import Reviewer
from parlour.tui.screens.timeline import Timeline
from parlour.tui.table.hand import Curtain
from parlour.tui.table.stage import Furniture, Stage
from parlour.tui.table.story import Story
from parlour.tui.text.help import REPLAY
from parlour.tui.text.phrases import tip, worded
from parlour.tui.widgets.controls import Ask, Control, up_and_down
from parlour.tui.widgets.scrubber import Course, Notch, Scrubber

JUMP = 10


class Replay(Stage):
    def __init__(
        self, history: History, furniture: Furniture, resume: Callable[[], object] | None = None
    ) -> None:
        """`resume` goes on with an unfinished save, where a copy would show what is to come."""
        super().__init__(history.header.game, furniture)
        self.timeline = Timeline(history, furniture.narrate)
        self._resume = resume
        self._scrubber = Scrubber()
        self._playing: Timer | None = None
        self._from_review = False  # then Esc goes back to it
        self._coach: Reviewer | None = None

    @property
    def story(self) -> Story:
        return self.timeline.story

    def bars(self) -> ComposeResult:
        yield self._scrubber
        yield from super().bars()

    def on_mount(self) -> None:
        self._start_review()
        self.show_story()

    def on_screen_suspend(self) -> None:
        self._pause()

    def on_unmount(self) -> None:
        if self._coach:
            self._coach.stop()
        self._pause()

    def remarks(self) -> list[str]:
        viewer = self.timeline.viewer
        eyes = "replay" if viewer is None else f"replay, {self.story.whose(viewer)} hand"
        return [
            eyes,
            *(["viewing only"] if self.timeline.history.objection else []),
            *super().remarks(),
        ]

    def show_cursor(self) -> None:
        hidden = self.timeline.viewer is None
        self.game_log.annotate(self._comment())
        self.hand.show(
            Curtain("Hidden until the game is over")
            if hidden
            else self.furniture.resting(self.story)
        )
        self._scrubber.show(Course(self.timeline.at, self.timeline.last, self.timeline.slips))

    def ask(self) -> Ask:
        timeline = self.timeline
        buttons = [Control("space", "Pause" if self._playing else "Play", self._play_or_pause)]
        if timeline.open:
            buttons.append(Control("s", "Seat", lambda: self.look_from((timeline.viewer or 0) + 1)))
            buttons.append(self.hands_button())
        if self._coach:
            done = self._coach.review.done
            buttons.append(
                Control("c", "Review" if done == 1 else f"Review {done:.0%}", self._open_review)
            )
        if self._resume:
            buttons.append(Control("p", "Resume", self._resume))
        elif (
            not self.story.board.over
            and self.app.services.practice
            and not timeline.history.objection
        ):
            buttons.append(Control("p", "Play on from here", self._branch))
        keys = [
            Control("left", "", lambda: self._go(timeline.at - 1)),
            Control("right", "step", lambda: self._go(timeline.at + 1)),
            Control("<", "", lambda: self._go(timeline.at - JUMP)),
            Control(">", "jump", lambda: self._go(timeline.at + JUMP)),
            Control("home", "deal", lambda: self._go(0), spare=True),
            Control("end", "last", lambda: self._go(timeline.last), spare=True),
            Control("enter", None, self._play_or_pause),
            *([] if self.hands_up else up_and_down("log", self.game_log.scroll_by, spare=True)),
            Control("escape", "back", self._open_review if self._from_review else self.app.back),
            *self.help_keys(REPLAY),
        ]
        return Ask(line(), buttons, keys, lit=0)

    def click(self, spot: Hashable) -> None:
        if isinstance(spot, Notch):
            self._go(spot.stop)

    def _go(self, stop: int) -> None:
        self._pause()
        self._seek(stop)

    def _seek(self, stop: int) -> None:
        ended = self.story.board.ended
        steps = self.timeline.seek(stop)
        self.game_log.follow()
        if self.story.board.ended != ended:
            self.hands_up = not ended
        self.show_story()
        self.animate_steps(steps)

    def _play_or_pause(self) -> None:
        if self._playing:
            self._pause()
        else:
            self._play(0 if self.timeline.at == self.timeline.last else self.timeline.at + 1)

    def _play(self, stop: int) -> None:
        self._playing = None
        if stop < self.timeline.last:
            think_seconds = self.app.think_seconds or PACES["fast"]
            self._playing = self.app.clock.after(think_seconds, lambda: self._play(stop + 1))
        self._seek(stop)

    def _pause(self) -> None:
        if self._playing:
            self._playing.cancel()
            self._playing = None

    def look_from(self, seat: int | None, review: bool = False) -> None:
        if seat is not None and seat != self.timeline.viewer:
            self.timeline.look_from(seat)
            self._start_review()
            self.show_story()
        if review:
            self._open_review()

    # The coach

    def _start_review(self) -> None:
        if self._coach:
            self._coach.stop()
        if review := self.timeline.review:
            self._coach = Reviewer(review, self.app.clock, self._reviewed_more)

    def _reviewed_more(self) -> None:
        if isinstance(self.app.screen, Replay | ReviewScreen):
            self.app.screen.redraw()

    def _comment(self) -> Line:
        if not (decision := self.timeline.decision):
            return ()
        if not decision.made.loss:
            return line("★ ", tip(decision.made), ink="green-text")
        return line(
            f"★ {worded(decision.made.name)} was played. Better: {tip(decision.best)}", ink="gold"
        )

    def _open_review(self) -> None:
        if self._coach:
            review, may_retry = (
                self._coach.review,
                self.timeline.open and self.app.services.practice,
            )
            retry = self._try_again if may_retry else None
            self._from_review = False
            self.app.push_screen(
                ReviewScreen(review, self.story.whose(review.seat), self._show_mistake, retry)
            )

    def _show_mistake(self, mistake: Decision) -> None:
        self.app.pop_screen()
        self._from_review = True
        self._go(self.timeline.stop_before(mistake.step))

    def _try_again(self, mistake: Decision) -> None:
        if practice := self.app.services.practice:
            table = self.timeline.branch(mistake.step)
            practice.try_again(table, mistake.made, self.timeline.viewer or 0)

    def _branch(self) -> None:
        if practice := self.app.services.practice:
            practice.play(self.timeline.branch())
