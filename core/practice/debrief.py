"""What one viewer can learn from a MahJong hand that has ended."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from parlour.core.game.hands import without
from parlour.core.game.protocols import AnyGame
from parlour.core.mahjong import events as ev
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.legal import turn_moves
from parlour.core.mahjong.moves import Discard, Gang
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.waits import is_ready
from parlour.core.mahjong.settlement import waits_now, waits_of
from parlour.core.mahjong.tiles import Tile
from parlour.core.play.viewpoint import Viewpoint
from parlour.core.practice.hand_review import HandReview
from parlour.core.practice.review import Decision

if TYPE_CHECKING:
    from parlour.core.mahjong.coach.deal_in import DealIn

MOST_DECISIONS = 3


class Debrief:
    """The facts that are known at once, and the coach's, which come as `work` is stepped through.

    It keeps a viewpoint of its own that stops at the hand's end, so play may go on.
    """

    def __init__(
        self, game: AnyGame, told: Viewpoint[Board], hand: int, *, judged: bool = True
    ) -> None:
        """The hands are counted from 0. Unless it is `judged`, it has only what is public."""
        self.game = game
        self.view = told.as_it_was(list(told.hand_ends)[hand] + 1)
        board = self.view.board
        seat = self.view.viewer
        is_personal = judged and seat is not None and not self.view.players[seat].is_bot
        self.review = HandReview(game, self.view, hand) if is_personal else None
        losers = (each for each in range(board.seats) if each != board.hand_winner)
        self.waits = {loser: waits_now(board, loser) for loser in losers}
        self._giving = self._giving_move() if is_personal else None
        # The coach's
        self.away: dict[int, int | None] = {}  # tiles from a win, of those who were not ready
        self.deal_in: DealIn | None = None
        self.decisions: list[Decision] = []
        self.costliest: list[Decision] = []  # the worst first
        self.done = 0.0
        self.work = self._go_through()

    @property
    def seat(self) -> int | None:
        """Whose play is judged, if anyone's is."""
        return self.review.seat if self.review else None

    @property
    def dealt_in(self) -> bool:
        """Whether that player gave the winning tile."""
        return self._giving is not None

    def was_ready(self, seat: int) -> bool:
        """Whether the seat waited for a tile that could still come, and that would have won."""
        return is_ready(self.waits[seat])

    def position_of(self, decision: Decision) -> Board:
        """The board as the player knew it then."""
        board = self.review.positions[decision.step] if self.review else None
        assert isinstance(board, Board), "each decision has its position"
        return board

    def would_have_lost(self, tile: Tile) -> bool:
        """Whether, as the hands lay, somebody could have won on this discard of the player's."""
        board = self.view.board
        for seat in board.others(self.seat or 0):
            won_on = [board.win.tile] if board.win and board.win.seat == seat else []
            hand = Hand(without(board.hands[seat] or [], won_on), board.melds[seat])
            wait = waits_of(board, seat, hand, board.seen_by(seat)).get(tile)
            if wait and wait.on_discard.wins:
                return True
        return False

    def _giving_move(self) -> tuple[int, Discard | Gang] | None:
        """The step at which the viewer gave the winning tile by their own choice, and the move."""
        view = self.view
        if not view.board.win or view.board.win.source != view.viewer:
            return None
        for place, step in reversed(list(enumerate(view.steps))):
            for event in step.events:
                if isinstance(event, ev.Discarded | ev.Adding):
                    move = Gang(event.tile) if isinstance(event, ev.Adding) else Discard(event.tile)
                    return None if step.stood_in else (place, move)
        return None

    def _go_through(self) -> Iterator[bool]:
        """Judge, with a pause after each thought. It all comes at the end, so nothing shifts."""
        from parlour.core.mahjong.coach.deal_in import judge_deal_in  # Late: it loads the search.
        from parlour.core.mahjong.coach.nearness import nearness
        from parlour.core.mahjong.coach.prospects import prospects_of

        board = self.view.board
        away = {}
        for seat in self.waits:
            yield True
            if not self.was_ready(seat):
                hand = Hand(board.hands[seat] or [], board.melds[seat])
                # However little was left of the wall, it is the hand that is measured.
                prospects = prospects_of(board, seat)._replace(wall=len(board.ruleset.tiles))
                away[seat] = nearness(prospects, hand).away
        if self.review:
            yield from self.review.work
        deal_in = None
        if self._giving and board.win:
            step, move = self._giving
            before = self.view.as_it_was(step).board
            deal_in = judge_deal_in(before, turn_moves(before), move, board.win.seat)
        judged = self.review.decisions if self.review else []
        by_a_bot = self.view.played_by_a_bot
        own = [each for each in judged if each.step not in by_a_bot]
        costly = sorted((each for each in own if each.made.loss), key=lambda each: -each.made.loss)
        costliest = costly[:MOST_DECISIONS]
        self.away, self.deal_in, self.decisions, self.costliest = away, deal_in, own, costliest
        self.done = 1
