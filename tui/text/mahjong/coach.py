"""The words of MahJong's coach.

A tip is a move and some remarks on it: `Peng White: then discard East; ready on 69▮; low risk`.
Each remark can be said in several ways, and the fullest that fit one line are chosen.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby
from typing import Any, NamedTuple, TypeAlias

from parlour.core.game.phrases import Phrase
from parlour.core.mahjong.ai.coach import Tip
from parlour.core.mahjong.ai.risk_levels import HIGH_RISK, LOW_RISK
from parlour.core.mahjong.analysis.efficiency import Outlook
from parlour.core.mahjong.tiles import Tile, in_order, is_honour, spell, suit_of
from parlour.tui.language import Lazy, _, lazy, lazy_pgettext, ngettext
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong.fan import amount, fan_label
from parlour.tui.text.mahjong.inline import in_signs
from parlour.tui.text.mahjong.tiles import name_in_suit, short_name
from parlour.tui.text.phrases import worded
from parlour.tui.text.words import Sentences, joined, joined_remarks, one_of

# In cells: of a line from `describe`, and of a whole tip.
WIDTH = 76
TIP_WIDTH = 76
SCREEN_TIP_WIDTH = 86  # there the move names its tile in full, and is left out if room is short

# From a naming and a reason's facts, the ways to say what the move aims at, the fullest first.
_Aims: TypeAlias = Callable[..., list[str]]

_FROM_READY = {  # by the hand's shanten
    0: lazy_pgettext("distance from a win", "ready"),
    1: lazy_pgettext("distance from a win", "one from ready"),
    2: lazy_pgettext("distance from a win", "two from ready"),
    3: lazy_pgettext("distance from a win", "three from ready"),
    4: lazy_pgettext("distance from a win", "four from ready"),
    5: lazy_pgettext("distance from a win", "five from ready"),
    6: lazy_pgettext("distance from a win", "six from ready"),
    7: lazy_pgettext("distance from a win", "seven from ready"),
    8: lazy_pgettext("distance from a win", "eight from ready"),
}


class _Naming(NamedTuple):
    """A way to name tiles in a tip: by signs on a screen, codes in a command, or in full."""

    of_one_suit: Callable[[Sequence[Tile]], str]

    def one(self, tile: Tile) -> str:
        return short_name(tile) if is_honour(tile) else self.of_one_suit([tile])

    def each(self, tiles: Iterable[Tile]) -> str:
        """`1m 4m East`."""
        return " ".join(map(self.one, tiles))

    def either(self, tiles: Iterable[Tile]) -> str:
        """`3s, 6s or 9s`."""
        return one_of(map(self.one, tiles))

    def by_suit(self, tiles: Iterable[Tile]) -> str:
        """`147m 25p East`."""
        return " ".join(
            self.each(alike) if suit == "z" else self.of_one_suit(list(alike))
            for suit, alike in groupby(in_order(tiles), suit_of)
        )


_IN_SIGNS = _Naming(in_signs)
_IN_CODES = _Naming(spell)
_IN_FULL = _Naming(name_in_suit)


def describe(subject: str, left: Outlook) -> str:
    """How near a win something leaves the hand, with the tiles that help if they fit the line.

    >>> describe("9 circles", Outlook(1, {"3s": 4, "6s": 3, "1z": 2}))
    '9 circles: one from ready, 9 useful tiles (3▮ 6▮ East)'
    """
    if left.shanten:
        helping = ngettext("{count} useful tile", "{count} useful tiles", left.copies)
    else:
        helping = ngettext("{count} winning tile", "{count} winning tiles", left.copies)
    reason = joined([str(_FROM_READY[left.shanten]), helping.format(count=left.copies)])
    brief = _tip(subject, reason)
    tiles = [tile for tile, copies in left.useful.items() if copies]
    for names in (_IN_SIGNS.each(tiles), _IN_SIGNS.by_suit(tiles)) if tiles else ():
        whole = _("{remark} ({tiles})").format(remark=brief, tiles=names)
        if cell_count(whole) <= WIDTH:
            return whole
    return brief


def aloud(phrase: Phrase) -> str:
    """A move or a reason in the same words as on a screen, but with its tiles named in full."""
    facts: dict[str, Any] = phrase.facts
    if phrase.kind not in _AIMS:
        return worded(phrase)
    return _reason(_AIMS[phrase.kind], _IN_FULL, **facts | {"move": worded(facts["move"])})


def _reason(aims: _Aims, naming: _Naming, move: str, **facts: Any) -> str:
    """The fullest reason that fits the line after the move's name. What is heard says as much."""
    measured = _IN_SIGNS if naming is _IN_FULL else naming
    room = TIP_WIDTH if naming is _IN_CODES else SCREEN_TIP_WIDTH
    ways = _reasons(aims, measured, **facts)
    fitting = (at for at, way in enumerate(ways) if cell_count(_tip(move, way)) <= room)
    return (ways if naming is measured else _reasons(aims, naming, **facts))[next(fitting, -1)]


