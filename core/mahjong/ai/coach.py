"""Each MahJong move weighed for speed, with the reason in a player's words."""

from collections.abc import Sequence

from parlour.core.game.advice import Advice
from parlour.core.game.hands import without
from parlour.core.mahjong.analysis.efficiency import Outlook, discards, outlook, shanten
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Chi, Discard, Gang, Hu, Move, Pass, SetCall
from parlour.core.mahjong.tiles import (
    DRAGONS,
    REACH,
    WINDS,
    Meld,
    Tile,
    is_honour,
    rank_of,
    spell,
)

WIDTH = 70
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight")


def advise(board: Board, legal: Sequence[Move]) -> list[Advice[Move]]:
    """Every move, the best first."""
    left = outlooks(board, legal)
    ranked = sorted(left, key=lambda move: _rank(move, left[move], claiming=bool(board.offer)))
    if Hu() in legal:
        others = (Advice(move, 1, _name(move), "it gives up a win") for move in ranked)
        return [Advice(Hu(), 0, "Hu", "your hand is complete"), *others]
    return [
        Advice(
            move,
            _loss(left[move], left[ranked[0]]),
            *describe(_name(move), left[move]).split(": ", 1),
        )
        for move in ranked
    ]


def outlooks(board: Board, legal: Sequence[Move]) -> dict[Move, Outlook]:
    """Where each move but Hu leaves the hand. After a Peng or a Chi, with the best discard."""
    assert board.viewer is not None, "only a seat has moves"
    hand, melds, seen = board.hand, board.melds[board.viewer], board.seen_by(board.viewer)
    special = board.options.special_hands
    found: dict[Move, Outlook] = {}
    if board.offer:
        found[Pass()] = outlook(hand, melds, seen, special=special)
        if not board.offer.robbing:
            hand, seen = [*hand, board.offer.tile], without(seen, [board.offer.tile])
    else:
        found |= {
            Discard(t): left for t, left in discards(hand, melds, seen, special=special).items()
        }
    for call in (move for move in legal if isinstance(move, SetCall)):
        if isinstance(call, Gang):
            kept = [tile for tile in hand if tile != call.tile]
            others = [meld for meld in melds if meld != Meld(call.tiles[:3])]
            found[call] = outlook(kept, [*others, Meld(call.tiles)], seen, special=special)
        else:
            after = discards(
                without(hand, call.tiles), [*melds, Meld(call.tiles)], seen, special=special
            )
            found[call] = next(iter(after.values()))
    return found


def progress(board: Board) -> float:
    """How near the viewer is to a win, from 0 to 1."""
    steps = shanten(board.hand, board.melds[board.viewer or 0], special=board.options.special_hands)
    return max(6 - steps, 0) / 7


def describe(subject: str, left: Outlook) -> str:
    """`Discard 9p: one from ready, 12 useful tiles (3s 6s East South)`."""
    tiles = "useful tile" if left.shanten else "winning tile"
    head = f"{subject}: {standing(left.shanten)}, {left.copies} {tiles}{'s' * (left.copies != 1)}"
    live = [tile for tile, copies in left.useful.items() if copies]
    for names in " ".join(map(word, live)), _packed(live):
        if live and len(head) + len(names) + 3 <= WIDTH:
            return f"{head} ({names})"
    return head


def standing(steps: int) -> str:
    return f"{_NUMBERS[steps - 1]} from ready" if steps > 0 else "ready"


def word(tile: Tile) -> str:
    """`3s`, `East`, `Red`."""
    return (*WINDS, *DRAGONS)[rank_of(tile) - 1] if is_honour(tile) else tile


def _packed(tiles: Sequence[Tile]) -> str:
    suits = (spell(tile for tile in tiles if tile[1] == suit) for suit in "mps")
    return " ".join([*filter(None, suits), *(word(tile) for tile in tiles if is_honour(tile))])


def _name(move: Move) -> str:
    match move:
        case Discard():
            return f"Discard {word(move.tile)}"
        case Chi():
            return f"Chi {spell(move.tiles)}"
        case Pass() | Hu():
            return str(move).capitalize()
    return f"{type(move).__name__} {word(move.tile)}"


def _rank(move: Move, left: Outlook, *, claiming: bool) -> tuple[int, int, int, int]:
    """A Gang brings an extra tile, so it need only do no harm. Any other claim must gain a step."""
    kind = 0 if isinstance(move, Gang) else 2 if claiming and move != Pass() else 1
    reach = REACH[move.tile] if isinstance(move, Discard) else 0
    return _steps(left), kind, -left.copies, reach


def _loss(left: Outlook, best: Outlook) -> float:
    """A step lost matters more the nearer the hand was, and less if it widens the hand."""
    narrower = max(best.copies - left.copies, 0) / max(best.copies, 1)
    if lost := _steps(left) - _steps(best):
        return min(lost * max(0.9 - 0.15 * best.shanten, 0.3) + narrower, 1)
    return round(0.7 * narrower, 3)


def _steps(left: Outlook) -> int:
    """A hand whose useful tiles are all gone must first be changed, which is one step more."""
    return left.shanten + (not left.copies)
