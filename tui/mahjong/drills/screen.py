"""A drill: it asks, judges, explains, and keeps a streak for each level."""

import secrets
from functools import partial

from textual.app import ComposeResult

from parlour.core.game.chance import Chance
from parlour.tui.language import _, lazy_pgettext, pgettext
from parlour.tui.mahjong.drills.panel import Answer, DrillPanel
from parlour.tui.mahjong.drills.questions import (
    ButtonQuestion,
    DiscardQuestion,
    Question,
    WhichWaits,
)
from parlour.tui.mahjong.hand import TileHand
from parlour.tui.paint.text import Span, filled
from parlour.tui.text.mahjong.tiles import tile_name
from parlour.tui.text.table_rules import ruleset_title
from parlour.tui.widgets.actions import CHOOSE, CONFIRM, SIDEWAYS, UP_AND_DOWN, Action, action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.button_bar import ButtonBar
from parlour.tui.widgets.cursor import stepped
from parlour.tui.widgets.painted import Clicked, Pointed
from parlour.tui.widgets.stroke import Stake

LEVEL_LABELS = {
    "easy": lazy_pgettext("drill's level", "easy"),
    "medium": lazy_pgettext("drill's level", "medium"),
    "hard": lazy_pgettext("drill's level", "hard"),
}


def _mark_button(question: WhichWaits) -> str:
    tile = question.choices[question.cursor]
    if tile in question.marked:
        return pgettext("button", "Unmark {tile}").format(tile=tile_name(tile))
    return pgettext("button", "Mark {tile}").format(tile=tile_name(tile))


