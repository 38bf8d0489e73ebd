"""How to reach the minimum in Hong Kong Old Style."""

from parlour.core.mahjong.options import Options
from parlour.tui.language import lazy, lazy_pgettext
from parlour.tui.text.lesson import Lesson
from parlour.tui.text.mahjong.lessons.steps import (
    KEEPING_TO_PUNGS,
    dealt,
    mei_discards,
    you,
    you_win,
)

_RULES = Options(ruleset="hongkong", minimum=3, flowers=True, limit=10)

MINIMUM = Lesson(
    "hongkong minimum",
    dealt("234m67p34599s377z", "1f 9m 7z 8p 5p"),
    _RULES,
    (
        you(
            "discard 3z",
            lazy(
                "In Hong Kong a win needs 3 faan. You picked up the plum, which is set aside. It"
                " belongs to East, your seat: Own Flower (1). Discard West."
            ),
            lazy("A lone wind that is not yours is your weakest tile: discard West."),
        ),
        mei_discards("7z"),
        you(
            "peng 7z",
            lazy("Three of any dragon are a Dragon Pung (1). Say Yes."),
            lazy("You need these dragons for the minimum: say Yes."),
        ),
        you(
            "discard 9m",
            lazy("Discard the 9 of characters. Then a 5 or an 8 of circles completes your hand."),
            lazy("Only without the 9 of characters is your hand ready."),
        ),
        mei_discards("8p"),
        you(
            "pass",
            lazy(
                "This 8 completes your hand, but with only 2 faan, so Hu is not offered. Picked up"
                " by yourself, it would add Self-Drawn (1). Say No."
            ),
            lazy("A Chi adds nothing, and leaves you fewer tiles to win on: say No."),
        ),
        you_win(lazy("You picked up the 5 yourself, and that makes 3 faan. Press h.")),
    ),
    lazy("A hand that is one short can still win, but only from the wall."),
    lazy_pgettext("lesson", "The minimum"),
    lazy("A win needs 3 faan. Flowers and luck count."),
)

CHOWS = Lesson(
    "hongkong chows",
    dealt("234m23678p1167s4z", "6z 4p 1p 5s"),
    _RULES,
    (
        you(
            "discard 6z",
            lazy(
                "Four runs are All Chows (1). Add Concealed Hand (1) for claiming no set, and No"
                " Flowers (1) while you have none. Discard Green."
            ),
            lazy("A lone dragon cannot join a run, so Green goes now."),
        ),
        mei_discards("4p"),
        you(
            "pass",
            lazy(
                "A Chi would make you ready, but with only 2 faan on a discard. Say No, and keep"
                " your hand concealed."
            ),
            lazy("After a Chi this hand is too small to win on a discard: say No."),
        ),
        you(
            "discard 4z",
            lazy(
                "The 1 of circles makes the run without a claim. Discard North, and you are ready."
            ),
            lazy("Only without North is your hand ready."),
        ),
        mei_discards("5s"),
        you_win(
            lazy(
                "The winning tile may be a discard, and the hand still counts as concealed. That"
                " is 3 faan: press h."
            )
        ),
    ),
    lazy("This way is fragile: another seat's flower would have cost you one."),
    lazy_pgettext("lesson", "All Chows"),
    lazy("Four runs, with nothing claimed."),
)

