"""A drill: it asks, judges, explains, and keeps a streak for each level."""

import secrets
from typing import ClassVar

from textual.app import ComposeResult

from parlour.core.game.chance import Chance
from parlour.core.mahjong.options import RULESETS
from parlour.tui.mahjong.drills.panel import Answer, DrillPanel
from parlour.tui.mahjong.drills.questions import (
    ButtonQuestion,
    DiscardQuestion,
    Question,
    WhichWaits,
)
from parlour.tui.mahjong.hand import TileHand
from parlour.tui.text.mahjong import drills as words
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.bindings import BACK, Bindings, help_and_quit, left_and_right
from parlour.tui.widgets.button_bar import ButtonBar
from parlour.tui.widgets.cursor import stepped
from parlour.tui.widgets.painted import Clicked, Pointed
from parlour.tui.widgets.stroke import Stake


class Drill(BaseScreen):
    STYLESHEETS = "screens", "drill"
    BINDINGS: ClassVar[Bindings] = [
        *left_and_right("step", "choose"),
        ("up", "step_rows(-1)", "row"),
        ("down", "step_rows(1)", "row"),
        ("space", "mark", "mark"),
        ("space", "turn_page", "more"),
        ("v", "look_back", "table"),
        *((key, f"answer('{key}')") for key in "abcdyn"),
        ("enter", "confirm", "confirm"),
        ("enter", "next_hand", "next hand"),
        ("enter", "check", "check"),
        ("enter", "discard", "discard"),
        BACK,
        *help_and_quit("app.help('mahjong')"),
    ]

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
        self._buttons = ButtonBar()

    def compose(self) -> ComposeResult:
        yield from (self._top_line, self._panel, self._hand, self._buttons, self.key_line)

    def on_mount(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self.call_after_refresh(self._show)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        question = self.question
        if self._answer and action == "look_back":
            return question.panel().board is not None
        if self._answer:
            return action == "next_hand" or (action == "turn_page" and self._panel.pages > 1)
        if isinstance(question, DiscardQuestion):
            return action in ("step", "discard")
        if isinstance(question, ButtonQuestion):
            offered = action == "answer" and parameters[0] in dict(question.choices)
            return offered or action in ("step", "confirm")
        several_rows = len(question.choices) > self._panel.across
        return action in ("step", "mark", "check") or (action == "step_rows" and several_rows)

    def action_step(self, step: int) -> None:
        self.question.cursor = stepped(self.question.cursor, step, len(self.question.choices))
        self._show()

    def action_step_rows(self, rows: int) -> None:
        self.action_step(rows * self._panel.across)

    def action_mark(self) -> None:
        if isinstance(self.question, WhichWaits):
            self.question.marked ^= {self.question.choices[self.question.cursor]}
            self._show()

    def action_check(self) -> None:
        if isinstance(self.question, WhichWaits) and not self.question.marked:
            self.refuse(words.MARK_FIRST)
        elif self.app.stroke.is_meant(Stake.MOVE):
            self._judge()

    action_discard = action_confirm = action_check

    def action_answer(self, key: str) -> None:
        self.question.cursor = [each for each, _ in self.question.buttons()].index(key)
        self.action_check()

    def action_turn_page(self) -> None:
        self._panel.page += 1
        self._panel.repaint()

    def action_look_back(self) -> None:
        self._looking_back = not self._looking_back
        self._show()

    def action_next_hand(self) -> None:
        if self.app.stroke.is_meant(Stake.MOVE):
            self.question = type(self.question)(self._level, self._chance, self._ruleset)
            self._looking_back = False
            self._panel.page = 0
            self._answer = None
            self._clicked = None
            self._show()

    def on_pointed(self, message: Pointed) -> None:
        self._point(message.spot)

    def on_clicked(self, message: Clicked) -> None:
        if message.spot == "space":
            self.action_turn_page()
        if not self._point(message.spot):
            return
        if isinstance(self.question, WhichWaits):
            self.action_mark()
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
        """The present one and the best."""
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
        other_side = "Answer" if self._looking_back else "Table"
        if self._answer:
            back = [("v", other_side)] if question.panel().board else []
            self._buttons.lit = 0
            self._buttons.show([("enter", "Next hand"), *back])
        else:
            self._buttons.lit = question.cursor if isinstance(question, ButtonQuestion) else 0
            self._buttons.show(question.buttons())
        self.key_line.relabel("v", other_side.lower())

    def _heading(self) -> Heading:
        name = self.question.NAME
        streak = words.streak(*self._streak)
        if self.app.on_a_phone:
            return Heading(f"{name.capitalize()}, {self._level}", right=streak)
        ruleset = [RULESETS[self._ruleset].title] if self.question.BY_RULESET else []
        return Heading("Drill", ", ".join([name, *ruleset, self._level]), streak)
