"""What the practice screen offers."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from msgspec.structs import replace

from parlour.core.game.options import read_assignments
from parlour.core.game.protocols import AnyGame
from parlour.core.games import GAMES
from parlour.core.mahjong.options import RULESETS
from parlour.core.play.history import Header
from parlour.core.play.new_game import new_game
from parlour.core.play.players import YOU, read_players, with_three_bots
from parlour.core.play.table import Table
from parlour.core.practice.drill_hands import DRILLED_RULESETS
from parlour.core.practice.drills import LEVELS
from parlour.core.practice.lesson import Lesson, LessonLink, LessonTable
from parlour.tui.app import Parlour
from parlour.tui.mahjong.drills.fan_questions import CountTheFan, KeepTheMinimum
from parlour.tui.mahjong.drills.questions import Question, WhichDiscard, WhichWaits
from parlour.tui.mahjong.drills.screen import Drill
from parlour.tui.mahjong.drills.table_questions import ClaimOrPass, SafestTile
from parlour.tui.screens.practice import Exercise, in_either_game
from parlour.tui.text import practice as practice_words
from parlour.tui.text import screens as words
from parlour.tui.text.hiji import lesson as hiji
from parlour.tui.text.mahjong.lessons import basics, first_hand, hongkong, mcr

LESSONS = {"hiji": hiji.LESSON, "mahjong": first_hand.LESSON}
COURSES = {"MahJong": basics.LESSONS, "MCR": mcr.LESSONS, "Hong Kong": hongkong.LESSONS}


def teach(app: Parlour, game: AnyGame, lessons: Sequence[Lesson] = ()) -> None:
    """The first of these lessons, or else the game's first. Each leads on to the next.

    After a lesson, another game is a real one by its rules, against an easy bot.
    """
    is_mahjong = game.name == "mahjong"
    lesson, *later = lessons or [LESSONS[game.name], *(basics.LESSONS if is_mahjong else ())]
    # HIJI's lesson allows more time for the call than a real game does.
    options = lesson.options if is_mahjong else game.options()
    link = LessonLink(LessonTable(game, lesson), app.clock, app.think_seconds)
    link.real_game = Header(game, read_players(game, [YOU, "bot:easy"]), options)
    link.next_lesson = partial(teach, app, game, later) if later else None
    app.sit_at(link)


def lessons(app: Parlour) -> list[Exercise]:

    def course(name: str, taught: Sequence[Lesson]) -> Exercise:
        return Exercise(
            name,
            [lesson.title for lesson in taught],
            [words.lesson_help(n, len(taught), each.summary) for n, each in enumerate(taught, 1)],
            lambda kind: teach(app, GAMES["mahjong"], taught[kind:]),
        )

    first = in_either_game("First game", words.LESSON_HELP, partial(teach, app))
    return [first, *(course(name, taught) for name, taught in COURSES.items())]


class ChosenRuleset:
    """What the row "Rule set" says, for the rows below it."""

    name = DRILLED_RULESETS[0]

    def choose(self, kind: int) -> None:
        self.name = DRILLED_RULESETS[kind]


def drills(app: Parlour, shared: ChosenRuleset | None = None) -> list[Exercise]:
    """`shared` is given where the daily deal follows the same row."""
    chosen = shared or ChosenRuleset()

    def drill(name: str, question: type[Question]) -> Exercise:
        return Exercise(
            name,
            LEVELS,
            words.DRILL_HELP[question.NAME],
            lambda kind: app.push_screen(Drill(question, LEVELS[kind], ruleset=chosen.name)),
        )

    hint = practice_words.SHARED_RULESET_HELP if shared else practice_words.RULESET_HELP
    titles = [RULESETS[name].title for name in DRILLED_RULESETS]
    return [
        drill("Which discard?", WhichDiscard),
        drill("Which waits?", WhichWaits),
        Exercise("Rule set", titles, hint, None, chosen.choose, gap=True),
        drill("Count the fan", CountTheFan),
        drill("The minimum", KeepTheMinimum),
        drill("Claim or pass?", ClaimOrPass),
        drill("Safest tile", SafestTile),
    ]


def daily_deal(game: AnyGame, name: str, day: date, rules: Sequence[str] = ()) -> Header:
    """The day's deal. It is practice, since it can be played again with the hands known."""
    players = with_three_bots(game, name)
    options = read_assignments(game.options, rules)
    return replace(new_game(game, players, options, int(f"{day:%Y%m%d}")), practice=True)


def daily_deals(play: Callable[..., object], name: str, chosen: ChosenRuleset) -> list[Exercise]:
    """Each game's, and that of simple MahJong, which the row "Rule set" does not offer."""

    def start(game: AnyGame, ruleset: str | None = None) -> None:
        rules = [f"ruleset={ruleset or chosen.name}"] if game.name == "mahjong" else []
        today = date.today()
        play(Table(daily_deal(game, name, today, rules)), title=words.daily_deal_title(today))

    mahjong = GAMES["mahjong"]
    *hints, simple_hint = practice_words.daily_deal_help(date.today())
    return [
        in_either_game("Daily deal", hints, start),
        Exercise("Daily, simple", [mahjong.title], simple_hint, lambda _: start(mahjong, "simple")),
    ]


def exercises(
    app: Parlour, play: Callable[..., object], name: str, mistakes: Exercise
) -> dict[str, list[Exercise]]:
    """Every row of the practice screen, by the title of its panel."""
    chosen = ChosenRuleset()
    rows = [*drills(app, chosen), mistakes._replace(gap=True), *daily_deals(play, name, chosen)]
    return {"Lessons": lessons(app), "Drills": rows}
