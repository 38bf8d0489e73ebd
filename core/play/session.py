"""One keyboard's place at a table: who is looking, and what they are asked.

A session takes what people want to do through its methods, and gives what follows as `events`.
"""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import auto
from typing import Generic, NamedTuple, TypeAlias, cast

from parlour.core.game.advice import Advice
from parlour.core.game.errors import IllegalMove
from parlour.core.game.phrases import PhraseKind
from parlour.core.game.protocols import BoardT, Move, Viewer
from parlour.core.play.asking import AskingOrder
from parlour.core.play.clock import Clock
from parlour.core.play.history import Prompt, Seen
from parlour.core.play.link import Halted, Happened, Link, News, Refused, Status, Update, viewers
from parlour.core.play.players import Naming, stored_name
from parlour.core.play.viewpoint import Viewpoint


class NotNow(PhraseKind):
    """Why a session refuses what a person has asked for."""

    WAIT_FOR_YOUR_TURN = auto()
    TIPS_ARE_OFF = auto()
    LESSON_IS_THE_TIP = auto()
    TIP_OUT_OF_TURN = auto()
    LESSON_NEEDS_CALLS = auto()
    ANSWER_BEFORE_A_TIP = auto()


class PlayResumed(NamedTuple):
    """The game has been opened or taken back, or its next hand has begun."""


class HandEnded(NamedTuple):
    """The hand in view has ended."""

    just_now: bool  # and not before the game was opened


class Changed(NamedTuple):
    """The board, the viewer or the status has changed."""

    steps: Sequence[Seen] = ()  # those that have just been played


class Asked(NamedTuple):
    """The person must now answer something else: this prompt, the curtain, or nothing."""

    prompt: Prompt | None


class Advised(NamedTuple):
    """The coach or a lesson advises this move."""

    move: Move


SessionEvent: TypeAlias = PlayResumed | HandEnded | Changed | Asked | Advised | Refused | Happened


