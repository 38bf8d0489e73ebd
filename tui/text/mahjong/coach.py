"""The words of MahJong's coach.

A tip is a move and some remarks on it: `Peng White: then discard East; ready on 6▮ or 9▮ (8
unseen); 1 tile nearer than passing`. The last remarks are left out if two lines do not hold them.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from parlour.core.game.phrases import Phrase
from parlour.core.mahjong.coach.advice import Tip
from parlour.core.mahjong.coach.aim_remarks import Aiming
from parlour.core.mahjong.tiles import Tile, is_honour, spell
from parlour.tui.language import Lazy, _, lazy, lazy_pgettext, ngettext, pgettext
from parlour.tui.terminal.cells import cell_count
from parlour.tui.text.mahjong.aims import from_a_win
from parlour.tui.text.mahjong.differences import differs_from
from parlour.tui.text.mahjong.fan import amount, fan_label
from parlour.tui.text.mahjong.inline import in_signs
from parlour.tui.text.mahjong.tiles import name_in_suit, short_name
from parlour.tui.text.phrases import worded
from parlour.tui.text.words import Sentences, all_of, joined, joined_remarks, one_of

TIP_WIDTH = 148  # cells: about what two lines of an 80-column screen hold

_CONDITIONS = {  # each may follow "only"
    "self_drawn": lazy_pgettext("condition", "self-drawn"),
    "on_discard": lazy_pgettext("condition", "on a discard"),
    "last_of_four": lazy_pgettext("condition", "as the Last Tile"),
    "no_flowers": lazy_pgettext("condition", "with no flowers"),
    "concealed": lazy_pgettext("condition", "without claiming"),
}


class _Naming(NamedTuple):
    """A way to name tiles in a tip: by signs on a screen, codes in a command, or in full."""

    of_one_suit: Callable[[Sequence[Tile]], str]

    def one(self, tile: Tile) -> str:
        return short_name(tile) if is_honour(tile) else self.of_one_suit([tile])

    def set(self, tiles: Sequence[Tile]) -> str:
        return self.one(tiles[0]) if is_honour(tiles[0]) else self.of_one_suit(tiles)

    def either(self, tiles: Iterable[Tile]) -> str:
        """`3s, 6s or 9s`."""
        return one_of(map(self.one, tiles))


_IN_SIGNS = _Naming(in_signs)
_IN_CODES = _Naming(spell)
_IN_FULL = _Naming(name_in_suit)


def difference(reason: Phrase) -> str:
    """The heart of a reason, for a screen that draws the aim and the danger itself."""
    heart = reason.facts.get("difference") or reason.facts.get("aim")
    return worded(heart if isinstance(heart, Phrase) else reason)


def aloud(phrase: Phrase) -> str:
    """A move or a reason with its tiles named in full, and nothing left out for want of room."""
    if phrase.kind not in _ALOUD:
        return worded(phrase)
    facts = {
        name: aloud(fact) if isinstance(fact, Phrase) else fact
        for name, fact in phrase.facts.items()
    }
    sentence = _ALOUD[phrase.kind]
    return sentence.format(**facts) if isinstance(sentence, Lazy) else sentence(**facts)


def _tip(move: str, reason: str) -> str:
    return _("{move}: {reason}").format(move=move, reason=reason)


class _Words(NamedTuple):
    """The remarks that name tiles, in one naming."""

    naming: _Naming
    room: float = TIP_WIDTH

    def reason(
        self,
        move: str,
        then: Tile | None,
        aim: str,
        brief_aim: str,
        difference: str | None,
        danger: str | None,
        defends: bool,
    ) -> str:
        """As many remarks as fit beside the move. One that `defends` keeps its sign."""
        follows = then and _("then discard {tile}").format(tile=self.naming.one(then))
        choices = (
            (follows, aim, difference, danger),
            (follows, brief_aim, difference, danger) if defends else (follows, aim, difference),
            (follows, difference, danger) if defends else (follows, brief_aim, difference),
            (follows, danger if defends and danger else difference or brief_aim),
        )
        ways = [joined_remarks(filter(None, remarks)) for remarks in choices]
        return next((way for way in ways if cell_count(_tip(move, way)) <= self.room), ways[-1])

    def aim(
        self,
        count: int,
        nearest: int,
        fan: int,
        small: Sequence[str],
        pattern: str | None,
        unit: str,
        needs: Sequence[str],
        last: Sequence[Tile],
        claims: Sequence[Tile],
        avoidable: Sequence[str],
    ) -> str:
        """The likeliest hand, which lacks `count` tiles where some win lacks only `nearest`."""
        if pattern:
            hand = fan_label(pattern, unit)
        else:
            names = [fan_label(each, unit) for each in small] or [_("a plain hand")]
            hand = _("{fan} ({worth})").format(fan=all_of(names), worth=amount(fan, unit))
        said = ngettext("{count} tile from {hand}", "{count} tiles from {hand}", count)
        said = self._with_conditions(
            said.format(count=count, hand=hand), needs, last, claims, avoidable
        )
        return said if count == nearest else joined([from_a_win(nearest), said])

    def ready(self, waits: Sequence[Phrase], others: int, copies: int) -> str:
        """A ready hand's waits. `others` are kinds of winning tile beyond those."""
        said = [self.waits(**each.facts) for each in waits]  # type: ignore[arg-type]
        if others:
            more = ngettext("or on {count} other tile", "or on {count} other tiles", others)
            said.append(more.format(count=others))
        counting = ngettext("{remark} ({count} unseen)", "{remark} ({count} unseen)", copies)
        in_all = ngettext(
            "{remark} ({count} unseen in all)", "{remark} ({count} unseen in all)", copies
        )
        return (in_all if said[1:] else counting).format(remark=joined(said), count=copies)

    def waits(
        self,
        tiles: Sequence[Tile],
        first: bool,
        pattern: str | None,
        unit: str,
        needs: Sequence[str],
        last: Sequence[Tile],
        claims: Sequence[Tile],
        avoidable: Sequence[str],
    ) -> str:
        if pattern:
            said = _("ready for {pattern} on {tiles}") if first else _("or {pattern} on {tiles}")
        else:
            said = _("ready to win on {tiles}") if first else _("or a win on {tiles}")
        name = pattern and fan_label(pattern, unit)
        return self._with_conditions(
            said.format(pattern=name, tiles=self.naming.either(tiles)),
            needs,
            last,
            claims,
            avoidable,
        )

    def _with_conditions(
        self,
        remark: str,
        needs: Sequence[str],
        last: Sequence[Tile],
        claims: Sequence[Tile],
        avoidable: Sequence[str],
    ) -> str:
        """The remark with all that its win depends on. Each three of `claims` are a set."""
        said = {name: str(_CONDITIONS[name]) for name in needs}
        if claims:
            sets = (self.naming.set(claims[at : at + 3]) for at in range(0, len(claims), 3))
            said["claims"] = pgettext("condition", "by claiming {sets}").format(sets=all_of(sets))
        if last:
            tiles = self.naming.either(last)
            said["last"] = pgettext("condition", "with {tiles} last").format(tiles=tiles)
        # "Only" would be false of a condition that some other finish does without.
        if usual := [words for name, words in said.items() if name in avoidable]:
            remark = _("{remark}, {conditions}").format(remark=remark, conditions=all_of(usual))
        if only := [words for name, words in said.items() if name not in avoidable]:
            remark = _("{remark}, only {conditions}").format(remark=remark, conditions=all_of(only))
        return remark

    def sentences(self) -> Sentences:
        one, run = self.naming.one, self.naming.of_one_suit
        return {
            Tip.THAN_DISCARD: lazy_pgettext("rival move", "discarding {tile}", tile=one),
            Tip.THAN_CHI: lazy_pgettext("rival move", "the Chi of {tiles}", tiles=run),
            Tip.THAN_GANG: lazy_pgettext("rival move", "the Gang of {tile}", tile=one),
            Tip.TILE_IS_RISKY: lazy("{tile} is risky, as {sign}", tile=one),
            Tip.MOVE_REASON: self.reason,
            Tip.DIFFERS_FROM: differs_from,
            Aiming.LEAVES_AIM: self.aim,
            Aiming.LEAVES_READY: self.ready,
            Aiming.WAITS_FOR: self.waits,
        }


