"""What is kept of a review, and the mistakes that come back from it."""

from functools import partial

from parlour.core.game.advice import Advice
from parlour.core.game.errors import StoreError
from parlour.core.game.protocols import AnyGame, Move
from parlour.core.games import GAMES
from parlour.core.play.table import Table
from parlour.core.practice.own_mistakes import OwnMistakeLink, set_again
from parlour.core.practice.review import Review
from parlour.core.store.mistakes import Mistake
from parlour.core.store.store import Store
from parlour.tui.app import Parlour
from parlour.tui.screens.practice import Exercise
from parlour.tui.text import review as words


def keep_review(store: Store, save: int, review: Review) -> None:
    """Keep the accuracy and the mistakes, if they are a person's in a game that is over."""
    player = review.history.header.players[review.seat]
    if review.history.over and review.decisions and not player.is_bot:
        store.saves.keep_accuracy(save, player.name, review.accuracy)
        store.mistakes.keep(save, {each.step: each.made.loss for each in review.mistakes})


def exercise(app: Parlour, store: Store) -> Exercise:
    games = list(GAMES.values())
    return Exercise(
        words.OWN_MISTAKES,
        [game.title for game in games],
        words.OWN_MISTAKES_HELP,
        lambda kind: _set_next_mistake(app, store, games[kind]),
    )


def _set_next_mistake(app: Parlour, store: Store, game: AnyGame) -> None:
    def answered(mistake: Mistake, solved: bool) -> None:
        with app.alerting():
            store.mistakes.note_try(mistake, solved)

    app.clear_alerts()
    with app.alerting():
        while mistake := store.mistakes.next_unsolved(game.name):
            if position := _position(store, mistake):
                table, seat, made = position
                app.table_form.adopt(game, table.header.players, table.header.options)
                told = partial(answered, mistake)
                link = OwnMistakeLink(table, made, seat, app.clock, app.think_seconds, told)
                app.sit_at(link, on_top=True)
                return
            store.mistakes.forget(mistake)
        app.alert(words.none_to_solve(game.title))


def _position(store: Store, mistake: Mistake) -> tuple[Table, int, Advice[Move]] | None:
    saved = store.saves.get(mistake.save)
    try:
        return set_again(saved.read(), mistake.step)
    except StoreError:  # a damaged save must not stand in the way of the others
        return None
