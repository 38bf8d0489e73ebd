"""What is kept of a review, and the mistakes that come back from it."""

from collections.abc import Callable
from functools import partial

from parlour.core.game.advice import Advice
from parlour.core.game.errors import StoreError
from parlour.core.game.protocols import AnyGame, Move
from parlour.core.play.table import Table
from parlour.core.practice.own_mistakes import OwnMistakeLink, set_again
from parlour.core.practice.review import Review
from parlour.core.store.mistakes import Mistake
from parlour.core.store.store import Store
from parlour.tui.app import Parlour
from parlour.tui.language import _, pgettext
from parlour.tui.screens.practice import Exercise, in_either_game
from parlour.tui.table.addition import Addition, HasControls
from parlour.tui.table.prompt import Ask
from parlour.tui.text.games import game_title
from parlour.tui.widgets.actions import Action
from parlour.tui.widgets.stroke import Stake


def keep_review(store: Store, save: int, review: Review) -> None:
    """Keep the accuracy and the mistakes, if they are a person's in a game that is over."""
    player = review.history.header.players[review.seat]
    if review.history.over and review.decisions and not player.is_bot:
        store.saves.keep_accuracy(save, player.name, review.accuracy)
        store.mistakes.keep(save, {each.step: each.made.loss for each in review.mistakes})


def exercise(app: Parlour, store: Store) -> Exercise:
    """The row of the practice screen that brings a person's mistakes back."""
    hint = _("From the games that you have reviewed. Each comes back until it is solved.")
    return in_either_game(_("My own mistakes"), hint, partial(_set_next_mistake, app, store))


def _set_next_mistake(app: Parlour, store: Store, game: AnyGame) -> None:
    """Open a table at the next unsolved mistake, or say that there is none."""

    def answered(mistake: Mistake, solved: bool) -> None:
        with app.alerting():
            store.mistakes.note_try(mistake, solved)

    def leave_for_the_next() -> None:
        if app.stroke.is_meant(Stake.MOVE):
            app.pop_screen()
            _set_next_mistake(app, store, game)

    app.clear_alerts()
    with app.alerting():
        while mistake := store.mistakes.next_unsolved(game.name):
            if position := _position(store, mistake):
                table, seat, made = position
                told = partial(answered, mistake)
                link = OwnMistakeLink(table, made, seat, app.clock, app.think_seconds, told)
                app.sit_at(link, on_top=True, addition=partial(_NextButton, leave_for_the_next))
                return
            store.mistakes.forget(mistake)
        none = _("No {game} mistake is waiting. Review a finished game with c to find some.")
        app.alert(none.format(game=game_title(game.name)))


class _NextButton(Addition):
    """The button that a table gains once its mistake has been answered."""

    def __init__(self, go: Callable[[], object], table: HasControls) -> None:
        super().__init__(table)
        self._go = go

    def ask(self, ask: Ask) -> Ask:
        session = self.controls.session
        if session.status.unanswered or session.call_is_due:
            return ask
        onward = Action("tab", self._go, button=pgettext("button", "Next"))
        if self.controls.board.over:  # it takes the place of "Another game"
            others = (each for each in ask.actions if each.key != "a")
            return ask._replace(actions=[onward, *others])
        return ask.adding(onward)


def _position(store: Store, mistake: Mistake) -> tuple[Table, int, Advice[Move]] | None:
    """The table as it was before the mistake, the seat that made it, and the move."""
    saved = store.saves.get(mistake.save)
    try:
        return set_again(saved.read(), mistake.step)
    except StoreError:  # a damaged save must not stand in the way of the others
        return None
