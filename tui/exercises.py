"""What the practice screen offers: the lessons, the drills and the daily deal."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from msgspec.structs import replace

from parlour.core.game.options import read_assignments
from parlour.core.game.protocols import AnyGame
from parlour.core.games import GAMES
from parlour.core.play.history import Header
from parlour.core.play.new_game import new_game
from parlour.core.play.players import YOU, read_players, with_three_bots
from parlour.core.play.table import Table
from parlour.core.practice.drill_hands import DRILLED_RULESETS
from parlour.core.practice.drills import LEVELS
from parlour.core.practice.lesson import LessonLink, LessonTable
from parlour.tui.app import Parlour
from parlour.tui.language import _, pgettext
from parlour.tui.mahjong.drills.fan_questions import CountTheFan, KeepTheMinimum
from parlour.tui.mahjong.drills.questions import Question, WhichDiscard, WhichWaits
from parlour.tui.mahjong.drills.screen import LEVEL_LABELS, Drill
from parlour.tui.mahjong.drills.table_questions import ClaimOrPass, SafestTile
from parlour.tui.screens.practice import Exercise, in_either_game
from parlour.tui.text.courses import COURSES, FIRST_LESSONS
from parlour.tui.text.games import game_title
from parlour.tui.text.labels import date_label
from parlour.tui.text.lesson import Lesson
from parlour.tui.text.table_rules import ruleset_title


def teach(app: Parlour, game: AnyGame, lessons: Sequence[Lesson] = ()) -> None:
    """Begin the first of these lessons, or else the game's first. Each leads on to the next.

    After a lesson, another game is a real one by its rules, against an easy bot.
    """
    lesson, *later = lessons or FIRST_LESSONS[game.name]
    # HIJI's lesson allows more time for the call than a real game does.
    options = lesson.options if game.name == "mahjong" else game.options()
    real_game = Header(game, read_players(game, [YOU, "bot:easy"]), options)
    next_lesson = partial(teach, app, game, later) if later else None
    table = LessonTable(game, lesson.script)
    app.sit_at(LessonLink(table, app.clock, app.think_seconds, real_game, next_lesson))


def lessons(app: Parlour) -> list[Exercise]:
    """The rows of lessons: each game's first, and then MahJong's courses."""

    def course(ruleset: str, taught: Sequence[Lesson]) -> Exercise:
        hint = _("Lesson {number} of {count}. {summary}")
        return Exercise(
            game_title("mahjong") if ruleset == "simple" else ruleset_title(ruleset),
            [str(lesson.title) for lesson in taught],
            [
                hint.format(number=number, count=len(taught), summary=lesson.summary)
                for number, lesson in enumerate(taught, 1)
            ],
            lambda kind: teach(app, GAMES["mahjong"], taught[kind:]),
        )

    first = in_either_game(
        pgettext("row", "First game"),
        _("From never having seen the game to a first win."),
        partial(teach, app),
    )
    return [first, *(course(ruleset, taught) for ruleset, taught in COURSES.items())]


class ChosenRuleset:
    """The value of the row "Rule set", which the rows below it are played by."""

    name = DRILLED_RULESETS[0]

    def choose(self, kind: int) -> None:
        self.name = DRILLED_RULESETS[kind]


def drills(app: Parlour, shared: ChosenRuleset | None = None) -> list[Exercise]:
    """The rows of drills. `shared` is given where the daily deal follows the same rule set."""
    chosen = shared or ChosenRuleset()

    def drill(question: type[Question]) -> Exercise:
        return Exercise(
            str(question.TITLE),
            [str(LEVEL_LABELS[level]) for level in LEVELS],
            str(question.HELP),
            lambda kind: app.push_screen(Drill(question, LEVELS[kind], ruleset=chosen.name)),
        )

    if shared:
        hint = _("The rules of the four drills below, and of MahJong's daily deal.")
    else:
        hint = _("The rules of the four drills below.")
    titles = [ruleset_title(name) for name in DRILLED_RULESETS]
    return [
        *map(drill, (WhichDiscard, WhichWaits)),
        Exercise(pgettext("row", "Rule set"), titles, hint, None, chosen.choose, gap=True),
        *map(drill, (CountTheFan, KeepTheMinimum, ClaimOrPass, SafestTile)),
    ]


def daily_deal(game: AnyGame, name: str, day: date, rules: Sequence[str] = ()) -> Header:
    """The day's deal. It is practice, since it can be played again with the hands known."""
    players = with_three_bots(game, name)
    options = read_assignments(game.options, rules)
    return replace(new_game(game, players, options, int(f"{day:%Y%m%d}")), practice=True)


def daily_deals(play: Callable[..., object], name: str, chosen: ChosenRuleset) -> list[Exercise]:
    """The rows of daily deals: each game's, and simple MahJong's, which "Rule set" lacks."""

    def start(game: AnyGame, ruleset: str | None = None) -> None:
        rules = [f"ruleset={ruleset or chosen.name}"] if game.name == "mahjong" else []
        today = date.today()
        play(Table(daily_deal(game, name, today, rules)), daily_deal=today.isoformat())

    day = date_label(date.today())
    hints = [
        _("HIJI: the same deal for everyone on {day}.").format(day=day),
        _("MahJong by the chosen rule set: the same deal for everyone on {day}.").format(day=day),
    ]
    simple = Exercise(
        pgettext("row", "Daily, simple"),
        [game_title("mahjong")],
        _("Simple MahJong: the same deal for everyone on {day}.").format(day=day),
        lambda kind: start(GAMES["mahjong"], "simple"),
    )
    return [in_either_game(pgettext("row", "Daily deal"), hints, start), simple]


def exercises(
    app: Parlour, play: Callable[..., object], name: str, mistakes: Exercise
) -> dict[str, list[Exercise]]:
    """Every row of the practice screen, by the title of its panel."""
    chosen = ChosenRuleset()
    rows = [*drills(app, chosen), mistakes._replace(gap=True), *daily_deals(play, name, chosen)]
    return {pgettext("title", "Lessons"): lessons(app), pgettext("title", "Drills"): rows}
