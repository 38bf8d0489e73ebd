"""`python -m benchmarks.rivals`: a MahJong bot against rivals that only lower their shanten."""

import argparse
from collections.abc import Sequence

from parlour.core.game.chance import Chance
from parlour.core.mahjong.analysis.efficiency import discards
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.game import MahJong
from parlour.core.mahjong.moves import Discard, Hu, Move, Pass
from parlour.core.mahjong.options import Options
from parlour.core.play.table import Table
from parlour.core.practice import arena


def rival(board: Board, legal: Sequence[Move], chance: Chance) -> Move:
    """Claims nothing but Hu, and makes any discard that keeps the lowest shanten."""
    assert board.viewer is not None, "a bot has a seat"
    for move in Hu(), Pass():
        if move in legal:
            return move
    left = discards(board.hand, board.melds[board.viewer], shapes=board.ruleset.shapes)
    lowest = min(after.shanten for after in left.values())
    return Discard(chance.pick([tile for tile in left if left[tile].shanten == lowest]))


def match(level: str, rivals: int, games: int, seed: int) -> arena.Performance:
    names = [f"Rival {number + 1}" for number in range(rivals)]
    contest = arena.Contest("mahjong", [f"bot:{level}", *names], Options(), seed)
    outsiders = dict.fromkeys(range(1, rivals + 1), _move)
    return arena.performance([arena.play(contest, n, outsiders)[1] for n in range(games)], 0)


def _move(table: Table, seat: int) -> None:
    chance = Chance(table.header.seed, "rival", seat, len(table.steps))
    table.play(seat, rival(table.board(seat), table.prompts[seat].moves, chance))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.rivals")
    parser.add_argument("--level", choices=list(MahJong.bots), default="normal")
    parser.add_argument("--rivals", type=int, choices=(1, 2, 3), default=1)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    shown = match(args.level, args.rivals, args.games, args.seed)
    low, high = shown.share_interval
    print(
        f"bot:{args.level} against {args.rivals}: won {shown.wins:,} of {args.games:,},",
        f"{shown.share:.1%} ({low:.1%} to {high:.1%}), {shown.points:+.2f} points a game",
    )


if __name__ == "__main__":
    main()
