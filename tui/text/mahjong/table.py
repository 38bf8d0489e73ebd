"""What a MahJong table says, apart from its log."""

from parlour.core.game.phrases import Phrase
from parlour.core.game.protocols import Move
from parlour.core.mahjong.analysis.efficiency import Outlook
from parlour.core.mahjong.board import Board, Offer
from parlour.core.mahjong.events import Claimed, Scored, Won
from parlour.core.mahjong.moves import Chi, Gang, Hu, Peng
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Score
from parlour.core.mahjong.tiles import WINDS, Meld, Tile
from parlour.core.play.viewpoint import Viewpoint
from parlour.tui.paint.text import Line, Span, clipped, emphatic, filled, line, width
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.log import whose
from parlour.tui.text.mahjong.inline import chip, named
from parlour.tui.text.mahjong.tiles import short_name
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
ANSWER_FIRST = "First answer the question below: Yes or No."
GIVES_UP_A_WIN = "You can win: press h for Hu. To play on instead, discard once more."


def summary(board: Board, *, brief: bool) -> Line:
    hands = board.hands_in_match
    wind = WINDS[board.round] if brief else f"{WINDS[board.round]} round, hand"
    match = f"{wind} {board.deals}/{hands}  " if hands else ""
    return line(Span(f"{match}wall ", "soft"), str(board.wall))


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
    return f"Hu, {worth(fan, ruleset)}"


def call_name(move: Move) -> str:
    """`Hu`, `Gang`, `Peng` or `Chi 345`."""
    if isinstance(move, Chi):
        return f"Chi {''.join(tile[0] for tile in move.tiles)}"
    return "Gang" if isinstance(move, Gang) else "Peng" if isinstance(move, Peng) else "Hu"


def set_call(meld: Meld) -> str:
    """The call that makes this set."""
    return "Chi" if meld.is_run else "Gang" if meld.is_gang else "Peng"


def on_offer(tile: Tile) -> Line:
    return filled("{tile} is on offer…", "soft", tile=named(tile))


def discard_one(view: Viewpoint[Board], gangs: int) -> Line:
    hint = f" {gangs} Gangs: select the tile of one." if gangs > 1 else ""
    return line(your_turn(view), hint, bold=True)


def hand_is_complete(view: Viewpoint[Board]) -> Line:
    return emphatic(to_viewer(view, "Your hand is complete.", "Your hand is complete, {name}."))


def too_small(view: Viewpoint[Board], reason: Phrase, gone: Offer | None) -> Line:
    why = Span(worded(reason), "gold")
    if gone is None:
        return [why]
    owner = whose(view, gone.seat)
    return filled("With {whose} {tile}: {why}", "soft", whose=owner, tile=chip(gone.tile), why=why)


def why_lost(view: Viewpoint[Board], winner: Claimed | Won, lost: Move) -> Line:
    """Why the viewer's claim did not take the tile. A shared keyboard names whom it tells."""
    if isinstance(lost, Hu):
        alone = "Your Hu loses to {winner}, who would play sooner."
        shared = "{name}: your Hu loses to {winner}, who would play sooner."
    else:
        alone = "Your {lost} loses to {winner}'s {call}, a stronger claim."
        shared = "{name}: your {lost} loses to {winner}'s {call}, a stronger claim."
    return filled(
        shared if view.you is None else alone,
        "gold",
        name=view.name(view.viewer or 0),
        winner=view.name(winner.seat),
        lost="Chi" if isinstance(lost, Chi) else call_name(lost),
        call=set_call(winner.meld) if isinstance(winner, Claimed) else call_name(Hu()),
    )


def claim_it(view: Viewpoint[Board], offer: Offer) -> Line:
    """Where people share the keyboard, it says whom it asks."""
    if len(view.own_seats) > 1:
        question = (
            "{name}: rob {whose} {tile}?" if offer.robbing else "{name}: take {whose} {tile}?"
        )
    else:
        question = "Rob {whose} {tile}?" if offer.robbing else "Take {whose} {tile}?"
    tile = line(named(offer.tile), " ", chip(offer.tile))
    name = view.name(view.viewer or 0)
    return filled(question, bold=True, name=name, whose=whose(view, offer.seat), tile=tile)


def outlook_without(tile: Tile, outlook: Outlook) -> Line:
    from parlour.tui.text.mahjong.coach import describe  # Late, to spare the first frame.

    return line(describe(f"Without {short_name(tile)}", outlook), ink="blue-text")


def worth(fan: int, ruleset: RuleSet) -> str:
    return f"{fan} {ruleset.unit}"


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
    least, _ = min(debts)
    return f"{most} from {name}, {least} from each other" if most > least else f"{most} from each"
