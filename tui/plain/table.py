"""A table as a conversation: what has happened, a question, and a typed answer."""

from collections.abc import Callable, Mapping
from functools import partial

from parlour.core.game.errors import IllegalMove, NotationError, ParlourError
from parlour.core.game.protocols import AnyBoard, Viewer
from parlour.core.play.link import Link, Refused
from parlour.core.play.session import Session
from parlour.core.play.viewpoint import AnyViewpoint, TookBack
from parlour.tui.language import _, lazy_pgettext, pgettext
from parlour.tui.plain.choices import Choices, as_command, chosen_place
from parlour.tui.plain.clock import StillClock
from parlour.tui.plain.console import Console
from parlour.tui.plain.voices import VOICES, log_since
from parlour.tui.text import plain as words
from parlour.tui.text.phrases import worded
from parlour.tui.text.seats import shown_name
from parlour.tui.text.table import pass_and_look_away

RECALLED_ENTRIES = 12  # of the log, when a game is taken up again
SHOW_MY_HAND = lazy_pgettext("button", "Show my hand")


class PlainTable:
    """One game in lines of text.

    A line is read only when nothing else can happen, and no prompt's clock is ever started.
    """

    def __init__(
        self,
        link: Link,
        clock: StillClock,
        console: Console,
        other_commands: Mapping[str, Callable[[], object]],
    ) -> None:
        self._session: Session[AnyBoard] = Session(link, clock, shown_name)
        self._clock = clock
        self._console = console
        self._voice = VOICES[link.game.name]
        # Whose log is told. It outlasts the curtain's fall, so that a person hears what they drew.
        self._listener: AnyViewpoint = self._session.viewpoint
        self._heard: dict[Viewer, int] = {}  # how far each person has been told the log
        self._recall_from = 0  # for a person who has been told nothing of this hand
        # Whether the next person to come to the terminal must not see what the last one was told.
        self._wipes = console.is_terminal and len(link.seats) > 1 and not link.options.open_hands
        self._secrets_in_view = False
        self._choices = self._choices_now()
        self._commands: dict[str, Callable[[], object]] = {
            **other_commands,
            "tip": self._tip,
            "undo": self._undo,
            "look": self._look,
            "hand": self._hand,
            "help": self._help,
            "?": self._help,
        }
        if self._voice.has_claims:
            self._commands["no calls"] = partial(self._set_calls, wanted=False)
            self._commands["allow calls"] = partial(self._set_calls, wanted=True)

    def play(self) -> None:
        """Play to the end. Raises `Leaving` if the person goes before that."""
        session = self._session
        try:
            session.open(has_events=lambda: None)
            self._take_events()
            self._recall_from = max(session.viewpoint.log_length - RECALLED_ENTRIES, 0)
            game = session.link.game.name
            self._console.say(*words.opening(game, session.viewpoint, session.status))
            while self._play_until_asked():
                self._ask()
                while not self._obey(self._console.read()):
                    pass
        finally:
            session.link.close()

    # What happens

    def _play_until_asked(self) -> bool:
        """Let the bots move, and tell of it. Returns whether the game goes on."""
        session = self._session
        while True:
            self._take_events()
            self._tell_log()
            view = session.viewpoint
            if view.board.ended:
                self._console.say(*self._voice.ending(view))
                own = [session.viewpoint_of(seat) for seat in session.link.seats] or [view]
                for line in self._voice.debrief(session.link.game, own):
                    self._console.say(line)
                self._console.say(words.standings(view))
                if view.board.over:
                    return False
                self._heard = {}
                self._recall_from = view.log_length
                session.next_hand()
                self._listener = session.viewpoint
            elif session.last_look:
                # The log has told what was drawn, and the next line may be another person's.
                self._secrets_in_view = True
                session.end_last_look()
            elif not self._clock.run_next():
                return True

    def _take_events(self) -> bool:
        """Take in the table's news. Returns whether it did as it was asked."""
        refusals = [event for event in self._session.events() if isinstance(event, Refused)]
        self._console.say(*(worded(refusal.reason) for refusal in refusals))
        if halted := self._session.halted:
            raise ParlourError(halted.reason)
        return not refusals

    def _tell_log(self) -> None:
        session = self._session
        if session.viewer is not None:
            self._listener = session.viewpoint
        view = self._listener
        first = self._heard.get(self._audience, self._recall_from)
        self._console.say(*log_since(self._voice, view, first))
        self._heard[self._audience] = view.log_length

    @property
    def _audience(self) -> Viewer:
        """Who is being told the log. With open hands, everyone listens together."""
        return None if self._session.link.options.open_hands else self._listener.viewer

    def _ask(self) -> None:
        session = self._session
        view = session.viewpoint
        self._choices = self._choices_now()
        if session.awaited is not None:
            if self._wipes and self._secrets_in_view:
                self._console.say(
                    _("It is another person's turn. Wipe these lines when you have read them.")
                )
                self._console.offer([pgettext("button", "Hide my hand")])
                self._console.read()
                self._wipe()
            self._console.say(pass_and_look_away(view.name(session.awaited)))
            self._console.offer([str(SHOW_MY_HAND)])
        elif prompt := session.prompt:
            self._console.say(*self._voice.question(view, prompt.moves))
            self._console.offer(self._choices.labels)
            self._secrets_in_view = True

    def _wipe(self) -> None:
        if self._wipes:
            self._console.wipe()
        self._secrets_in_view = False

    # What is typed

    def _choices_now(self) -> Choices:
        session = self._session
        legal = session.prompt.moves if session.prompt else ()
        return Choices(self._voice, session.viewpoint, legal, session.link.game.parse_move)

    def _obey(self, text: str) -> bool:
        """Act on a typed line. Returns whether there is a new question to ask."""
        try:
            if action := self._commands.get(as_command(text)):
                return bool(action())
            if self._session.awaited is not None:
                return self._lift_curtain(text)
            return self._move(text)
        except NotationError as error:
            hint = _("Type the number of a choice, or {commands}.").format(commands="help")
            self._console.say(worded(error), hint)
        except IllegalMove as error:
            self._console.say(worded(error))
        return False

    def _lift_curtain(self, text: str) -> bool:
        """Show the next person their hand. A move does so too, so that moves can be piped in."""
        only_lifts = chosen_place(text, [str(SHOW_MY_HAND)]) == 0 or as_command(text) == "show"
        if not only_lifts:
            if text.isdecimal():
                self._refuse_number(1)
                return False
            self._choices.meant_by(text)
        self._session.lift_curtain()
        self._take_events()
        self._tell_log()
        if not only_lifts:
            self._choices = self._choices_now()
            self._move(text)
        return True

    def _move(self, text: str) -> bool:
        choices = self._choices
        if text.isdecimal() and chosen_place(text, choices.labels) is None:
            self._refuse_number(len(choices.legal))
            return False
        moves = choices.meant_by(text)
        if len(moves) > 1:
            places = map(choices.legal.index, moves)
            fitting = (words.choice(place + 1, choices.labels[place]) for place in places)
            self._console.say(
                _("That fits more than one choice. Type the number of one:"), *fitting
            )
            return False
        self._session.submit(moves[0], self._clock.now())
        if is_made := self._take_events():
            self._wipe()  # now, so that what the move leads to stays to be read
        return is_made

    def _refuse_number(self, choices: int) -> None:
        sentence = _("The only choice is 1.") if choices == 1 else _("The choices are 1 to {last}.")
        self._console.say(sentence.format(last=choices))

    def _tip(self) -> None:
        advice = self._session.tip()
        listed = self._choices.legal
        view = self._session.viewpoint
        name, reason = (self._voice.aloud(view, each) for each in (advice.name, advice.reason))
        self._choices.accept(name, advice.move)
        # A wider throw has no number.
        answer = listed.index(advice.move) + 1 if advice.move in listed else advice.move
        sentence = _("{move}: {reason}. To do that, type {answer}")
        self._console.say(sentence.format(move=name, reason=reason, answer=answer))
        self._console.say(*self._voice.more_on_tip(view, listed))

    def _undo(self) -> bool:
        self._session.link.undo()
        if not self._take_events():
            return False
        view = self._listener
        places = reversed(range(view.log_length))
        undos = (place for place in places if isinstance(view.entries[place].event, TookBack))
        self._heard[self._audience] = next(undos, view.log_length)
        return True

    def _set_calls(self, *, wanted: bool) -> bool:
        session = self._session
        asked = session.prompt
        if session.viewer is None:
            return True
        if wanted == (session.viewer in session.no_calls):
            session.switch_calls(session.viewer)
        if wanted:
            self._console.say(_("You are asked about every claim."))
        else:
            sentence = _("Every claim but Hu is now passed for you, until you type {command}.")
            self._console.say(sentence.format(command="allow calls"))
        self._take_events()
        return session.prompt != asked

    def _look(self) -> bool:
        view = self._session.viewpoint
        self._console.say(*self._voice.table(view), words.standings(view))
        return True

    def _hand(self) -> None:
        if self._session.viewer is None:
            self._ask()
        else:
            self._console.say(*self._voice.hand(self._session.viewpoint))

    def _help(self) -> None:
        self._console.say(*words.commands_help(), *self._voice.help)
