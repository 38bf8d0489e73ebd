"""The table: it passes keys and clicks to the controls, and the session's events to the widgets."""

from collections.abc import Hashable

from msgspec.structs import replace
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip

from parlour.core.game.errors import IllegalMove
from parlour.core.game.protocols import AnyBoard
from parlour.core.play import session
from parlour.core.play.link import Happened, Link, Refused, Status
from parlour.tui.table import messages
from parlour.tui.table.controls import Controls
from parlour.tui.table.prompt import Ask, PromptBar
from parlour.tui.table.sharing import Share
from parlour.tui.table.time_limit import TimeLimit
from parlour.tui.terminal.keys import TEXT_ENTER, is_other_layout
from parlour.tui.text import table as words
from parlour.tui.text.phrases import worded
from parlour.tui.text.screens import WRONG_LAYOUT
from parlour.tui.widgets.bars import Heading, KeyLine, TopLine
from parlour.tui.widgets.base_app import pressed_key
from parlour.tui.widgets.painted import Clicked, Dragged, Pointed
from parlour.tui.widgets.ready_screen import ReadyScreen
from parlour.tui.widgets.stroke import Stake


class NewsCame(Message, bubble=False):
    """The session has events to be taken."""


def _layout(link: Link) -> object:
    """The rules, the number of seats, and how many of those are at this keyboard."""
    return link.options, len(link.players), len(link.seats)


