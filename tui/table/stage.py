"""A game on the screen, whether it is being played or watched again."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from textual.app import ComposeResult
from textual.containers import Container
from textual.widget import Widget

from parlour.core.game.options import changed
from parlour.core.game.protocols import AnyGame
from parlour.core.play.history import Seen
from parlour.tui.paint.text import Line
from parlour.tui.table.log import Log
from parlour.tui.table.motion import Flight, Motion
from parlour.tui.table.story import Narrator, Story
from parlour.tui.text.help import Topic, this_table
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.controls import Control
from parlour.tui.widgets.page import Page
from parlour.tui.widgets.painted import Painted


class Furniture(NamedTuple):
    """One game's widgets and words."""

    felt: Sequence[Painted[Story]]
    hand: Painted[Any]
    showdown: Painted[Story]
    narrate: Narrator
    standing: Callable[[Story], Line]  # the right end of the top line
    flight: Callable[[Any], Flight | None]
    resting: Callable[[Story], Any]  # the viewer's hand, with nothing selected


class Stage(Page):
    def __init__(self, game: AnyGame, furniture: Furniture) -> None:
        super().__init__()
        self.game = game
        self.furniture = furniture
        self.hand = furniture.hand
        self.top_line, self.game_log = TopLine(), Log()
        self.hands_up = False  # whether every hand is laid over the table
        self._felt = [*furniture.felt, self.game_log]
        self._motion = Motion(self.app.clock, [*self._felt, self.hand])
        self.add_class(game.name)

    @property
    def story(self) -> Story:
        raise NotImplementedError

    def covers(self) -> Iterable[Widget]:
        return [self.furniture.showdown]

    def parts(self) -> ComposeResult:
        yield self.top_line
        covers = [cover.add_class("cover") for cover in self.covers()]
        yield Container(*self._felt, self.hand, *covers, id="body")
        yield from self.bars()

    def bars(self) -> ComposeResult:
        yield self.prompt_bar
        yield self.key_line

    def on_unmount(self) -> None:
        self._motion.skip()

    def before_input(self) -> None:
        super().before_input()
        self._motion.skip()

    def remarks(self) -> list[str]:
        """What the top line says of this game."""
        rules = changed(self.story.board.options)
        many = len(", ".join(rules)) > self.app.size.width - 44
        return [f"{len(rules)} table rules: see ?"] if many else rules

    def help_keys(self, *first: Topic) -> list[Control]:
        options = self.story.board.options
        return self.help_and_quit(self.game.name, *first, *this_table(options))

    def repaint(self) -> None:
        self.show_heading()
        super().repaint()

    def show_heading(self) -> None:
        standing = self.furniture.standing(self.story)
        self.top_line.show(Heading(self.game.title, ", ".join(self.remarks()), standing))

    def show_story(self) -> None:
        story, showdown = self.story, self.furniture.showdown
        self.show_heading()
        showdown.display = self.hands_up
        showdown.set_class(not story.board.ended, "-in-play")
        # The edge of a widget cuts a wide character in two, even from beneath another.
        for widget in self._felt:
            widget.visible = not self.hands_up
        self.hand.visible = not (self.hands_up and story.board.ended)
        for widget in [showdown] if self.hands_up else self._felt:
            widget.show(story)
        self.redraw()

    def hands_button(self) -> Control:
        return Control("v", "The table" if self.hands_up else "All hands", self.toggle_hands)

    def toggle_hands(self) -> None:
        self.hands_up = not self.hands_up
        self.show_story()

    def animate_steps(self, steps: Iterable[Seen]) -> None:
        flights = (self.furniture.flight(event) for step in steps for event in step.events)
        # Over SSH, motion would be most of the traffic.
        moving = self.app.think_seconds and self.app.animates and not self.hands_up
        if moving and (flight := next(filter(None, flights), None)):
            self._motion.fly(flight)
