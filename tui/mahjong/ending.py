"""What a person can do with the debrief of a MahJong hand: at its end, and during the next."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol, cast

from parlour.core.game.protocols import Viewer
from parlour.core.play.link import SharedLink
from parlour.tui.language import _, lazy, lazy_pgettext, pgettext
from parlour.tui.mahjong.all_hands import DebriefChanged, PageTurned
from parlour.tui.table.ending import Ending
from parlour.tui.table.prompt import Ask
from parlour.tui.widgets.actions import Action, action, answer, offer, offers

if TYPE_CHECKING:
    from parlour.core.practice.debrief import Debrief
    from parlour.tui.mahjong.debrief.reader import Reader
    from parlour.tui.table.controls import Controls

STUDY_KEYS = {"1": 0, "2": 1, "3": 2}
PAGE_KEYS = {"up": -1, "down": 1, "pageup": -1, "pagedown": 1}
STUDY = lazy_pgettext("key", "study")
PLAYER = lazy_pgettext("key", "player")
ABOUT_STUDY = lazy("After a hand: one of its costliest decisions, in its position with the coach.")
ABOUT_PLAYER = lazy("After a hand: the debrief of the next person at this keyboard.")
_ABOUT_DEBRIEF = lazy(
    "After a hand: the debrief's next page, as the arrows up and down give it. During the next"
    " hand: that debrief again."
)


class DebriefNavigation(Protocol):
    """The screens about a table's last hand. `call` gives any words that call the reader back."""

    def show_debrief(self, reader: "Reader", call: Callable[[], str]) -> None: ...

    def study(self, debrief: "Debrief", place: int, call: Callable[[], str]) -> None:
        """Open the position of the costliest decision at this place."""


class MahJongEnding(Ending):
    """The end of a hand, with its debrief."""

    def __init__(self, controls: "Controls[Any]") -> None:
        super().__init__(controls)
        self._navigation = cast(DebriefNavigation, controls.navigation)
        self._reader: Reader | None = None  # of the hand that last ended
        self._last_game: Reader | None = None  # of the last hand of the game before this one

    def follow_on(self, earlier: Ending) -> None:
        """Keep the debrief at a shared table, whose next game may begin while it is being read."""
        if isinstance(earlier, MahJongEnding) and isinstance(self._session.link, SharedLink):
            self._last_game = earlier._reader

    def begin(self, *, just_now: bool) -> None:
        super().begin(just_now=just_now)
        self._reader = self._new_reader()
        self._read()

    def show_hands(self) -> None:
        super().show_hands()
        self._read()

    def clear(self) -> None:
        super().clear()
        if self._reader:
            self._reader.stop()
            self._controls.game_view.announce(DebriefChanged(None))

    def ask(self) -> Ask:
        ask = super().ask()
        if self.is_pausing or not (reader := self._reader):
            return ask
        actions = study_keys(offers(self.study), reader)
        if reader.reading.next_person:
            actions.append(offer(self.switch_person))
        if self._is_in_view:
            actions += offers(self.turn_page)
        return ask.adding(*actions)

    @property
    def _is_in_view(self) -> bool:
        return self._controls.all_hands and not self.scores_shown

    def _new_reader(self) -> "Reader":
        """A reader for the last hand of this game that has ended."""
        from parlour.tui.mahjong.debrief.reader import Reader  # Late, to spare the first frame.

        session = self._session
        people: list[Viewer] = [*session.link.seats] or [None]
        views = [session.viewpoint_of(each) for each in people]
        is_led = session.status.lesson or session.status.second_try
        clock = self._controls.app.clock
        return Reader(session.link.game, views, session.viewer, clock, judged=not is_led)

    def _read(self) -> None:
        """Show the debrief as far as it has got, and have the coach go on with it."""
        if reader := self._reader:
            reader.start(self._coach_has_spoken)
            self._controls.game_view.announce(DebriefChanged(reader.reading))

    def _coach_has_spoken(self) -> None:
        self._read()
        self._controls.changed()

    @action(
        "b",
        label=lambda self: "" if self._controls.board.ended else pgettext("key", "debrief"),
        help=_ABOUT_DEBRIEF,
        when=lambda self: self._controls.view.results or self._last_game,
        spare=True,
    )
    def show_debrief(self) -> None:
        controls = self._controls
        if not controls.board.ended:
            self._look_back()
        elif self._is_in_view:
            controls.game_view.announce(PageTurned(1, around=True))
        else:
            controls.all_hands = True
            self.scores_shown = False

    def _look_back(self) -> None:
        view = self._controls.view
        reader = self._reader if view.results else self._last_game
        if view.results and not (reader and reader.is_of(view)):
            reader = self._reader = self._new_reader()
        if reader:
            self._navigation.show_debrief(reader, self._call_to_table)

    @answer(PAGE_KEYS)
    def turn_page(self, pages: int) -> None:
        self._controls.game_view.announce(PageTurned(pages))

    @answer(STUDY_KEYS, label=STUDY, help=ABOUT_STUDY)
    def study(self, place: int) -> None:
        if self._reader and self._controls.means_to_go_on():
            self._navigation.study(self._reader.debrief, place, self._call_to_table)

    @answer("p", label=PLAYER, help=ABOUT_PLAYER)
    def switch_person(self) -> None:
        if self._reader:
            self._reader.switch_person()
            self._read()

    def _call_to_table(self) -> str:
        """What a person who is reading elsewhere must know of a table that goes on without them."""
        session = self._session
        if session.away:
            return _("A bot is playing for you.")
        if session.time_left is None or not session.owes_a_move:
            return ""
        seconds = max(math.ceil(session.time_left), 0)
        return _("Your move: a bot plays in {seconds} s.").format(seconds=seconds)


def study_keys(actions: list[Action], reader: "Reader") -> list[Action]:
    """The actions, less the numbers with no decision. Only the first is named, or it reads `12`."""
    count = len(reader.debrief.costliest)
    kept = (each for each in actions if STUDY_KEYS.get(each.key, -1) < count)
    return [each._replace(label="") if STUDY_KEYS.get(each.key) else each for each in kept]
