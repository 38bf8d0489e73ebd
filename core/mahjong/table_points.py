"""What the final scores of a match are worth in a tournament."""

from parlour.core.mahjong.board import Board


def table_points(board: Board) -> list[float] | None:
    """Each seat's table points, if a finished match has any. Level scores share theirs."""
    by_place = board.ruleset.table_points
    if not (board.over and board.is_match and board.seats == len(by_place)):
        return None
    places = list(zip(sorted(board.scores, reverse=True), by_place, strict=True))
    shared = ([points for score, points in places if score == own] for own in board.scores)
    return [sum(points) / len(points) for points in shared]
