"""What a MahJong table says, on a screen and in lines of text, apart from its log."""

from collections.abc import Mapping

from parlour.core.game.phrases import Phrase
from parlour.core.game.protocols import Move
from parlour.core.mahjong.board import Board, Offer
from parlour.core.mahjong.events import Scored
from parlour.core.mahjong.moves import Chi
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Score
from parlour.core.mahjong.tiles import Tile, rank_of
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.language import _, ngettext, npgettext, pgettext
from parlour.tui.paint.text import Line, Span, emphatic, filled, line
from parlour.tui.text.mahjong.fan import amount
from parlour.tui.text.mahjong.inline import SIGNS, chip, in_signs, named, text_ink
from parlour.tui.text.mahjong.tiles import call_word, suit_name, wind_name
from parlour.tui.text.phrases import worded
from parlour.tui.text.table import to_viewer, your_turn


def summary(board: Board, *, brief: bool, with_wall: bool = True) -> Line:
    """For the top line: how far the match has got, and the tiles left in the wall."""
    if not board.hands_in_match:
        return tiles_left(board) if with_wall else ()
    if brief:
        match = pgettext("top line", "{wind} {hand}/{hands}")
        left = npgettext("tiles in the wall", "{count} left", "{count} left", board.wall)
        wall = filled(left, "soft", count=Span(str(board.wall)))
    else:
        match = pgettext("top line", "{wind} round, hand {hand}/{hands}")
        wall = tiles_left(board)
    match = match.format(wind=wind_name(board.round), hand=board.deals, hands=board.hands_in_match)
    return line(match, "  ", wall, ink="soft") if with_wall else line(match, ink="soft")


def tiles_left(board: Board) -> Line:
    """How many tiles the wall still has."""
    left = ngettext("{count} tile left", "{count} tiles left", board.wall)
    return filled(left, "soft", count=Span(str(board.wall), bold=True))


def legend() -> list[Line]:
    """What each suit's sign stands for."""
    return [
        line(Span(sign, text_ink(f"1{suit}")), " ", suit_name(suit), ink="soft")
        for suit, sign in SIGNS.items()
    ]


def hu(fan: int, ruleset: RuleSet) -> str:
    """The call of Hu with what it would be paid: `Hu, 8 fan`."""
    return pgettext("move", "Hu, {worth}").format(worth=amount(fan, ruleset.unit))


def call_name(move: Move) -> str:
    """A claim in few cells: `Hu`, `Gang`, `Peng` or `Chi 345`."""
    if isinstance(move, Chi):
        ranks = "".join(str(rank_of(tile)) for tile in move.tiles)
        return pgettext("move", "Chi {tiles}").format(tiles=ranks)
    return call_word(type(move))


def on_offer(tile: Tile) -> Line:
    """The prompt while the others decide on their claims."""
    return filled(_("{tile} is on offer…"), "soft", tile=named(tile))


def discard_one(view: Viewpoint[Board], gangs: int) -> Line:
    """The prompt on the viewer's turn, when they could declare this many Gangs instead."""
    if gangs < 2:
        return line(your_turn(view), bold=True)
    hint = ngettext(
        "{count} Gang: select its tile.", "{count} Gangs: select the tile of one.", gangs
    )
    return line(your_turn(view), " ", hint.format(count=gangs), bold=True)


def hand_is_complete(view: Viewpoint[Board]) -> Line:
    """The prompt when the viewer has picked up a winning tile."""
    unnamed, by_name = _("Your hand is complete."), _("Your hand is complete, {name}.")
    return emphatic(to_viewer(view, unnamed, by_name))


def too_small(view: Viewpoint[Board], reason: Phrase, gone: Offer | None) -> Line:
    """Why a complete hand cannot win, and the other's tile that completed it if that has gone."""
    why = Span(worded(reason), "gold")
    if gone is None:
        return [why]
    sentence = _("With {owner}'s {tile}: {why}")
    return filled(sentence, "soft", owner=view.name(gone.seat), tile=chip(gone.tile), why=why)


def claim_it(view: Viewpoint[Board], offer: Offer) -> Line:
    """The prompt for a claim. Where people share the keyboard, it says whom it asks."""
    if offer.robbing:
        alone, shared = _("Rob {owner}'s {tile}?"), _("{name}: rob {owner}'s {tile}?")
    else:
        alone, shared = _("Take {owner}'s {tile}?"), _("{name}: take {owner}'s {tile}?")
    return filled(
        shared if len(view.own_seats) > 1 else alone,
        bold=True,
        name=view.name(view.viewer or 0),
        owner=view.name(offer.seat),
        tile=line(named(offer.tile), " ", chip(offer.tile)),
    )


def outlook_without(tile: Tile, away: int | None, useful: Mapping[Tile, int]) -> Line:
    """The coach's line on how near a win the hand would be, if this tile were discarded."""
    from parlour.tui.text.mahjong.hint import describe  # Late, to spare the first frame.

    subject = _("Without {tile}").format(tile=in_signs([tile]))
    return line(describe(subject, away, useful), ink="blue-text")


def remark_on_total(scored: Scored, ruleset: RuleSet) -> str:
    """What the limit or the minimum made of a score, if anything."""
    added = sum(awarded.points * awarded.count for awarded in scored.fan)
    paid = ruleset.total(scored.fan)
    if added > paid:
        cut = ngettext("{count}, cut to the limit", "{count}, cut to the limit", added)
        return cut.format(count=added)
    if ruleset.limit and paid == ruleset.limit:
        return pgettext("remark on a hand's total", "the limit")
    counted = ruleset.toward_minimum(Score(paid, scored.fan, scored.groups))
    if ruleset.minimum and counted < paid:
        bare = ngettext("{count} without flowers", "{count} without flowers", counted)
        return bare.format(count=counted)
    return ""