class Session(Generic[BoardT]):
    """The people at one keyboard, each with a viewpoint, and a curtain between one and the next.

    In a match the viewpoints stop at the end of each hand, until `next_hand`.
    """

    def __init__(self, link: Link, clock: Clock, naming: Naming = stored_name) -> None:
        self.link = link
        self.viewer: Viewer = link.seats[0] if len(link.seats) == 1 else None
        self.awaited: int | None = None  # the person whom the keyboard must be passed to
        self.status = Status()
        self.halted: Halted | None = None
        self.no_calls: set[int] = set()  # the seats that decline whatever they may, unasked
        self._clock = clock
        self._viewpoints: dict[Viewer, Viewpoint[BoardT]] = {}
        for viewer in viewers(link.seats):
            board = cast(BoardT, link.game.board(len(link.players), link.options, viewer))
            self._viewpoints[viewer] = Viewpoint(board, link.players, link.seats, naming)
        self._asking = AskingOrder(link.game.claim_rank)
        self._prompts: Mapping[int, Prompt] = {}  # of the one person who is asked now, if any
        self._news: deque[News] = deque()
        self._untold: deque[dict[Viewer, Seen]] = deque()
        self._events: deque[SessionEvent] = deque()
        self._question: tuple[object, ...] = ()  # what tells one `Asked` from the next
        self._deadline: float | None = None
        self._in_sight = True
        self._held = False
        self._has_new_secret = False  # the viewer has been dealt something since their last prompt

    def open(self, has_events: Callable[[], object]) -> None:
        def receive(news: News) -> None:
            self._news.append(news)
            has_events()

        self.link.open(receive)

    def events(self) -> Iterator[SessionEvent]:
        """All that is new. The table's news changes the session only while these are read."""
        while self.has_events:
            if self._events:
                yield self._events.popleft()
            elif isinstance(news := self._news.popleft(), Update):
                self._take_update(news)
            elif isinstance(news, Halted):
                self.halted = news
                self._prompts = {}
                self._announce()
            else:
                if isinstance(news, Happened):
                    self.viewpoint.add_happening(news.what)
                yield news

    @property
    def has_events(self) -> bool:
        return bool(self._events or self._news)

    @property
    def viewpoint(self) -> Viewpoint[BoardT]:
        return self._viewpoints[self.viewer]

    def viewpoint_of(self, viewer: Viewer) -> Viewpoint[BoardT]:
        """That of anyone at this keyboard. Show it only as far as a hand that has ended."""
        return self._viewpoints[viewer]

    @property
    def prompt(self) -> Prompt | None:
        return None if self.viewer is None or self._untold else self._prompts.get(self.viewer)

    @property
    def owes_a_move(self) -> bool:
        """Whether the table waits for the viewer, if only in a hand that they have yet to see."""
        return self.viewer in self._prompts

    @property
    def call_is_due(self) -> bool:
        """Whether the viewer must answer against the clock."""
        return bool(self.prompt and self.prompt.seconds)

    @property
    def last_look(self) -> bool:
        """Whether the curtain waits, so that the viewer can see what they have just been given."""
        return self.viewer is not None and self.awaited is not None

    @property
    def between_hands(self) -> bool:
        return bool(self._untold)

    @property
    def away(self) -> bool:
        """Whether a bot is playing for the person who is looking."""
        return self.viewer in self.status.played_by_bots

    @property
    def time_left(self) -> float | None:
        """The seconds before a bot plays for someone who keeps the others waiting."""
        return None if self._deadline is None else self._deadline - self._clock.now()

    @property
    def tips_allowed(self) -> bool:
        return self.link.options.tips or sum(not who.is_bot for who in self.link.players) == 1

    @property
    def coached(self) -> bool:
        """Whether the coach may speak now."""
        return self.tips_allowed and not (self.status.lesson or self.status.unanswered)

    # What people do. Each raises `IllegalMove` if it is not for now.

    def submit(self, move: Move, at: float) -> None:
        if self.viewer is None or self.prompt is None:
            raise IllegalMove(NotNow.WAIT_FOR_YOUR_TURN())
        if self._asking.holds_back(self.viewer, move, wants_calls=self.viewer not in self.no_calls):
            self._prompts = self._asking.due()
            self._announce()
        else:
            self.link.submit(self.viewer, self.prompt.id, move, at)

    def tip(self) -> Advice[Move]:
        if not self.tips_allowed:
            raise IllegalMove(NotNow.TIPS_ARE_OFF())
        if self.status.lesson:
            raise IllegalMove(NotNow.LESSON_IS_THE_TIP())
        if self.status.unanswered:
            raise IllegalMove(NotNow.ANSWER_BEFORE_A_TIP())
        if self.prompt is None:
            raise IllegalMove(NotNow.TIP_OUT_OF_TURN())
        moves = self.prompt.moves
        # Naming any one move spares the coach its reasons for all the others but the best.
        best = self.link.game.coach.advise(self.viewpoint.board, moves, only=moves[0])[0]
        self._events.append(Advised(best.move))
        return best

    def switch_calls(self, seat: int) -> None:
        """Turn on or off whether the seat is asked about the claims that it may decline."""
        if self.status.lesson:
            raise IllegalMove(NotNow.LESSON_NEEDS_CALLS())
        self.no_calls ^= {seat}
        self._events.append(Changed())
        if self.prompt and (answer := self._answer_unasked(seat, self.prompt)):
            self.submit(answer, self._clock.now())

    def end_last_look(self) -> None:
        self._has_new_secret = False
        self._announce()

    def lift_curtain(self) -> None:
        self._has_new_secret = False
        self.viewer = self.awaited
        self._announce()

    def next_hand(self) -> None:
        if len(self.link.seats) > 1:
            self.viewer = None  # everyone has been looking at the scores
        self._events.append(PlayResumed())
        self._tell_step()
        self._tell_steps(catching_up=False)

    def set_in_sight(self, in_sight: bool) -> None:
        """Note whether the table can be seen. While it cannot, the bots and the clock wait."""
        self._in_sight = in_sight
        self._hold_if_need_be()

    def prompt_shown(self) -> None:
        """Start any clock on the prompt, which the person can now see."""
        if self.viewer is not None and self.prompt:
            self.link.shown(self.viewer, self.prompt.id)

    # News from the table

    def _take_update(self, update: Update) -> None:
        self.status = update.status
        self.viewpoint.rivalries = update.status.rivalries
        left = update.status.time_left
        self._deadline = None if left is None else self._clock.now() + left
        self._asking.follow(update.prompts)
        self._prompts = {} if self._decline_unasked(update) else self._asking.due()
        if update.kept is not None:
            self._take_back(update.kept)
        paused = self.between_hands
        for step in zip(*update.steps.values(), strict=True):
            self._untold.append(dict(zip(update.steps, step, strict=True)))
        if paused:
            self._announce()
        else:
            self._tell_steps(catching_up=update.kept is not None)
        if update.advised:
            self._events.append(Advised(update.advised))

    def _decline_unasked(self, update: Update) -> bool:
        """Decline a prompt that nobody need be asked, and say whether one was dealt with.

        Only one is answered, since that may settle the others.
        """
        for seat, prompt in update.prompts.items():
            if answer := self._asking.answer_for(seat) or self._answer_unasked(seat, prompt):
                if update.kept is None or not self._question:
                    self.link.submit(seat, prompt.id, answer, self._clock.now())
                elif update.status.can_undo:
                    self.link.undo()  # that answer was no decision to go back to
                else:
                    return False
                return True
        return False

    def _answer_unasked(self, seat: int, prompt: Prompt) -> Move | None:
        return self.link.game.decline(prompt.moves) if seat in self.no_calls else None

    def _take_back(self, kept: int) -> None:
        self._events.append(PlayResumed())
        self._has_new_secret = False
        while self._untold and self.viewpoint.shown + len(self._untold) > kept:
            self._untold.pop()
        for viewpoint in self._viewpoints.values():
            viewpoint.take_back(kept)

    def _tell_steps(self, *, catching_up: bool) -> None:
        """Show the viewpoints the steps that wait, as far as the end of a hand."""
        had_ended = self.viewpoint.board.ended and not catching_up
        told = []
        while self._untold:
            # A game that is taken up again stops only at a hand that has just ended.
            latest = len(self._untold) == 1 and not self._untold[0][self.viewer].undos
            if self.viewpoint.board.ended and (latest or not catching_up):
                break
            told.append(self._tell_step())
        if self.viewpoint.board.ended and not had_ended:
            self._events.append(HandEnded(just_now=not catching_up))
        self._announce([] if catching_up else told)

    def _tell_step(self) -> dict[Viewer, Seen]:
        step = self._untold.popleft()
        for viewer, seen in step.items():
            self._viewpoints[viewer].add(seen)
        return step

    def _announce(self, steps: Sequence[Mapping[Viewer, Seen]] = ()) -> None:
        """Work out who looks and what they are asked after these steps, and queue the events."""
        self._has_new_secret |= any(map(self._tells_a_secret, steps))
        self._has_new_secret &= self.viewer not in self._prompts and not self.viewpoint.board.ended
        self._name_players()
        self._draw_curtain()
        self._hold_if_need_be()
        prompt = self.prompt
        self.viewpoint.asked = prompt is not None
        self._events.append(Changed([step[self.viewer] for step in steps]))
        question = self.viewer, self.awaited, prompt and prompt.id, self.viewpoint.board.ended
        if question != self._question:
            self._question = question
            self._events.append(Asked(prompt))

    def _name_players(self) -> None:
        """Give the viewpoints their players and their tally. A hand's end keeps who played it."""
        earlier = self.status.last_hands_players if self.between_hands else ()
        for viewpoint in self._viewpoints.values():
            viewpoint.players = earlier or self.link.players
            viewpoint.sitting = self.status.sitting if viewpoint.board.over else None

    def _draw_curtain(self) -> None:
        """Decide who may look now, and to whom the keyboard must be passed."""
        if self._untold or not self._prompts or self.viewer in self._prompts:
            self.awaited = None
        elif self.link.options.open_hands:
            self.viewer = next(iter(self._prompts))
        else:
            if not self._has_new_secret:
                self.viewer = None
            if self.awaited not in self._prompts:
                self.awaited = next(iter(self._prompts))

    def _tells_a_secret(self, step: Mapping[Viewer, Seen]) -> bool:
        return None in step and step[self.viewer].events != step[None].events

    def _hold_if_need_be(self) -> None:
        held = not self._in_sight or self.between_hands
        if held != self._held:
            self._held = held
            self.link.hold(held)
