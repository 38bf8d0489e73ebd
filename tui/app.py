"""The app: the ways from one screen to another.

A screen is imported when it is first opened, which spares the first frame.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Protocol

from textual.screen import Screen

from parlour.core.game.options import TableOptions
from parlour.core.game.protocols import AnyBoard, AnyGame
from parlour.core.games import GAMES
from parlour.core.play.clock import Clock
from parlour.core.play.history import Header, History
from parlour.core.play.link import Link
from parlour.core.play.rivalry import Rivalries
from parlour.core.store.preferences import Preferences
from parlour.styles import stylesheet
from parlour.tui.screens.presentations import presentation
from parlour.tui.screens.table_form import TableForm
from parlour.tui.terminal.abilities import Abilities
from parlour.tui.text.phrases import view_only
from parlour.tui.widgets.base_app import BaseApp

if TYPE_CHECKING:
    from parlour.core.practice.debrief import Debrief
    from parlour.tui.mahjong.debrief.reader import Reader
    from parlour.tui.screens.review import ReviewServices
    from parlour.tui.table.addition import MakeAddition
    from parlour.tui.text.help import Topic


class Services(Protocol):
    """All that differs between a person at their own machine and a guest of a server."""

    animates: bool
    may_suspend: bool

    @property
    def practice(self) -> "ReviewServices | None": ...

    async def start(self) -> None:
        """Open the first screen."""

    def stop(self) -> None: ...

    def to_lobby(self) -> None: ...

    def deal(self) -> None:
        """A new game at the table that has been set up."""

    def deal_like(self, header: Header) -> None:
        """A new game with these players and rules, which leaves the set-up as it is."""

    def rivalries(self, game: AnyGame, name: str) -> Rivalries:
        """How the person of this name has fared against each bot."""

    def keep_preferences(self, changes: Mapping[str, object]) -> None: ...


class Parlour(BaseApp):
    """The full-screen program, for a person at their own machine or for a guest."""

    CSS = stylesheet("base").read_text("utf-8")

    def __init__(
        self,
        services: Services,
        abilities: Abilities,
        preferences: Preferences,
        clock: Clock | None,
    ) -> None:
        super().__init__(abilities, preferences, clock, animates=services.animates)
        self.services = services
        self.table_form = TableForm()

    async def on_mount(self) -> None:
        await self.services.start()

    def on_unmount(self) -> None:
        self.services.stop()

    def prefer(self, **changes: object) -> None:
        super().prefer(**changes)
        self.services.keep_preferences(changes)

    def action_suspend_process(self) -> None:
        if self.services.may_suspend:
            super().action_suspend_process()

    def go_to(self, screen: Screen[None]) -> None:
        """Leave every screen for this one."""
        while len(self.screen_stack) > 2:  # the lowest is Textual's own blank screen
            self.pop_screen()
        if len(self.screen_stack) == 2:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)

    def back(self) -> None:
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.to_lobby()

    def to_lobby(self) -> None:
        self.services.to_lobby()

    def deal(self) -> None:
        self.services.deal()

    def deal_like(self, header: Header) -> None:
        self.services.deal_like(header)

    def rivalries(self, game: AnyGame, name: str) -> Rivalries:
        return self.services.rivalries(game, name)

    def sit_at(
        self, link: Link, *, on_top: bool = False, addition: "MakeAddition | None" = None
    ) -> None:
        """Show the table that the link reaches: over this screen, or in place of them all."""
        from parlour.core.play.session import Session
        from parlour.tui.table.screen import TableScreen
        from parlour.tui.text.seats import shown_name

        self.add_stylesheet(link.game.name)
        game = presentation(link.game.name)
        session: Session[AnyBoard] = Session(link, self.clock, shown_name)
        last = self.screen if len(self.screen_stack) == 2 and not on_top else None
        kept = last if isinstance(last, TableScreen) and last.suits(link, addition) else None
        controls = game.controls(session, kept.game_view if kept else game.game_view(), self)
        for earlier in () if on_top else self.screen_stack:
            if isinstance(earlier, TableScreen):
                controls.ending.follow_on(earlier.controls.ending)
        if kept:
            kept.go_on_with(controls)
        elif on_top:
            self.push_screen(TableScreen(controls, addition))
        else:
            self.go_to(TableScreen(controls, addition))

    def replay(
        self,
        history: History,
        resume: Callable[[], object] | None = None,
        *,
        seat: int | None = None,
        review: bool = False,
    ) -> None:
        """Open the replay of a game, or its review, as seen from this seat."""
        from parlour.core.practice.timeline import Timeline
        from parlour.tui.screens.replay import Replay
        from parlour.tui.text.seats import shown_name

        if history.objection:
            self.alert(view_only(history.objection))
        header = history.header
        timeline = Timeline(history, shown_name)
        if self.services.practice is None:  # a guest, who may only have watched
            timeline.viewpoint.you = seat
        if seat is not None:
            timeline.look_from(seat)
        self.add_stylesheet(header.game.name)
        game_view = presentation(header.game.name).game_view()
        show_help = partial(self._show_replay_help, header)
        screen = Replay(timeline, game_view, show_help, self.services.practice, resume)
        self.push_screen(screen)
        if review and timeline.review:
            screen.call_later(screen.only_review)

    def show_debrief(self, reader: "Reader", call: Callable[[], str]) -> None:
        from parlour.tui.screens.debrief import DebriefScreen

        self.push_screen(DebriefScreen(reader, call, partial(self.study, call=call)))

    def study(self, debrief: "Debrief", place: int, call: Callable[[], str]) -> None:
        from parlour.core.practice.debrief_timeline import DebriefTimeline
        from parlour.tui.screens.debrief import DecisionReplay
        from parlour.tui.text.seats import shown_name

        timeline = DebriefTimeline(debrief, shown_name)
        timeline.seek(timeline.stop_before(debrief.costliest[place].step))
        header = timeline.history.header
        game_view = presentation(header.game.name).game_view()
        show_help = partial(self._show_replay_help, header)
        self.push_screen(DecisionReplay(timeline, game_view, show_help, call))

    def _show_replay_help(self, header: Header) -> None:
        from parlour.tui.screens.help_topics import replay_topic

        self.show_table_help(header.game.name, header.options, replay_topic())

    def show_table_help(self, game: str, options: TableOptions, *first: "Topic") -> None:
        """Open the help for a table with these rules, after any pages that come `first`."""
        from parlour.tui.screens.help import Help
        from parlour.tui.screens.help_topics import game_topics
        from parlour.tui.text.help import this_table

        self.push_screen(Help([*first, *this_table(options), *game_topics(game, options)]))

    def set_up(self, game: str) -> None:
        from parlour.tui.screens.setup import SetUp

        self.table_form.game = GAMES[game]
        self.push_screen(SetUp(self.table_form))

    def show_help(self, game: str | None = None) -> None:
        from parlour.tui.screens.help import Help
        from parlour.tui.screens.help_topics import game_topics, general_topic, screen_topics

        topics = screen_topics(self.screen) + ([] if game else [general_topic()])
        for name in [game] if game else GAMES:
            topics += game_topics(name, None)
        self.push_screen(Help(topics))

    def show_preferences(self) -> None:
        from parlour.tui.screens.preferences import PreferencesScreen

        self.push_screen(PreferencesScreen())

    def show_table_menu(self, link: Link, rejoin_code: str) -> None:
        from parlour.tui.table.menu import TableMenu

        show_help = partial(self.show_table_help, link.game.name, link.options)
        self.push_screen(TableMenu(link, show_help, rejoin_code))
