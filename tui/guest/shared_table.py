"""What a hub adds to the table's screen: chat, a watcher's way to a seat, and who is ready."""

from collections.abc import Callable
from functools import partial

from parlour.core.hub import messages as say
from parlour.core.play.clock import Delay
from parlour.tui.guest.chat import OPENS_CHAT, ChatBox
from parlour.tui.guest.conversation import Conversation
from parlour.tui.guest.questions import ask_to_let_in
from parlour.tui.language import _, pgettext
from parlour.tui.paint.text import Span, emphatic, line, unstyled
from parlour.tui.table.addition import Addition, HasControls
from parlour.tui.table.log import GameLog
from parlour.tui.table.prompt import Ask
from parlour.tui.text import guests as words
from parlour.tui.widgets.actions import Action
from parlour.tui.widgets.bars import Heading

LATEST_LINE_SECONDS = 8  # in the top line, since a small window has little or no log


class SharedTable(Addition):
    """The `Addition` that a guest's table has."""

    def __init__(
        self,
        conversation: Conversation,
        send: Callable[[say.FromGuest], object],
        table: HasControls,
    ) -> None:
        super().__init__(table)
        self._conversation = conversation
        self._send = send
        self._box = ChatBox(conversation, with_panel=True, line_came=self._show_latest)
        self._unread = 0
        self._latest: say.Said | None = None
        self._hiding = Delay(self.controls.app.clock)
        self.widgets = [self._box]

    def follow(self) -> None:
        self._box.give_way(self._call_is_in_view)
        if self._box.is_open:
            self._fit_chat()

    @property
    def _call_is_in_view(self) -> bool:
        """Whether a call is due, in a window that can show more than the chat."""
        return self.controls.session.call_is_due and not self.controls.app.too_small

    def _fit_chat(self) -> None:
        controls = self.controls
        title = _("Chat: it is your move") if controls.session.prompt else pgettext("title", "Chat")
        log = controls.game_view.query_one(GameLog)
        self._box.fit_panel(title, log_in_view=log.display and not controls.all_hands)

    def heading(self, heading: Heading) -> Heading:
        if not self._latest:
            return heading
        said = unstyled(self._conversation.shown(self._latest))
        return heading._replace(right=[Span(f" {said} ", "ink", True, "ivory")])

    def ask(self, ask: Ask) -> Ask:
        if self.controls.session.call_is_due:
            return ask
        ask = self._between_games(ask) if self.controls.board.over else self._in_play(ask)
        if asking := self.controls.session.status.party.asking:
            ask = self._with_answer(ask, asking[0])
        label = pgettext("key", "chat")
        if self._unread and self.controls.app.on_a_phone:
            label = pgettext("key", "chat ({unread})").format(unread=self._unread)
        return ask._replace(actions=[Action(OPENS_CHAT, self._box.open, label), *ask.actions])

    def is_typing(self) -> bool:
        return self._box.is_open and not self._call_is_in_view

    def take_text(self, text: str, *, pasted: bool) -> bool:
        """Offer typing to the chat, except for the key of a call that is due."""
        calls = self.controls.ask().buttons if self._call_is_in_view else ()
        if not pasted and any(button.key == text.lower() for button in calls):
            return False
        taken = self._box.take_text(text, pasted=pasted)
        self.follow()  # the text may have opened the chat
        return taken

    def _with_answer(self, ask: Ask, name: str) -> Ask:
        """Add the key that answers a watcher. A dialog that opened itself would catch a move."""
        alone = sum(not player.is_bot for player in self.controls.session.link.players) == 1
        question = partial(ask_to_let_in, self.controls.app, self._send, name, alone=alone)
        if self.controls.board.ended:  # its row of buttons is full
            text = line(ask.text, " ", emphatic(_("{name} asks to play.").format(name=name)))
            return ask._replace(
                text=text, actions=[Action("j", question, pgettext("key", "answer")), *ask.actions]
            )
        return ask.adding(Action("j", question, button=pgettext("button", "Seat request")))

    def _in_play(self, ask: Ask) -> Ask:
        status = self.controls.session.status
        if not status.watching:
            if not self.controls.session.between_hands or status.time_left is None:
                return ask
            goes_on = _("The next has been dealt, and its clock is running.")
            return ask._replace(text=line(ask.text, " ", goes_on))
        waits = status.party.plays_next
        button = pgettext("button", "Only watch") if waits else pgettext("button", "Take a seat")
        return ask.adding(Action("j", partial(self._send, say.WantSeat(not waits)), button=button))

    def _between_games(self, ask: Ask) -> Ask:
        if not ask.buttons:  # the last move is still on show
            return ask
        party = self.controls.session.status.party
        seat = Action(
            "j", partial(self._send, say.WantSeat(True)), button=pgettext("button", "Take a seat")
        )
        actions = [
            seat if each.key == "a" and not party.plays_next else each for each in ask.actions
        ]
        room = Action("w", partial(self._send, say.Ready(False)), pgettext("key", "waiting room"))
        text = line(ask.text, " ", words.between_games(party))
        return ask._replace(text=text, actions=[*actions, room])

    def _show_latest(self, said: say.Said | None) -> None:
        self._hiding.cancel()
        # Only a phone has no log in which to read it.
        is_unread = said and said.name != self._conversation.you and self.controls.app.on_a_phone
        self._unread = self._unread + 1 if is_unread else 0
        self._latest = said
        if said:
            self._hiding.set(LATEST_LINE_SECONDS, self._hide_latest)
        self.controls.changed()

    def _hide_latest(self) -> None:
        self._latest = None
        if self._box.is_attached:
            self.controls.changed()
