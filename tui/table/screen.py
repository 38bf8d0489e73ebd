"""The table: it passes keys and clicks to the controls, and the session's events to the widgets."""

from collections.abc import Hashable, Iterator
from functools import partial

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip

from parlour.core.game.errors import IllegalMove
from parlour.core.game.protocols import AnyBoard
from parlour.core.play import session
from parlour.core.play.link import Happened, Link, Refused, Status
from parlour.tui.language import lazy, pgettext
from parlour.tui.table import messages
from parlour.tui.table.addition import Addition, MakeAddition
from parlour.tui.table.controls import Controls, ControlsChanged
from parlour.tui.table.presence import TimeLimit
from parlour.tui.table.prompt import Ask, AskChanged, PromptBar
from parlour.tui.terminal.keys import TEXT_ENTER, is_other_layout
from parlour.tui.text import table as words
from parlour.tui.text.games import game_title
from parlour.tui.text.phrases import worded
from parlour.tui.widgets.actions import Action, action, action_for, offered_by
from parlour.tui.widgets.bars import Heading, HeadingChanged, TopLine
from parlour.tui.widgets.base_screen import BACK, WRONG_LAYOUT, BaseScreen, announce
from parlour.tui.widgets.painted import Clicked, Dragged, Pointed
from parlour.tui.widgets.stroke import Stake


class NewsCame(Message, bubble=False):
    """The session has events to be taken."""


def _layout(link: Link) -> object:
    """The rules, the number of seats, and how many of those are at this keyboard."""
    return link.options, len(link.players), len(link.seats)


