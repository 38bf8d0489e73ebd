"""A game watched again, with the table's own widgets and a time line."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from textual.app import ComposeResult

from parlour.core.game.protocols import AnyBoard
from parlour.core.play.clock import Delay
from parlour.core.play.history import Seen
from parlour.core.play.pace import PACES
from parlour.core.practice.timeline import Timeline
from parlour.tui.language import _, lazy, lazy_pgettext, pgettext
from parlour.tui.screens.review import Bookmark, ReviewScreen, ReviewServices
from parlour.tui.screens.scrubber import Notch, Scrubber
from parlour.tui.table import messages
from parlour.tui.table.view import GameView
from parlour.tui.text import review as words
from parlour.tui.text.games import game_title
from parlour.tui.widgets.actions import BY_THE_PAGE, UP_AND_DOWN, Action, action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.button_bar import ButtonBar
from parlour.tui.widgets.painted import Clicked

if TYPE_CHECKING:
    from parlour.tui.screens.replay_coach import ReplayCoach

_STEP_BUTTONS = {
    -1: lazy_pgettext("button: one move back", "Back"),
    1: lazy_pgettext("button", "Step"),
}
_ABOUT_STEPS = lazy("One move back or on; ten. A click on the time line goes there.")
_ABOUT_ENDS = lazy("The deal; the last move.")
_ABOUT_HANDS = lazy("The next seat's hand; all hands. Both only once the game is over.")
_ABOUT_THE_COACH = lazy(
    "In MahJong, the coach's panel for the next move, from what its maker knew; its next aim."
)


class Replay(BaseScreen[None]):
    """The screen on which a game is stepped through, or played back by itself."""

    def __init__(
        self,
        timeline: Timeline,
        game_view: GameView[AnyBoard],
        show_help: Callable[[], object],
        practice: ReviewServices | None,
        resume: Callable[[], object] | None,
        *,
        coach: bool = False,
    ) -> None:
        """`resume` goes on with an unfinished save, where a copy would show what is to come.

        With `coach` the coach's panel is open in any window, whatever the settings say.
        """
        super().__init__()
        self.add_class(timeline.history.header.game.name)
        self.timeline = timeline
        self.game_view = game_view
        self._show_help = show_help
        self._practice = practice
        self._resume = resume
        self._top_line = TopLine()
        self._scrubber = Scrubber()
        self._all_hands = False
        self._coach = self._make_coach()
        self._coach_wanted: bool | None = coach or None  # None leaves it to the settings
        self._playing = Delay(self.app.clock)  # until the next step
        self._from_review = False  # Esc then goes back to the review
        self._only_for_review = False  # it was not asked for, so Esc in the review passes it by
        self._bookmark = Bookmark()  # kept for coming back to the review

    def _make_coach(self) -> "ReplayCoach | None":
        """The coach behind the panel, which only MahJong has."""
        history = self.timeline.history
        if history.header.game.name != "mahjong" or history.objection:
            return None
        from parlour.tui.screens.replay_coach import ReplayCoach  # Late, to spare HIJI's replay.

        return ReplayCoach(self.timeline, self.app, self._show_if_in_sight)

    def compose(self) -> ComposeResult:
        yield from (self._top_line, self.game_view, self._scrubber, ButtonBar(), self.key_line)

    def on_mount(self) -> None:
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

    def _show(self, steps: Sequence[Seen] = ()) -> None:
        timeline = self.timeline
        game_view = self.game_view
        viewpoint = timeline.viewpoint
        remarks = words.replay_remarks(
            viewpoint, self.app.size.width, view_only=bool(timeline.history.objection)
        )
        title = game_title(timeline.history.header.game.name)
        self._top_line.show(Heading(title, remarks, game_view.summary(viewpoint.board)))
        game_view.announce(messages.CoversChanged(self._all_hands, viewpoint.board.ended))
        coach = self._coach if self._coach_is_open else None
        comment = words.comment(timeline.decision) if timeline.decision and not coach else ()
        if result := timeline.dealt_in.get(timeline.at):
            comment = words.dealt_in(viewpoint, result)
        game_view.announce(messages.BoardChanged(viewpoint, steps, comment=comment))
        hand: object = messages.Curtain(_("Hidden until the game is over"))
        if viewpoint.viewer is not None:
            hand = coach.hand() if coach else game_view.hand_at_rest(viewpoint.board)
        game_view.announce(messages.HandChanged(hand))
        self._scrubber.show(timeline)
        self.show_actions()

    def _show_if_in_sight(self) -> None:
        if self.is_active:
            self._show()

    @property
    def _has_coach(self) -> bool:
        return self._coach is not None and self.timeline.viewer is not None

    @property
    def _coach_is_open(self) -> bool:
        if self._coach is None or not self._has_coach:
            return False
        return self._coach.opens_unasked if self._coach_wanted is None else self._coach_wanted

    def actions(self) -> list[Action]:
        return [*super().actions(), *(self._coach.clicks() if self._coach else ())]

    def on_clicked(self, message: Clicked) -> None:
        if isinstance(message.spot, Notch):
            self._go(message.spot.stop)
        elif isinstance(message.spot, str):
            self.app.click_key(message.spot, message.arrived)

    def buttons(self) -> list[Action]:
        """The buttons. A phone has those for the steps, and not the seats or playing on."""
        left_out = ("s", "p") if self.app.on_a_phone else ("left", "right")
        return [each for each in super().buttons() if each.key not in left_out]

    @action(
        "space",
        also="enter",
        button=lambda self: self._play_button,
        help=lazy("Play the moves by themselves, or pause."),
    )
    def play_or_pause(self) -> None:
        if self._playing.pending:
            self._playing.cancel()
            self._show()
        else:
            self._play(0 if self.timeline.at == self.timeline.last else self.timeline.at + 1)

    @action(
        {"left": -1, "right": 1},
        label=lazy_pgettext("key", "step"),
        button=lambda self, moves: str(_STEP_BUTTONS[moves]),
        help=_ABOUT_STEPS,
    )
    def step(self, moves: int) -> None:
        self._go(self.timeline.at + moves)

    @action(
        {"[": -1, "]": 1},
        label=lambda self, step: str(self.game_view.report.TERMS.hand),
        help=lazy("In a match, the deal before or the next. A ! marks a tile that dealt in."),
        when=lambda self: self.timeline.viewpoint.board.is_match,
    )
    def next_hand(self, step: int) -> None:
        self._go(self.timeline.stop_of_hand(step))

    @action({"<": -10, ">": 10}, label=lazy_pgettext("key", "jump"), help=_ABOUT_STEPS)
    def jump(self, moves: int) -> None:
        self.step(moves)

    @action("home", label=lazy_pgettext("key", "deal"), help=_ABOUT_ENDS)
    def go_to_deal(self) -> None:
        self._go(0)

    @action("end", label=lazy_pgettext("key", "last"), help=_ABOUT_ENDS)
    def go_to_last(self) -> None:
        self._go(self.timeline.last)

    @action(
        "s",
        button=lazy_pgettext("button", "Seat"),
        help=_ABOUT_HANDS,
        when=lambda self: self.timeline.history.over,
    )
    def next_seat(self) -> None:
        self.timeline.look_from((self.timeline.viewer or 0) + 1)
        self._bookmark.cursor = 0
        self.timeline.start_review(self.app.clock, self._review_advanced)
        self._show()

    @action(
        "v",
        button=lambda self: self._hands_button,
        help=_ABOUT_HANDS,
        when=lambda self: self.timeline.history.over,
    )
    def switch_all_hands(self) -> None:
        self._all_hands = not self._all_hands
        self._show()

    @action(
        "e",
        label=lazy_pgettext("key", "coach"),
        help=_ABOUT_THE_COACH,
        when=lambda self: self._has_coach,
    )
    def switch_coach(self) -> None:
        self._coach_wanted = not self._coach_is_open
        self._show()

    @action(
        "i",  # `counsel.AIM_KEY`, which HIJI's replay is spared from importing
        label=lazy_pgettext("key", "aim"),
        help=_ABOUT_THE_COACH,
        when=lambda self: self._coach_is_open,
    )
    def next_aim(self) -> None:
        if self._coach:
            self._coach.next_aim()

    @action(
        "c",
        button=lambda self: self._review_button,
        help=lazy("The coach's review. A ? on the time line marks a mistake."),
        when=lambda self: self.timeline.review,
    )
    def open_review(self) -> None:
        self._from_review = False
        self.timeline.start_review(self.app.clock, self._review_advanced, every_seat=True)
        self.app.push_screen(
            ReviewScreen(
                self.timeline,
                self.game_view.report,
                self._bookmark,
                self._practice,
                self._show_help,
                self._show_stop,
                self._leave_review,
            )
        )

    @action(
        "p",
        button=lambda self: self._play_on_button,
        help=lazy("Play on from here, as a new practice game."),
        when=lambda self: self._can_play_on,
    )
    def play_on(self) -> None:
        if self._resume:
            self._resume()
        elif self._practice:
            self._practice.play(self.timeline.branch())

    @action(
        UP_AND_DOWN,
        also=BY_THE_PAGE,
        label=lazy_pgettext("key", "log"),
        when=lambda self: not self._all_hands,
    )
    def scroll_log(self, sentences: int) -> None:
        self.game_view.announce(messages.LogScrolled(sentences))

    def back(self) -> None:
        if self._from_review:
            self.open_review()
        else:
            self.app.back()

    def show_help(self) -> None:
        self._show_help()

    @property
    def _play_button(self) -> str:
        return pgettext("button", "Pause") if self._playing.pending else pgettext("button", "Play")

    @property
    def _hands_button(self) -> str:
        if self._all_hands:
            return pgettext("button", "The table")
        return pgettext("button", "All hands")

    @property
    def _review_button(self) -> str:
        review = self.timeline.review
        if review and review.done < 1:
            return pgettext("button", "Review {done:.0%}").format(done=review.done)
        return pgettext("button", "Review")

    @property
    def _play_on_button(self) -> str:
        if self._resume:
            return pgettext("button", "Resume")
        return pgettext("button", "Play on from here")

    @property
    def _can_play_on(self) -> bool:
        timeline = self.timeline
        playable = not (timeline.viewpoint.board.over or timeline.history.objection)
        return bool(self._resume or (self._practice and playable))

    def _go(self, stop: int) -> None:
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

    def _play(self, stop: int) -> None:
        if stop < self.timeline.last:
            seconds = self.app.think_seconds or PACES["fast"]
            self._playing.set(seconds, lambda: self._play(stop + 1))
        self._seek(stop)

    def only_review(self) -> None:
        """Open the review for someone who did not ask for the replay beneath it."""
        self._only_for_review = True
        self.open_review()

    def _leave_review(self) -> None:
        self.app.pop_screen()
        if self._only_for_review:
            self.app.pop_screen()

    def _review_advanced(self) -> None:
        if isinstance(self.app.screen, ReviewScreen):
            self.app.screen.redraw()
        elif self.app.screen is self:
            self._show()

    def _show_stop(self, stop: int, *, coach: bool = False) -> None:
        self.app.pop_screen()
        self._coach_wanted = coach or self._coach_wanted
        self._from_review = True
        self._go(stop)
