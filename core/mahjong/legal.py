"""Which MahJong moves are legal, and why the others are not."""

from parlour.core.game.hands import without
from parlour.core.game.phrases import Phrase
from parlour.core.mahjong.analysis.efficiency import is_complete
from parlour.core.mahjong.board import Board, Offer
from parlour.core.mahjong.moves import Chi, Discard, Gang, Hu, Move, Pass, Peng
from parlour.core.mahjong.refusals import Refusal
from parlour.core.mahjong.settlement import too_small, win_on, wrong_shape
from parlour.core.mahjong.tiles import Meld, Tile, in_order, runs_with


def turn_moves(board: Board) -> list[Move]:
    """The moves of the seat whose turn it is, on a board that shows its hand."""
    hand = board.hands[board.turn] or []
    melds = board.melds[board.turn]
    tiles = in_order(set(hand))
    moves: list[Move] = []
    if board.picked and _may_win(board, board.turn, hand, board.picked):
        moves.append(Hu())
    if board.picked and board.wall:
        moves += [Gang(t) for t in tiles if hand.count(t) == 4 or Meld((t,) * 3) in melds]
    return [*moves, *map(Discard, tiles)]


def claim_moves(board: Board, seat: int, offer: Offer) -> list[Move]:
    """The seat's claims on the offered tile, strongest first."""
    hand = board.hands[seat] or []
    tile = offer.tile
    moves: list[Move] = [Hu()] if _may_win(board, seat, [*hand, tile], tile) else []
    if offer.robbing or not board.wall:
        return moves
    if hand.count(tile) == 3:
        moves.append(Gang(tile))
    if hand.count(tile) >= 2:
        moves.append(Peng(tile))
    if board.options.chi and seat == board.others(offer.seat)[0]:
        moves += [Chi(run) for run in runs_with(tile) if set(without(run, [tile])) <= set(hand)]
    return moves


def _may_win(board: Board, seat: int, tiles: list[Tile], last: Tile) -> bool:
    # Few hands are complete, and that is far quicker to tell than their score.
    complete = is_complete(tiles, board.ruleset.shapes)
    return complete and board.ruleset.may_win(win_on(board, seat, last))


def refusal_of(board: Board, seat: int, move: Move) -> Phrase:
    """Why a move that is not among the seat's legal ones is refused."""
    if board.over:
        return Refusal.MAHJONG_IS_OVER()
    if board.offer:
        return _refusal_of_claim(board, seat, move, board.offer)
    if seat != board.turn:
        return Refusal.ANOTHER_TO_DISCARD()
    match move:
        case Discard():
            return Refusal.TILE_NOT_HELD(tile=move.tile)
        case Pass() | Peng() | Chi():
            return Refusal.NOTHING_ON_OFFER()
        case _ if not board.picked:
            return Refusal.MUST_DISCARD()
        case Hu():
            return _refusal_of_hu(board, seat)
        case _ if not board.wall:
            return Refusal.NO_WALL_FOR_GANG()
    return Refusal.NO_GANG_HELD()


def _refusal_of_hu(board: Board, seat: int) -> Phrase:
    return too_small(board, seat) or wrong_shape(board, seat) or Refusal.HAND_INCOMPLETE()


def _refusal_of_claim(board: Board, seat: int, move: Move, offer: Offer) -> Phrase:
    if seat == offer.seat or isinstance(move, Discard):
        return Refusal.CLAIMS_ARE_OPEN(tile=offer.tile)
    if isinstance(move, Pass) or move in claim_moves(board, seat, offer):
        return Refusal.NO_CLAIM_LEFT(tile=offer.tile)
    if isinstance(move, Hu):
        return _refusal_of_hu(board, seat)
    if offer.tile not in move.tiles:
        return Refusal.OTHER_TILE_ON_OFFER(tile=offer.tile)
    if offer.robbing:
        return Refusal.ROBBING_ONLY_FOR_HU()
    if not board.wall:
        return Refusal.NO_WALL_FOR_CLAIM()
    if isinstance(move, Chi) and not board.options.chi:
        return Refusal.CHI_IS_OFF()
    if isinstance(move, Chi) and seat != board.others(offer.seat)[0]:
        return Refusal.CHI_OUT_OF_TURN()
    return Refusal.CLAIM_NEEDS_TILES(tiles=without(move.tiles, [offer.tile]))
