"""The curtain that hides a hand while a shared keyboard is passed on."""

from typing import TYPE_CHECKING, Any

from parlour.core.play.clock import Delay
from parlour.tui.language import (
    _,
    lazy_pgettext,
)
from parlour.tui.paint.text import line
from parlour.tui.table.messages import Curtain
from parlour.tui.table.prompt import Ask
from parlour.tui.text import table as words
from parlour.tui.widgets.actions import answer, offers
from parlour.tui.widgets.stroke import HANDOVER, Stake

if TYPE_CHECKING:
    from parlour.tui.table.controls import Controls

LIFTING_SECONDS = 0.2


class CurtainControls:
    """The part of a table's controls that hides one person's hand and shows the next's."""

    def __init__(self, controls: "Controls[Any]") -> None:
        self._controls = controls
        self._session = controls.session
        self._lifting = Delay(controls.app.clock)  # while it is about to rise
        self._too_soon = Delay(controls.app.clock)  # while it says to wait

    @property
    def shown(self) -> Curtain | None:
        """What stands in place of the hand, if the hand may not be seen."""
        session = self._session
        view = session.viewpoint
        if session.awaited is not None and not session.last_look:
            sign = _("Pass to {name}").format(name=view.name(session.awaited))
            return Curtain(sign, liftable=True)
        if not view.own_seats:
            return Curtain(words.watching(session.status), drawn=False)
        if session.viewer is None:
            return Curtain(_("No hand is shown yet"))
        return None

    def ask(self) -> Ask | None:
        """The question while the keyboard is changing hands."""
        session = self._session
        if session.last_look:
            return Ask(self._controls.last_look(), offers(self.hide_hand), lit=0)
        if session.awaited is not None:
            text = words.pass_and_look_away(session.viewpoint.name(session.awaited))
            return Ask(line(text, bold=True), offers(self.show_hand), lit=0)
        return None

    def stop_waiting(self) -> None:
        self._lifting.cancel()
        self._too_soon.cancel()

    @answer(
        "enter",
        label=lazy_pgettext("key", "hide my hand"),
        button=lazy_pgettext("button", "Hide my hand"),
    )
    def hide_hand(self) -> None:
        if self._controls.means_to_go_on():
            self._session.end_last_look()

    @answer(
        "enter",
        label=lazy_pgettext("key", "show my hand"),
        button=lazy_pgettext("button", "Show my hand"),
    )
    def show_hand(self) -> None:
        """Lift the curtain after a moment, in which a key that is held gives itself away."""
        controls = self._controls
        stroke = controls.app.stroke
        if self._lifting.pending:
            if stroke.held:
                self._lifting.cancel()
        elif stroke.is_meant(Stake.SECRET, controls.question):
            controls.question.lifted_by = stroke
            self._too_soon.cancel()
            waits = controls.app.think_seconds or stroke.may_be_held
            self._lifting.set(LIFTING_SECONDS if waits else 0, self._lift)
        else:
            controls.notice = _("Too soon. Wait a second, then press once.")
            self._too_soon.set(HANDOVER, self._end_too_soon)

    def _end_too_soon(self) -> None:
        self._controls.notice = ""
        self._controls.changed()

    def _lift(self) -> None:
        self._session.lift_curtain()
        self._controls.changed()
