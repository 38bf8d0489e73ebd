"""Setting up a table: the game, the seats and the rules."""

from textual.app import ComposeResult
from textual.content import Content

from parlour.core.game.errors import SetupError
from parlour.core.play.players import NAME_WIDTH, YOU, is_name_character
from parlour.tui.language import _, lazy, lazy_pgettext, pgettext
from parlour.tui.screens.setup_rows import SetUpRows
from parlour.tui.screens.table_form import TableForm
from parlour.tui.text.games import game_title
from parlour.tui.text.phrases import worded
from parlour.tui.widgets.actions import UP_AND_DOWN, action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, HELP, BaseScreen
from parlour.tui.widgets.button_bar import HintBar
from parlour.tui.widgets.field import Field
from parlour.tui.widgets.form import Form, Row
from parlour.tui.widgets.tall_panel import ExplainedPanel, TallPanel

TYPE_NAME = lazy("Type the name.")
PHONE_LABEL = 12  # the most cells that leave room for all of MahJong's rule sets


def _not_typing(screen: "SetUp") -> bool:
    return not screen.is_typing()


class SetUp(BaseScreen[None]):
    """The screen on which a `TableForm` is filled in: the table and its players, or the rules."""

    STYLESHEETS = "screens", "forms"
    AUTO_FOCUS = "Form"

    def __init__(self, table: TableForm) -> None:
        super().__init__()
        self._table = table
        self._renaming: int | None = None  # the seat whose name is being typed
        self._top_line = TopLine()
        self._hint_bar = HintBar()
        self._field = Field(NAME_WIDTH, label=str(TYPE_NAME))
        self._rows = SetUpRows(self.app, table, self._open_field, self.refuse)
        self._players = TallPanel(pgettext("title", "Seats"), self._player_rows, PHONE_LABEL)
        self._rules = ExplainedPanel(pgettext("title", "Rules"), self._rows.rules)
        panels = TallPanel(pgettext("title", "Table"), self._table_rows), self._players, self._rules
        for panel, name in zip(panels, ("table", "players", "rules"), strict=True):
            panel.add_class(f"-{name}")
        self._first_row = len(self._rows.table())  # the number of players
        self._form = Form(panels, self._shown, self._first_row, may_leave_row=self.keep_name)

    def compose(self) -> ComposeResult:
        yield from (self._top_line, self._form, self._hint_bar, self.key_line, self._field)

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

    @action(">", button=lambda self: self._other_page, when=_not_typing)
    def turn_page(self) -> None:
        if self._in_rules:
            self._form.cursor = self._first_row
            self._form.show()
        else:
            self._form.go_to(self._rules)

    @action("escape", label=BACK, when=_not_typing)
    def back(self) -> None:
        if self._in_rules:
            self.turn_page()
        else:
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
    def _in_rules(self) -> bool:
        return self.has_class("-in-rules")

    @property
    def _other_page(self) -> str:
        if self._in_rules:
            return pgettext("button", "The seats")
        return pgettext("button", "All the rules")

    def _table_rows(self) -> list[Row]:
        """A phone has room for one panel, so there these rows come before the players'."""
        return [] if self.app.on_a_phone else self._rows.table()

    def _player_rows(self) -> list[Row]:
        return [*(self._rows.table() if self.app.on_a_phone else ()), *self._rows.players()]

    def _shown(self) -> None:
        self.set_class(self._form.panel is self._rules, "-in-rules")
        self._top_line.show(Heading(game_title(self._table.game_name), [_("set up a table")]))
        title = pgettext("title", "Table") if self.app.on_a_phone else pgettext("title", "Seats")
        self._players.border_title = Content(title)
        if self.is_typing():
            self._hint_bar.show(str(TYPE_NAME), asks=True)
        else:
            self._hint_bar.show(self._form.row.help)
        self.show_actions()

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
        self._place_field()
        self._field.display = True
        self.set_focus(self._field)
        self._shown()

    def _place_field(self) -> None:
        if self.is_typing():
            self._field.styles.offset = self._form.field_offset