def _tip(move: str, reason: str) -> str:
    return _("{move}: {reason}").format(move=move, reason=reason)


def _reasons(
    aims: _Aims,
    naming: _Naming,
    then: Tile | None,
    risk: float | None,
    fits_sets: bool,
    **facts: Any,
) -> list[str]:
    """The ways to tell of the discard that follows, the aim and the danger, the fullest first."""
    follows = _("then discard {tile}").format(tile=naming.one(then)) if then else ""
    dangers = _dangers(risk, fits_sets)
    return [
        joined_remarks(filter(None, (follows, aim, danger)))
        for aim in aims(naming, **facts)
        for danger in dangers
    ]


def _dangers(risk: float | None, fits_sets: bool) -> list[str]:
    """The ways to say how likely the discard is to give another player a win."""
    if risk is None:
        return [""]
    if risk < LOW_RISK:
        return [_("low risk")]
    ways = [_("{percent} risk of giving a win"), _("{percent} risk")]
    if fits_sets and risk >= HIGH_RISK:
        ways.insert(0, _("{percent} risk, as it fits a player's sets"))
    return [way.format(percent=f"{risk:.0%}") for way in ways]


def _ready(
    naming: _Naming,
    pattern: str | None,
    unit: str,
    waits: Sequence[Tile],
    copies: int,
    best: Sequence[Tile],
    drawn: Sequence[Tile],
) -> list[str]:
    """Of the `waits`, the `best` give the pattern, and the `drawn` win only if picked up."""
    on_discard = [tile for tile in waits if tile not in drawn]
    if not on_discard:
        return [
            _("ready, but only if you pick up {tiles} yourself").format(tiles=naming.either(waits)),
            _("ready, but only for a pick-up"),
            _("ready for a pick-up"),
        ]
    tiles = naming.either(on_discard)

    def with_unseen(remark: str) -> str:
        counting = ngettext("{remark} ({count} unseen)", "{remark} ({count} unseen)", copies)
        return remark if drawn else counting.format(remark=remark, count=copies)

    ways = [
        with_unseen(_("ready to win on {tiles}").format(tiles=tiles)),
        _("ready on {tiles}").format(tiles=naming.by_suit(on_discard)),
        _("ready to win"),
    ]
    if not pattern:
        return ways
    name = fan_label(pattern, unit)
    best = [tile for tile in best if tile in on_discard]
    on_best = _("ready for {pattern} on {tiles}").format(pattern=name, tiles=naming.either(best))
    if best == on_discard:
        return [with_unseen(on_best), on_best, _("ready for {pattern}").format(pattern=name), *ways]
    on_some = _("ready on {tiles}, with {pattern} on {best}")
    return [on_some.format(tiles=tiles, pattern=name, best=naming.either(best)), on_best, *ways]


def _tiles_away(
    naming: _Naming,
    pattern: str | None,
    unit: str,
    fan: int,
    needs: Sequence[Tile],
    concealed: bool,
    drawn: Sequence[Tile],
) -> list[str]:
    """The hand that is aimed at, by its name or its worth, and how far off it is."""
    count = len(needs)
    if drawn:
        aims = _from_self_drawn(count)
    elif concealed:
        aims = _from_concealed(count, named=bool(pattern))
    else:
        aims = _from_any_win(count, named=bool(pattern))
    name = fan_label(pattern, unit) if pattern else ""
    remarks = (aim.format(count=count, pattern=name, worth=amount(fan, unit)) for aim in aims)
    # Other tiles may do as well, so these are not said to be needed.
    getting = partial(_("{remark} (get {tiles})").format, tiles=naming.each(needs))
    return [way for remark in remarks for way in (getting(remark=remark), remark)]


