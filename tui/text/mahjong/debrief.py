"""What the debrief of a hand says, on a screen and in lines of text."""

from typing import TYPE_CHECKING

from parlour.core.game.advice import Advice
from parlour.core.game.phrases import Phrase
from parlour.core.game.protocols import Move
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.moves import Discard
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.waits import Wait
from parlour.core.practice.debrief import Debrief
from parlour.core.practice.review import Decision
from parlour.styles.palette import Tone
from parlour.tui.language import _, ngettext, npgettext, pgettext
from parlour.tui.paint.text import Line, Span, filled, line, separated, unstyled
from parlour.tui.text.log import about
from parlour.tui.text.mahjong.inline import named
from parlour.tui.text.mahjong.waits import wait_news
from parlour.tui.text.phrases import worded
from parlour.tui.text.words import joined

if TYPE_CHECKING:  # The coach's modules are loaded only once it has spoken.
    from parlour.core.mahjong.coach.deal_in import DealIn, Risked


def readiness(debrief: Debrief, seat: int) -> Span:
    """Whether a hand was ready. One whose waits could not win was not."""
    if debrief.was_ready(seat):
        return Span(pgettext("a hand at the end", "ready"), "green-text", bold=True)
    return Span(pgettext("a hand at the end", "not ready"), "soft")


def copies_left(wait: Wait) -> str:
    """How many of the tile its player had not seen."""
    if not wait.unseen:
        return pgettext("wait", "none left")
    left = npgettext("copies of a tile", "{count} left", "{count} left", wait.unseen)
    return left.format(count=wait.unseen)


def counted_wait(wait: Wait, ruleset: RuleSet) -> Span:
    """What the tile would do, with its copies: `wins 8 fan, 3 left`."""
    (news,) = wait_news(wait, ruleset)  # which says so itself if none is left
    return news._replace(text=joined([news.text, copies_left(wait)])) if wait.unseen else news


def how_far(debrief: Debrief, seat: int) -> str:
    """How many tiles from a win a hand was that was not ready, once that is known."""
    if seat not in debrief.away:
        return ""
    from parlour.tui.text.mahjong.aims import from_a_win

    return from_a_win(debrief.away[seat])


def debts(board: Board) -> dict[int, str]:
    """How each loser's payment is made up: `8 + 12 fan`."""
    if not (board.win and board.scored):
        return {}
    fan = board.ruleset.total(board.scored.fan)
    owed = board.ruleset.debts(fan, board.seats, board.win.seat, board.win.source)
    return {seat: worded(debt.made_up) for seat, debt in owed.items()}


def rule_of_payment(board: Board) -> str:
    """Why the losers pay what they do."""
    if not (board.win and board.scored):
        return _("Nobody pays when the wall runs out, ready or not.")
    fan = board.ruleset.total(board.scored.fan)
    self_drawn = board.win.source is None
    return worded(board.ruleset.rule_of_payment(fan, board.seats, self_drawn=self_drawn))


def deal_in_title(debrief: Debrief) -> str:
    you, other = pgettext("title", "Your deal-in"), pgettext("title", "{name}'s deal-in")
    return unstyled(about(debrief.view, debrief.seat or 0, you, other))


def verdict(deal_in: "DealIn") -> tuple[str, Tone]:
    """What a deal-in comes to, with the paper for it."""
    from parlour.core.mahjong.coach.deal_in import Verdict

    match deal_in.verdict:
        case Verdict.GAVE_UP_A_WIN | Verdict.AVOIDABLE:
            return pgettext("deal-in", "Avoidable"), "alarm"
        case Verdict.WORTH_THE_RISK:
            return pgettext("deal-in", "Worth the risk"), "good"
    return pgettext("deal-in", "Bad luck"), "raised"


def account(debrief: Debrief, deal_in: "DealIn") -> Line:
    """Why a deal-in is judged as it is, in a few sentences."""
    from parlour.core.mahjong.coach.deal_in import Verdict

    made, safer = deal_in.made, deal_in.safer
    tile = named(made.tile)
    warning = filled(_("It was a risk to let {tile} go."), tile=tile)
    if made.sign:
        warned = _("It was a risk to let {tile} go: {sign}.")
        warning = filled(warned, tile=tile, sign=_worded(debrief, made.sign))
    said: list[Line]
    match deal_in.verdict:
        case Verdict.GAVE_UP_A_WIN:
            said = [line(_("The hand was complete, and Hu would have won it."))]
        case Verdict.AVOIDABLE if safer:
            said = [warning, _safer_move(debrief, safer)]
        case Verdict.WORTH_THE_RISK if deal_in.approved:
            said = [warning, line(_("The coach rates no safer move clearly higher."))]
        case Verdict.WORTH_THE_RISK:
            said = [warning, line(_("The coach would have run a risk too."))]
        case Verdict.NOTHING_SAFER:
            said = [warning, line(_("No other move was much safer."))]
        case _:
            said = [filled(_("It was only a small risk to let {tile} go."), tile=tile)]
            if deal_in.approved:
                said.append(line(_("The coach finds no fault with the move.")))
    if safer and isinstance(safer.move, Discard) and debrief.would_have_lost(safer.tile):
        hindsight = _("As it happens, {tile} would have lost too.")
        said.append(filled(hindsight, "soft", tile=named(safer.tile)))
    return separated(said, " ")


def _safer_move(debrief: Debrief, safer: "Risked") -> Line:
    tile = named(safer.tile)
    if not isinstance(safer.move, Discard):
        return filled(_("A Gang of {tile} was safer."), tile=tile)
    if safer.sign:
        sign = _worded(debrief, safer.sign)
        return filled(_("A safer discard was {tile}: {sign}."), tile=tile, sign=sign)
    return filled(_("A safer discard was {tile}."), tile=tile)


def decisions_title(debrief: Debrief) -> str:
    you = pgettext("title", "Your costliest decisions")
    other = pgettext("title", "{name}'s costliest decisions")
    return unstyled(about(debrief.view, debrief.seat or 0, you, other))


def move_number(decision: Decision) -> str:
    return pgettext("decision", "Move {number}").format(number=decision.number)


def reasoned(debrief: Debrief, advice: Advice[Move], *, brief: bool = False) -> Line:
    """A move in bold, with its reason, or if `brief` with the heart of that."""
    from parlour.tui.text.mahjong.coach import difference
    from parlour.tui.text.mahjong.signs import with_names

    reason = (difference if brief else worded)(with_names(advice.reason, debrief.view.name))
    return filled(_("{move}: {reason}"), move=Span(worded(advice.name), bold=True), reason=reason)


def agreement(debrief: Debrief) -> str:
    """How many of the decisions lost nothing."""
    count = len(debrief.decisions)
    if not count:
        return _("There was no decision to judge in this hand.")
    if not debrief.costliest:
        return ngettext(
            "The coach finds no loss in the {count} decision of this hand.",
            "The coach finds no loss in the {count} decisions of this hand.",
            count,
        ).format(count=count)
    return ngettext(
        "The coach finds a loss in {costly} of {count} decision.",
        "The coach finds a loss in {costly} of {count} decisions.",
        count,
    ).format(costly=sum(each.made.loss > 0 for each in debrief.decisions), count=count)


def thinking() -> str:
    return _("The coach is going over the hand…")


def _worded(debrief: Debrief, phrase: Phrase) -> str:
    """A sign, with its player called by name."""
    from parlour.tui.text.mahjong.signs import with_names

    return worded(with_names(phrase, debrief.view.name))
