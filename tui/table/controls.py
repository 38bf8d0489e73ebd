"""What a person can do at a table of either game, and which question they are being asked."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Generic

from textual.message import Message

from parlour.core.game.protocols import BoardT, Move
from parlour.core.play.history import Seen
from parlour.core.play.session import Session
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.language import _, lazy, lazy_pgettext, pgettext
from parlour.tui.paint.text import Line, emphatic, line
from parlour.tui.paint.wrapping import wrapped
from parlour.tui.table.curtain import CurtainControls
from parlour.tui.table.ending import Ending, Navigation
from parlour.tui.table.messages import LogScrolled
from parlour.tui.table.prompt import Ask
from parlour.tui.table.view import GameView
from parlour.tui.text.log import about
from parlour.tui.text.phrases import tip, worded
from parlour.tui.widgets.actions import (
    BY_THE_PAGE,
    CHOOSE,
    CONFIRM,
    SIDEWAYS,
    UP_AND_DOWN,
    Action,
    action,
    action_for,
    answer,
    offer,
    offered_by,
    offers,
)
from parlour.tui.widgets.base_screen import HELP_AND_QUIT
from parlour.tui.widgets.cursor import stepped
from parlour.tui.widgets.stroke import Question, Stake, event_time

PHONE_TIP_ROWS = 2  # more would cover the hand


class ControlsChanged(Message):
    """Something that no key did, such as the end of a pause, has changed what is to be shown."""


class Controls(Generic[BoardT]):
    """The controls that both games share. Each game adds those of a turn."""

    ENDING: ClassVar[type[Ending]] = Ending

    def __init__(
        self, session: Session[BoardT], game_view: GameView[BoardT], navigation: Navigation
    ) -> None:
        self.session = session
        self.game_view = game_view
        self.app = game_view.app
        self.question = Question()
        self.notice = ""  # why the last thing tried did not work
        self.tip: Line = ()
        self.lit = 0  # the button that Enter presses, while the arrows move among the buttons
        self.all_hands = False  # whether every hand is laid over the table
        self.navigation = navigation
        self.curtain = CurtainControls(self)
        self.ending = self.ENDING(self)
        self._button_count = 0  # how many the arrows move among

    # What each game adds

    def ask_turn(self) -> Ask:
        """What the person who is looking can do, while the hand goes on."""
        raise NotImplementedError

    def hand(self) -> object:
        """The viewer's hand with its cursor, for the game's hand widget."""
        raise NotImplementedError

    def follow(self, steps: Sequence[Seen]) -> None:
        """Catch up with the board or the viewer, which has changed by these steps."""

    def question_seen(self) -> None:
        """Do the slower work that has waited for the prompt to be painted."""

    def point_at(self, move: Move) -> None:
        """Put the cursor on the move that the coach or a lesson advises."""

    def point(self, place: int) -> None:
        """Follow the mouse, which is over this piece of the hand."""

    def click(self, place: int) -> None:
        """Take a click on this piece of the hand."""

    def drag(self, source: int, target: int) -> None:
        """Move a piece of the hand, which has been dragged to another's place."""

    def last_look(self) -> Line:
        """What the viewer has been given, said before the curtain falls."""
        return ()

    def remarks(self) -> list[str]:
        """What the game adds to the top line."""
        return []

    def aside(self) -> Line:
        """What is said above the prompt, while there is no tip."""
        return ()

    def waiting(self) -> Line:
        """The prompt while it is another's move."""
        return about(
            self.view, self.board.turn, _("You are playing…"), _("{name} is playing…"), "soft"
        )

    # How things stand

    @property
    def view(self) -> Viewpoint[BoardT]:
        return self.session.viewpoint

    @property
    def board(self) -> BoardT:
        return self.view.board

    @property
    def legal(self) -> Sequence[Move]:
        return self.session.prompt.moves if self.session.prompt else ()

    @property
    def guidance(self) -> str:
        """What a lesson or a second try says in place of the log."""
        return worded(self.session.status.guidance) if self.session.status.guidance else ""

    @property
    def in_play(self) -> bool:
        """Whether the question is the game's own: a hand is in view, and its player is here."""
        session = self.session
        is_held_up = session.halted or session.away or session.last_look or self.board.ended
        return not is_held_up and session.awaited is None and session.viewer is not None

    def changed(self) -> None:
        """Have the screen show what has changed with no key or click."""
        self.game_view.post_message(ControlsChanged())

    def begin_question(self) -> None:
        """Forget what belonged to the question before."""
        self.lit = 0
        self.notice = ""
        self.tip = ()
        self.question.ask_next()

    def clear_table(self) -> None:
        """Take away what is left of the hand before, and whatever waits on the clock."""
        self.ending.clear()
        self.curtain.stop_waiting()
        self.all_hands = False

    # What is asked

    def ask(self) -> Ask:
        """The question that the person is being asked now, with its own actions."""
        session = self.session
        if session.halted:
            catch_up = Action("c", session.halted.recover, button=pgettext("button", "Catch up"))
            reason = emphatic(worded(session.halted.reason))
            return Ask(reason, [catch_up, offer(self.ending.leave)], choosing=True)
        if self.board.ended:
            return self.ending.ask()
        if session.away:
            back = Action("enter", session.link.wake, button=pgettext("button", "I am back"))
            return Ask(emphatic(_("A bot is playing for you.")), [back], lit=0)
        return self.ask_turn() if self.in_play else self.curtain.ask() or Ask(self.waiting())

    def with_usual_keys(self, ask: Ask, screen_actions: Iterable[Action]) -> Ask:
        """The question as it is shown: with any tip, and the keys that are not its own."""
        ask = ask._replace(aside=self.tip or ask.aside or self.aside())
        taken = {each.key for each in ask.actions}
        usual = []
        for each in (*offered_by(self), *offered_by(self.ending), *screen_actions):
            if each.key not in taken and self._is_allowed(each.key):
                taken.add(each.key)
                usual.append(each)
        ask = ask.adding(*usual)
        return self._with_arrows(ask) if ask.choosing else ask

    def _is_allowed(self, key: str) -> bool:
        """Whether a key that is not the question's own may work now."""
        if self.session.call_is_due:  # nothing may cover a countdown
            return key == "q"
        return key in HELP_AND_QUIT or not self.ending.is_pausing

    def _with_arrows(self, ask: Ask) -> Ask:
        """The question with arrows that move among its buttons, and Enter for the lit one."""
        buttons = ask.buttons
        lit = min(self.lit, len(buttons) - 1)
        self._button_count = len(buttons)
        confirm = Action("enter", buttons[lit].do, str(CONFIRM))
        arrows = offers(self.step_among_buttons)
        return ask._replace(lit=lit, actions=[*arrows, confirm, *ask.actions])

    def press(self, key: str, ask: Ask) -> bool:
        """Do what the key does at this question. Returns whether it does anything."""
        if self.ending.is_pausing and key not in HELP_AND_QUIT:
            self.ending.show_hands()
        elif self.session.away and key != "q" and not self.board.over:
            self.session.link.wake()
        elif found := action_for(key, ask.actions):
            found.do()
        else:
            return False
        return True

    # Doing it

    def submit(self, move: Move) -> None:
        """Send a move to the table, if the key or click that made it was meant."""
        # With no prompt it goes to the session all the same, which says to wait.
        if self.app.stroke.is_meant(Stake.MOVE, self.question) or not self.session.prompt:
            at = self.app.clock.now() - (event_time() - self.app.stroke.arrived)
            self.session.submit(move, at)
            self.scroll_log(None)

    def means_to_go_on(self) -> bool:
        """Whether this key or click is meant, and not left over from making the move before."""
        stake = Stake.ONWARD if self.app.think_seconds else Stake.MOVE
        return self.app.stroke.is_meant(stake, self.question)

    @answer(SIDEWAYS, label=CHOOSE)
    def step_among_buttons(self, step: int) -> None:
        self.lit = stepped(min(self.lit, self._button_count - 1), step, self._button_count)

    @action(
        "t",
        label=lambda self: (
            pgettext("key", "tip") if self.session.prompt and self.session.coached else ""
        ),
        help=lazy("A tip from the coach, with its reason."),
    )
    def give_tip(self) -> None:
        advice = self.session.tip()
        text = tip(advice)
        rows = PHONE_TIP_ROWS if self.app.on_a_phone else 1
        if len(wrapped(line(text), self.app.size.width - 2)) > rows:
            text = worded(advice.reason)  # the lit button names the move
        self.tip = line(text, ink="green-text", bold=True)

    @action(
        "v",
        label=lambda self: pgettext("key", "table") if self.all_hands else pgettext("key", "hands"),
        when=lambda self: self.all_hands or self.board.options.open_hands,
    )
    def switch_all_hands(self) -> None:
        self.all_hands = not self.all_hands
        self.ending.scores_shown = False

    @action(
        "u",
        label=lambda self: (
            pgettext("key", "undo")
            if self.session.status.can_undo and not self.session.halted
            else ""
        ),
        help=lazy("Take back your last move, if you are the only person. It is then practice."),
    )
    def undo(self) -> None:
        status = self.session.status
        stroke = self.app.stroke
        if self.session.halted or not stroke.is_meant(Stake.MOVE):
            return
        loses_result = self.board.over and status.can_undo and not status.practice
        if loses_result and not stroke.confirms:
            self.notice = _("Press u again to undo. The result then leaves the statistics.")
        else:
            self.scroll_log(None)
            self.session.link.undo()

    @action(
        UP_AND_DOWN,
        also=BY_THE_PAGE,
        label=lazy_pgettext("key", "log"),
        help=lazy("Scroll the log, back to the deal. The mouse wheel does too."),
        when=lambda self: not self.all_hands,
        spare=True,
    )
    def scroll_log(self, sentences: int | None) -> None:
        """Scroll the log by so many sentences, or with None back to the latest."""
        self.game_view.announce(LogScrolled(sentences))
