"""What a person can do at a table of either game: the curtain, a tip, an undo, and the end."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import ClassVar, Generic, Protocol

from parlour.core.game.options import TableOptions
from parlour.core.game.protocols import BoardT, Move
from parlour.core.play.clock import Delay
from parlour.core.play.history import Header, History, Seen
from parlour.core.play.link import Link
from parlour.core.play.session import Session
from parlour.core.play.viewpoint import Viewpoint
from parlour.core.practice.lesson import LessonLink
from parlour.tui.paint.text import Line, emphatic, line, wrapped
from parlour.tui.table.messages import Curtain, LogScrolled, SheetScrolled
from parlour.tui.table.prompt import Ask, sideways_keys, vertical_keys
from parlour.tui.table.view import GameView
from parlour.tui.text import table as words
from parlour.tui.text.keys import TOO_SOON_FOR_THE_CURTAIN
from parlour.tui.text.phrases import tip, worded
from parlour.tui.widgets.controls import Control
from parlour.tui.widgets.cursor import stepped
from parlour.tui.widgets.stroke import HANDOVER, Question, Stake, event_time

LIFTING_SECONDS = 0.2
TIP_ROWS = 2  # more would cover a phone's hand


class Navigation(Protocol):
    """The ways that lead away from a table."""

    def to_lobby(self) -> None: ...

    def back(self) -> None: ...

    def deal_like(self, header: Header) -> None: ...

    def show_table_menu(self, link: Link, rejoin_code: str) -> None: ...

    def show_table_help(self, game: str, options: TableOptions) -> None: ...

    def replay(self, history: History, *, seat: int | None, review: bool) -> None: ...


class Controls(Generic[BoardT]):
    """The controls that both games share. Each game adds those of a turn."""

    HAND: ClassVar[str]  # what the game calls one deal of a match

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
        self.scores_shown = False  # whether the score sheet lies over the hands
        self.changed: Callable[[], object] = lambda: None  # for changes that no key has made
        self.extend_ask: Callable[[Ask], Ask] = lambda ask: ask  # for what a hub or a drill adds
        self._navigation = navigation
        self._ending = Delay(self.app.clock)  # while the last move of a hand stays in view
        self._lifting = Delay(self.app.clock)  # while the curtain is about to rise
        self._too_soon = Delay(self.app.clock)  # while the curtain says to wait

    # What each game adds

    def ask_turn(self) -> Ask:
        """What the person who is looking can do, while the hand goes on."""
        raise NotImplementedError

    def hand(self) -> object:
        """The viewer's hand with its cursor, for the game's hand widget."""
        raise NotImplementedError

    def follow(self, steps: Sequence[Seen]) -> None:
        """The board or the viewer has changed, by these steps."""

    def question_seen(self) -> None:
        """The prompt has been painted, so slower work holds nothing up."""

    def point_at(self, move: Move) -> None:
        """Put the cursor on the move that the coach or a lesson advises."""

    def point(self, place: int) -> None:
        """The mouse is over this piece of the hand."""

    def click(self, place: int) -> None:
        """A click on this piece of the hand."""

    def drag(self, source: int, target: int) -> None:
        """A piece of the hand is dragged to another's place."""

    def last_look(self) -> Line:
        """What the viewer has been given, said before the curtain falls."""
        return ()

    def remarks(self) -> list[str]:
        """What the game adds to the top line."""
        return []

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
        return worded(self.session.status.guidance) if self.session.status.guidance else ""

    @property
    def curtain(self) -> Curtain | None:
        if self.session.awaited is not None and not self.session.last_look:
            return Curtain(words.pass_to(self.view.name(self.session.awaited)), liftable=True)
        if not self.view.own_seats:
            return Curtain(words.watching(self.session.status), drawn=False)
        if self.session.viewer is None:
            return Curtain(words.NOBODY_LOOKING)
        return None

    def begin_question(self) -> None:
        self.lit = 0
        self.notice = ""
        self.tip = ()
        self.question.ask_next()

    def end_hand(self, *, just_now: bool) -> None:
        self.all_hands = not (just_now and self.app.think_seconds)
        if not self.all_hands:
            self._ending.set(self.app.think_seconds, self._show_the_end)

    def clear_table(self) -> None:
        """Take away what is left of the hand before, and whatever waits on the clock."""
        self._ending.cancel()
        self._lifting.cancel()
        self._too_soon.cancel()
        self.all_hands = False
        self.scores_shown = False

    # What can be done

    def ask(self) -> Ask:
        ask = self._add_table_keys(self.extend_ask(self._ask_for_now()))
        if not ask.choosing:
            return ask
        lit = min(self.lit, len(ask.buttons) - 1)
        choose = sideways_keys("choose", lambda by: self.light(stepped(lit, by, len(ask.buttons))))
        confirm = Control("enter", "confirm", ask.buttons[lit].action)
        return ask._replace(lit=lit, keys=[*choose, confirm, *ask.keys])

    def press(self, key: str, ask: Ask) -> bool:
        """Returns whether the key does anything now, given what is being asked."""
        if self._ending.pending and key not in ("q", "?", "f1"):
            self._show_the_end()
        elif self.session.away and key != "q" and not self.board.over:
            self.session.link.wake()
        elif control := ask.control(key):
            control.action()
        else:
            return False
        return True

    def waiting(self) -> Line:
        """The prompt while it is another's move."""
        return words.playing(self.view)

    def _ask_for_now(self) -> Ask:
        session = self.session
        lobby = Control("l", "Lobby", self._navigation.to_lobby)
        if session.halted:
            catch_up = Control("c", "Catch up", session.halted.recover)
            return Ask(emphatic(worded(session.halted.reason)), [catch_up, lobby], choosing=True)
        if self.board.ended:
            return self._ask_at_the_end(lobby)
        if session.away:
            return Ask(
                emphatic(words.AWAY), [Control("enter", "I am back", session.link.wake)], lit=0
            )
        if session.last_look:
            hide = Control("enter", "Hide my hand", partial(self._if_meant, session.end_last_look))
            return Ask(self.last_look(), [hide], [hide._replace(label="hide my hand")], lit=0)
        if session.awaited is not None:
            text = line(words.pass_and_look_away(self.view.name(session.awaited)), bold=True)
            show = Control("enter", "Show my hand", self._begin_to_lift)
            return Ask(text, [show], [show._replace(label="show my hand")], lit=0)
        return Ask(self.waiting()) if session.viewer is None else self.ask_turn()

    def _ask_at_the_end(self, lobby: Control) -> Ask:
        verdict = words.verdict(self.view, self.HAND)
        hands = Control("v", "The table" if self.all_hands else "All hands", self.toggle_all_hands)
        if self._ending.pending:
            return Ask(
                emphatic(verdict), keys=[Control("enter", "see the hands", self._show_the_end)]
            )
        if not self.board.over:
            onward = Control(
                "n", f"Next {self.HAND}", partial(self._if_meant, self.session.next_hand)
            )
            text = emphatic(self.guidance or verdict)
            return self._with_scores(Ask(text, [onward, hands], choosing=True))
        buttons = [
            Control("a", "Another game", partial(self._if_meant, self._deal_again)),
            hands,
            Control("r", "Replay", partial(self._replay, review=False)),
            Control("c", "Review", partial(self._replay, review=True)),
            lobby,
        ]
        ask = Ask(emphatic(self.guidance or verdict), buttons, choosing=True)
        link = self.session.link
        if isinstance(link, LessonLink) and link.next_lesson:
            return self._with_next_lesson(ask, link.next_lesson)
        return self._with_scores(ask) if self.board.is_match else ask

    def _with_scores(self, ask: Ask) -> Ask:
        """After a match's last hand the standings come next, and else they are one key away."""
        onward, hands, *others = ask.buttons
        if self.scores_shown:
            back = Control("s", f"Last {self.HAND}", self._toggle_scores)
            scroll = vertical_keys("scroll", lambda by: self.game_view.announce(SheetScrolled(by)))
            return ask._replace(buttons=[onward, back, *others], keys=scroll)
        if not self.board.over:
            sheet = Control("s", "Score sheet", self._toggle_scores)
            return ask._replace(buttons=[*ask.buttons, sheet])
        standings = Control("s", "Final scores", partial(self._if_meant, self._toggle_scores))
        keys = [hands._replace(label="table" if self.all_hands else "hands")]
        return ask._replace(buttons=[standings, onward, *others], keys=keys)

    def _with_next_lesson(self, ask: Ask, begin: Callable[[], object]) -> Ask:
        """There is no room for every button, so the replay and the review keep only their keys."""
        another, hands, replay, review, lobby = ask.buttons
        onward = Control("n", "Next lesson", partial(self._if_meant, begin))
        keys = [replay._replace(label=None), review._replace(label=None)]
        return ask._replace(buttons=[onward, another, hands, lobby], keys=keys)

    def _add_table_keys(self, ask: Ask) -> Ask:
        session = self.session
        link = session.link
        show_help = partial(self._navigation.show_table_help, link.game.name, link.options)
        help_keys = [Control("?", "help", show_help), Control("f1", None, show_help)]
        quit_key = Control("q", "quit", self.app.exit)
        if session.call_is_due:  # nothing may cover a countdown
            return ask._replace(keys=[*ask.keys, quit_key])
        if self._ending.pending:
            return ask._replace(keys=[*ask.keys, *help_keys, quit_key])
        coached = session.prompt and session.coached
        keys = [Control("t", "tip" if coached else None, self._give_tip)]
        if link.options.open_hands or self.all_hands:
            keys.append(Control("v", "table" if self.all_hands else "hands", self.toggle_all_hands))
        can_undo = session.status.can_undo and not session.halted
        keys.append(Control("u", "undo" if can_undo else None, self._undo))
        if not self.all_hands:
            keys += vertical_keys("log", self._scroll_log, spare=True)
        if session.status.second_try:
            keys.append(Control("escape", "back", self._navigation.back))
        else:
            menu = partial(self._navigation.show_table_menu, link, session.status.rejoin_code)
            keys.append(Control("escape", "menu", menu))
        free = (key for key in (*keys, *help_keys, quit_key) if not ask.control(key.key))
        return ask._replace(keys=[*ask.keys, *free], aside=self.tip or ask.aside)

    # Doing it

    def submit(self, move: Move) -> None:
        # With no prompt it goes to the session all the same, which says to wait.
        if self.app.stroke.is_meant(Stake.MOVE, self.question) or not self.session.prompt:
            at = self.app.clock.now() - (event_time() - self.app.stroke.arrived)
            self.session.submit(move, at)
            self._scroll_log(None)

    def light(self, button: int) -> None:
        self.lit = button

    def point_at_button(self, key: Hashable) -> None:
        keys: list[Hashable] = [button.key for button in self.ask().buttons]
        self.lit = keys.index(key) if key in keys else self.lit

    def toggle_all_hands(self) -> None:
        self.all_hands = not self.all_hands
        self.scores_shown = False

    def _toggle_scores(self) -> None:
        self.scores_shown = not self.scores_shown
        self.all_hands = True
        self.lit = 0

    def _scroll_log(self, sentences: int | None) -> None:
        self.game_view.announce(LogScrolled(sentences))

    def _give_tip(self) -> None:
        advice = self.session.tip()
        text = tip(advice)
        if len(wrapped(line(text), self.app.size.width - 2)) > TIP_ROWS:
            text = worded(advice.reason)  # the lit button names the move
        self.tip = line(text, ink="green-text", bold=True)

    def _undo(self) -> None:
        status = self.session.status
        stroke = self.app.stroke
        if self.session.halted or not stroke.is_meant(Stake.MOVE):
            return
        loses_result = self.board.over and status.can_undo and not status.practice
        if loses_result and not stroke.confirms:
            self.notice = words.CONFIRM_UNDO
        else:
            self._scroll_log(None)
            self.session.link.undo()

    def _deal_again(self) -> None:
        link = self.session.link
        same = Header(link.game, tuple(link.players), link.options)
        self._navigation.deal_like(link.real_game if isinstance(link, LessonLink) else same)

    def _replay(self, *, review: bool) -> None:
        self._navigation.replay(
            self.session.link.history(), seat=self.session.viewer, review=review
        )

    def _show_the_end(self) -> None:
        self.clear_table()
        self.all_hands = True
        self.begin_question()
        self.changed()

    def _if_meant(self, action: Callable[[], object]) -> None:
        """Act, unless the key or click is left over from making the move before."""
        stake = Stake.ONWARD if self.app.think_seconds else Stake.MOVE
        if self.app.stroke.is_meant(stake, self.question):
            action()

    def _begin_to_lift(self) -> None:
        """The curtain rises after a moment, in which a key that is held gives itself away."""
        stroke = self.app.stroke
        if self._lifting.pending:
            if stroke.held:
                self._lifting.cancel()
        elif stroke.is_meant(Stake.SECRET, self.question):
            self.question.lifted_by = stroke
            waits = self.app.think_seconds or stroke.may_be_held
            self._lifting.set(LIFTING_SECONDS if waits else 0, self._lift)
        else:
            self.notice = TOO_SOON_FOR_THE_CURTAIN
            self._too_soon.set(HANDOVER, self._end_too_soon)

    def _end_too_soon(self) -> None:
        if self.notice == TOO_SOON_FOR_THE_CURTAIN:
            self.notice = ""
            self.changed()

    def _lift(self) -> None:
        self.session.lift_curtain()
        self.changed()