class Drill(BaseScreen[None]):
    """The screen that asks one kind of question at one level, hand after hand."""

    STYLESHEETS = "screens", "drill"

    def __init__(
        self, kind: type[Question], level: str, seed: int | None = None, ruleset: str = "mcr"
    ) -> None:
        super().__init__()
        self._level = level
        self._ruleset = ruleset
        drill = f"{kind.NAME} {ruleset}" if kind.BY_RULESET else kind.NAME
        self._streak_name = f"{drill} {level}"
        self._chance = Chance(secrets.randbits(53) if seed is None else seed, "drill")
        self.question = kind(level, self._chance, ruleset)
        self._answer: Answer | None = None
        self._looking_back = False  # the table is shown in place of the answer
        self._clicked: int | None = None  # the tile in the hand that a second click discards
        self._top_line = TopLine()
        self._panel = DrillPanel()
        self._hand = TileHand()

    def compose(self) -> ComposeResult:
        yield from (self._top_line, self._panel, self._hand, ButtonBar(), self.key_line)

    def on_mount(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self.call_after_refresh(self._show)

    def actions(self) -> list[Action]:
        """A question whose choices are buttons has an action for each."""
        question = self.question
        choices = question.choices if isinstance(question, ButtonQuestion) else ()
        answers = [
            Action(key, partial(self._answer_with, place), button=label)
            for place, (key, label) in enumerate(choices)
        ]
        return super().actions() if self._answer else [*answers, *super().actions()]

    def buttons(self) -> list[Action]:
        return sorted(super().buttons(), key=lambda button: button.key != "enter")

    def lit_button(self) -> int:
        return self.question.cursor if self._asks(ButtonQuestion) else 0

    def _asks(self, kind: type = Question) -> bool:
        """Whether a question of this kind is waiting for its answer."""
        return not self._answer and isinstance(self.question, kind)

    @action(SIDEWAYS, label=CHOOSE, when=_asks)
    def step(self, step: int) -> None:
        self.question.cursor = stepped(self.question.cursor, step, len(self.question.choices))
        self._show()

    @action(
        UP_AND_DOWN,
        label=lazy_pgettext("key", "row"),
        when=lambda self: (
            self._asks(WhichWaits) and len(self.question.choices) > self._panel.across
        ),
    )
    def step_rows(self, rows: int) -> None:
        self.step(rows * self._panel.across)

    @action(
        "space",
        label=lazy_pgettext("key", "mark"),
        button=lambda self: _mark_button(self.question),
        when=lambda self: self._asks(WhichWaits),
    )
    def mark(self) -> None:
        if isinstance(self.question, WhichWaits):
            self.question.marked ^= {self.question.choices[self.question.cursor]}
            self._show()

    @action(
        "space",
        label=lazy_pgettext("key", "more"),
        when=lambda self: self._answer and self._panel.pages > 1,
    )
    def turn_page(self) -> None:
        self._panel.page += 1
        self._panel.repaint()

    @action(
        "v",
        label=lambda self: (
            pgettext("key", "answer") if self._looking_back else pgettext("key", "table")
        ),
        button=lambda self: (
            pgettext("button", "Answer") if self._looking_back else pgettext("button", "Table")
        ),
        when=lambda self: self._answer and self.question.panel().board,
    )
    def look_back(self) -> None:
        self._looking_back = not self._looking_back
        self._show()

    @action(
        "enter",
        label=lazy_pgettext("key", "check"),
        button=lazy_pgettext("button", "Check"),
        when=lambda self: self._asks(WhichWaits),
    )
    def check(self) -> None:
        if isinstance(self.question, WhichWaits) and not self.question.marked:
            self.refuse(_("First mark at least one tile, with Space or a click."))
        else:
            self.confirm()

    @action(
        "enter",
        label=lazy_pgettext("key", "discard"),
        button=lambda self: pgettext("button", "Discard {tile}").format(
            tile=tile_name(self.question.chosen)
        ),
        when=lambda self: self._asks(DiscardQuestion),
    )
    def discard(self) -> None:
        self.confirm()

    @action("enter", label=CONFIRM, when=lambda self: self._asks(ButtonQuestion))
    def confirm(self) -> None:
        if self.app.stroke.is_meant(Stake.MOVE):
            self._judge()

    @action(
        "enter",
        label=lazy_pgettext("key", "next hand"),
        button=lazy_pgettext("button", "Next hand"),
        when=lambda self: self._answer,
    )
    def next_hand(self) -> None:
        if self.app.stroke.is_meant(Stake.MOVE):
            self.question = type(self.question)(self._level, self._chance, self._ruleset)
            self._looking_back = False
            self._panel.page = 0
            self._answer = None
            self._clicked = None
            self._show()

    def show_help(self) -> None:
        self.app.show_help("mahjong")

    def _answer_with(self, place: int) -> None:
        self.question.cursor = place
        self.confirm()

    def on_pointed(self, message: Pointed) -> None:
        self._point(message.spot)

    def on_clicked(self, message: Clicked) -> None:
        if message.spot == "space":
            self.turn_page()
        if not self._point(message.spot):
            return
        if isinstance(self.question, WhichWaits):
            self.mark()
        elif self.app.reports_pointing or self._clicked == self.question.cursor:
            self._judge()
        self._clicked = self.question.cursor

    def _point(self, spot: object) -> bool:
        """Returns whether the spot is one of the choices."""
        choice = self.question.choice_at(spot)
        if self._answer or choice is None:
            return False
        self.question.cursor = choice
        self._show()
        return True

    @property
    def _streak(self) -> tuple[int, int]:
        """The right answers in a row: now, and at best."""
        return self.app.preferences.streaks.get(self._streak_name, (0, 0))

    def _judge(self) -> None:
        self._answer = self.question.judge()
        streak, best = self._streak
        streak = streak + 1 if self._answer.right else 0
        entry = {self._streak_name: (streak, max(streak, best))}
        self.app.prefer(streaks=self.app.preferences.streaks | entry)
        self._show()

    def _show(self) -> None:
        question = self.question
        shown = None if self._looking_back else self._answer
        self._top_line.show(self._heading())
        self._panel.show(shown or question.panel())
        self._hand.show(question.held(self._answer is not None))
        self.show_actions()

    def _heading(self) -> Heading:
        question, level = self.question, str(LEVEL_LABELS[self._level])
        present, best = (Span(str(count)) for count in self._streak)
        streak = filled(_("streak {present}  best {best}"), "soft", present=present, best=best)
        if self.app.on_a_phone:
            return Heading(question.PHONE_HEADING.format(level=level), right=streak)
        ruleset = [ruleset_title(self._ruleset)] if question.BY_RULESET else []
        return Heading(pgettext("title", "Drill"), [str(question.TOPIC), *ruleset, level], streak)