def _from_self_drawn(count: int) -> list[str]:
    return [
        ngettext(
            "{count} tile from a win by your pick-up",
            "{count} tiles from a win by your pick-up",
            count,
        ),
        ngettext(
            "{count} tile from a self-drawn win", "{count} tiles from a self-drawn win", count
        ),
    ]


def _from_concealed(count: int, *, named: bool) -> list[str]:
    by_name = ngettext(
        "{count} tile from {pattern} if you claim no set",
        "{count} tiles from {pattern} if you claim no set",
        count,
    )
    by_worth = ngettext(
        "{count} tile from a hand of {worth} if you claim no set",
        "{count} tiles from a hand of {worth} if you claim no set",
        count,
    )
    brief = ngettext(
        "{count} tile from {worth} with no claim", "{count} tiles from {worth} with no claim", count
    )
    return [by_name if named else by_worth, brief]


def _from_any_win(count: int, *, named: bool) -> list[str]:
    by_name = ngettext("{count} tile from {pattern}", "{count} tiles from {pattern}", count)
    by_worth = ngettext(
        "{count} tile from a hand of {worth}", "{count} tiles from a hand of {worth}", count
    )
    return [by_name, by_worth] if named else [by_worth]


def _fewer_ways(naming: _Naming, chance: int, best_chance: int) -> list[str]:
    figures = _("fewer ways to win ({chance} chance, not {best})")
    return [figures.format(chance=f"{chance}%", best=f"{best_chance}%"), _("fewer ways to win")]


def _smaller_wins(naming: _Naming) -> list[str]:
    return [_("as near a win, but a smaller one")]


def _no_aim(naming: _Naming) -> list[str]:
    return [_("no likely way to win is left")]


def _plays_safe(naming: _Naming) -> list[str]:
    return [_("a win is unlikely now, so play it safe")]


def _moves(naming: _Naming) -> dict[str, Lazy]:
    """The names of the moves that use a tile."""
    return {
        Tip.DISCARD_TILE: lazy_pgettext("move", "Discard {tile}", tile=naming.one),
        Tip.CALL_CHI: lazy_pgettext("move", "Chi {tiles}", tiles=naming.of_one_suit),
        Tip.CALL_PENG: lazy_pgettext("move", "Peng {tile}", tile=naming.one),
        Tip.CALL_GANG: lazy_pgettext("move", "Gang {tile}", tile=naming.one),
    }


# What is said in only one way: the name of a move, or its reason when there is a Hu to be had.
_MOVES_AND_WINS: dict[str, Lazy] = {
    **_moves(_IN_FULL),
    Tip.CALL_HU: lazy_pgettext("call", "Hu"),
    Tip.PASS_TILE: lazy_pgettext("call", "Pass"),
    Tip.HAND_IS_COMPLETE: lazy("your hand is complete"),
    Tip.GIVES_UP_HU: lazy("it gives up a win"),
}
_AIMS: dict[str, _Aims] = {
    Tip.LEAVES_READY: _ready,
    Tip.LEAVES_TILES_AWAY: _tiles_away,
    Tip.LEAVES_FEWER_WAYS: _fewer_ways,
    Tip.LEAVES_SMALLER_WINS: _smaller_wins,
    Tip.LEAVES_NO_AIM: _no_aim,
    Tip.PLAYS_SAFE: _plays_safe,
}
SENTENCES: Sentences = {
    **_MOVES_AND_WINS,
    **{kind: partial(_reason, aims, _IN_SIGNS) for kind, aims in _AIMS.items()},
}
IN_CODES: Sentences = {
    **_moves(_IN_CODES),
    **{kind: partial(_reason, aims, _IN_CODES) for kind, aims in _AIMS.items()},
}
