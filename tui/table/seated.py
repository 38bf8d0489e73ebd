"""A screen that keeps level with a table: its news, who is looking, and what has been painted."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from textual.message import Message

from parlour.core.game.protocols import Viewer
from parlour.core.play.clock import Timer
from parlour.core.play.history import Prompt, Seen
from parlour.core.play.link import Halt, Link, News, Refusal, Update
from parlour.tui.paint.text import Line
from parlour.tui.table.hand import Curtain
from parlour.tui.table.hotseat import HotSeat
from parlour.tui.table.key_guard import Gate, event_time
from parlour.tui.table.stage import Furniture, Stage
from parlour.tui.table.story import Story
from parlour.tui.table.time_limit import TimeLimit


class Question(NamedTuple):
    """What tells one thing that the screen asks from the next."""

    viewer: Viewer
    awaited: int | None
    prompt: int | None
    ended: bool


class NewsArrived(Message, bubble=False):
    pass


class Seated(Stage):
    def __init__(self, link: Link, furniture: Furniture) -> None:
        super().__init__(link.game, furniture)
        self.link = link
        self.hot_seat = HotSeat(link, furniture.narrate)
        self._inbox: deque[News] = deque()
        self._question: Question | None = None
        self._gate = Gate()
        self._tip: Line = ()
        self._remarks: Sequence[str] = ()
        self._halt: Halt | None = None
        self._held = self._away = False
        self._time_limit = TimeLimit(self.app.clock, self.show_heading)
        self._ending: Timer | None = None  # the last move stays in view for a moment

    # What each game adds

    def refit(self, steps: Iterable[Seen], asked_anew: bool) -> None:
        """The board or the viewer has changed, by these steps."""

    def standing_order(self, seat: int, moves: Sequence[Any]) -> Any:
        """The move that this person has said to make without being asked, if any."""

    def point_at(self, move: Any) -> None:
        """Put the cursor on the move that the coach or a lesson advises."""

    def prompt_shown(self, prompt: Prompt) -> None:
        """The person can see the prompt, and any clock on it has begun to run."""

    # Who is looking

    @property
    def story(self) -> Story:
        return self.hot_seat.story

    @property
    def prompt(self) -> Prompt | None:
        return self.hot_seat.prompt

    @property
    def legal(self) -> Sequence[Any]:
        return self.prompt.moves if self.prompt else ()

    @property
    def curtain(self) -> Curtain | None:
        if (awaited := self.hot_seat.awaited) is not None:
            return Curtain(f"Pass to {self.story.name(awaited)}", liftable=True)
        if self.hot_seat.viewer is not None:
            return None
        return Curtain("No hand is shown yet" if self.link.seats else "You are watching")

    @property
    def in_lesson(self) -> bool:
        return "lesson" in self._remarks

    def remarks(self) -> list[str]:
        if self.in_lesson:
            return list(self._remarks)
        return [
            *self._remarks[:1],
            *self._time_limit.remark(),
            *self._remarks[1:],
            *super().remarks(),
        ]

    # News from the table

    def on_mount(self) -> None:
        self.link.open(self._receive)
        self._read_news()  # at once, so that the first frame is whole
        self.attention_changed()

    def on_unmount(self) -> None:
        self.link.close()
        self._time_limit.set(None)
        self._stop_ending()

    def on_screen_suspend(self) -> None:
        if self.is_running:
            self.attention_changed()

    def on_screen_resume(self) -> None:
        self.attention_changed()

    @property
    def in_sight(self) -> bool:
        return self.app.screen is self and not self.app.too_small and not self.app.suspended

    def attention_changed(self) -> None:
        self._hold_if_need_be()
        if self.in_sight:
            self.call_after_refresh(self._painted, self._question)

    def _hold_if_need_be(self) -> None:
        held = not self.in_sight or self.hot_seat.between_hands
        if held != self._held:
            self._held = held
            self.link.hold(held)

    def on_news_arrived(self) -> None:
        self._read_news()

    def before_input(self) -> None:
        self._read_news()
        self._tip = ()
        super().before_input()

    def _receive(self, news: News) -> None:
        self._inbox.append(news)
        self.post_message(NewsArrived())

    def _read_news(self) -> None:
        while self._inbox:
            news = self._inbox.popleft()
            if isinstance(news, Refusal):
                self.notice = news.reason
                self.redraw()
            elif isinstance(news, Halt):
                self._halt = news
                self.hot_seat.update(Update({}, {}))
                self._show()
            else:
                self._update(news)

    def _update(self, update: Update) -> None:
        if update.afresh:
            self._stop_ending()
            self.hands_up = False
        ended = not update.afresh and self.story.board.ended
        self._remarks, self._away = update.remarks, update.away
        self._time_limit.set(update.time_left)
        steps = self.hot_seat.update(update._replace(prompts=self._obey_orders(update)))
        self.story.guidance = update.guidance
        self._follow([] if update.afresh else steps, ended)
        if update.advised:
            self.point_at(update.advised)
            self.redraw()

    def _follow(self, steps: Sequence[Seen], had_ended: bool) -> None:
        if self.story.board.ended and not had_ended:
            self.hands_up = not (steps and self.app.think_seconds)
            if not self.hands_up:
                self._ending = self.app.clock.after(self.app.think_seconds, self._end)
        self._hold_if_need_be()
        self._show(steps)
        self.animate_steps(steps)

    def _obey_orders(self, update: Update) -> Mapping[int, Prompt]:
        """Returns the prompts that are left. One answer at a time, as it may settle the rest."""
        for seat, prompt in update.prompts.items():
            if move := self.standing_order(seat, prompt.moves):
                if not (update.afresh and self._question):
                    self.link.submit(seat, prompt.id, move, self.app.clock.now())
                elif self.link.can_undo:
                    self.link.undo()  # that was no decision to go back to
                else:
                    break
                return {}
        return update.prompts

    def _show(self, steps: Iterable[Seen] = ()) -> None:
        seats, prompt = self.hot_seat, self.prompt
        ended = self.story.board.ended and not self._ending
        question = Question(seats.viewer, seats.awaited, prompt.id if prompt else None, ended)
        anew = question != self._question
        if anew:
            self._question, self.choice, self.notice, self._tip = question, 0, "", ()
            self._gate.shut()
        self.story.asked = prompt is not None
        self.refit(steps, anew)
        self.show_story()
        if anew:
            if prompt and prompt.seconds:
                self.refresh(repaint=False, layout=True)
            # Twice, because the widgets may not have asked for their repaint by the first time.
            self.call_after_refresh(self.call_after_refresh, self._painted, question)

    def frame_sent(self) -> None:
        # Sooner than `_painted`, so that the quickest answer to a prompt in view still counts.
        if self.in_sight:
            self._gate.open()

    def _painted(self, question: Question | None) -> None:
        if question and question == self._question and self.in_sight:
            self._gate.open()
            if self.prompt and question.viewer is not None:
                self.link.shown(question.viewer, self.prompt.id)
                self.prompt_shown(self.prompt)

    def _end(self) -> None:
        self._stop_ending()
        self.hands_up = True
        self._show()

    def _stop_ending(self) -> None:
        if self._ending:
            self._ending.cancel()
            self._ending = None

    def submit(self, move: Any) -> None:
        if self.prompt is None or self.hot_seat.viewer is None:
            self.notice = "Wait for your turn."
        elif self._gate.admits(self.stroke):
            self.game_log.follow()
            at = self.app.clock.now() - (event_time() - self.stroke.arrived)
            self.link.submit(self.hot_seat.viewer, self.prompt.id, move, at)
