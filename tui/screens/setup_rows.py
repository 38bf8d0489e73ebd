"""The rows of the set-up screen: the table, its players and the rules."""

from collections.abc import Callable
from functools import cache, partial

from parlour.core.game.errors import SetupError
from parlour.core.game.options import Value
from parlour.core.games import GAMES
from parlour.core.mahjong.options import Options
from parlour.core.play.pace import PACES
from parlour.core.play.players import Player, lone_person
from parlour.tui.language import _, lazy, pgettext
from parlour.tui.paint.blocks import Block
from parlour.tui.paint.text import line
from parlour.tui.screens.preferences import setting_row
from parlour.tui.screens.table_form import TableForm
from parlour.tui.table.portrait import portrait, small_portrait
from parlour.tui.table.rivalry import rivalry_line
from parlour.tui.text import setup as words
from parlour.tui.text.games import game_title
from parlour.tui.text.labels import level_label, own_name, pace_label
from parlour.tui.text.phrases import worded
from parlour.tui.text.table_rules import Question, questions
from parlour.tui.widgets.base_app import BaseApp
from parlour.tui.widgets.form import Row, row_of

LEVEL_HELP = {
    None: lazy("A person at this keyboard. Type a name, or click it to change it."),
    "random": lazy("A bot that plays by chance."),
    "easy": lazy("A bot that makes a beginner's mistakes."),
    "normal": lazy("A bot that plays a sound game."),
    "hard": lazy("A bot that counts, reads the table and looks ahead."),
}
GROUPS_BEGIN = {"mixed_throw", "stack_fours", "open_hands", "chi"}  # among the rules


class SetUpRows:
    """Makes the rows for a `TableForm` as it now stands. Each changes that form.

    `rename` is given the seat and the name that a person would type over, and `refuse` a reason.
    """

    def __init__(
        self,
        app: BaseApp,
        form: TableForm,
        rename: Callable[[int, str], object],
        refuse: Callable[[str], object],
    ) -> None:
        self._app = app
        self._form = form
        self._rename = rename
        self._refuse = refuse
        # The rows are made afresh at every key, which must not ask the disk.
        self._rivalries = cache(lambda game, name: app.rivalries(GAMES[game], name))

    def table(self) -> list[Row]:
        form = self._form
        game = row_of(
            pgettext("setting", "Game"),
            list(GAMES),
            form.game_name,
            partial(setattr, form, "game_name"),
            _("Which game to play."),
            game_title,
        )
        pace = setting_row(self._app, "pace")
        if form.seated:
            set_pace = partial(setattr, form, "pace")
            pace = row_of(pace.label, list(PACES), form.pace, set_pace, pace.help, pace_label)
        named = self._named_table()
        return [game, pace, named._replace(notes=words.about_table(named.help, form.options))]

    def players(self) -> list[Row]:
        form = self._form
        if form.game.random_seats:
            hint = _("How many sit at the table. They are seated at random.")
        else:
            hint = _("How many sit at the table. They are seated in this order.")
        set_seats = partial(setattr, form, "seats")
        count = row_of(pgettext("setting", "Players"), form.game.seats, form.seats, set_seats, hint)
        first, *others = (self._seat(seat, player) for seat, player in enumerate(form.players))
        return [count._replace(beside=True), first._replace(gap=True), *others]

    def rules(self) -> list[Row]:
        return [self._rule(question) for question in questions(self._form.options)]

    def _named_table(self) -> Row:
        """The row for a whole set of rules: one of HIJI's tables, or of MahJong's rule sets."""
        form = self._form
        if isinstance(form.options, Options):
            ruleset = next(each for each in questions(form.options) if "ruleset" in each.rules)
            return self._rule(ruleset)
        named = form.named_tables
        current = next(name for name, options in named.items() if options == form.options)
        return row_of(
            pgettext("setting", "Rules"),
            list(named),
            current,
            form.choose_named_table,
            words.named_table_meaning(current),
            words.named_table_label,
        )

    def _seat(self, seat: int, player: Player) -> Row:
        form = self._form
        if form.for_guests and seat == 0:
            return _taken_seat(player.name, pgettext("in a seat", "you"), _("Your own seat."))
        if seat < len(form.seated):
            hint = _("A friend sits here. With fewer players, the last to have joined watches.")
            return _taken_seat(form.seated[seat], self._who_sits(None), hint)
        name = own_name(player.name)
        row = row_of(
            name,
            [None, *form.levels_for(seat)],
            player.level,
            partial(form.set_level, seat),
            str(LEVEL_HELP[player.level]),
            self._who_sits,
        )._replace(pictures=_pictures(player, name))
        if player.is_bot:
            label = _("{name} (bot)").format(name=player.name)
            return row._replace(label=label, remark=line(self._record(player), ink="soft"))
        if form.for_guests:
            hint = _("Anyone in the lobby may take it. If nobody does, a bot can.")
            return row._replace(label=_("Free seat"), help=hint, pictures=_pictures(player, "?"))
        alone = lone_person(form.players) is not None
        caption = pgettext("field", "Your name") if alone else pgettext("field", "Name")
        return row._replace(rename=partial(self._rename, seat, player.name), caption=caption)

    def _record(self, bot: Player) -> str:
        """How the one person at the table has fared against the bot."""
        form = self._form
        if (seat := lone_person(form.players)) is None:
            return ""
        rivalries = self._rivalries(form.game_name, form.players[seat].name)
        return rivalry_line(rivalries.get(bot.name))

    def _who_sits(self, level: str | None) -> str:
        """The value of a seat's row: a bot's level, or for None a person."""
        if level:
            return level_label(level)
        if self._form.for_guests:
            return pgettext("in a seat", "friend")
        return pgettext("in a seat", "person")

    def _rule(self, question: Question) -> Row:
        options = self._form.options
        meaning = question.meaning
        if isinstance(options, Options) and "ruleset" in question.rules:
            meaning = words.ruleset_meaning(options)
        row = row_of(
            question.label,
            list(question.answers),
            question.chosen,
            partial(self._answer, question),
            meaning,
            question.answers.__getitem__,
        )
        return row._replace(gap=question.rules[0] in GROUPS_BEGIN, long=len(question.rules) > 1)

    def _answer(self, question: Question, values: tuple[Value, ...]) -> None:
        try:
            for name, value in zip(question.rules, values, strict=True):
                self._form.set_option(name, value)
        except SetupError as error:
            self._refuse(worded(error))


def _pictures(player: Player, name: str) -> list[Block]:
    return [portrait(player, name=name), small_portrait(player, name=name)]


def _taken_seat(name: str, who: str, hint: str) -> Row:
    """A guest's seat, which has nothing to choose."""
    return Row(name, [who], 0, lambda place: None, hint, pictures=_pictures(Player(name), name))
