"""Setting up a table: the game, the seats and the rules."""

from functools import partial

from textual.app import ComposeResult
from textual.widgets import Static

from parlour.core.game.errors import SetupError
from parlour.core.game.options import Option, Value
from parlour.core.games import GAMES
from parlour.core.play.pace import PACES
from parlour.core.play.players import NAME_WIDTH, YOU, Player, is_name_character
from parlour.tui.language import lazy_pgettext, pgettext
from parlour.tui.paint.look import styled
from parlour.tui.screens.emblems import emblems
from parlour.tui.screens.preferences import setting_row
from parlour.tui.screens.table_form import TableForm
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text import screens as words
from parlour.tui.text.phrases import worded
from parlour.tui.text.setup import NAMED_TABLE_WORDS, about_ruleset, rule_label, value_label
from parlour.tui.text.table_rules import RULE_HELP
from parlour.tui.widgets.actions import UP_AND_DOWN, action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, HELP, BaseScreen
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.field import Field
from parlour.tui.widgets.form import Form, Panel, Row, row_of


def _not_typing(screen: "SetUp") -> bool:
    return not screen.is_typing()


class SetUp(BaseScreen[None]):
    STYLESHEETS = "screens", "forms"
    AUTO_FOCUS = "Form"

    def __init__(self, table: TableForm) -> None:
        super().__init__()
        self._table = table
        self._renaming: int | None = None  # the seat whose name is being typed
        self._top_line = TopLine()
        self._ruleset_line = Static(id="ruleset")
        self._hint_bar = HintBar()
        self._field = Field(NAME_WIDTH, label=words.TYPE_NAME)
        self._rules = Panel("Rules", self._rule_rows)
        panels = Panel("Table", self._table_rows), self._rules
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
        label=lambda self: self._start_words[0],
        button=lambda self: self._start_words[1],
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
    def _start_words(self) -> tuple[str, str]:
        """Enter's label and its button."""
        table = self._table
        if table.seated:
            return pgettext("key", "done"), pgettext("button", "Change the table")
        if table.for_guests and sum(not player.is_bot for player in table.players) > 1:
            return pgettext("key", "start"), pgettext("button", "Open the table")
        return pgettext("key", "start"), pgettext("button", "Start the game")

    @property
    def _panel_out_of_view(self) -> str:
        """Its button, on a phone, which shows one panel at a time."""
        if not self.app.on_a_phone:
            return ""
        in_rules = self._form.panel is self._rules
        return pgettext("button", "The seats") if in_rules else pgettext("button", "All the rules")

    def _shown(self) -> None:
        table = self._table
        self._top_line.show(Heading(table.game.title, [words.SET_UP_DETAIL]))
        about = about_ruleset(table.options)
        self._ruleset_line.display = bool(about)
        self._ruleset_line.update(styled(about), layout=False)
        if self.is_typing():
            self._hint_bar.show(words.TYPE_NAME, asks=True)
        else:
            self._hint_bar.show(self._form.row.help)
        self.show_actions()

    # The rows

    def _table_rows(self) -> list[Row]:
        table = self._table
        game = row_of(
            "Game",
            list(GAMES.values()),
            table.game,
            partial(setattr, table, "game"),
            words.WHICH_GAME,
            lambda game: game.title,
        )
        hint = words.SEATED_AT_RANDOM if table.game.random_seats else words.SEATED_IN_ORDER
        count = row_of(
            "Players", table.game.seats, table.seats, partial(setattr, table, "seats"), hint
        )
        seats = [self._seat_row(seat, player) for seat, player in enumerate(table.players)]
        pace = setting_row(self.app, "pace")
        if table.seated:
            pace = row_of(
                pace.label, list(PACES), table.pace, partial(setattr, table, "pace"), pace.help
            )
        count, seats[0], pace = (row._replace(gap=True) for row in (count, seats[0], pace))
        return [game, *self._ruleset_rows(), count, *seats, pace, *self._named_table_rows()]

    def _ruleset_rows(self) -> list[Row]:
        """A phone shows one panel at a time, and the rule set must not hide behind the seats."""
        ruleset = self._table.options.applicable().get("ruleset")
        return [self._rule_row(ruleset)] if ruleset and self.app.on_a_phone else []

    def _named_table_rows(self) -> list[Row]:
        table = self._table
        named = table.named_tables
        if not named:
            return []
        current = next(name for name, options in named.items() if options == table.options)
        _, meaning = NAMED_TABLE_WORDS[current]
        row = row_of(
            "Rules",
            list(named),
            current,
            table.choose_named_table,
            meaning,
            lambda name: NAMED_TABLE_WORDS[name][0],
        )
        return [row]

    def _seat_row(self, seat: int, player: Player) -> Row:
        table = self._table
        if table.for_guests and seat == 0:
            return Row(player.name, ["you"], 0, lambda place: None, words.OWN_SEAT)
        if seat < len(table.seated):
            return Row(table.seated[seat], ["friend"], 0, lambda place: None, words.TAKEN_SEAT)
        row = row_of(
            f"{player.name} (bot)" if player.is_bot else player.name,
            [None, *table.game.bots],
            player.level,
            partial(table.set_level, seat),
            words.LEVEL_HELP[player.level],
            lambda level: level or ("friend" if table.for_guests else "person"),
        )
        if player.is_bot:
            return row
        if table.for_guests:
            return row._replace(label="Free seat", help=words.FREE_SEAT)
        return row._replace(rename=partial(self._open_field, seat, player.name))

    def _rule_rows(self) -> list[Row]:
        return [self._rule_row(option) for option in self._table.options.applicable().values()]

    def _rule_row(self, option: Option) -> Row:
        current = getattr(self._table.options, option.name)
        return row_of(
            rule_label(option),
            option.offered(current),
            current,
            partial(self._set_rule, option.name),
            RULE_HELP[option.name],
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
        """Returns whether the field is now closed."""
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
        self._field.styles.min_width = cell_count(name) + 1  # it covers the old name
        self._place_field()
        self._field.display = True
        self.set_focus(self._field)
        self._shown()

    def _place_field(self) -> None:
        self._field.styles.offset = self._form.label_offset
