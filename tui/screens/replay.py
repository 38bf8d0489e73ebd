"""A game watched again, with the table's own widgets and a time line."""

from collections.abc import Callable, Sequence
from typing import ClassVar

from textual.app import ComposeResult

from parlour.core.game.protocols import AnyBoard
from parlour.core.play.clock import Delay
from parlour.core.play.history import Seen
from parlour.core.play.pace import PACES
from parlour.core.practice.timeline import Timeline
from parlour.tui.screens.review import Bookmark, Practice, ReviewScreen
from parlour.tui.screens.scrubber import Notch, Scrubber
from parlour.tui.table import messages
from parlour.tui.table.view import GameView
from parlour.tui.text import replay as words
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.bindings import Bindings, help_and_quit, up_and_down
from parlour.tui.widgets.button_bar import ButtonBar
from parlour.tui.widgets.painted import Clicked


class Replay(BaseScreen):
    BINDINGS: ClassVar[Bindings] = [
        ("left", "step(-1)", "step"),
        ("right", "step(1)", "step"),
        ("left_square_bracket", "next_hand(-1)", "hand"),
        ("right_square_bracket", "next_hand(1)", "hand"),
        ("less_than_sign", "step(-10)", "jump"),
        ("greater_than_sign", "step(10)", "jump"),
        ("home", "go(0)", "deal"),
        ("end", "last", "last"),
        ("space,enter", "play_or_pause"),
        ("s", "next_seat"),
        ("v", "all_hands"),
        ("c", "review"),
        ("p", "play_on"),
        *up_and_down("scroll_log", "log"),
        ("escape", "back", "back"),
        *help_and_quit("help"),
    ]

    def __init__(
        self,
        timeline: Timeline,
        game_view: GameView[AnyBoard],
        show_help: Callable[[], object],
        practice: Practice | None,
        resume: Callable[[], object] | None,
    ) -> None:
        """`resume` goes on with an unfinished save, where a copy would show what is to come."""
        super().__init__()
        self.add_class(timeline.history.header.game.name)
        self.timeline = timeline
        self.game_view = game_view
        self.action_help = show_help
        self._practice = practice
        self._resume = resume
        self._top_line = TopLine()
        self._scrubber = Scrubber()
        self._buttons = ButtonBar()
        self._all_hands = False
        self._playing = Delay(self.app.clock)  # until the next step
        self._from_review = False  # Esc then goes back to the review
        self._only_for_review = False  # it was not asked for, so Esc in the review passes it by
        self._bookmark = Bookmark()  # kept for coming back to the review

    def compose(self) -> ComposeResult:
        yield from (self._top_line, self.game_view, self._scrubber, self._buttons, self.key_line)

    def on_mount(self) -> None:
        for key in "left_square_bracket", "right_square_bracket":
            self.key_line.relabel(key, self.game_view.report.TERMS.hand)
        self.timeline.start_review(self.app.clock, self._review_advanced)
        self._show()

    def on_screen_resume(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self._show()

    def on_screen_suspend(self) -> None:
        self._playing.cancel()

    def on_unmount(self) -> None:
        self.timeline.stop_review()
        self._playing.cancel()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        timeline = self.timeline
        match action:
            case "next_seat" | "all_hands":
                return timeline.history.over
            case "next_hand":
                return timeline.viewpoint.board.is_match
            case "review":
                return timeline.review is not None
            case "play_on":
                playable = not (timeline.viewpoint.board.over or timeline.history.objection)
                return bool(self._resume or (self._practice and playable))
        return action != "scroll_log" or not self._all_hands

    def _show(self, steps: Sequence[Seen] = ()) -> None:
        timeline = self.timeline
        game_view = self.game_view
        view = timeline.viewpoint
        detail = words.detail(view, self.app.size.width, view_only=bool(timeline.history.objection))
        title = timeline.history.header.game.title
        self._top_line.show(Heading(title, detail, game_view.summary(view.board)))
        game_view.show_all_hands(self._all_hands, ended=view.board.ended)
        comment = words.comment(timeline.decision) if timeline.decision else ()
        if result := timeline.dealt_in.get(timeline.at):
            comment = words.dealt_in(view, result)
        game_view.announce(messages.BoardChanged(view, steps, comment=comment))
        hidden = messages.Curtain(words.HIDDEN)
        hand = hidden if view.viewer is None else game_view.hand_at_rest(view.board)
        game_view.announce(messages.HandChanged(hand))
        self._scrubber.show(timeline)
        done = timeline.review.done if timeline.review else 1
        buttons = {
            "play_or_pause": ("space", "Pause" if self._playing.pending else "Play"),
            "next_seat": ("s", "Seat"),
            "all_hands": ("v", "The table" if self._all_hands else "All hands"),
            "review": ("c", "Review" if done == 1 else f"Review {done:.0%}"),
            "play_on": ("p", "Resume" if self._resume else "Play on from here"),
        }
        shown = [buttons[name] for name in buttons if self.check_action(name, ())]
        if self.app.on_a_phone:  # a finger needs the steps, and finds the rest on the bottom line
            steps_by_finger = [("left", "Back"), ("right", "Step")]
            kept = [(key, label) for key, label in shown if key in ("v", "c")]
            shown = [buttons["play_or_pause"], *steps_by_finger, *kept]
        self._buttons.show(shown)
        self.key_line.repaint()

    def on_clicked(self, message: Clicked) -> None:
        if isinstance(message.spot, Notch):
            self.action_go(message.spot.stop)
        elif isinstance(message.spot, str):
            self.app.click_key(message.spot, message.arrived)

    def action_step(self, step: int) -> None:
        self.action_go(self.timeline.at + step)

    def action_next_hand(self, step: int) -> None:
        self.action_go(self.timeline.stop_of_hand(step))

    def action_last(self) -> None:
        self.action_go(self.timeline.last)

    def action_go(self, stop: int) -> None:
        self._playing.cancel()
        self._seek(stop)

    def _seek(self, stop: int) -> None:
        had_ended = self.timeline.viewpoint.board.ended
        steps = self.timeline.seek(stop)
        if self.timeline.viewpoint.board.ended != had_ended:
            self._all_hands = not had_ended
        self.game_view.announce(messages.LogScrolled(None))
        self.game_view.announce(messages.Dismissed())
        self._show(steps)

    def action_play_or_pause(self) -> None:
        if self._playing.pending:
            self._playing.cancel()
            self._show()
        else:
            self._play(0 if self.timeline.at == self.timeline.last else self.timeline.at + 1)

    def _play(self, stop: int) -> None:
        if stop < self.timeline.last:
            seconds = self.app.think_seconds or PACES["fast"]
            self._playing.set(seconds, lambda: self._play(stop + 1))
        self._seek(stop)

    def action_next_seat(self) -> None:
        self.timeline.look_from((self.timeline.viewer or 0) + 1)
        self._bookmark.cursor = 0
        self.timeline.start_review(self.app.clock, self._review_advanced)
        self._show()

    def action_all_hands(self) -> None:
        self._all_hands = not self._all_hands
        self._show()

    def action_scroll_log(self, sentences: int) -> None:
        self.game_view.announce(messages.LogScrolled(sentences))

    def action_play_on(self) -> None:
        if self._resume:
            self._resume()
        elif self._practice:
            self._practice.play(self.timeline.branch())

    async def action_back(self) -> None:
        await self.run_action("review" if self._from_review else "app.back")

    def only_review(self) -> None:
        self._only_for_review = True
        self.action_review()

    def action_review(self) -> None:
        self._from_review = False
        self.timeline.start_review(self.app.clock, self._review_advanced, every_seat=True)
        self.app.push_screen(
            ReviewScreen(
                self.timeline,
                self.game_view.report,
                self._bookmark,
                self._practice,
                self.action_help,
                self._show_stop,
                self._leave_review,
            )
        )

    def _leave_review(self) -> None:
        self.app.pop_screen()
        if self._only_for_review:
            self.app.pop_screen()

    def _review_advanced(self) -> None:
        if isinstance(self.app.screen, ReviewScreen):
            self.app.screen.redraw()
        elif self.app.screen is self:
            self._show()

    def _show_stop(self, stop: int) -> None:
        self.app.pop_screen()
        self._from_review = True
        self.action_go(stop)
