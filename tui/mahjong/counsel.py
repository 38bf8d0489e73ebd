"""What the coach makes of one position, and which part of it the player is looking at."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from parlour.core.game.advice import Advice
from parlour.core.game.phrases import Phrase
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Discard, Move, Pass
from parlour.core.mahjong.rulesets.waits import Wait
from parlour.core.mahjong.settlement import waits_now
from parlour.core.mahjong.tiles import Tile

if TYPE_CHECKING:
    from parlour.core.mahjong.coach.aim import Aim
    from parlour.core.mahjong.coach.evaluation import Evaluation

AIM_KEY = "i"  # chooses the next aim or move of a panel
OTHERS_SHOWN = 2  # moves, after the best


class Option(NamedTuple):
    """One move, with all that the coach says of it."""

    judged: "Evaluation"
    advice: Advice[Move]
    sign: Phrase | None  # of the danger or the safety of its discard


class Choice(NamedTuple):
    """One aim of one move, by their places."""

    move: int = 0
    aim: int = 0

    @property
    def key(self) -> str:
        """What a click on it stands for. No keyboard has such a key."""
        return f"move {self.move} aim {self.aim}"


@dataclass(frozen=True, eq=False)
class Thought:
    """The coach's work on one position."""

    board: Board  # as the mover knew it
    options: Sequence[Option]  # the best first. With no move to make, one: the hand as it stands
    asked: bool  # whether there is a move to make
    waits: Mapping[Tile, Wait]  # after the best move, unless it declares a set
    made: Move | None = None  # in a replay, the move that was made

    @property
    def others(self) -> list[int]:
        """The places of the next best moves, with the one that was made."""
        places = range(1, len(self.options))
        made = [place for place in places if self.options[place].judged.move == self.made]
        return sorted([*made, *(place for place in places if place not in made)][:OTHERS_SHOWN])

    @property
    def aims(self) -> list[Choice]:
        """The best move's aims. It counts as one even if it has none."""
        return [Choice(0, aim) for aim in range(len(self.options[0].judged.aims) or 1)]

    @property
    def choices(self) -> list[Choice]:
        """All that a panel shows: the best move's aims, and the first aim of each other move."""
        return [*self.aims, *map(Choice, self.others)]

    def option_for(self, move: Move) -> Option | None:
        return next((each for each in self.options if each.judged.move == move), None)


class Counsel(NamedTuple):
    """What the coach's panel or a tip shows."""

    thought: Thought | None  # None while there is nothing to say
    choice: Choice = Choice()
    names: Sequence[str] = ()  # by seat
    mover: str = ""  # the name of the player whose position it is, unless it is the reader's
    is_tip: bool = False
    is_past: bool = False  # it is of an earlier position, and the coach is still thinking

    @property
    def aim(self) -> "Aim | None":
        """The chosen aim."""
        aims = self.thought.options[self.choice.move].judged.aims if self.thought else ()
        return aims[self.choice.aim] if aims else None


def best_claim(board: Board, claims: Sequence[Move]) -> Move:
    """The claim that the coach ranks first. It draws no aim, so it is as quick as a bot's claim."""
    from parlour.core.mahjong.ai.odds import Odds  # Late, to spare the first frame.
    from parlour.core.mahjong.ai.worth import judge_plans

    ranked = (judged.plan.move for judged in judge_plans(Odds(board), [*claims, Pass()]))
    return next(move for move in ranked if move != Pass())


def think_about(board: Board, legal: Sequence[Move], made: Move | None = None) -> Thought | None:
    """Judge the viewer's moves, or with none the hand as it stands. This takes a while.

    The board becomes the thought's own. There is no thought while the viewer's Gang may be robbed.
    """
    from parlour.core.mahjong.coach.advice import advice_on  # Late, to spare the first frame.
    from parlour.core.mahjong.coach.evaluation import evaluate
    from parlour.core.mahjong.coach.signs import sign_of

    if board.offer and board.offer.seat == board.viewer:
        if board.offer.robbing:
            return None
        board.offer = None  # one's own discard is gone, whether or not it is claimed
    ranked = evaluate(board, legal or [Pass()])
    options = [
        Option(each, advice, sign_of(board, each.discard, each.danger) if each.discard else None)
        for each, advice in zip(ranked, advice_on(board, ranked), strict=True)
    ]
    best = ranked[0]
    keeps_sets = isinstance(best.move, Discard | Pass)
    waits = waits_now(board, board.viewer or 0, best.discard) if keeps_sets else {}
    return Thought(board, options, bool(legal), waits, made)
