"""What the two tables share: news from the link, the curtain, the menu and the end."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from textual.app import ComposeResult
from textual.containers import Container
from textual.message import Message

from parlour.core.options import changed
from parlour.core.pace import PACES
from parlour.core.runner import Timer
from parlour.core.table import Prompt
from parlour.tui.controls import Ask, Control, up_and_down
from parlour.tui.keyboard import Keyboard
from parlour.tui.link import Link, News, Refusal, Update
from parlour.tui.motion import Flight, Motion
from parlour.tui.paint.text import Line, Span, line
from parlour.tui.screens.menu import Menu
from parlour.tui.screens.page import Page, event_time
from parlour.tui.story import Narrator, Story
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.hand import Curtain
from parlour.tui.widgets.log import Log
from parlour.tui.widgets.painted import Painted


@dataclass
class Told(Message, bubble=False):
    news: News


class TableScreen(Page):
    """A game supplies the widgets, the words and the controls of a turn."""

    def __init__(
        self,
        link: Link,
        narrator: Narrator,
        table: Sequence[Painted[Story]],
        hand: Painted[Any],
        showdown: Painted[Story],
    ) -> None:
        super().__init__()
        self.link = link
        self.keyboard = Keyboard(link, narrator)
        self.top_line, self.game_log = TopLine(), Log()
        self.table, self.hand, self.showdown = [*table, self.game_log], hand, showdown
        self.motion = Motion(self.app.clock, [*self.table, hand])
        self._question: object = None
        self._asked_at: float | None = None  # when the question was painted
        self._ending: Timer | None = None

    # What each game supplies

    def turn(self) -> Ask:
        """What the person who is looking can do, while the game goes on."""
        raise NotImplementedError

    def standing(self) -> Line:
        """The right end of the top line."""
        raise NotImplementedError

    def verdict(self) -> Line:
        """How the game ended."""
        raise NotImplementedError

    def flight(self, event: Any) -> Flight | None:
        raise NotImplementedError

    def refit(self, steps: Iterable[Any], asked_anew: bool) -> None:
        """The board or the viewer has changed, by these steps."""

    def unasked(self, seat: int, moves: Sequence[Any]) -> Any:
        """The move that this person has said to make without being asked, if any."""

    def covers(self) -> Iterable[Painted[Any]]:
        return [self.showdown]

    # What they share

    @property
    def story(self) -> Story:
        return self.keyboard.story

    @property
    def prompt(self) -> Prompt | None:
        return self.keyboard.prompt

    @property
    def legal(self) -> Sequence[Any]:
        return self.prompt.moves if self.prompt else ()

    @property
    def curtain(self) -> Curtain | None:
        if self.keyboard.awaited is not None:
            return Curtain(self.story.name(self.keyboard.awaited))
        return Curtain(None) if self.keyboard.viewer is None else None

    def compose(self) -> ComposeResult:
        yield self.top_line
        covers = [cover.add_class("cover") for cover in self.covers()]
        yield Container(*self.table, self.hand, *covers, id="body")
        yield self.prompt_bar
        yield self.key_line

    def on_mount(self) -> None:
        # The deal is taken at once, so that the first frame is whole.
        self.link.open(self._first_news)

    def on_unmount(self) -> None:
        self.link.close()
        self.motion.skip()
        if self._ending:
            self._ending.cancel()

    def on_screen_suspend(self) -> None:
        if self.is_running:
            self.link.hold(True)

    def on_screen_resume(self) -> None:
        self.link.hold(False)

    def on_told(self, message: Told) -> None:
        if isinstance(message.news, Refusal):
            self.notice = message.news.reason
            self.redraw()
        else:
            self._update(message.news)

    def _first_news(self, news: News) -> None:
        if self._question is None and isinstance(news, Update):
            self._update(news)
        else:
            self.post_message(Told(news))

    def _update(self, update: Update) -> None:
        was_over, begun = self.story.board.over, self._question is not None
        self.keyboard.update(update._replace(prompts=self._answer_unasked(update.prompts)))
        steps = update.steps[self.keyboard.viewer] if begun else []
        self._show(steps)
        beat = self.app.beat if begun else 0
        flights = [self.flight(event) for step in steps for event in step.events]
        if beat and (flight := next(filter(None, flights), None)):
            self.motion.fly(flight)
        if self.story.board.over and not was_over:
            if beat:
                self._ending = self.app.clock.after(beat, self._end)
            else:
                self._end()

    def _answer_unasked(self, prompts: dict[int, Prompt]) -> dict[int, Prompt]:
        """Returns the prompts that are left. One answer at a time, as it may settle the rest."""
        for seat, prompt in prompts.items():
            if move := self.unasked(seat, prompt.moves):
                self.link.submit(seat, prompt.id, move, self.app.clock.now())
                return {}
        return prompts

    def _show(self, steps: Iterable[Any] = ()) -> None:
        keyboard, prompt = self.keyboard, self.prompt
        question = keyboard.viewer, keyboard.awaited, prompt and prompt.id, self.story.board.over
        anew = question != self._question
        if anew:
            self._question, self._asked_at = question, None
            self.choice, self.notice = 0, ""
            self.call_after_refresh(self._painted, question)
        self.refit(steps, anew)
        rules = ", ".join(changed(self.link.options))
        self.top_line.show(Heading(self.link.game.title, rules, self.standing()))
        for widget in (*self.table, self.showdown):
            widget.show(self.story)
        self.redraw()

    def _painted(self, question: object) -> None:
        if question == self._question:
            self._asked_at = event_time()
            if self.prompt and self.keyboard.viewer is not None:
                self.link.shown(self.keyboard.viewer, self.prompt.id)
                self.prompt_shown(self.prompt)

    def prompt_shown(self, prompt: Prompt) -> None:
        """The person can see the prompt, and any clock on it has begun to run."""

    @property
    def typed_ahead(self) -> bool:
        """Whether the key in hand came before the question that it would answer was painted."""
        return self._asked_at is None or self.arrived < self._asked_at

    def submit(self, move: Any) -> None:
        if self.prompt is None or self.keyboard.viewer is None:
            self.notice = "Wait for your turn."
        elif not self.typed_ahead:
            self.game_log.follow()
            at = self.app.clock.now() - (event_time() - self.arrived)
            self.link.submit(self.keyboard.viewer, self.prompt.id, move, at)

    def waiting(self) -> Line:
        """Whose move it is, when it is not the viewer's."""
        return line(f"{self.story.does(self.story.board.turn, 'are')} playing…", ink="soft")

    def before_input(self) -> None:
        super().before_input()
        self.motion.skip()

    def ask(self) -> Ask:
        if self._ending:
            return Ask(self.verdict())
        if self.story.board.over:
            ask = self._ask_again()
        elif curtain := self.curtain:
            ask = self._ask_to_pass(curtain.name) if curtain.name else Ask(self.waiting())
        else:
            ask = self.turn()
        if self.prompt and self.prompt.seconds:  # nothing may cover a countdown
            return ask._replace(keys=[*ask.keys, Control("q", "quit", self.app.exit)])
        log = up_and_down("log", self.game_log.scroll_by)
        crowded = sum(bool(key.label) for key in ask.keys) > 3 and self.size.width < 100
        if crowded or self.showdown.display or any(key.key == "up" for key in ask.keys):
            log = [key._replace(label=None) for key in log]
        escapes = any(control.key == "escape" for control in (*ask.buttons, *ask.keys))
        menu = [] if escapes else [Control("escape", "menu", self._open_menu)]
        return ask._replace(keys=[*ask.keys, *log, *menu, *self.help_and_quit(self.link.game.name)])

    def press(self, key: str) -> None:
        if self._ending:
            self._end()
        else:
            super().press(key)

    def _ask_to_pass(self, name: str) -> Ask:
        def lift() -> None:
            if not self.typed_ahead:
                self.keyboard.lift_curtain()
                self._show()

        text = line(f"Pass to {name}:", bold=True)
        keys = [Control("enter", "show my hand", lift)]
        return Ask(text, [Control("enter", "Show my hand", lift)], keys, lit=0)

    def _ask_again(self) -> Ask:
        def again() -> None:
            if not self.typed_ahead:
                self.app.play_again()

        view = "See the table" if self.showdown.display else "See every hand"
        buttons = [
            Control("a", "Another game", again),
            Control("v", view, self.toggle_showdown),
            Control("l", "Lobby", self.app.to_lobby),
        ]
        return Ask(self.verdict(), buttons, choosing=True)

    def toggle_showdown(self) -> None:
        self.showdown.display = not self.showdown.display

    def _end(self) -> None:
        if self._ending:
            self._ending.cancel()
        self._ending = None
        self.showdown.display = True
        self.redraw()

    def _open_menu(self) -> None:
        app = self.app

        def next_pace() -> None:
            paces = list(PACES)
            app.pace = paces[(paces.index(app.pace) + 1) % len(paces)]
            self.link.set_beat(app.beat)

        def choices() -> list[Control]:
            return [
                Control("b", "Back to the game", app.pop_screen),
                Control("p", f"Pace: {app.pace}", next_pace),
                Control("l", "Leave for the lobby", app.to_lobby),
            ]

        app.push_screen(Menu("Menu", choices, self.link.game.name))


def emphatic(text: str) -> Line:
    return [Span(text, "gold", bold=True)]
