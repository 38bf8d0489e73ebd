"""A game watched again, on the same table, with a time line."""

from collections.abc import Callable, Hashable

from textual.app import ComposeResult

from parlour.core.errors import ParlourError
from parlour.core.history import History
from parlour.core.pace import PACES
from parlour.core.runner import Timer
from parlour.tui.controls import Ask, Control, up_and_down
from parlour.tui.manual import REPLAY
from parlour.tui.paint.text import line
from parlour.tui.screens.stage import Furniture, Stage
from parlour.tui.story import Story
from parlour.tui.timeline import Timeline
from parlour.tui.widgets.hand import Curtain
from parlour.tui.widgets.scrubber import Scrubber, Stop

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

    @property
    def story(self) -> Story:
        return self.timeline.story

    def bars(self) -> ComposeResult:
        yield self._scrubber
        yield from super().bars()

    def on_mount(self) -> None:
        self.show_story()

    def on_screen_suspend(self) -> None:
        self._pause()

    def on_unmount(self) -> None:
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
        self.hand.show(
            Curtain("Hidden until the game is over")
            if hidden
            else self.furniture.resting(self.story)
        )
        self._scrubber.show((self.timeline.at, self.timeline.last))

    def ask(self) -> Ask:
        timeline = self.timeline
        buttons = [Control("space", "Pause" if self._playing else "Play", self._play_or_pause)]
        if timeline.open:
            buttons.append(Control("s", "Next seat", self._switch_seat))
            buttons.append(
                Control("v", "The table" if self.hands_up else "All hands", self.toggle_hands)
            )
        if self._resume:
            buttons.append(Control("p", "Resume", self._resume))
        elif not self.story.board.over and not (timeline.history.objection or self.app.REMOTE):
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
            Control("escape", "back", self.app.back),
            *self.help_keys(REPLAY),
        ]
        return Ask(line(), buttons, keys, lit=0)

    def click(self, spot: Hashable) -> None:
        if isinstance(spot, Stop):
            self._go(spot.number)

    def _go(self, stop: int) -> None:
        self._pause()
        self._seek(stop)

    def _seek(self, stop: int) -> None:
        forward, ended = stop == self.timeline.at + 1, self.story.board.ended
        steps = self.timeline.seek(stop)
        self.game_log.follow()
        if self.story.board.ended != ended:
            self.hands_up = not ended
        self.show_story()
        self.animate_steps(steps if forward else ())

    def _play_or_pause(self) -> None:
        if self._playing:
            self._pause()
        else:
            self._play(0 if self.timeline.at == self.timeline.last else self.timeline.at + 1)

    def _play(self, stop: int) -> None:
        self._playing = None
        if stop < self.timeline.last:
            beat = self.app.beat or PACES["fast"]
            self._playing = self.app.clock.after(beat, lambda: self._play(stop + 1))
        self._seek(stop)

    def _pause(self) -> None:
        if self._playing:
            self._playing.cancel()
            self._playing = None

    def _switch_seat(self) -> None:
        self.timeline.switch_seat()
        self.show_story()

    def _branch(self) -> None:
        try:
            self.app.play(self.timeline.branch())
        except ParlourError as error:
            self.app.alert(str(error))
