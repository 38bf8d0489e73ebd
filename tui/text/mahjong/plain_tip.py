"""MahJong's tip in `--plain`, which tells in words what the coach's panel draws."""

from collections.abc import Iterator, Sequence

from parlour.core.game.phrases import Phrase
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.coach.advice import tile_risked
from parlour.core.mahjong.coach.aim import Aim
from parlour.core.mahjong.coach.evaluation import evaluate
from parlour.core.mahjong.coach.signs import Sign, sign_of
from parlour.core.mahjong.moves import Hu, Move
from parlour.core.mahjong.tiles import Tile, is_honour, suit_of
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.language import _, pgettext
from parlour.tui.text.mahjong.aims import aim_line, useful_line
from parlour.tui.text.mahjong.coach import aloud
from parlour.tui.text.mahjong.signs import remark, with_names
from parlour.tui.text.mahjong.tiles import name_in_suit, tile_name
from parlour.tui.text.words import joined, joined_remarks


def said(view: Viewpoint[Board], phrase: Phrase) -> str:
    """A move or its reason, with tiles and players named in full."""
    return aloud(with_names(phrase, view.name))


def details(view: Viewpoint[Board], legal: Sequence[Move]) -> Iterator[str]:
    """The hands that the best move aims at, its useful tiles, its chance and its danger."""
    board = view.board
    best = evaluate(board, legal, only=legal[0])[0]  # so that no other move's aims are found
    if best.move == Hu():
        return
    for number, aim in enumerate(best.aims, 1):
        worth = aim_line(aim, board.ruleset.unit, _named)
        sentence = _("Aim {number} is {hand}. It makes {worth}.")
        yield sentence.format(number=number, hand=_groups(aim), worth=worth)
    if best.useful:
        sentence = _("{useful}, each with its unseen copies.")
        yield sentence.format(useful=useful_line(best.useful, _named, exact=best.exact))
    yield _("The chance of a win is {chance}.").format(chance=_percent(best.chance))
    if tile := tile_risked(best):
        sign = with_names(sign_of(board, tile, best.danger), view.name)
        sentence = _("The risk that {tile} deals in is {risk}, as {sign}.")
        if sign.kind == Sign.NO_SIGN:
            sentence = _("The risk that {tile} deals in is {risk}.")
        yield sentence.format(tile=tile_name(tile), risk=_percent(best.risk), sign=remark(sign))


def _groups(aim: Aim) -> str:
    return joined_remarks(_named(part.tiles) for part in aim.parts)


def _named(tiles: Sequence[Tile]) -> str:
    """A tile or a group, with a suit that they share named once."""
    if is_honour(tiles[0]) or len(set(map(suit_of, tiles))) > 1:
        return joined(map(tile_name, tiles))
    return name_in_suit(tiles)


def _percent(chance: float) -> str:
    return pgettext("a chance", "under 1%") if chance < 0.01 else f"{chance:.0%}"
