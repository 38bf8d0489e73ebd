"""What the coach makes of the question that is being asked. It thinks once for each."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from parlour.core.mahjong.analysis.efficiency import Outlook
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Discard, Move
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.waits import Wait
from parlour.core.mahjong.tiles import Tile
from parlour.core.play.session import Session
from parlour.tui.mahjong.readiness import Readiness

if TYPE_CHECKING:
    from parlour.core.mahjong.ai.evaluation import Evaluation


class Counsel(NamedTuple):
    """What the coach's panel shows."""

    ruleset: RuleSet
    moves: Sequence["Evaluation"]  # the best first. Empty until they have been worked out
    waits: Mapping[Tile, Wait]
    useful: Mapping[Tile, int]  # what helps a hand that is not ready, with its unseen copies
    after: Tile | None  # the discard that leaves those waits or useful tiles
    asked: bool  # whether it is the viewer's move


class Coach:
    """The coach at one table. It keeps what it made of the latest question."""

    def __init__(self, session: Session[Board]) -> None:
        self._session = session
        self._question: object = None  # the viewer and the prompt last thought about
        self._moves: Sequence[Evaluation] = ()
        self._outlooks: dict[Move, Outlook] = {}
        self._unseen: dict[Tile, int] = {}

    @property
    def _has_thought(self) -> bool:
        return self._question == (self._session.viewer, self._session.prompt)

    def think(self) -> bool:
        """Judge the moves of a new question. Returns whether there is anything new to show."""
        from parlour.core.mahjong.ai.coach import outlooks  # Late, to spare the first frame.
        from parlour.core.mahjong.ai.evaluation import evaluate
        from parlour.core.mahjong.ai.odds import unseen

        session = self._session
        if session.prompt is None or self._has_thought:
            return False
        board = session.viewpoint.board
        legal = [move for move in session.prompt.moves if isinstance(move, Move)]
        self._question = session.viewer, session.prompt
        self._moves = evaluate(board, legal)
        self._unseen = unseen(board, session.viewer or 0)
        discards = [move for move in legal if isinstance(move, Discard)]
        self._outlooks = outlooks(board, discards) if discards else {}
        return True

    def outlook(self, discard: Tile) -> Outlook | None:
        """How near a win this discard would leave the hand, once that has been worked out."""
        return self._outlooks.get(Discard(discard)) if self._has_thought else None

    def counsel(self, readiness: Readiness) -> Counsel:
        """What the panel shows now. With a tile too many, the waits are the best move's."""
        board = self._session.viewpoint.board
        moves = self._moves if self._has_thought else ()
        after = moves[0].discard if moves and isinstance(moves[0].move, Discard) else None
        waits = readiness.waits(after or "") if after or len(board.hand) % 3 == 1 else {}
        useful = self._useful(moves[0]) if after else {}
        asked = self._session.prompt is not None
        return Counsel(board.ruleset, moves, waits, useful, after, asked)

    def _useful(self, best: "Evaluation") -> dict[Tile, int]:
        """The tiles that help after the best discard. Under a minimum, only those of its aim."""
        if self._session.viewpoint.board.ruleset.minimum:
            return {tile: self._unseen[tile] for tile in best.aim.needs} if best.aim else {}
        return {tile: left for tile, left in self._outlooks[best.move].useful.items() if left}
