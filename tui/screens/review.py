"""The coach's review of a game: what the player lost, the scores, and the mistakes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from textual.app import ComposeResult

from parlour.core.game.advice import Advice
from parlour.core.game.protocols import AnyBoard, Move
from parlour.core.play.score_sheet import ScoreSheet
from parlour.core.play.table import Table
from parlour.core.practice.levels import levels_for
from parlour.core.practice.review import Decision, Review
from parlour.core.practice.standing import standing_of
from parlour.core.practice.timeline import Timeline
from parlour.tui.language import lazy, lazy_pgettext, pgettext
from parlour.tui.paint.text import line
from parlour.tui.screens.review_ladder import Ladder
from parlour.tui.screens.review_page import Findings, Judged, MistakeSpot, ReviewPage
from parlour.tui.table.report import Report
from parlour.tui.table.scores import HandSpot, Scores
from parlour.tui.text import review as words
from parlour.tui.widgets.actions import BY_THE_PAGE, CHOOSE, UP_AND_DOWN, action
from parlour.tui.widgets.bars import Heading, TopLine
from parlour.tui.widgets.base_screen import BACK, BaseScreen
from parlour.tui.widgets.button_bar import ButtonBar
from parlour.tui.widgets.cursor import FAR, stepped, within
from parlour.tui.widgets.painted import Clicked


class ShowStop(Protocol):
    """What turns the replay to one of its stops, perhaps with the coach showing."""

    def __call__(self, stop: int, *, coach: bool = False) -> object: ...


class ReviewServices(Protocol):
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


class ReviewScreen(BaseScreen[None]):
    """The screen of a review. It opens over a replay, whose time line it shares."""

    def __init__(
        self,
        timeline: Timeline,
        report: Report[AnyBoard],
        bookmark: Bookmark,
        practice: ReviewServices | None,
        show_help: Callable[[], object],
        show_stop: ShowStop,
        leave: Callable[[], object],
    ) -> None:
        super().__init__()
        self._show_help = show_help
        self._leave = leave
        self._timeline = timeline
        self._report = report
        self._practice = practice
        self._show_stop = show_stop
        self._board = timeline.history.board(None)
        results = list(timeline.viewpoint.hand_ends.values()) if self._board.is_match else []
        self._sheet = ScoreSheet(len(self._board.scores), results)
        self._bookmark = bookmark
        self._kept: set[int] = set()  # the seats whose reviews have been kept
        self._summed_up: dict[tuple[int, int | None, bool], Judged] = {}
        self._top_line = TopLine()
        self._page = ReviewPage()

    def compose(self) -> ComposeResult:
        yield from (self._top_line, self._page, ButtonBar(), self.key_line)

    def on_mount(self) -> None:
        self.redraw()

    def on_screen_resume(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    @property
    def _review(self) -> Review:
        assert self._timeline.review, "the screen is opened only for a seat that has one"
        return self._timeline.review

    @property
    def _judged(self) -> Judged:
        """What the review has found in the chosen hand, or in all. Nothing until it is done."""
        key = self._review.seat, self._bookmark.hand, self._review.done == 1
        if key not in self._summed_up:
            self._summed_up[key] = self._sum_up(self._bookmark.hand, ready=key[-1])
        return self._summed_up[key]

    def _sum_up(self, hand: int | None, *, ready: bool) -> Judged:
        review = self._review

        def in_the_hand(decisions: Sequence[Decision]) -> list[Decision]:
            return [each for each in decisions if hand in (None, each.hand)] if ready else []

        decisions = in_the_hand(review.decisions)
        ladder = Ladder(
            review.game.name,
            self._timeline.viewpoint.name(review.seat),
            standing_of(review.game, decisions, self._board.deals if hand is None else 1),
            levels_for(review.history.header),
            self._report.TERMS.loss_sign,
            ready,
        )
        mistakes = list(map(self._with_names, in_the_hand(review.mistakes)))
        return Judged(ladder, len(decisions), review.accuracy_of(decisions), mistakes)

    def _with_names(self, mistake: Decision) -> Decision:
        """The mistake, with reasons that call the other players by name and not by wind."""
        viewpoint = self._timeline.viewpoint
        may_name_you = viewpoint.you not in (None, self._review.seat)  # no reason is worded so
        if self._review.game.name != "mahjong" or may_name_you:
            return mistake
        from parlour.tui.text.mahjong.signs import with_names  # it loads MahJong's coach

        made, best = (
            advice._replace(reason=with_names(advice.reason, viewpoint.name))
            for advice in (mistake.made, mistake.best)
        )
        return mistake._replace(made=made, best=best)

    @property
    def _mistake(self) -> Decision | None:
        mistakes = self._judged.mistakes
        if self._bookmark.scores_only or not mistakes:
            return None
        return mistakes[self._bookmark.cursor]

    def redraw(self) -> None:
        review = self._review
        viewpoint = self._timeline.viewpoint
        if self._practice and review.done == 1 and review.seat not in self._kept:
            self._kept.add(review.seat)
            self._practice.keep_review(review)
        ended = self._sheet.hands and self._board.over
        outcome = line(words.outcome(viewpoint, self._sheet), bold=True) if ended else ()
        self._top_line.show(
            Heading(
                pgettext("title", "Review"), words.review_remarks(viewpoint, review.seat), outcome
            )
        )
        names = viewpoint.names
        points = self._report.table_points(self._board)
        accuracies = self._timeline.accuracies
        hand = self._bookmark.hand
        cursor = self._bookmark.cursor
        scores_only = self._bookmark.scores_only
        scores = Scores(self._sheet, self._report, names, review.seat, points, accuracies, hand)
        hand_title = "" if hand is None else self._report.title(self._sheet.hands[hand])
        title = words.mistakes_title(viewpoint, review.seat, hand_title)
        self._page.show(Findings(review, scores, title, self._judged, cursor, scores_only))
        self.show_actions()

    def on_clicked(self, message: Clicked) -> None:
        match message.spot:
            case MistakeSpot(place) if place == self._bookmark.cursor:
                self.see()
            case MistakeSpot(place):
                self._bookmark.cursor = place
                self.redraw()
            case HandSpot(place):
                self._choose_hand(None if place == self._bookmark.hand else place)
            case "pageup" | "pagedown":
                self._scroll_sheet(5 if message.spot == "pagedown" else -5)
            case "down":
                self.choose(1)

    def on_mouse_scroll_up(self) -> None:
        self.choose(-1)

    def on_mouse_scroll_down(self) -> None:
        self.choose(1)

    @action(
        "enter",
        button=lambda self: self._see_button,
        help=lazy("See the position of a mistake, with the coach."),
    )
    def see(self) -> None:
        if mistake := self._mistake:
            self._show_stop(self._timeline.stop_before(mistake.step), coach=True)
        else:
            self.replay()

    @action(
        "p",
        button=lazy_pgettext("button", "Try it again"),
        help=lazy("Try it again."),
        when=lambda self: self._can_retry,
    )
    def retry(self) -> None:
        if self._practice and (mistake := self._mistake):
            table = self._timeline.branch(mistake.step)
            self._practice.try_again(table, mistake.made, self._review.seat)

    @action(
        "s",
        button=lambda self: self._scores_button,
        help=lazy("In a match, the scores alone."),
        when=lambda self: self._sheet.hands,
    )
    def switch_scores(self) -> None:
        self._bookmark.scores_only = not self._bookmark.scores_only
        self.redraw()

    @action(
        "r",
        button=lambda self: self._replay_button,
        help=lazy("The replay."),
    )
    def replay(self) -> None:
        """Go to the replay, at the deal of the chosen hand."""
        self._show_stop(self._timeline.deals[self._bookmark.hand or 0])

    @action(
        UP_AND_DOWN,
        also=BY_THE_PAGE | {"home": -FAR, "end": FAR},
        label=CHOOSE,
        help=lazy("Choose a mistake."),
    )
    def choose(self, step: int) -> None:
        if self._bookmark.scores_only:
            self._scroll_sheet(step)
        else:
            count = len(self._judged.mistakes)
            self._bookmark.cursor = stepped(self._bookmark.cursor, step, count)
            self.redraw()

    def _scroll_sheet(self, hands: int) -> None:
        if self._bookmark.hand is None:
            self._page.scroll_sheet(hands)
        else:
            self._choose_hand(within(self._bookmark.hand + hands, len(self._sheet.hands)))

    @action(
        {"left": -1, "right": 1},
        label=lambda self, step: str(self._report.TERMS.hand),
        help=lazy("In a match, one hand at a time."),
        when=lambda self: self._sheet.hands,
    )
    def next_hand(self, step: int) -> None:
        """Look at another hand alone. The whole match comes between the last and the first."""
        choices = [None, *range(len(self._sheet.hands))]
        self._choose_hand(choices[stepped(choices.index(self._bookmark.hand), step, len(choices))])

    def _choose_hand(self, hand: int | None) -> None:
        self._bookmark.hand = hand
        self._bookmark.cursor = 0
        self.redraw()

    @action(
        "tab",
        label=lazy_pgettext("key", "next player"),
        help=lazy("The next player."),
        when=lambda self: self._timeline.history.over,
    )
    def next_seat(self) -> None:
        self._timeline.look_from(self._review.seat + 1)
        self._choose_hand(self._bookmark.hand)

    @action("escape", label=BACK)
    def back(self) -> None:
        self._leave()

    def show_help(self) -> None:
        self._show_help()

    @property
    def _can_retry(self) -> bool:
        return bool(self._practice and self._timeline.history.over and self._mistake)

    @property
    def _see_button(self) -> str:
        if not self._mistake:
            return pgettext("button", "Watch")
        if self.app.on_a_phone:
            return pgettext("button", "See it")
        return pgettext("button", "See the position")

    @property
    def _scores_button(self) -> str:
        if self._bookmark.scores_only:
            return pgettext("button", "Mistakes")
        return pgettext("button", "Scores")

    @property
    def _replay_button(self) -> str:
        """No button where there is no mistake to see, since Enter then goes to the replay."""
        return pgettext("button", "Replay") if self._mistake else ""
