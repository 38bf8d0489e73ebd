"""The words for what sets a move apart from its rival, told of the better one or of the worse."""

from typing import Any

from parlour.core.mahjong.coach.difference import OF_SAFETY, Edge
from parlour.tui.language import Lazy, _, lazy, ngettext
from parlour.tui.text.mahjong.fan import amount, fan_label

# Of the better move, and of the worse. `own` is this move's figure, and `other` its rival's.
_WORDS: dict[str, tuple[Lazy, Lazy]] = {
    Edge.NOTHING_TO_CHOOSE: (lazy("{rival} is as good"), lazy("about as good as {rival}")),
    Edge.LITTLE_TO_CHOOSE: (lazy("{rival} is nearly as good"), lazy("nearly as good as {rival}")),
    Edge.BY_ESTIMATE: (
        lazy("worth more on average than {rival}"),
        lazy("worth less on average than {rival}"),
    ),
    Edge.KEEPS_A_WIN: (lazy("{rival} leaves no way to win"), lazy("{rival} keeps a way to win")),
    Edge.MORE_USEFUL_TILES: (
        lazy("more useful tiles than {rival} ({own}, not {other})"),
        lazy("fewer useful tiles than {rival} ({own}, not {other})"),
    ),
    Edge.MORE_WINNING_TILES: (
        lazy("more winning tiles than {rival} ({own}, not {other})"),
        lazy("fewer winning tiles than {rival} ({own}, not {other})"),
    ),
    Edge.WAIT_IS_LET_GO: (
        lazy("its wait is likelier to be let go than after {rival}"),
        lazy("{rival} leaves a wait that is likelier to be let go"),
    ),
    Edge.KEEPS_LIKELIEST_HAND: (
        lazy("{rival} breaks up this hand, and wins {other}, not {own}"),
        lazy("{rival} keeps a likelier hand, and wins {other}, not {own}"),
    ),
    Edge.LIKELIER_WIN: (
        lazy("likelier to win than {rival} ({own}, not {other})"),
        lazy("less likely to win than {rival} ({own}, not {other})"),
    ),
    Edge.FURTHER_BUT_LIKELIER: (
        lazy("{rival} is nearer, but wins less often ({other}, not {own})"),
        lazy("nearer than {rival}, but wins less often ({own}, not {other})"),
    ),
    Edge.REACHES_MINIMUM: (
        lazy("{rival} would wait on a hand short of {better}"),
        lazy("unlike {rival}, it waits on a hand short of {better}"),
    ),
    Edge.WINS_ON_DISCARD: (
        lazy("{rival} leaves only a self-drawn win"),
        lazy("{rival} can win on a discard too"),
    ),
    Edge.LIKELIER_PATTERN: (
        lazy("likelier than {other}, which {rival} plays for"),
        lazy("less likely than {other}, which {rival} plays for"),
    ),
    Edge.KEEPS_SECOND_PATTERN: (
        lazy("keeps {better} too, unlike {rival}"),
        lazy("{rival} keeps {better} too"),
    ),
    Edge.BIGGER_HAND: (
        lazy("a bigger hand than {rival} ({own}, not {other})"),
        lazy("a smaller hand than {rival} ({own}, not {other})"),
    ),
    Edge.BIGGER_ON_AVERAGE: (
        lazy("bigger wins on average than {rival}"),
        lazy("smaller wins on average than {rival}"),
    ),
    Edge.STAYS_CONCEALED: (
        lazy("{rival} loses the fan for staying concealed"),
        lazy("it loses the fan for staying concealed"),
    ),
    Edge.KEEPS_SPECIAL_HAND: (lazy("{rival} rules out {better}"), lazy("it rules out {better}")),
    Edge.CLAIM_IS_NO_NEARER: (
        lazy("{rival} brings a win no nearer"),
        lazy("no nearer a win than {rival}"),
    ),
    Edge.EXTRA_PICK_UP: (
        lazy("as near as {rival}, with an extra pick-up"),
        lazy("{rival} is as near, with an extra pick-up"),
    ),
    Edge.SAFER_TILE: (
        lazy("safer than {rival} ({own} risk, not {other})"),
        lazy("riskier than {rival} ({own}, not {other})"),
    ),
    Edge.SAFER_AND_AS_NEAR: (
        lazy("as near as {rival}, and safer ({own} risk, not {other})"),
        lazy("no nearer than {rival}, and riskier ({own}, not {other})"),
    ),
    Edge.SAFER_FOR_LESS_CHANCE: (
        lazy("gives up some chance for safety: {own} risk, not {other} by {rival}"),
        lazy("likelier to win than {rival}, but too risky ({own}, not {other})"),
    ),
    Edge.CHEAPER_IF_IT_LOSES: (
        lazy("costs less than {rival} on a deal-in ({own} points, not {other})"),
        lazy("costs more than {rival} on a deal-in ({own} points, not {other})"),
    ),
}
_OF_CHANCES = {*OF_SAFETY, Edge.KEEPS_LIKELIEST_HAND, Edge.LIKELIER_WIN, Edge.FURTHER_BUT_LIKELIER}
_OF_FAN = {Edge.REACHES_MINIMUM, Edge.BIGGER_HAND}
_OF_PATTERNS = {Edge.LIKELIER_PATTERN, Edge.KEEPS_SECOND_PATTERN, Edge.KEEPS_SPECIAL_HAND}
_MOST_DECIMALS = 2


def differs_from(
    edge: str, ahead: bool, close: bool, rival: str, better: Any, worse: Any, unit: str
) -> str:
    """`more useful tiles than discarding 5m (11, not 6)`. If it is `close`, neither is a loss."""
    said = _compared(edge, ahead, rival, better, worse, unit)
    finds_fault = not ahead and edge not in (Edge.NOTHING_TO_CHOOSE, Edge.LITTLE_TO_CHOOSE)
    return _("a close call: {remark}").format(remark=said) if close and finds_fault else said


def _compared(edge: str, ahead: bool, rival: str, better: Any, worse: Any, unit: str) -> str:
    if edge == Edge.TILES_NEARER:
        return _tiles_apart(worse - better, rival, ahead=ahead)
    if edge in _OF_CHANCES:
        better, worse = _told_apart(better, worse)
    elif edge in _OF_FAN:
        better, worse = (amount(each or 0, unit) for each in (better, worse))
    elif edge in _OF_PATTERNS:
        better, worse = (each and fan_label(each, unit) for each in (better, worse))
    own, other = (better, worse) if ahead else (worse, better)
    return _WORDS[edge][not ahead].format(rival=rival, own=own, other=other, better=better)


def _tiles_apart(count: int, rival: str, *, ahead: bool) -> str:
    nearer = ngettext(
        "{count} tile nearer than {rival}", "{count} tiles nearer than {rival}", count
    )
    further = ngettext(
        "{count} tile further than {rival}", "{count} tiles further than {rival}", count
    )
    return (nearer if ahead else further).format(count=count, rival=rival)


def _told_apart(one: float, other: float) -> tuple[str, str]:
    """Two chances in per cent, with the fewest decimals that tell them apart, and from nothing."""
    for decimals in range(_MOST_DECIMALS + 1):
        first, second, zero = (f"{each:.{decimals}%}" for each in (one, other, 0))
        if first != second and (decimals or zero not in (first, second)):
            break
    least = f"<{0.01 / 10**decimals:.{decimals}%}"
    return least if first == zero else first, least if second == zero else second
