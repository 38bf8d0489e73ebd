"""Who pays what for a win, and why."""

from parlour.core.mahjong.rulesets.debts import Paying
from parlour.tui.language import lazy, lazy_ngettext, lazy_pgettext
from parlour.tui.text.words import Sentences

SENTENCES: Sentences = {
    Paying.STAKE_ALONE: lazy_pgettext("what a loser pays", "{stake}"),
    Paying.STAKE_AND_FAN: lazy_pgettext("what a loser pays", "{stake} + {fan} fan"),
    Paying.BASE_ONCE: lazy_pgettext("what a loser pays", "base {base}"),
    Paying.BASE_TWICE: lazy_pgettext("what a loser pays", "base {base} ×2"),
    Paying.LOSER_ADDS_FAN: lazy("The loser pays {stake}, and the fan as well."),
    Paying.GIVER_ADDS_FAN: lazy(
        "Each loser pays {stake}. Whoever gave the tile pays the fan as well."
    ),
    Paying.ALL_ADD_FAN: lazy("Self-drawn: each loser pays {stake}, and the fan as well."),
    Paying.LOSER_PAYS_DOUBLE: lazy_ngettext(
        "The base for {count} faan is {base}. The loser pays it twice.",
        "The base for {count} faan is {base}. The loser pays it twice.",
    ),
    Paying.GIVER_PAYS_DOUBLE: lazy_ngettext(
        "The base for {count} faan is {base}. Whoever gave the tile pays it twice.",
        "The base for {count} faan is {base}. Whoever gave the tile pays it twice.",
    ),
    Paying.ALL_PAY_DOUBLE: lazy_ngettext(
        "The base for {count} faan is {base}. Self-drawn, each loser pays it twice.",
        "The base for {count} faan is {base}. Self-drawn, each loser pays it twice.",
    ),
}
