"""The words for a sign of danger or of safety: a remark, and a label for where room is short."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from parlour.core.game.phrases import Fact, Phrase
from parlour.core.mahjong.coach.signs import Sign
from parlour.core.mahjong.tiles import DRAGON_TILES, Tile, is_honour, suit_of
from parlour.tui.language import (
    _,
    lazy,
    lazy_ngettext,
    lazy_pgettext,
    ngettext,
    npgettext,
    pgettext,
)
from parlour.tui.text.mahjong.tiles import short_name, wind_name
from parlour.tui.text.phrases import worded
from parlour.tui.text.words import Sentences, all_of

_SUITS = {
    "m": lazy_pgettext("suit in a sentence", "characters"),
    "p": lazy_pgettext("suit in a sentence", "circles"),
    "s": lazy_pgettext("suit in a sentence", "bamboos"),
}


def with_names(phrase: Phrase, name_of: Callable[[int], str]) -> Phrase:
    """A sign, or a reason that holds one, with its player called by name and not by wind."""
    facts: dict[str, Fact] = {
        key: with_names(fact, name_of) if isinstance(fact, Phrase) else fact
        for key, fact in phrase.facts.items()
    }
    if isinstance(seat := facts.get("seat"), int):
        facts["name"] = name_of(seat)
    return Phrase(phrase.kind, facts)


def remark(sign: Phrase) -> str:
    """`West shows 123 of circles and of bamboos`. Like a reason, it can follow a colon."""
    return worded(sign)


def label(sign: Phrase) -> str:
    """The sign in a few words: `fits West's sets`, `safe: 3 are out`. Empty if there is none."""
    facts: dict[str, Any] = sign.facts
    count = facts.get("count", 0)
    match sign.kind:
        case Sign.SHOWS_RELATED_SETS:
            words = pgettext("sign", "fits {name}'s sets")
        case Sign.SHOWS_HONOUR_PENGS | Sign.SHOWS_ONLY_PENGS:
            words = pgettext("sign", "fits {name}'s Pengs")
        case Sign.SHOWS_FLUSH:
            words = pgettext("sign", "fits {name}'s flush")
        case Sign.SHOWS_MANY_SETS:
            words = npgettext("sign", "{name} has {count} set", "{name} has {count} sets", count)
        case Sign.KEEPS_SUIT:
            words = pgettext("sign", "{name} keeps this suit")
        case Sign.HONOUR_NOT_SHOWN:
            words = pgettext("sign", "none is out yet")
        case Sign.LATE_IN_HAND:
            words = pgettext("sign", "late in the hand")
        case Sign.COPIES_ARE_OUT:
            words = npgettext("sign", "safe: {count} is out", "safe: {count} are out", count)
        case Sign.COPIES_ARE_SEEN:
            words = pgettext("sign", "safe: you see {count}")
        case Sign.DISCARDED_BY_PLAYER:
            words = pgettext("sign", "{name} discarded it")
        case Sign.JUST_PASSED:
            words = pgettext("sign", "just discarded safely")
        case Sign.OUTSIDE_FLUSH:
            words = pgettext("sign", "not {name}'s suit")
        case Sign.EARLY_IN_HAND:
            words = pgettext("sign", "low risk this early")
        case _:
            return ""
    name = facts.get("name") or wind_name(facts.get("wind", 0))
    return words.format(name=name, count=count)


def _of_player(
    words: Callable[..., str], seat: int, wind: int, name: str = "", **facts: Any
) -> str:
    """A sign that is read from one player, who goes by their wind unless given a name."""
    return words(name or wind_name(wind), **facts)


def _related_sets(name: str, sets: Sequence[str]) -> str:
    return _("{name} shows {sets}").format(name=name, sets=_sets(sets))


def _honour_pengs(name: str, tiles: Sequence[Tile]) -> str:
    dragons = _("{name} shows Pengs of the {tiles} dragons")
    words = dragons if tiles[0] in DRAGON_TILES else _("{name} shows Pengs of the {tiles} winds")
    return words.format(name=name, tiles=all_of(map(short_name, tiles)))


def _flush(name: str, suit: str, honours: bool, for_honour: bool) -> str:
    if honours:
        words = _("{name} shows only {suit} and honours")
    elif for_honour:
        words = _("honours fit {name}'s flush of {suit}")
    else:
        words = _("{name} shows only {suit}")
    return words.format(name=name, suit=_SUITS[suit])


def _only_pengs(name: str, count: int) -> str:
    return ngettext(
        "{name} shows {count} Peng and no run", "{name} shows {count} Pengs and no run", count
    ).format(name=name, count=count)


def _many_sets(name: str, count: int, let_go: bool) -> str:
    plain = ngettext("{name} has declared {count} set", "{name} has declared {count} sets", count)
    held_back = ngettext(
        "{name} has {count} set and has not discarded it",
        "{name} has {count} sets and has not discarded it",
        count,
    )
    return (plain if let_go else held_back).format(name=name, count=count)


def _keeps_suit(name: str, suit: str) -> str:
    return _("{name} has discarded no {suit}").format(name=name, suit=_SUITS[suit])


def _discarded(name: str) -> str:
    return _("{name} discarded it").format(name=name)


def _sets(spelled: Sequence[str]) -> str:
    """Sets as a player would say them.

    >>> _sets(["1p2p3p", "1s2s3s"]), _sets(["1p2p3p", "7p8p9p"])
    ('123 of circles and of bamboos', '123 and 789 of circles')
    """
    sets = [tuple(each[at : at + 2] for at in (0, 2, 4)) for each in spelled]
    numbered = [group for group in sets if not is_honour(group[0])]
    ranks = [_ranks(group) for group in numbered]
    suits = [str(_SUITS[suit_of(group[0])]) for group in numbered]
    one = pgettext("a set", "{ranks} of {suit}")
    if len(set(suits)) == 1:
        named = [one.format(ranks=all_of(ranks), suit=suits[0])]
    elif len(ranks) == 2 and len(set(ranks)) == 1:
        both = pgettext("two sets", "{ranks} of {suit} and of {other}")
        named = [both.format(ranks=ranks[0], suit=suits[0], other=suits[1])]
    else:
        named = [one.format(ranks=r, suit=suit) for r, suit in zip(ranks, suits, strict=True)]
    peng = pgettext("a set", "a Peng of {tile}")
    honours = [peng.format(tile=short_name(group[0])) for group in sets if group not in numbered]
    return all_of([*named, *honours])


def _ranks(group: tuple[Tile, ...]) -> str:
    return "".join(tile[0] for tile in group)


SENTENCES: Sentences = {
    Sign.SHOWS_RELATED_SETS: partial(_of_player, _related_sets),
    Sign.SHOWS_HONOUR_PENGS: partial(_of_player, _honour_pengs),
    Sign.SHOWS_FLUSH: partial(_of_player, _flush),
    Sign.SHOWS_ONLY_PENGS: partial(_of_player, _only_pengs),
    Sign.SHOWS_MANY_SETS: partial(_of_player, _many_sets),
    Sign.KEEPS_SUIT: partial(_of_player, _keeps_suit),
    Sign.HONOUR_NOT_SHOWN: lazy("nobody has shown this honour"),
    Sign.LATE_IN_HAND: lazy_ngettext(
        "it is late, with {count} tile in the wall", "it is late, with {count} tiles in the wall"
    ),
    Sign.NO_SIGN: lazy("nothing on the table points to it"),
    Sign.COPIES_ARE_OUT: lazy_ngettext("{count} is out", "{count} are out"),
    Sign.COPIES_ARE_SEEN: lazy("you see {count} of the 4"),
    Sign.DISCARDED_BY_PLAYER: partial(_of_player, _discarded),
    Sign.JUST_PASSED: lazy("it has just been discarded safely"),
    Sign.OUTSIDE_FLUSH: partial(_of_player, _flush),
    Sign.EARLY_IN_HAND: lazy("it is early in the hand"),
}
