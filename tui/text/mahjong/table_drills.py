"""What the drills on claims and on safety say."""

from parlour.core.mahjong.ai.aim_remarks import remark_on_aim
from parlour.core.mahjong.ai.evaluation import Evaluation
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Chi
from parlour.core.practice.table_drills import Offered, Safety
from parlour.tui.language import _, pgettext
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
    aim, points = worded(remark_on_aim(board, judged)), round(judged.value)
    if judged.discard:
        said = _("Then discard {tile}: {aim}. Points: {points:+}.")
        return said.format(tile=tile_name(judged.discard), aim=aim, points=points)
    return _("As you are: {aim}. Points: {points:+}.").format(aim=aim, points=points)


def safety_reason(safety: Safety, *, safest: bool) -> str:
    """Why a tile is safe or risky, in the words that the coach has for it at a table."""
    sentence = _("Safer: {signs}.") if safest else _("Risky: {signs}.")
    return sentence.format(signs=joined_remarks(map(remark, safety.signs)))
