"""What the practice screen offers."""

from collections.abc import Callable, Sequence
from datetime import date

from msgspec.structs import replace

from parlour.core.game.protocols import AnyGame
from parlour.core.games import GAMES
from parlour.core.play.history import Header
from parlour.core.play.new_game import new_game
from parlour.core.play.players import YOU, read_players
from parlour.core.play.table import Table
from parlour.core.practice.drills import LEVELS
from parlour.core.practice.lesson import LessonLink, LessonTable
from parlour.tui.app import Parlour
from parlour.tui.mahjong.drill import Drill
from parlour.tui.mahjong.drill_questions import WhichDiscard, WhichWaits
from parlour.tui.screens.practice import Exercise
from parlour.tui.text import screens as words
from parlour.tui.text.hiji import lesson as hiji
from parlour.tui.text.mahjong import lesson as mahjong

LESSONS = {"hiji": hiji.LESSON, "mahjong": mahjong.LESSON}


def teach(app: Parlour, game: AnyGame) -> None:
    """After the lesson, another game is a real one against an easy bot."""
    app.table_form.adopt(game, read_players(game, [YOU, "bot:easy"]), game.options())
    app.sit_at(LessonLink(LessonTable(game, LESSONS[game.name]), app.clock, app.think_seconds))


def daily_deal(game: AnyGame, name: str, day: date) -> Header:
    """It is practice, since it can be played again with the hands known."""
    players = read_players(game, [name, "bot", "bot", "bot"])
    return replace(new_game(game, players, game.options(), int(f"{day:%Y%m%d}")), practice=True)


def exercises(app: Parlour, play: Callable[..., object], name: str) -> Sequence[Exercise]:
    games = list(GAMES.values())
    titles = [game.title for game in games]

    def play_daily_deal(kind: int) -> None:
        today = date.today()
        play(Table(daily_deal(games[kind], name, today)), title=words.daily_deal_title(today))

    return [
        Exercise("Lesson", titles, words.LESSON_HELP, lambda kind: teach(app, games[kind])),
        Exercise(
            "Which discard?",
            LEVELS,
            words.DISCARD_DRILL_HELP,
            lambda kind: app.push_screen(Drill(WhichDiscard, LEVELS[kind])),
        ),
        Exercise(
            "Which waits?",
            LEVELS,
            words.WAITS_DRILL_HELP,
            lambda kind: app.push_screen(Drill(WhichWaits, LEVELS[kind])),
        ),
        Exercise("Daily deal", titles, words.daily_deal_help(date.today()), play_daily_deal),
    ]
