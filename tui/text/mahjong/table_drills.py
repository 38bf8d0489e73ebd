"""What the drills on claims and on safety say."""

from parlour.core.mahjong.board import Board
from parlour.core.mahjong.coach.aim_remarks import remark_on_aim
from parlour.core.mahjong.coach.evaluation import Evaluation
from parlour.core.mahjong.moves import Chi
from parlour.core.mahjong.tiles import is_honour
from parlour.core.practice.table_drills import Offered, Safety
from parlour.tui.language import _, pgettext
from parlour.tui.text.mahjong.inline import each_in_signs
from parlour.tui.text.mahjong.signs import remark
from parlour.tui.text.mahjong.tiles import name_in_suit, tile_name
from parlour.tui.text.phrases import worded
from parlour.tui.text.words import joined_remarks


def claim_button(offered: Offered) -> str:
    move = offered.claim.move
    assert offered.board.offer, "a tile is on offer"
    if isinstance(move, Chi):
        return pgettext("button", "Chi {tiles}").format(tiles=name_in_suit(move.tiles))
    return pgettext("button", "Peng {tile}").format(tile=tile_name(offered.board.offer.tile))


def claim_verdict(offered: Offered) -> str:
    if offered.should_claim:
        return _("Claim it: it brings you a tile nearer to a hand that can win.")
    return _("Pass: the claim makes a set, but brings a win no nearer.")


def prospect(board: Board, judged: Evaluation) -> str:
    """What a claim or a pass leads to, in the coach's words."""
    said = []
    if judged.discard:
        said.append(_("Then discard {tile}.").format(tile=tile_name(judged.discard)))
    aim = worded(remark_on_aim(board, judged))
    if judged.aims and judged.away != 1:
        tiles = each_in_signs(judged.aims[0].missing)
        said.append(_("Your hand is {aim}, and lacks {tiles}.").format(aim=aim, tiles=tiles))
    elif judged.away:
        said.append(_("Your hand is {aim}.").format(aim=aim))
    else:
        said.append(_("No hand that reaches the minimum is near."))
    said.append(_("Points: {points:+}.").format(points=round(judged.value)))
    return " ".join(said)


def safety_reason(safety: Safety, *, safest: bool) -> str:
    """Why a tile is safe or risky, in the words that the coach has for it at a table."""
    if not safest:
        sentence = _("Risky, as {signs}.")
    elif is_honour(safety.tile):
        sentence = _("Safer, as {signs}. An honour makes no run, and too few are left for a Peng.")
    else:
        sentence = _("Safer, as {signs}.")
    return sentence.format(signs=joined_remarks(map(remark, safety.signs)))
