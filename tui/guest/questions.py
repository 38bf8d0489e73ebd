"""The questions that a guest answers with yes or no. Enter and Esc do no harm in either."""

from collections.abc import Callable

from parlour.core.hub import messages as say
from parlour.tui.text import guests as words
from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.menu import YesOrNo


def ask_to_abandon(
    app: BaseApp, send: Callable[[say.FromGuest], object], table: say.TableSummary
) -> None:
    question = YesOrNo(*words.abandon_question(table))
    app.push_screen(question, lambda yes: _send_if(yes is True, send, say.Abandon(table.id)))


def ask_to_let_in(
    app: BaseApp, send: Callable[[say.FromGuest], object], name: str, *, alone: bool
) -> None:
    """Whether a watcher may have a bot's seat. Esc leaves them waiting for the answer."""
    question = YesOrNo(*words.seat_question(name, alone=alone))
    app.push_screen(
        question, lambda yes: _send_if(yes is not None, send, say.Answer(name, bool(yes)))
    )


def _send_if(due: bool, send: Callable[[say.FromGuest], object], message: say.FromGuest) -> None:
    if due:
        send(message)
