"""The win that a seat could claim now or is waiting for, and what it pays."""

from parlour.core.game.hands import without
from parlour.core.game.phrases import Phrase
from parlour.core.mahjong import events as ev
from parlour.core.mahjong.analysis.efficiency import is_complete
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.refusals import Refusal
from parlour.core.mahjong.rulesets.barred import barred_shape
from parlour.core.mahjong.rulesets.waits import Wait, waits
from parlour.core.mahjong.rulesets.win import Circumstances, Score, Win
from parlour.core.mahjong.tiles import COPIES, Tile, tiles_in


def win_on(board: Board, seat: int, tile: Tile) -> Win:
    """A win on the tile that is on offer, or else that the seat has just picked up."""
    offer = board.offer
    held = board.hands[seat] or []
    melds = board.melds[seat]
    robbed = bool(offer and offer.robbing)
    shown = [*board.seen_by(seat), *tiles_in(melds)]
    # A winning discard still lies among the others.
    earlier = shown.count(tile) - bool(offer and not robbed)
    circumstances = known_circumstances(board, seat)._replace(
        self_drawn=not offer,
        last_of_wall=not board.wall and not robbed,
        last_of_four=earlier == COPIES - 1,
        gang=robbed if offer else board.replacement,
        first_pick_up=not offer and not melds and board.discard_count == 0,
        first_discard=bool(offer) and not robbed and not melds and board.discard_count == 1,
    )
    return Win(Hand(held if offer else without(held, [tile]), melds), tile, circumstances)


def _with_last_tile(board: Board, seat: int) -> tuple[list[Tile], Tile] | None:
    """The concealed tiles that the seat would win with, and which is on offer or picked up."""
    held = board.hands[seat] or []
    if board.offer and board.offer.seat != seat:
        return [*held, board.offer.tile], board.offer.tile
    if board.picked and board.turn == seat:
        return held, board.picked
    return None


def score_now(board: Board, seat: int) -> Score | None:
    """The score if the tile on offer or picked up completes the hand, even below the minimum."""
    match _with_last_tile(board, seat):
        case held, tile if is_complete(held, board.ruleset.shapes):
            return board.ruleset.score(win_on(board, seat, tile))
    return None


def wrong_shape(board: Board, seat: int) -> Phrase | None:
    """Why the seat cannot win at this moment although its tiles make a special hand, if they do."""
    if found := _with_last_tile(board, seat):
        barred = barred_shape(board.ruleset, found[0], board.melds[seat])
        if barred and barred.shanten < 0:
            return barred.phrase
    return None


def too_small(board: Board, seat: int) -> Phrase | None:
    """Why the seat cannot win at this moment although its hand is complete, if that is so."""
    ruleset = board.ruleset
    score = score_now(board, seat)
    if score is None or ruleset.reaches_minimum(score):
        return None
    fan = ruleset.toward_minimum(score)
    return Refusal.BELOW_MINIMUM(fan=fan, minimum=ruleset.minimum, unit=ruleset.unit)


def waits_now(board: Board, seat: int, discard: Tile | None = None) -> dict[Tile, Wait]:
    """The waits of the seat's hand, or of what this discard would leave, if that is ready."""
    gone = [discard] if discard else []
    held = board.hands[seat]
    if held is None or (len(held) - len(gone)) % 3 != 1:
        return {}
    hand = Hand(without(held, gone), board.melds[seat])
    return waits_of(board, seat, hand, [*board.seen_by(seat), *gone])


def waits_of(board: Board, seat: int, hand: Hand, seen: list[Tile]) -> dict[Tile, Wait]:
    """The waits of any hand that the seat might come to hold."""
    return waits(board.ruleset, hand, known_circumstances(board, seat), seen)


def settle(board: Board, won: ev.Won) -> ev.Scored:
    """The score and payments of a win, from a board that shows every hand and is not yet won."""
    score = board.ruleset.score(win_on(board, won.seat, won.tile))
    gains = board.ruleset.payments(score.total, board.seats, won.seat, won.source)
    return ev.Scored(score.fan, score.groups, tuple(gains))


def known_circumstances(board: Board, seat: int) -> Circumstances:
    """The circumstances of a win that hold whatever its tile is: the winds and the flowers."""
    flowers = tuple(board.flowers[seat])
    return Circumstances(seat_wind=board.wind_of(seat), round_wind=board.round, flowers=flowers)