class TableScreen(ReadyScreen[None], inherit_bindings=False):
    AUTO_FOCUS = ""

    def __init__(self, controls: Controls[AnyBoard], share: Share | None = None) -> None:
        super().__init__(classes=controls.session.link.game.name)
        self.session = controls.session
        self.controls = controls
        self.game_view = controls.game_view
        self._sharing = share(controls) if share else None
        self._top_line = TopLine()
        self._prompt_bar = PromptBar()
        self._key_line = KeyLine()
        self._time_limit = TimeLimit(self.app.clock, self._show_time)
        self._question = 0  # the number of the last question whose paint was awaited
        self._hand: object = None  # the one that the widgets were last told of
        self._ask = Ask()  # the one on show
        self._suspended = False

    def compose(self) -> ComposeResult:
        yield from (self._top_line, self.game_view, self._prompt_bar, self._key_line)
        yield from self._sharing.widgets if self._sharing else ()

    def render_lines(self, crop: Region) -> list[Strip]:
        return self.app.look.bare_felt(crop.size)

    def on_mount(self) -> None:
        self.app.app_suspend_signal.subscribe(self, lambda _: self._suspend(True), immediate=True)
        self.app.app_resume_signal.subscribe(self, lambda _: self._suspend(False))
        self.app.frame_signal.subscribe(self, lambda _: self._frame_sent(), immediate=True)
        self._sit_down()

    def on_unmount(self) -> None:
        # A signal keeps those who have gone until it is next published, which may be never.
        self.app.app_suspend_signal.unsubscribe(self)
        self.app.app_resume_signal.unsubscribe(self)
        self._stand_up()

    # From one game to the next

    def suits(self, link: Link, *, shared: bool) -> bool:
        """Whether that game is laid out like this one."""
        is_alike = _layout(link) == _layout(self.session.link) and shared == bool(self._sharing)
        return is_alike and self.is_mounted

    def go_on_with(self, controls: Controls[AnyBoard]) -> None:
        """Show another game that it suits. That is several times as quick as a new screen."""
        self._stand_up()
        self.session = controls.session
        self.controls = controls
        self._question = 0
        self.game_view.announce(messages.LogScrolled(None))
        self.game_view.announce(messages.Dismissed())
        self._sit_down()
        self.session.set_in_sight(self._in_sight)

    def _sit_down(self) -> None:
        self.controls.changed = self._update
        if self._sharing:
            self._sharing.controls = self.controls
            self.controls.extend_ask = self._sharing.ask
        self.session.open(has_events=lambda: self.post_message(NewsCame()))
        self._update()

    def _stand_up(self) -> None:
        self.session.link.close()
        self.controls.clear_table()
        self._time_limit.set(None)

    # From the session to the widgets

    def _update(self) -> None:
        controls = self.controls
        self._take_events()
        if self._sharing:
            self._sharing.follow()
        self.game_view.show_all_hands(controls.all_hands, ended=controls.board.ended)
        self.game_view.show_scores(controls.scores_shown)
        hand = controls.curtain or controls.hand()
        if hand != self._hand:
            self._hand = hand
            self.game_view.announce(messages.HandChanged(hand))
        self._show_heading()
        self._ask = controls.ask()
        self._prompt_bar.show((self._ask, controls.notice))
        self._key_line.show(self._ask.keys)
        if self._question != controls.question.number:
            self._question = controls.question.number
            self._await_paint()

    def on_news_came(self) -> None:
        if self.session.has_events:
            self._update()

    def _take_events(self) -> None:
        controls = self.controls
        announce = self.game_view.announce
        for event in self.session.events():
            match event:
                case session.PlayResumed():
                    controls.clear_table()
                    controls.question.new_deal()
                case session.HandEnded():
                    controls.end_hand(just_now=event.just_now)
                case session.Changed():
                    controls.follow(event.steps)
                    self._time_limit.set(self.session.time_left)
                    announce(messages.SeatsChanged(self.session.status, self._time_limit.seconds))
                    view = controls.view
                    guidance = controls.guidance
                    announce(messages.BoardChanged(view, event.steps, guidance, live=True))
                case session.Asked():
                    controls.begin_question()
                    if event.prompt and event.prompt.seconds:
                        announce(messages.CallDue(controls.view, event.prompt.seconds))
                    else:
                        announce(messages.PromptChanged())
                case session.Advised():
                    controls.point_at(event.move)
                case Happened():
                    announce(messages.LogGrew())
                case Refused():
                    controls.notice = worded(event.reason)

    def _show_time(self) -> None:
        self._show_heading()
        self.game_view.announce(messages.ClockTicked(self._time_limit.seconds))

    def _show_heading(self) -> None:
        view = self.session.viewpoint
        status = self.session.status
        detail = ", ".join(self._remarks(status) + self.controls.remarks())
        heading = Heading(self.session.link.game.title, detail, self.game_view.summary(view.board))
        if status.rejoin_code and self.app.on_a_phone:  # only a title is never cut short
            rest = ", ".join(self._remarks(replace(status, rejoin_code="")))
            heading = Heading(words.code_as_title(status.rejoin_code), rest, heading.right)
        if self._sharing:
            heading = self._sharing.heading(heading)
        if heading != self._top_line.value:
            self._top_line.show(heading)

    def _remarks(self, status: Status) -> list[str]:
        view = self.session.viewpoint
        rules = [] if status.lesson else words.table_rules(view, self.app.size.width)
        return words.remarks(view, status, self._time_limit.seconds) + rules

    # A question counts, and its clock runs, only while the person can see it

    @property
    def _in_sight(self) -> bool:
        return self.app.screen is self and not self.app.too_small and not self._suspended

    def on_screen_suspend(self) -> None:
        if self.is_running:
            self._check_sight()

    def on_screen_resume(self) -> None:
        self._check_sight()

    def on_resize(self) -> None:
        self.call_after_refresh(self._check_sight)

    def _suspend(self, suspended: bool) -> None:
        self._suspended = suspended
        self._check_sight()

    def _check_sight(self) -> None:
        self.session.set_in_sight(self._in_sight)
        if self._in_sight:
            self._hand = None  # another size of window may show it in another place
            self._update()
            self._await_paint()
        else:
            self.game_view.announce(messages.LookedAway())
            if self._sharing:
                self._sharing.follow()

    def _await_paint(self) -> None:
        if self.session.call_is_due:
            self.refresh(repaint=False, layout=True)  # the banner is about to appear
        # By way of the view, so that the widgets have had their messages and asked for a repaint.
        self.game_view.call_after_refresh(self.call_after_refresh, self._painted, self._question)

    def _frame_sent(self) -> None:
        # Sooner than `_painted`, so that the quickest answer to a prompt in view still counts.
        if self._in_sight:
            self.controls.question.painted()

    def _painted(self, question: int) -> None:
        if question == self._question and self._in_sight:
            self.controls.question.painted()
            self.session.prompt_shown()
            self.game_view.announce(messages.PromptSeen())
            self.controls.question_seen()

    # From keys and clicks to the controls

    def is_typing(self) -> bool:
        return bool(self._sharing and self._sharing.is_typing())

    def take_text(self, text: str, *, pasted: bool) -> bool:
        return bool(self._sharing and self._sharing.take_text(text, pasted=pasted))

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if event.key != TEXT_ENTER:
            self._act(pressed_key(event))

    def on_clicked(self, message: Clicked) -> None:
        self.app.stroke = self.app.stroke.then(message.spot, message.arrived, clicked=True)
        self._act(message.spot)

    def on_pointed(self, message: Pointed) -> None:
        if message.spot is not None:
            self._take_events()
            if isinstance(message.spot, int):
                self.controls.point(message.spot)
            else:
                self.controls.point_at_button(message.spot)
            self._update()

    def on_dragged(self, message: Dragged) -> None:
        if isinstance(message.source, int) and isinstance(message.target, int):
            self.controls.drag(message.source, message.target)
            self._update()

    def _act(self, spot: Hashable) -> None:
        """A spot is a key, or the place of a piece in the hand."""
        if not self.is_active:  # news has opened another screen meanwhile
            return
        controls = self.controls
        self.on_news_came()
        controls.notice = ""
        controls.tip = ()
        if self.app.stroke.is_meant(Stake.ONWARD):
            self.game_view.announce(messages.Dismissed())
        try:
            if isinstance(spot, int):
                controls.click(spot)
            elif isinstance(spot, str):
                self._press(spot)
        except IllegalMove as error:
            controls.notice = worded(error)
        self._update()

    def _press(self, key: str) -> None:
        if not self.controls.press(key, self._ask) and is_other_layout(key):
            self.controls.notice = WRONG_LAYOUT
