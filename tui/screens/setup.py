"""Setting up a table: the game, the seats and the rules."""

from functools import partial

from textual.app import ComposeResult

from parlour.core.game.errors import SetupError
from parlour.core.game.options import Option, Value
from parlour.core.games import GAMES
from parlour.core.play.pace import PACES
from parlour.core.play.players import NAME_WIDTH, YOU, Player, is_name_character
from parlour.tui.language import _, lazy, lazy_pgettext, pgettext
from parlour.tui.screens.emblems import emblems
from parlour.tui.screens.preferences import setting_row
from parlour.tui.screens.table_form import TableForm
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.games import game_title
from parlour.tui.text.labels import level_label, own_name, pace_label
from parlour.tui.text.phrases import worded
from parlour.tui.text.setup import about_ruleset, named_table_label, named_table_meaning
from parlour.tui.text.table_rules import rule_label, rule_meaning, value_label
from parlour.tui.widgets.actions import UP_AND_DOWN, action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, HELP, BaseScreen
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.field import Field
from parlour.tui.widgets.form import Form, Panel, Row, row_of
from parlour.tui.widgets.prose import Prose

TYPE_NAME = lazy("Type the name.")
LEVEL_HELP = {
    None: lazy("A person at this keyboard. Type a name, or click it to change it."),
    "random": lazy("A bot that plays by chance."),
    "easy": lazy("A bot that makes a beginner's mistakes."),
    "normal": lazy("A bot that plays a sound game."),
    "hard": lazy("A bot that counts, reads the table and looks ahead."),
}


def _fixed_row(label: str, value: str, hint: str) -> Row:
    """A row with nothing to choose."""
    return Row(label, [value], 0, lambda place: None, hint)


def _not_typing(screen: "SetUp") -> bool:
    return not screen.is_typing()


