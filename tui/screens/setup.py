"""Setting up a table: the game, the seats and the rules."""

from collections.abc import Hashable, Sequence
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Container
from textual.widgets import Input

from parlour.core.game.errors import SetupError
from parlour.core.game.options import Option
from parlour.core.games import GAMES
from parlour.core.play.pace import PACES
from parlour.core.play.players import NAME_WIDTH, YOU, Player, is_name_character
from parlour.tui.paint.text import line
from parlour.tui.screens.form import FormPage
from parlour.tui.terminal.keys import TEXT_ENTER
from parlour.tui.text.table_rules import RULE_HELP
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.controls import Ask, Control
from parlour.tui.widgets.form import Form, Panel, Pick, Row

LEVEL_HELP = {
    None: "A person at this keyboard. Type a name, or click it to change it.",
    "random": "A bot that plays by chance.",
    "easy": "A bot that makes a beginner's mistakes.",
    "normal": "A bot that plays a sound game.",
    "hard": "A bot that counts, reads the table and looks ahead.",
}
FREE_SEAT = "Anyone in the lobby may take it. If nobody does, a bot can."
_LEAVING_KEYS = "enter", TEXT_ENTER, "escape", "up", "down", "tab"


class _Field(Input):
    def check_action(self, action: str, parameters: object) -> bool:
        return action != "submit"


class SetUp(FormPage):
    def __init__(self) -> None:
        super().__init__(Form(), cursor=1)
        self._draft = self.app.table_form
        self._renaming: int | None = None
        self._top_line = TopLine()
        self._field = _Field(id="name", max_length=NAME_WIDTH, select_on_focus=False)
        self._field.cursor_blink = False

    @property
    def typing(self) -> bool:
        return self._renaming is not None

    def parts(self) -> ComposeResult:
        yield self._top_line
        yield Container(self._form, self._field, id="body")
        yield self.prompt_bar
        yield self.key_line

    def show_cursor(self) -> None:
        self._top_line.show(Heading(self._draft.game.title, "set up a table"))
        super().show_cursor()

    def ask(self) -> Ask:
        if self._renaming is not None:
            buttons = [
                Control("enter", "Done", self._keep_name),
                Control("escape", "Cancel", self._close_field),
            ]
            keys = [key._replace(label=str(key.label).lower()) for key in buttons]
            keys += [
                Control(key, None, partial(self._leave_field, key)) for key in ("up", "down", "tab")
            ]
            return Ask(line("Type the name.", bold=True), buttons, keys, lit=0)
        rows = self.rows()
        row = rows[self._cursor]
        onward = Control("space", None, lambda: self.press("right"))
        keys = [
            *self.form_keys(rows),
            Control("tab", None, lambda: self.press("down")),
            Control("space", "rename", row.rename) if row.rename else onward,
            Control("enter", "start", self.app.deal),
            Control("escape", "back", self.app.pop_screen),
            *self.help_and_quit(self._draft.game.name),
        ]
        inviting = self._draft.for_guests and sum(not p.is_bot for p in self._draft.players) > 1
        buttons = [
            Control("enter", "Open the table" if inviting else "Start the game", self.app.deal)
        ]
        return Ask(line(row.help, ink="soft"), buttons, keys, lit=0, stacked=True)

    def point(self, spot: Hashable) -> None:
        if self._renaming is None:
            super().point(spot)

    def click(self, spot: Hashable) -> None:
        if isinstance(spot, Pick) and (self._renaming is None or self._keep_name()):
            super().click(spot)

    def on_key(self, event: events.Key) -> None:
        letter = "".join(filter(is_name_character, event.character or ""))
        if self._renaming is None:
            rename = self.rows()[self._cursor].rename
            if rename and letter.isalnum() and letter != "q":
                rename()
                self._field.value = ""
        if self._renaming is not None and event.key not in _LEAVING_KEYS:
            # The field's other keys are bindings, which the app looks up.
            event.prevent_default()
            if letter:  # typed before the field had the focus
                self._field.insert_text_at_cursor(letter)
                self.redraw()

    def on_paste(self, event: events.Paste) -> None:
        if self._renaming is None and (rename := self.rows()[self._cursor].rename):
            rename()
            self._field.value = ""
        if self._renaming is not None:
            self._field.insert_text_at_cursor(
                "".join(filter(is_name_character, event.text))[:NAME_WIDTH]
            )
            self.redraw()

    def panels(self) -> Sequence[Panel]:
        draft, games, paces = self._draft, list(GAMES.values()), list(PACES)
        seats = draft.game.seats
        order = "at random" if draft.game.random_seats else "in this order"
        table = [
            Row(
                "Game",
                [game.title for game in games],
                games.index(draft.game),
                lambda index: setattr(draft, "game", games[index]),
                "Which game to play.",
            ),
            Row(
                "Players",
                [str(count) for count in seats],
                seats.index(draft.seats),
                lambda index: setattr(draft, "seats", seats[index]),
                f"How many sit at the table. They are seated {order}.",
                gap=True,
            ),
            Row(
                "Pace",
                paces,
                paces.index(self.app.preferences.pace),
                lambda index: self.app.prefer(pace=paces[index]),
                "How quickly the bots move.",
                gap=True,
            ),
        ]
        table[2:2] = [self._seat_row(seat, player) for seat, player in enumerate(draft.players)]
        options = draft.options.applicable().values()
        rules = [self._rule_row(option) for option in options if len(option.values) > 1]
        return [Panel("Table", table), *([Panel("Rules", rules)] if rules else [])]

    def _seat_row(self, seat: int, player: Player) -> Row:
        levels = [None, *self._draft.game.bots]
        if self._draft.for_guests and not seat:
            return Row(player.name, ["you"], 0, lambda index: None, "Your own seat.", gap=True)
        friend = self._draft.for_guests and not player.is_bot
        return Row(
            "Free seat" if friend else f"{player.name} (bot)" if player.is_bot else player.name,
            ["friend" if self._draft.for_guests else "person", *self._draft.game.bots],
            levels.index(player.level),
            lambda index: self._draft.set_level(seat, levels[index]),
            FREE_SEAT if friend else LEVEL_HELP[player.level],
            None if friend or player.is_bot else partial(self._open_field, seat, player.name),
            gap=seat == 0,
        )

    def _rule_row(self, option: Option) -> Row:
        now = getattr(self._draft.options, option.name)
        values = option.offered(now)
        return Row(
            option.name.replace("_", " ").capitalize(),
            [option.spell(value) for value in values],
            values.index(now),
            lambda index: self._draft.set_option(option.name, values[index]),
            RULE_HELP[option.name],
        )

    def _open_field(self, seat: int, name: str) -> None:
        self._renaming = seat
        self._field.value = "" if name == YOU else name
        self._field.cursor_position = len(self._field.value)
        self._field.styles.offset = self._form.canvas.landmarks[self._cursor]
        self._field.display = True
        self.set_focus(self._field)

    def _keep_name(self) -> bool:
        try:
            if self._renaming is not None and self._field.value.strip():
                self._draft.rename(self._renaming, self._field.value)
        except SetupError as error:
            self.notice = str(error)
            return False
        self._close_field()
        return True

    def _leave_field(self, key: str) -> None:
        if self._keep_name():
            self.press(key)

    def _close_field(self) -> None:
        self._renaming = None
        self._field.display = False
        self.set_focus(None)
