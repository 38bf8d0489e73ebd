"""Which MahJong moves are legal, and why the others are not."""

from parlour.core.game.hands import without
from parlour.core.mahjong.analysis.efficiency import is_complete
from parlour.core.mahjong.board import Board, Offer
from parlour.core.mahjong.moves import Chi, Discard, Gang, Hu, Move, Pass, Peng
from parlour.core.mahjong.tiles import Meld, in_order, runs_with, spell, tile_name

_INCOMPLETE = "Hu needs a complete hand, such as four sets and a pair."


def turn_moves(board: Board) -> list[Move]:
    """The moves of the seat whose turn it is, on a board that shows its hand."""
    hand, melds = board.hands[board.turn] or [], board.melds[board.turn]
    tiles = in_order(set(hand))
    moves: list[Move] = []
    if board.picked and is_complete(hand, melds, special=board.options.special_hands):
        moves.append(Hu())
    if board.picked and board.wall:
        moves += [Gang(t) for t in tiles if hand.count(t) == 4 or Meld((t,) * 3) in melds]
    return [*moves, *map(Discard, tiles)]


def claim_moves(board: Board, seat: int, offer: Offer) -> list[Move]:
    """The seat's claims on the offered tile, strongest first."""
    hand, tile = board.hands[seat] or [], offer.tile
    wins = is_complete([*hand, tile], board.melds[seat], special=board.options.special_hands)
    moves: list[Move] = [Hu()] if wins else []
    if offer.robbing or not board.wall:
        return moves
    if hand.count(tile) == 3:
        moves.append(Gang(tile))
    if hand.count(tile) >= 2:
        moves.append(Peng(tile))
    if board.options.chi and seat == board.others(offer.seat)[0]:
        moves += [Chi(run) for run in runs_with(tile) if set(without(run, [tile])) <= set(hand)]
    return moves


def objection(board: Board, seat: int, move: Move) -> str:
    """Why a move that is not among the seat's legal ones is refused."""
    if board.over:
        return "The game is over."
    if board.offer:
        return _objection_to_claim(board, seat, move, board.offer)
    if seat != board.turn:
        return "It is not your turn."
    match move:
        case Discard():
            return f"You have no {tile_name(move.tile)} to discard."
        case Pass() | Peng() | Chi():
            return "No tile is on offer: it is your turn to discard."
        case _ if not board.picked:
            return "After a Peng or a Chi the only move is a discard."
        case Hu():
            return _INCOMPLETE
        case _ if not board.wall:
            return "The wall is empty, so there is no tile to pick up after a Gang."
    return "A Gang needs four alike in hand, or the fourth tile of your own Peng."


def _objection_to_claim(board: Board, seat: int, move: Move, offer: Offer) -> str:
    name = tile_name(offer.tile)
    if seat == offer.seat or isinstance(move, Discard):
        return f"The claims on the {name} must be settled first."
    if isinstance(move, Pass) or move in claim_moves(board, seat, offer):
        return f"You have no claim on the {name} left to answer."
    if isinstance(move, Hu):
        return _INCOMPLETE
    if offer.tile not in move.tiles:
        return f"The tile on offer is the {name}."
    if offer.robbing:
        return "A tile added to a Peng can be claimed only for Hu."
    if not board.wall:
        return "The wall is empty, so a discard can be claimed only for Hu."
    if isinstance(move, Chi) and not board.options.chi:
        return "There is no Chi at this table."
    if isinstance(move, Chi) and seat != board.others(offer.seat)[0]:
        return "Only the next player can Chi."
    return f"That needs {spell(without(move.tiles, [offer.tile]))} in your hand."
