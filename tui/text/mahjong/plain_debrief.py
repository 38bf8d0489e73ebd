"""The debrief of a hand in lines of text."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from parlour.core.game.protocols import AnyGame
from parlour.core.mahjong.board import Board
from parlour.core.play.viewpoint import Viewpoint
from parlour.core.practice.debrief import Debrief
from parlour.tui.language import _, pgettext
from parlour.tui.paint.text import unstyled
from parlour.tui.text.mahjong import debrief as words
from parlour.tui.text.mahjong.plain_tip import said
from parlour.tui.text.mahjong.tiles import tile_name
from parlour.tui.text.words import joined, joined_remarks


def debrief_lines(
    game: AnyGame, views: Sequence[Viewpoint[Board]], tiles_of: Callable[[Board, int], str]
) -> Iterator[str]:
    """What is public, and then each person's part. `tiles_of` reads out a seat's hand."""
    hand = len(views[0].results) - 1
    # Each part is told as soon as it is known, so that there is something to read meanwhile.
    public = _worked_out(Debrief(game, views[0], hand, judged=False))
    yield from _hands(public)
    yield from _payments(public)
    for view in views:
        debrief = Debrief(game, view, hand)
        if debrief.review:
            yield from _deal_in(_worked_out(debrief))
            yield from _decisions(debrief, tiles_of)


def _worked_out(debrief: Debrief) -> Debrief:
    list(debrief.work)
    return debrief


def _hands(debrief: Debrief) -> Iterator[str]:
    view = debrief.view
    for seat, waits in debrief.waits.items():
        news = [
            pgettext("wait", "{tile} {news}").format(
                tile=tile_name(tile), news=words.counted_wait(wait, view.board.ruleset).text
            )
            for tile, wait in waits.items()
        ]
        if debrief.was_ready(seat):
            sentence = _("{name}, ready: {waits}.")
        elif news:
            sentence = _("{name}, not ready: {distance}. {waits}.")
        else:
            sentence = _("{name}, not ready: {distance}.")
        yield sentence.format(
            name=view.name(seat),
            distance=words.how_far(debrief, seat),
            waits=joined_remarks(news or [""]),
        )


def _payments(debrief: Debrief) -> Iterator[str]:
    view = debrief.view
    yield words.rule_of_payment(view.board)
    debt = pgettext("what a loser pays", "{name} {sum}")
    debts = words.debts(view.board).items()
    if paid := joined(debt.format(name=view.name(seat), sum=made_up) for seat, made_up in debts):
        yield _("{title}: {items}.").format(title=pgettext("title", "Payments"), items=paid)


def _deal_in(debrief: Debrief) -> Iterator[str]:
    if deal_in := debrief.deal_in:
        yield _("{title}: {verdict}. {account}").format(
            title=words.deal_in_title(debrief),
            verdict=words.verdict(deal_in)[0],
            account=unstyled(words.account(debrief, deal_in)),
        )
        risks = (
            pgettext("danger", "{tile} {risk:.1%}").format(
                tile=tile_name(each.tile), risk=each.risk
            )
            for each in (deal_in.made, deal_in.safer)
            if each
        )
        yield _("{title}: {items}.").format(title=pgettext("title", "Danger"), items=joined(risks))


def _decisions(debrief: Debrief, tiles_of: Callable[[Board, int], str]) -> Iterator[str]:
    aloud = partial(said, debrief.view)
    yield _("{title}. {agreement}").format(
        title=words.decisions_title(debrief), agreement=words.agreement(debrief)
    )
    for decision in debrief.costliest:
        board = debrief.position_of(decision)
        yield _("Move {number} lost {points:.1f} points on average. The hand: {tiles}").format(
            number=decision.number,
            points=decision.made.loss,
            tiles=tiles_of(board, debrief.seat or 0),
        )
        if board.offer:
            yield _("On offer: {tile}.").format(tile=tile_name(board.offer.tile))
        yield _("{move} was played. Better was {better}: {reason}.").format(
            move=aloud(decision.made.name),
            better=aloud(decision.best.name),
            reason=aloud(decision.best.reason),
        )