def _danger(risk: float, low: bool, sign: str | None) -> str:
    """How likely the tile is to give another player a win, and what shows it."""
    said = _("low risk") if low else _("{percent} risk").format(percent=f"{risk:.0%}")
    return _("{remark}, as {sign}").format(remark=said, sign=sign) if sign else said


def _moves(naming: _Naming) -> dict[str, Lazy]:
    """The names of the moves that use a tile."""
    return {
        Tip.DISCARD_TILE: lazy_pgettext("move", "Discard {tile}", tile=naming.one),
        Tip.CALL_CHI: lazy_pgettext("move", "Chi {tiles}", tiles=naming.of_one_suit),
        Tip.CALL_PENG: lazy_pgettext("move", "Peng {tile}", tile=naming.one),
        Tip.CALL_GANG: lazy_pgettext("move", "Gang {tile}", tile=naming.one),
    }


SENTENCES: Sentences = {
    **_moves(_IN_FULL),
    **_Words(_IN_SIGNS).sentences(),
    Tip.CALL_HU: lazy_pgettext("call", "Hu"),
    Tip.PASS_TILE: lazy_pgettext("call", "Pass"),
    Tip.THAN_PENG: lazy_pgettext("rival move", "the Peng"),
    Tip.THAN_PASS: lazy_pgettext("rival move", "passing"),
    Tip.HAND_IS_COMPLETE: lazy("your hand is complete"),
    Tip.GIVES_UP_HU: lazy("it gives up a win"),
    Tip.TILE_DANGER: _danger,
    Aiming.LEAVES_TILES_AWAY: lambda count: from_a_win(count),
    Aiming.LEAVES_NO_WIN: lambda: from_a_win(None),
}
IN_CODES: Sentences = {**_moves(_IN_CODES), **_Words(_IN_CODES).sentences()}
_ALOUD = _Words(_IN_FULL, room=float("inf")).sentences()
