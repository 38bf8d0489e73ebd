"""What a person can do once a hand has ended: look at it, and go on to the next."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from parlour.core.game.options import TableOptions
from parlour.core.play.clock import Delay
from parlour.core.play.history import Header, History
from parlour.core.play.link import Link
from parlour.core.practice.lesson import LessonLink
from parlour.tui.language import lazy_pgettext, pgettext
from parlour.tui.paint.text import emphatic
from parlour.tui.table.messages import SheetScrolled
from parlour.tui.table.prompt import Ask
from parlour.tui.text import table as words
from parlour.tui.text.scores import Terms
from parlour.tui.widgets.actions import BY_THE_PAGE, UP_AND_DOWN, Action, answer, offer, offers

if TYPE_CHECKING:
    from parlour.tui.table.controls import Controls


class Navigation(Protocol):
    """The ways that lead away from a table."""

    def to_lobby(self) -> None: ...

    def deal_like(self, header: Header) -> None: ...

    def show_table_menu(self, link: Link, rejoin_code: str) -> None: ...

    def show_table_help(self, game: str, options: TableOptions) -> None: ...

    def replay(self, history: History, *, seat: int | None, review: bool) -> None: ...


class Ending:
    """The part of a table's controls that takes over when a hand has ended."""

    def __init__(self, controls: "Controls[Any]") -> None:
        self.scores_shown = False  # whether the score sheet lies over the hands
        self._controls = controls
        self._session = controls.session
        self._terms: Terms = controls.game_view.report.TERMS
        self._pause = Delay(controls.app.clock)

    @property
    def is_pausing(self) -> bool:
        """Whether the last move is still in view, before all hands are shown."""
        return self._pause.pending

    def follow_on(self, earlier: "Ending") -> None:
        """Take over what is worth keeping from the end of the game before this one."""

    def begin(self, *, just_now: bool) -> None:
        """Show all hands: after a pause on the last move, if that was made `just_now`."""
        seconds = self._controls.app.think_seconds if just_now else 0
        self._controls.all_hands = not seconds
        if seconds:
            self._pause.set(seconds, self.show_hands)

    def clear(self) -> None:
        self._pause.cancel()
        self.scores_shown = False

    def ask(self) -> Ask:
        controls = self._controls
        verdict = words.verdict(controls.view, self._terms)
        if self.is_pausing:
            return Ask(emphatic(verdict), offers(self.show_hands))
        actions = self._after_the_game() if controls.board.over else self._between_hands()
        return Ask(emphatic(controls.guidance or verdict), actions, choosing=True)

    def _between_hands(self) -> list[Action]:
        if self.scores_shown:
            return [offer(self.next_hand), *self._on_the_sheet()]
        sheet = offer(self.switch_scores, button=pgettext("button", "Score sheet"))
        return [offer(self.next_hand), self._hands_button(), sheet]

    def _after_the_game(self) -> list[Action]:
        """The actions once the game is over. After a match, the final scores come first."""
        again, hands = offer(self.deal_again), self._hands_button()
        looking_back, lobby = [offer(self.replay), offer(self.review)], offer(self.leave)
        if self._next_lesson:  # there is no room for every button
            unseen = (each._replace(button="") for each in looking_back)
            return [offer(self.next_lesson), again, hands, lobby, *unseen]
        if not self._controls.board.is_match:
            return [again, hands, *looking_back, lobby]
        if self.scores_shown:
            return [again, *self._on_the_sheet(), *looking_back, lobby]
        return [
            offer(self.show_final_scores),
            again,
            *looking_back,
            lobby,
            offer(self._controls.switch_all_hands),
        ]

    def _on_the_sheet(self) -> list[Action]:
        back = str(self._terms.last_hand)
        return [offer(self.switch_scores, button=back), *offers(self.scroll_sheet)]

    def _hands_button(self) -> Action:
        """The button that switches between all hands and the table."""
        shown = self._controls.all_hands
        button = pgettext("button", "The table") if shown else pgettext("button", "All hands")
        return offer(self._controls.switch_all_hands, label="", button=button)

    @property
    def _next_lesson(self) -> Callable[[], object] | None:
        """The way to the lesson after this one, if this is a lesson and has one."""
        link = self._session.link
        return link.next_lesson if isinstance(link, LessonLink) else None

    @answer("enter", label=lazy_pgettext("key", "see the hands"))
    def show_hands(self) -> None:
        controls = self._controls
        controls.clear_table()
        controls.all_hands = True
        controls.begin_question()
        controls.changed()

    @answer("n", button=lambda self: str(self._terms.next_hand))
    def next_hand(self) -> None:
        if self._controls.means_to_go_on():
            self._session.next_hand()

    @answer("n", button=lazy_pgettext("button", "Next lesson"))
    def next_lesson(self) -> None:
        if self._next_lesson and self._controls.means_to_go_on():
            self._next_lesson()

    @answer("a", button=lazy_pgettext("button", "Another game"))
    def deal_again(self) -> None:
        link = self._session.link
        same = Header(link.game, tuple(link.players), link.options)
        if self._controls.means_to_go_on():
            header = link.real_game if isinstance(link, LessonLink) else same
            self._controls.navigation.deal_like(header)

    @answer("s", button=lazy_pgettext("button", "Final scores"))
    def show_final_scores(self) -> None:
        if self._controls.means_to_go_on():
            self.switch_scores()

    @answer("s")
    def switch_scores(self) -> None:
        self.scores_shown = not self.scores_shown
        self._controls.all_hands = True
        self._controls.lit = 0

    @answer(UP_AND_DOWN, also=BY_THE_PAGE, label=lazy_pgettext("key", "scroll"))
    def scroll_sheet(self, hands: int) -> None:
        self._controls.game_view.announce(SheetScrolled(hands))

    @answer("r", button=lazy_pgettext("button", "Replay"))
    def replay(self, *, review: bool = False) -> None:
        history = self._session.link.history()
        self._controls.navigation.replay(history, seat=self._session.viewer, review=review)

    @answer("c", button=lazy_pgettext("button", "Review"))
    def review(self) -> None:
        self.replay(review=True)

    @answer("l", button=lazy_pgettext("button", "Lobby"))
    def leave(self) -> None:
        self._controls.navigation.to_lobby()
