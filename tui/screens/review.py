"""The coach's review of a game: its scores, the player's accuracy, and the mistakes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Protocol

from textual.app import ComposeResult

from parlour.core.game.advice import Advice
from parlour.core.game.protocols import AnyBoard, Move
from parlour.core.play.score_sheet import ScoreSheet
from parlour.core.play.table import Table
from parlour.core.practice.review import Decision, Review
from parlour.core.practice.timeline import Timeline
from parlour.tui.paint.text import line
from parlour.tui.screens.review_page import Findings, MistakeSpot, ReviewPage
from parlour.tui.table.report import Report
from parlour.tui.table.scores import HandSpot, Scores
from parlour.tui.text import review as words
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BaseScreen
from parlour.tui.widgets.bindings import Bindings, help_and_quit, up_and_down
from parlour.tui.widgets.button_bar import ButtonBar
from parlour.tui.widgets.cursor import FAR, stepped, within
from parlour.tui.widgets.painted import Clicked


class Practice(Protocol):
    """What a person at their own machine can do with a replay and its review."""

    def play(self, table: Table) -> None: ...

    def try_again(self, table: Table, mistake: Advice[Move], seat: int) -> None: ...

    def keep_review(self, review: Review) -> None: ...


@dataclass
class Bookmark:
    """Where a person is in a review."""

    hand: int | None = None  # the one that is looked at alone
    cursor: int = 0  # among the mistakes
    scores_only: bool = False


class ReviewScreen(BaseScreen):
    """It lies over a replay, and shares that one's time line."""

    BINDINGS: ClassVar[Bindings] = [
        ("enter", "see"),
        ("p", "retry"),
        ("s", "scores"),
        ("r", "replay"),
        *up_and_down("choose", "choose"),
        ("home", f"choose(-{FAR})"),
        ("end", f"choose({FAR})"),
        ("left", "next_hand(-1)", "hand"),
        ("right", "next_hand(1)", "hand"),
        ("tab", "next_seat", "next player"),
        ("escape", "leave", "back"),
        *help_and_quit("help"),
    ]

    def __init__(
        self,
        timeline: Timeline,
        report: Report[AnyBoard],
        bookmark: Bookmark,
        practice: Practice | None,
        show_help: Callable[[], object],
        show_stop: Callable[[int], object],
        leave: Callable[[], object],
    ) -> None:
        super().__init__()
        self.action_help = show_help
        self.action_leave = leave
        self._timeline = timeline
        self._report = report
        self._practice = practice
        self._show_stop = show_stop
        self._board = timeline.history.board(None)
        results = list(timeline.viewpoint.hand_ends.values()) if self._board.is_match else []
        self._sheet = ScoreSheet(len(self._board.scores), results)
        self._bookmark = bookmark
        self._kept: set[int] = set()  # the seats whose reviews have been kept
        self._top_line = TopLine()
        self._page = ReviewPage()
        self._buttons = ButtonBar()

    def compose(self) -> ComposeResult:
        yield from (self._top_line, self._page, self._buttons, self.key_line)

    def on_mount(self) -> None:
        for key in "left", "right":
            self.key_line.relabel(key, self._report.TERMS.hand)
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    @property
    def _review(self) -> Review:
        assert self._timeline.review, "the screen is opened only for a seat that has one"
        return self._timeline.review

    def _in_the_hand(self, decisions: Sequence[Decision]) -> Sequence[Decision]:
        if self._review.done < 1:
            return ()
        return [each for each in decisions if self._bookmark.hand in (None, each.hand)]

    @property
    def _mistake(self) -> Decision | None:
        mistakes = self._in_the_hand(self._review.mistakes)
        if self._bookmark.scores_only or not mistakes:
            return None
        return mistakes[self._bookmark.cursor]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        over = self._timeline.history.over
        match action:
            case "retry":
                return bool(self._practice and over and self._mistake)
            case "scores" | "next_hand":
                return bool(self._sheet.hands)
        return action != "next_seat" or over

    def redraw(self) -> None:
        review = self._review
        view = self._timeline.viewpoint
        if self._practice and review.done == 1 and review.seat not in self._kept:
            self._kept.add(review.seat)
            self._practice.keep_review(review)
        ended = self._sheet.hands and self._board.over
        outcome = line(words.outcome(view, self._sheet), bold=True) if ended else ()
        self._top_line.show(Heading("Review", words.detail(view, review.seat), outcome))
        names = view.names
        points = self._report.table_points(self._board)
        accuracies = self._timeline.accuracies
        hand = self._bookmark.hand
        cursor = self._bookmark.cursor
        scores_only = self._bookmark.scores_only
        scores = Scores(self._sheet, self._report, names, review.seat, points, accuracies, hand)
        hand_title = "" if hand is None else self._report.title(self._sheet.hands[hand])
        title = words.mistakes_title(view, review.seat, hand_title)
        decisions = self._in_the_hand(review.decisions)
        mistakes = self._in_the_hand(review.mistakes)
        self._page.show(Findings(review, scores, title, decisions, mistakes, cursor, scores_only))
        see = "See it" if self.app.on_a_phone else "See the position"
        buttons = {
            "see": ("enter", see if self._mistake else "Watch"),
            "retry": ("p", "Try it again"),
            "scores": ("s", "Mistakes" if scores_only else "Scores"),
            "replay": ("r", "Replay"),
        }
        if not self._mistake:
            del buttons["replay"]
        self._buttons.show([buttons[name] for name in buttons if self.check_action(name, ())])

    def on_clicked(self, message: Clicked) -> None:
        match message.spot:
            case MistakeSpot(place) if place == self._bookmark.cursor:
                self.action_see()
            case MistakeSpot(place):
                self._bookmark.cursor = place
                self.redraw()
            case HandSpot(place):
                self._choose_hand(None if place == self._bookmark.hand else place)
            case "pageup" | "pagedown":
                self._scroll_sheet(5 if message.spot == "pagedown" else -5)
            case "down":
                self.action_choose(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_choose(-1)

    def on_mouse_scroll_down(self) -> None:
        self.action_choose(1)

    def action_choose(self, step: int) -> None:
        if self._bookmark.scores_only:
            self._scroll_sheet(step)
        else:
            count = len(self._in_the_hand(self._review.mistakes))
            self._bookmark.cursor = stepped(self._bookmark.cursor, step, count)
            self.redraw()

    def _scroll_sheet(self, hands: int) -> None:
        if self._bookmark.hand is None:
            self._page.scroll_sheet(hands)
        else:
            self._choose_hand(within(self._bookmark.hand + hands, len(self._sheet.hands)))

    def action_next_hand(self, step: int) -> None:
        """The whole match comes between the last hand and the first."""
        choices = [None, *range(len(self._sheet.hands))]
        self._choose_hand(choices[stepped(choices.index(self._bookmark.hand), step, len(choices))])

    def _choose_hand(self, hand: int | None) -> None:
        self._bookmark.hand = hand
        self._bookmark.cursor = 0
        self.redraw()

    def action_next_seat(self) -> None:
        self._timeline.look_from(self._review.seat + 1)
        self._choose_hand(self._bookmark.hand)

    def action_scores(self) -> None:
        self._bookmark.scores_only = not self._bookmark.scores_only
        self.redraw()

    def action_see(self) -> None:
        if mistake := self._mistake:
            self._show_stop(self._timeline.stop_before(mistake.step))
        else:
            self.action_replay()

    def action_replay(self) -> None:
        """Go to the replay, at the deal of the chosen hand."""
        self._show_stop(self._timeline.deals[self._bookmark.hand or 0])

    def action_retry(self) -> None:
        if self._practice and (mistake := self._mistake):
            table = self._timeline.branch(mistake.step)
            self._practice.try_again(table, mistake.made, self._review.seat)
