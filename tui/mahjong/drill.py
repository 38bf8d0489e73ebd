"""A drill: it asks, judges, explains, and keeps a streak for each level."""

import secrets
from typing import ClassVar

from textual.app import ComposeResult

from parlour.core.game.chance import Chance
from parlour.tui.mahjong.drill_panel import ACROSS, Answer, ChoiceSpot, DrillPanel
from parlour.tui.mahjong.drill_questions import WhichDiscard, WhichWaits
from parlour.tui.mahjong.hand import TileHand
from parlour.tui.text.mahjong import drills as words
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import (
    BACK,
    BaseScreen,
    Bindings,
    help_and_quit,
    left_and_right,
)
from parlour.tui.widgets.buttons import Prompt
from parlour.tui.widgets.controls import stepped
from parlour.tui.widgets.painted import Clicked, Pointed


class Drill(BaseScreen):
    BINDINGS: ClassVar[Bindings] = [
        *left_and_right("step", "choose"),
        ("up", "step_rows(-1)", "row"),
        ("down", "step_rows(1)", "row"),
        ("space", "mark", "mark"),
        ("enter", "next_hand", "next hand"),
        ("enter", "check", "check"),
        ("enter", "discard", "discard"),
        BACK,
        *help_and_quit("app.help('mahjong')"),
    ]

    def __init__(
        self, kind: type[WhichDiscard | WhichWaits], level: str, seed: int | None = None
    ) -> None:
        super().__init__()
        self._level = level
        self._streak_name = f"{kind.NAME} {level}"
        self._chance = Chance(secrets.randbits(53) if seed is None else seed, "drill")
        self.question = kind(level, self._chance)
        self._answer: Answer | None = None
        self._clicked: int | None = None  # the tile in the hand that a second click discards
        self._top_line = TopLine()
        self._panel = DrillPanel()
        self._hand = TileHand()
        self._prompt = Prompt()

    def compose(self) -> ComposeResult:
        yield from (self._top_line, self._panel, self._hand, self._prompt, self.key_line)

    def on_mount(self) -> None:
        self._show()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._answer:
            return action == "next_hand"
        if isinstance(self.question, WhichDiscard):
            return action in ("step", "discard")
        several_rows = len(self.question.choices) > ACROSS
        return action in ("step", "mark", "check") or (action == "step_rows" and several_rows)

    def action_step(self, step: int) -> None:
        self.question.cursor = stepped(self.question.cursor, step, len(self.question.choices))
        self._show()

    def action_step_rows(self, rows: int) -> None:
        self.action_step(rows * ACROSS)

    def action_mark(self) -> None:
        if isinstance(self.question, WhichWaits):
            self.question.marked ^= {self.question.choices[self.question.cursor]}
            self._show()

    def action_check(self) -> None:
        if isinstance(self.question, WhichWaits) and not self.question.marked:
            self.refuse(words.MARK_FIRST)
        elif not self.app.stroke.held:
            self._judge()

    action_discard = action_check

    def action_next_hand(self) -> None:
        if not self.app.stroke.held:
            self.question = type(self.question)(self._level, self._chance)
            self._answer = None
            self._clicked = None
            self._show()

    def on_pointed(self, message: Pointed) -> None:
        self._point(message.spot)

    def on_clicked(self, message: Clicked) -> None:
        if not self._point(message.spot):
            return
        if isinstance(self.question, WhichWaits):
            self.action_mark()
        elif self.app.reports_pointing or self._clicked == self.question.cursor:
            self._judge()
        self._clicked = self.question.cursor

    def _point(self, spot: object) -> bool:
        """Returns whether the spot is one of the choices."""
        if isinstance(self.question, WhichWaits):
            spot = spot.place if isinstance(spot, ChoiceSpot) else None
        if self._answer or not isinstance(spot, int):
            return False
        self.question.cursor = spot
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
        right = words.streak(*self._streak)
        self._top_line.show(Heading("Drill", f"{self.question.NAME}, {self._level}", right))
        self._panel.show(self._answer or self.question.panel())
        self._hand.show(self.question.held(self._answer is not None))
        self._prompt.show("", [("enter", "Next hand")] if self._answer else self.question.buttons())
        self.key_line.repaint()
