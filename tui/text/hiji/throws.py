"""Why a table does not allow something, with the rule that would, by its name at set-up."""

from collections.abc import Sequence

from parlour.core.game.options import declared
from parlour.core.hiji.board import Board
from parlour.core.hiji.cards import Card
from parlour.core.hiji.legal import longest_throw
from parlour.core.hiji.options import Options
from parlour.tui.language import _
from parlour.tui.text.hiji.cards import card_name
from parlour.tui.text.table_rules import THROW_TOGETHER, rule_label, throw_answer

_WIDER = (True, False), (False, True)  # `mixed_throw` alone, and `free_throw` alone


def rule_for_throw(board: Board, throw: Sequence[Card], count: int) -> str:
    """The rule under which this throw could grow to so many cards. Empty if there is none."""
    for mixed, free in _WIDER:
        if longest_throw(board, throw, Options(mixed_throw=mixed, free_throw=free)) >= count:
            sentence = _('That throw needs "{rule}" set to "{answer}" at set-up.')
            return sentence.format(rule=THROW_TOGETHER, answer=throw_answer(mixed, free))
    return ""


def why_no_wider(board: Board, throw: Sequence[Card], count: int) -> str:
    """Why a throw that fits cannot simply be made one of so many cards."""
    options = board.options
    if board.drawn:
        return _("The drawn {card} can only be thrown alone.").format(card=card_name(board.drawn))
    if longest_throw(board, throw, options) >= count:
        return _("A number throws identical cards. Press a to add others.")
    sentence = _('You have no such throw. "{rule}" is set to "{answer}".')
    answer = throw_answer(options.mixed_throw, options.free_throw)
    return rule_for_throw(board, throw, count) or sentence.format(
        rule=THROW_TOGETHER, answer=answer
    )


def why_no_cheat() -> str:
    sentence = _('Cheating needs "{rule}" turned on at set-up.')
    return sentence.format(rule=rule_label(declared(Options)["cheat"]))