class SetUp(BaseScreen[None]):
    """The screen on which a `TableForm` is filled in."""

    STYLESHEETS = "screens", "forms"
    AUTO_FOCUS = "Form"

    def __init__(self, table: TableForm) -> None:
        super().__init__()
        self._table = table
        self._renaming: int | None = None  # the seat whose name is being typed
        self._top_line = TopLine()
        self._ruleset_line = Prose(id="ruleset")
        self._hint_bar = HintBar()
        self._field = Field(NAME_WIDTH, label=str(TYPE_NAME))
        self._rules = Panel(pgettext("title", "Rules"), self._rule_rows)
        panels = Panel(pgettext("title", "Table"), self._table_rows), self._rules
        self._form = Form(panels, self._shown, cursor=1, may_leave_row=self.keep_name)

    def compose(self) -> ComposeResult:
        yield from (self._top_line, self._form, emblems(), self._ruleset_line)
        yield from (self._hint_bar, self.key_line, self._field)

    @action("space", label=lazy_pgettext("key", "rename"), when=lambda self: self._can_rename)
    def rename(self) -> None:
        if rename := self._form.row.rename:
            rename()

    @action("space")
    def next_value(self) -> None:
        self._form.change_value(1)

    @action(
        "enter",
        label=lambda self: self._start_label,
        button=lambda self: self._start_button,
        when=_not_typing,
    )
    def start(self) -> None:
        self.app.deal()

    @action("tab", when=_not_typing)
    def next_row(self) -> None:
        self._form.move_cursor(1)

    @action(">", button=lambda self: self._panel_out_of_view, when=_not_typing)
    def next_panel(self) -> None:
        self._form.go_to_next_panel()

    @action("escape", label=BACK, when=_not_typing)
    def back(self) -> None:
        self.dismiss()

    @action("?", also="f1", label=HELP, when=_not_typing)
    def show_help(self) -> None:
        self.app.show_help(self._table.game.name)

    @property
    def _can_rename(self) -> bool:
        return self._form.is_mounted and self._form.row.rename is not None

    @property
    def _start_label(self) -> str:
        return pgettext("key", "done") if self._table.seated else pgettext("key", "start")

    @property
    def _start_button(self) -> str:
        table = self._table
        if table.seated:
            return pgettext("button", "Change the table")
        if table.for_guests and sum(not player.is_bot for player in table.players) > 1:
            return pgettext("button", "Open the table")
        return pgettext("button", "Start the game")

    @property
    def _panel_out_of_view(self) -> str:
        """The button for the other panel on a phone, which shows one at a time."""
        if not self.app.on_a_phone:
            return ""
        in_rules = self._form.panel is self._rules
        return pgettext("button", "The seats") if in_rules else pgettext("button", "All the rules")

    def _shown(self) -> None:
        table = self._table
        self._top_line.show(Heading(game_title(table.game_name), [_("set up a table")]))
        about = about_ruleset(table.options)
        self._ruleset_line.display = bool(about)
        self._ruleset_line.show(about)
        if self.is_typing():
            self._hint_bar.show(str(TYPE_NAME), asks=True)
        else:
            self._hint_bar.show(self._form.row.help)
        self.show_actions()

    # The rows

    def _table_rows(self) -> list[Row]:
        table = self._table
        game = row_of(
            pgettext("setting", "Game"),
            list(GAMES),
            table.game_name,
            partial(setattr, table, "game_name"),
            _("Which game to play."),
            game_title,
        )
        if table.game.random_seats:
            hint = _("How many sit at the table. They are seated at random.")
        else:
            hint = _("How many sit at the table. They are seated in this order.")
        set_seats = partial(setattr, table, "seats")
        count = row_of(
            pgettext("setting", "Players"), table.game.seats, table.seats, set_seats, hint
        )
        seats = [self._seat_row(seat, player) for seat, player in enumerate(table.players)]
        pace = setting_row(self.app, "pace")
        if table.seated:
            set_pace = partial(setattr, table, "pace")
            pace = row_of(pace.label, list(PACES), table.pace, set_pace, pace.help, pace_label)
        count, seats[0], pace = (row._replace(gap=True) for row in (count, seats[0], pace))
        return [game, *self._ruleset_rows(), count, *seats, pace, *self._named_table_rows()]

    def _ruleset_rows(self) -> list[Row]:
        """The rule set's row on a phone, where it would otherwise hide in the other panel."""
        ruleset = self._table.options.applicable().get("ruleset")
        return [self._rule_row(ruleset)] if ruleset and self.app.on_a_phone else []

    def _named_table_rows(self) -> list[Row]:
        table = self._table
        named = table.named_tables
        if not named:
            return []
        current = next(name for name, options in named.items() if options == table.options)
        row = row_of(
            pgettext("setting", "Rules"),
            list(named),
            current,
            table.choose_named_table,
            named_table_meaning(current),
            named_table_label,
        )
        return [row]

    def _seat_row(self, seat: int, player: Player) -> Row:
        table = self._table
        if table.for_guests and seat == 0:
            return _fixed_row(player.name, pgettext("in a seat", "you"), _("Your own seat."))
        if seat < len(table.seated):
            hint = _("A friend sits here. With fewer players, the last to have joined watches.")
            return _fixed_row(table.seated[seat], self._who_sits(None), hint)
        row = row_of(
            own_name(player.name),
            [None, *table.game.bots],
            player.level,
            partial(table.set_level, seat),
            str(LEVEL_HELP[player.level]),
            self._who_sits,
        )
        if player.is_bot:
            return row._replace(label=_("{name} (bot)").format(name=player.name))
        if table.for_guests:
            hint = _("Anyone in the lobby may take it. If nobody does, a bot can.")
            return row._replace(label=_("Free seat"), help=hint)
        return row._replace(rename=partial(self._open_field, seat, player.name))

    def _who_sits(self, level: str | None) -> str:
        """The value of a seat's row: a bot's level, or for None a person."""
        if level:
            return level_label(level)
        if self._table.for_guests:
            return pgettext("in a seat", "friend")
        return pgettext("in a seat", "person")

    def _rule_rows(self) -> list[Row]:
        return [self._rule_row(option) for option in self._table.options.applicable().values()]

    def _rule_row(self, option: Option) -> Row:
        current = getattr(self._table.options, option.name)
        return row_of(
            rule_label(option),
            option.offered(current),
            current,
            partial(self._set_rule, option.name),
            rule_meaning(option),
            partial(value_label, option),
        )

    def _set_rule(self, name: str, value: Value) -> None:
        try:
            self._table.set_option(name, value)
        except SetupError as error:
            self.refuse(worded(error))

    # Typing a name

    def is_typing(self) -> bool:
        return self._renaming is not None

    def take_text(self, text: str, *, pasted: bool) -> bool:
        """On a person's row, a letter or a paste begins a new name."""
        text = "".join(filter(is_name_character, text))[:NAME_WIDTH]
        begins = pasted or (text.isalnum() and text != "q")
        if begins and not self.is_typing() and self._form.row.rename:
            self.rename()
            self._field.clear()
        if not (text and self.is_typing()):
            return False
        self._field.insert_text_at_cursor(text)
        return True

    @action(
        "enter",
        label=lazy_pgettext("key", "done"),
        button=lazy_pgettext("button", "Done"),
        when=is_typing,
    )
    def keep_name(self) -> bool:
        """Take the name that was typed, if it will do. Returns whether the field is now closed."""
        try:
            if self._renaming is not None and self._field.value.strip():
                self._table.rename(self._renaming, self._field.value)
        except SetupError as error:
            self.refuse(worded(error))
            return False
        self.close_field()
        return True

    @action(UP_AND_DOWN, also={"tab": 1}, when=is_typing)
    def leave_field(self, step: int) -> None:
        if self.keep_name():
            self._form.move_cursor(step)

    @action(
        "escape",
        label=lazy_pgettext("key", "cancel"),
        button=lazy_pgettext("button", "Cancel"),
        when=is_typing,
    )
    def close_field(self) -> None:
        self._renaming = None
        self.set_focus(self._form)
        self._field.display = False
        self._form.show()

    def on_panel_resized(self) -> None:
        self.call_after_refresh(self._place_field)

    def on_resize(self) -> None:
        self.call_after_refresh(self._place_field)

    def _open_field(self, seat: int, name: str) -> None:
        self._renaming = seat
        self._field.value = "" if name == YOU else name
        self._field.cursor_position = len(self._field.value)
        self._field.styles.min_width = cell_count(own_name(name)) + 1  # it covers the old name
        self._place_field()
        self._field.display = True
        self.set_focus(self._field)
        self._shown()

    def _place_field(self) -> None:
        self._field.styles.offset = self._form.label_offset
