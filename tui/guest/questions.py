"""The questions that a guest answers with yes or no. Enter and Esc do no harm in either."""

from collections.abc import Callable

from parlour.core.hub import messages as say
from parlour.tui.language import _, pgettext
from parlour.tui.text.games import game_title
from parlour.tui.text.guests import how_far
from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.menu import YesOrNo


def ask_to_abandon(
    app: BaseApp, send: Callable[[say.FromGuest], object], table: say.TableSummary
) -> None:
    """Ask whether to give up one's seat at a table for good."""

    def answered(yes: bool | None) -> None:
        if yes:
            send(say.Abandon(table.id))

    if sum(not seat.player.is_bot for seat in table.seats) > 1:
        question = YesOrNo(
            _("Give up your seat for good?"),
            no=pgettext("a seat", "Keep it"),
            yes=pgettext("a seat", "Give it up"),
            remark=_("A bot plays it to the end")
            if table.begun
            else _("The others keep the table"),
        )
    else:
        question = YesOrNo(
            _("Abandon this {game} table?").format(game=game_title(table.plan.game)),
            no=pgettext("a table", "Keep it"),
            yes=pgettext("a table", "Abandon it"),
            remark=how_far(table),
        )
    app.push_screen(question, answered)


def ask_to_let_in(
    app: BaseApp, send: Callable[[say.FromGuest], object], name: str, *, alone: bool
) -> None:
    """Ask whether a watcher may have a bot's seat. Esc leaves them waiting for the answer."""

    def answered(yes: bool | None) -> None:
        if yes is not None:
            send(say.Answer(name, yes))

    question = YesOrNo(
        _("{name} asks to play").format(name=name),
        no=pgettext("button", "Keep the bots"),
        yes=pgettext("button", "Give them a bot's seat"),
        remark=_("Undo and tips then go off") if alone else _("From the next deal"),
    )
    app.push_screen(question, answered)