class TableScreen(BaseScreen[None]):
    """The screen on which either game is played."""

    AUTO_FOCUS = ""
    STYLESHEETS = ()
    SETTLES = False

    def __init__(self, controls: Controls[AnyBoard], addition: MakeAddition | None = None) -> None:
        super().__init__(classes=controls.session.link.game.name)
        self.session = controls.session
        self.controls = controls
        self.game_view = controls.game_view
        self._addition = (addition or Addition)(self)
        self._time_limit = TimeLimit(self.app.clock, self._show_time)
        self._question = 0  # the number of the last question whose paint was awaited
        # What the widgets were last told, so that they hear only of changes.
        self._hand: object = None
        self._covers: object = None
        self._heading: Heading | None = None
        self._ask = Ask()
        self._suspended = False

    def compose(self) -> ComposeResult:
        yield from (TopLine(), self.game_view, PromptBar(), self.key_line, *self._addition.widgets)

    def render_lines(self, crop: Region) -> list[Strip]:
        return self.app.look.bare_felt(crop.size)

    def on_mount(self) -> None:
        self.app.app_suspend_signal.subscribe(self, lambda _: self._suspend(True), immediate=True)
        self.app.app_resume_signal.subscribe(self, lambda _: self._suspend(False))
        self.app.frame_signal.subscribe(self, lambda _: self._frame_sent(), immediate=True)
        self._open_session()

    def on_unmount(self) -> None:
        # A signal keeps those who have gone until it is next published, which may be never.
        self.app.app_suspend_signal.unsubscribe(self)
        self.app.app_resume_signal.unsubscribe(self)
        self._close_session()

    # From one game to the next

    def suits(self, link: Link, addition: MakeAddition | None) -> bool:
        """Whether that game is laid out like this one."""
        is_added_to = type(self._addition) is not Addition
        is_alike = _layout(link) == _layout(self.session.link) and is_added_to == bool(addition)
        return is_alike and self.is_mounted

    def go_on_with(self, controls: Controls[AnyBoard]) -> None:
        """Show another game that it suits. That is several times as quick as a new screen."""
        self._close_session()
        self.session = controls.session
        self.controls = controls
        self._question = 0
        self.game_view.announce(messages.LogScrolled(None))
        self.game_view.announce(messages.Dismissed())
        self._open_session()
        self.session.set_in_sight(self._in_sight)

    def _open_session(self) -> None:
        self.session.open(has_events=lambda: self.post_message(NewsCame()))
        self._update()

    def _close_session(self) -> None:
        self.session.link.close()
        self.controls.clear_table()
        self._time_limit.set(None)

    # From the session to the widgets

    def _update(self) -> None:
        """Tell the widgets all that has changed, in the session and in the controls."""
        controls = self.controls
        news = list(self._take_events())
        self._addition.follow()
        covers = controls.all_hands, controls.board.ended, controls.ending.scores_shown
        if covers != self._covers:  # first, since no piece flies beneath a cover
            self._covers = covers
            news.insert(0, messages.CoversChanged(*covers))
        hand = controls.curtain.shown or controls.hand()
        if hand != self._hand:
            self._hand = hand
            news.append(messages.HandChanged(hand))
        for message in news:
            self.game_view.announce(message)
        self._show_heading()
        self._ask = controls.with_usual_keys(self._addition.ask(controls.ask()), offered_by(self))
        announce(AskChanged(self._ask, controls.notice), self.children)
        self.show_actions()
        if self._question != controls.question.number:
            self._question = controls.question.number
            self._await_paint()

    def on_news_came(self) -> None:
        if self.session.has_events:
            self._update()

    def on_controls_changed(self, message: ControlsChanged) -> None:
        message.stop()
        self._update()

    def _take_events(self) -> Iterator[messages.TableMessage]:
        """Let the controls follow the session's events, and give the widgets' messages for them."""
        controls = self.controls
        opens = False
        for event in self.session.events():
            match event:
                case session.PlayResumed():
                    controls.clear_table()
                    controls.question.new_deal()
                    opens = True
                case session.HandEnded():
                    controls.ending.begin(just_now=event.just_now)
                case session.Changed():
                    controls.follow(event.steps)
                    self._time_limit.set(self.session.time_left)
                    yield messages.SeatsChanged(self.session.status, self._time_limit.seconds)
                    yield messages.BoardChanged(
                        controls.view, event.steps, controls.guidance, live=True, opens=opens
                    )
                    opens = False
                case session.Asked():
                    controls.begin_question()
                    if type(self._addition) is Addition:  # at a server, the router rings
                        self.app.turn_bell.follow(event.prompt)
                    if event.prompt and event.prompt.seconds:
                        yield messages.CallDue(controls.view, event.prompt.seconds)
                    else:
                        yield messages.PromptChanged()
                case session.Advised():
                    controls.point_at(event.move)
                case Happened():
                    yield messages.LogGrew()
                case Refused():
                    controls.notice = worded(event.reason)

    def _show_time(self) -> None:
        self._show_heading()
        self.game_view.announce(messages.ClockTicked(self._time_limit.seconds))

    def _show_heading(self) -> None:
        view = self.session.viewpoint
        status = self.session.status
        remarks = self._remarks(status) + self.controls.remarks()
        title = game_title(self.session.link.game.name)
        if status.rejoin_code and self.app.on_a_phone:  # only a title is never cut short
            title = pgettext("title", "code {code}").format(code=status.rejoin_code)
            remarks = self._remarks(replace(status, rejoin_code=""))
        summary = self.game_view.summary(view.board)
        heading = self._addition.heading(Heading(title, remarks, summary))
        if heading != self._heading:
            self._heading = heading
            announce(HeadingChanged(heading), self.children)

    def _remarks(self, status: Status) -> list[str]:
        view = self.session.viewpoint
        rules = [] if status.lesson else words.table_rules(view, self.app.size.width)
        return [*words.remarks(view, status, self._time_limit.seconds), *rules]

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
        """Start or stop the clocks, as the table comes into sight or leaves it."""
        self.session.set_in_sight(self._in_sight)
        if self._in_sight:
            self._hand = None  # another size of window may show it in another place
            self._update()
            self._await_paint()
        else:
            self.game_view.announce(messages.LookedAway())
            self._addition.follow()

    def _await_paint(self) -> None:
        if self.session.call_is_due:
            self.refresh(repaint=False, layout=True)  # the banner is about to appear
        self.game_view.after_paint(partial(self._painted, self._question))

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

    def actions(self) -> list[Action]:
        return list(self._ask.actions)

    @action(
        "escape",
        label=lambda self: str(BACK) if self.session.status.second_try else pgettext("key", "menu"),
        help=lazy("Go back, or open the menu. The bots wait meanwhile."),
    )
    def back(self) -> None:
        if self.session.status.second_try:
            self.app.back()
        else:
            link = self.session.link
            self.controls.navigation.show_table_menu(link, self.session.status.rejoin_code)

    def show_help(self) -> None:
        link = self.session.link
        self.controls.navigation.show_table_help(link.game.name, link.options)

    def is_typing(self) -> bool:
        return self._addition.is_typing()

    def take_text(self, text: str, *, pasted: bool) -> bool:
        return self._addition.take_text(text, pasted=pasted)

    def press(self, key: str) -> None:
        """Pass a key to the controls, or while the chat has the focus, to the chat alone."""
        if self.focused:
            if found := action_for(key, self.actions_of_the_focus()):
                found.do()
        elif key != TEXT_ENTER:
            self._act(key)

    def on_clicked(self, message: Clicked) -> None:
        self.app.stroke = self.app.stroke.then(message.spot, message.arrived, clicked=True)
        self._act(message.spot)

    def on_pointed(self, message: Pointed) -> None:
        if message.spot is not None:
            self.on_news_came()
            keys: list[Hashable] = [button.key for button in self._ask.buttons]
            if isinstance(message.spot, int):
                self.controls.point(message.spot)
            elif message.spot in keys:
                self.controls.lit = keys.index(message.spot)
            self._update()

    def on_dragged(self, message: Dragged) -> None:
        if isinstance(message.source, int) and isinstance(message.target, int):
            self.controls.drag(message.source, message.target)
            self._update()

    def _act(self, spot: Hashable) -> None:
        """Do what a key does, or a click on the piece at this place in the hand."""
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
            self.controls.notice = str(WRONG_LAYOUT)
