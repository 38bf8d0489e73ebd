"""The words for a sign of danger or of safety: a remark, and a label for where room is short."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from parlour.core.game.phrases import Fact, Phrase
from parlour.core.mahjong.ai.signs import Sign
from parlour.core.mahjong.tiles import DRAGON_TILES, Tile, is_honour, suit_of
from parlour.tui.language import _, lazy_pgettext, ngettext, npgettext, pgettext
from parlour.tui.text.mahjong.tiles import short_name, wind_name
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
    return _remark(sign.kind, **sign.facts)


def label(sign: Phrase) -> str:
    """The sign in a few words: `fits West's sets`, `safe: 3 are out`. Empty if there is none."""
    facts: dict[str, Any] = _named(**sign.facts)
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
            words = pgettext("sign", "just passed")
        case Sign.OUTSIDE_FLUSH:
            words = pgettext("sign", "not {name}'s suit")
        case Sign.EARLY_IN_HAND:
            words = pgettext("sign", "early in the hand")
        case _:
            return ""
    return words.format(**facts)


def _named(**facts: Any) -> dict[str, Any]:
    """The facts, with the player's wind for a name if they have been given none."""
    return {"name": wind_name(facts["wind"])} | facts if "wind" in facts else facts


def _remark(kind: str, **given: Any) -> str:
    facts = _named(**given)
    count = facts.get("count", 0)
    if "suit" in facts:
        facts["suit"] = str(_SUITS[facts["suit"]])
    match kind:
        case Sign.SHOWS_RELATED_SETS:
            words, facts["sets"] = _("{name} shows {sets}"), _sets(facts["sets"])
        case Sign.SHOWS_HONOUR_PENGS:
            of_dragons = facts["tiles"][0] in DRAGON_TILES
            dragons = _("{name} shows Pengs of the {tiles} dragons")
            words = dragons if of_dragons else _("{name} shows Pengs of the {tiles} winds")
            facts["tiles"] = all_of(map(short_name, facts["tiles"]))
        case Sign.SHOWS_FLUSH | Sign.OUTSIDE_FLUSH if facts["honours"]:
            words = _("{name} shows only {suit} and honours")
        case Sign.SHOWS_FLUSH if facts["for_honour"]:
            words = _("honours fit {name}'s flush of {suit}")
        case Sign.SHOWS_FLUSH | Sign.OUTSIDE_FLUSH:
            words = _("{name} shows only {suit}")
        case Sign.SHOWS_ONLY_PENGS:
            words = ngettext(
                "{name} shows {count} Peng and no run",
                "{name} shows {count} Pengs and no run",
                count,
            )
        case Sign.SHOWS_MANY_SETS if not facts["let_go"]:
            words = ngettext(
                "{name} has {count} set and has not discarded it",
                "{name} has {count} sets and has not discarded it",
                count,
            )
        case Sign.SHOWS_MANY_SETS:
            words = ngettext(
                "{name} has declared {count} set", "{name} has declared {count} sets", count
            )
        case Sign.KEEPS_SUIT:
            words = _("{name} has discarded no {suit}")
        case Sign.HONOUR_NOT_SHOWN:
            words = _("nobody has shown this honour")
        case Sign.LATE_IN_HAND:
            words = ngettext(
                "it is late, with {wall} tile in the wall",
                "it is late, with {wall} tiles in the wall",
                facts["wall"],
            )
        case Sign.COPIES_ARE_OUT:
            words = ngettext("{count} is out", "{count} are out", count)
        case Sign.COPIES_ARE_SEEN:
            words = _("you see {count} of the 4")
        case Sign.DISCARDED_BY_PLAYER:
            words = _("{name} discarded it")
        case Sign.JUST_PASSED:
            words = _("it has just passed")
        case Sign.EARLY_IN_HAND:
            words = _("it is early in the hand")
        case _:
            words = _("nothing on the table points to it")
    return words.format(**facts)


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


SENTENCES: Sentences = {kind: partial(_remark, kind) for kind in Sign}