FLUSH = Lesson(
    "hongkong flush",
    dealt("55m1246899s3344z2f", "3s 5m 5s 4z 7s"),
    _RULES,
    (
        you(
            "discard 5m",
            lazy(
                "One suit with honours is a Half Flush (3), which is enough by itself. You are"
                " rich in bamboos, so break even a pair: discard a 5 of characters."
            ),
            lazy("Keep every bamboo and honour. The characters must go."),
        ),
        mei_discards("5m"),
        you(
            "discard 5m",
            lazy("The 5 of bamboos makes a run. Discard the other character."),
            lazy("One tile of another suit spoils a flush: discard the character."),
        ),
        mei_discards("4z"),
        you(
            "peng 4z",
            lazy("A flush counts with claimed sets too, so claim freely. Say Yes to North."),
            lazy("Any honour fits a Half Flush, and this makes a set: say Yes."),
        ),
        you(
            "discard 9s",
            lazy("Discard a 9 of bamboos. West is then your pair, and your 8 and 9 wait for a 7."),
            lazy("The lesson waits with 8 and 9, for which more tiles are left."),
        ),
        mei_discards("7s"),
        you_win(lazy("Press h. With no honours at all, one suit would be a Full Flush (7).")),
    ),
    lazy("With nine or more tiles of one suit and honours, think of a flush."),
    lazy_pgettext("lesson", "Half Flush"),
    lazy("One suit and honours: enough by itself."),
)

PUNGS = Lesson(
    "hongkong pungs",
    dealt("2229m556p223388s2f", "4z 8s 7p 5p 3s"),
    _RULES,
    (
        you(
            "discard 4z",
            lazy(
                "With many pairs, play for All Pungs (3): four Pengs and a pair, in any suits. It"
                " is enough by itself. Discard the lone North."
            ),
            lazy("Pairs grow into Pengs, so keep them. The lone North goes first."),
        ),
        mei_discards("8s"),
        you(
            "peng 8s",
            lazy("A Peng can be claimed from anyone, and costs this pattern nothing. Say Yes."),
            lazy("Only two of each pair are left to come, so take this one: say Yes."),
        ),
        *KEEPING_TO_PUNGS,
        mei_discards("3s"),
        you_win(lazy("Four Pengs and a pair, for 3 faan. Press h.")),
    ),
    lazy("Your flower was South's, so it earned nothing."),
    lazy_pgettext("lesson", "All Pungs"),
    lazy("Four Pengs: enough by itself."),
)

HONOURS = Lesson(
    "hongkong honours",
    dealt("2349m67p113366z9s2f", "4z 3z 2z 1z 6z 8p"),
    _RULES,
    (
        you(
            "discard 4z",
            lazy(
                "Some honours count. You sit East in the East round, so three Easts are Seat Wind"
                " (1) and Prevalent Wind (1). North is not yours: discard it."
            ),
            lazy("Keep your pairs of honours. The lone North goes first."),
        ),
        mei_discards("3z"),
        you(
            "pass",
            lazy(
                "West is neither your wind nor the round's, so its Peng earns nothing. Say No, and"
                " keep these two as your pair."
            ),
            lazy("You need a pair, and East and Green are worth more as sets: say No."),
        ),
        you(
            "discard 2z",
            lazy("South is not yours either: discard it."),
            lazy("Keep your pairs of honours. The lone South goes now."),
        ),
        mei_discards("1z"),
        you(
            "peng 1z",
            lazy("Here is East, for 2 faan in one set. Say Yes."),
            lazy("You need these winds for the minimum: say Yes."),
        ),
        you(
            "discard 9m",
            lazy("Discard the lone 9 of characters."),
            lazy("The 9 of characters goes with nothing, so it goes now."),
        ),
        mei_discards("6z"),
        you(
            "peng 6z",
            lazy("A Dragon Pung (1) counts for every seat. That makes 3 faan: say Yes."),
            lazy("These dragons bring you to the minimum: say Yes."),
        ),
        you(
            "discard 9s",
            lazy(
                "Discard the 9 of bamboos. With the minimum on the table, any complete hand wins."
            ),
            lazy("Only without the 9 of bamboos is your hand ready."),
        ),
        mei_discards("8p"),
        you_win(lazy("Press h to call Hu.")),
    ),
    lazy("Pick a way to the minimum early, and claim only what fits it."),
    lazy_pgettext("lesson", "Winds, dragons"),
    lazy("The honours that count, and those that do not."),
)

LESSONS = (MINIMUM, CHOWS, FLUSH, PUNGS, HONOURS)
