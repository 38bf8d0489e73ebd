"""What a MahJong table says, apart from its log."""

from collections.abc import Iterable
from functools import reduce

from parlour.core.game.phrases import Phrase
from parlour.core.game.protocols import Move
from parlour.core.mahjong.analysis.efficiency import Outlook
from parlour.core.mahjong.board import Board, Offer
from parlour.core.mahjong.events import Scored
from parlour.core.mahjong.moves import Chi
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Score
from parlour.core.mahjong.tiles import WINDS, Meld, Tile, rank_of
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.language import _, ngettext, pgettext
from parlour.tui.paint.text import Line, Span, clipped, emphatic, filled, line, width
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong.fan import amount
from parlour.tui.text.mahjong.inline import chip, named
from parlour.tui.text.mahjong.tiles import call_word, short_name, wind_name
from parlour.tui.text.phrases import worded
from parlour.tui.text.seats import MINE
from parlour.tui.text.table import to_viewer, your_turn

HAND = "hand"  # what one deal of a match is called
FROM = " from {name}"  # after a set, of the player who fed it
HOLDS = "holds"
CONCEALED = "concealed"
DECLARED = "declared"
TABLE_POINTS = "table"  # the head of their column
WALL_RAN_OUT = "The wall ran out."


def summary(board: Board, *, brief: bool) -> Line:
    """For the top line: how far the match has got, and the tiles left in the wall."""
    wall = filled(pgettext("top line", "wall {count}"), "soft", count=Span(str(board.wall)))
    if not board.hands_in_match:
        return wall
    if brief:
        match = pgettext("top line", "{wind} {hand}/{hands}")
    else:
        match = pgettext("top line", "{wind} round, hand {hand}/{hands}")
    match = match.format(wind=wind_name(board.round), hand=board.deals, hands=board.hands_in_match)
    return line(match, "  ", wall, ink="soft")


def round_of(board: Board) -> Line:
    return emphatic(f"{WINDS[board.round]} round")


def in_the_wall(board: Board) -> Line:
    return filled("{tiles} in the wall", "soft", tiles=Span(str(board.wall), bold=True))


def to_win(ruleset: RuleSet) -> Line:
    return [Span(f"{worth(ruleset.minimum, ruleset)} to win", "soft")] if ruleset.minimum else []


def feeder(view: Viewpoint[Board], seat: int) -> str:
    """The name as it stands after `from`."""
    return MINE if seat == view.you else view.name(seat)


def fed_by(name: str, room: int) -> Line:
    whole = filled(FROM, "soft", name=Span(name))
    return whole if width(whole) <= room else clipped([Span(name)], room)


def set_label(meld: Meld, feeder: str | None, room: int) -> Line:
    """The words under one of the winner's declared sets."""
    labels = [CONCEALED] if meld.concealed else [DECLARED, "open"]
    if feeder:
        labels[:0] = [f"{DECLARED}, from {feeder}", f"from {feeder}"]
    label = next((each for each in labels if cell_count(each) <= room - 2), "Gang")
    return line(f" {label} ", ink="soft")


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


def outlook_without(tile: Tile, outlook: Outlook) -> Line:
    """The coach's line on how near a win the hand would be, if this tile were discarded."""
    from parlour.tui.text.mahjong.coach import describe  # Late, to spare the first frame.

    subject = _("Without {tile}").format(tile=short_name(tile))
    return line(describe(subject, outlook), ink="blue-text")


def joined_remarks(remarks: Iterable[str]) -> str:
    """`a; b; c`, for one or more remarks that may have commas of their own."""
    pair = pgettext("remarks", "{first}; {next}")
    return reduce(lambda so_far, remark: pair.format(first=so_far, next=remark), remarks)


def worth(fan: int, ruleset: RuleSet) -> str:
    return amount(fan, ruleset.unit)


def remark_on_total(scored: Scored, ruleset: RuleSet) -> str:
    """What the limit or the minimum made of a score, if anything."""
    added = sum(awarded.points * awarded.count for awarded in scored.fan)
    paid = ruleset.total(scored.fan)
    counted = ruleset.toward_minimum(Score(paid, scored.fan, scored.groups))
    if added > paid:
        return f"{added}, cut to the limit"
    if ruleset.limit and paid == ruleset.limit:
        return "the limit"
    return f"{counted} without flowers" if ruleset.minimum and counted < paid else ""


def payments(view: Viewpoint[Board], room: int) -> str:
    """Each payer by name if there is room. At most one of them pays more than the rest."""
    debts = [(-gain, feeder(view, seat)) for seat, gain in enumerate(view.board.gains) if gain < 0]
    each_by_name = ", ".join(f"{debt} from {name}" for debt, name in debts)
    if cell_count(each_by_name) <= room:
        return each_by_name
    most, name = max(debts)
    least = min(debts)[0]
    return f"{most} from {name}, {least} from each other" if most > least else f"{most} from each"
