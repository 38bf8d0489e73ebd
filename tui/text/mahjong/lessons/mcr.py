"""How to reach the minimum under the Mahjong Competition Rules."""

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

_RULES = Options(ruleset="mcr", minimum=8, flowers=True)

MINIMUM = Lesson(
    "mcr minimum",
    dealt("234567m2388p679s", "1f 3z 4p 4p 8s"),
    _RULES,
    (
        you(
            "discard 3z",
            lazy(
                "Under MCR, the Mahjong Competition Rules, a win needs 8 fan, not counting your"
                " flower. Plan for All Chows (2), four runs: discard West."
            ),
            lazy("A wind has no place in All Chows, so West goes first."),
        ),
        mei_discards("4p"),
        you(
            "pass",
            lazy(
                "A Chi would make you ready, but lose Concealed Hand (2). You would have at most 7"
                " fan on a discard, and could not call Hu on it. Say No."
            ),
            lazy("After a Chi this hand is too small to win on a discard: say No."),
        ),
        you(
            "discard 9s",
            lazy(
                "You picked it up yourself. Discard the 9 of bamboos: with no 1, 9 or honour you"
                " also earn All Simples (2)."
            ),
            lazy("All Simples has no room for a 9, so it must go."),
        ),
        mei_discards("8s"),
        you_win(
            lazy(
                "Those three make 6 fan. Six in a row is Short Straight (1), and 2 3 4 in two"
                " suits Mixed Double Chow (1). Just enough: press h."
            )
        ),
    ),
    lazy("Small fan are hard work. Most wins are built on one larger pattern."),
    lazy_pgettext("lesson", "The minimum"),
    lazy("In competition (MCR) a win needs 8 fan, or points."),
)

SHIFTED = Lesson(
    "mcr shifted",
    dealt("234m35789p4699s2z", "6z 4p 5s"),
    _RULES,
    (
        you(
            "discard 6z",
            lazy(
                "Mixed Shifted Chows (6) is a run in each suit, each a step higher. You are near"
                " 234 characters, 345 circles and 456 bamboos. Discard Green."
            ),
            lazy("A lone dragon is no part of three runs, so Green goes now."),
        ),
        mei_discards("4p"),
        you(
            "chi 345p",
            lazy(
                "This 4 of circles fills the middle step. The pattern counts with claimed sets"
                " too, so say Yes."
            ),
            lazy("This tile is one of the nine that the pattern needs: say Yes."),
        ),
        you(
            "discard 2z",
            lazy(
                "The pattern alone is too small. With four runs and no honours you add All Chows"
                " (2), which makes 8 fan. Discard South."
            ),
            lazy("Only without South is your hand ready."),
        ),
        mei_discards("5s"),
        you_win(
            lazy(
                "The 5 of bamboos is the last step. As your only wait, in the middle of a run, it"
                " adds Closed Wait (1). Press h."
            )
        ),
    ),
    lazy("With a few runs in your hand, look for these three steps first."),
    lazy_pgettext("lesson", "Shifted Chows"),
    lazy("Three runs, one in each suit, each a step higher."),
)

TRIPLE = Lesson(
    "mcr triple",
    dealt("345888m459p34s22z", "9s 6p 3z 3p 2s 5s"),
    _RULES,
    (
        you(
            "discard 9s",
            lazy(
                "Mixed Triple Chow (8) is the same run in all three suits, and enough by itself."
                " You have one 345, and most of two more. Discard the new 9."
            ),
            lazy("The 9 of bamboos is far from 3 4 5, so it goes now."),
        ),
        mei_discards("6p"),
        you(
            "pass",
            lazy(
                "This 6 makes a run, but the wrong one: 456 of circles is no part of your pattern."
                " Say No."
            ),
            lazy("That would use up the 4 and 5 that your 345 needs: say No."),
        ),
        you(
            "discard 3z",
            lazy("Claim only what fits your plan. The West wind does not: discard it."),
            lazy("A lone wind is no part of the pattern, so West goes now."),
        ),
        mei_discards("3p"),
        you(
            "chi 345p",
            lazy("This is the right end: 345 of circles. Say Yes."),
            lazy("This tile is one of the nine that the pattern needs: say Yes."),
        ),
        you(
            "discard 9p",
            lazy(
                "Discard the 9 of circles. Then a 2 or a 5 of bamboos completes your hand, but"
                " only the 5 makes the pattern."
            ),
            lazy("Only without the 9 of circles is your hand ready."),
        ),
        mei_discards("2s"),
        you(
            "pass",
            lazy(
                "The 2 completes your hand, but with just 1 fan, so Hu is not offered. A Chi would"
                " spoil the pattern. Say No, and wait for the 5."
            ),
            lazy("That would use up the 3 and 4 that your 345 needs: say No."),
        ),
        you_win(lazy("There is the 5: Mixed Triple Chow (8) and Self-Drawn (1). Press h.")),
    ),
    lazy("Count each wait by itself: one may win while the other does not."),
    lazy_pgettext("lesson", "Triple Chow"),
    lazy("The same run in all three suits."),
)

STRAIGHTS = Lesson(
    "mcr straights",
    dealt("12366m456p679s22z", "6m 5s 3z 8s"),
    _RULES,
    (
        you(
            "discard 6s",
            lazy(
                "Mixed Straight (8) is 123, 456 and 789, each in another suit. Keeping 6 7 of"
                " bamboos gives two waits, but 2 fan on a discard. Keep 7 9: discard the 6."
            ),
            lazy("Only 7 and 9 of bamboos wait for the 789 that your straight needs."),
        ),
        mei_discards("5s"),
        you(
            "discard 3z",
            lazy(
                "That 5 would have completed the other hand, and you could not have called Hu. One"
                " wait that wins beats two that do not. Discard West."
            ),
            lazy("You are ready, and any other discard would undo that."),
        ),
        mei_discards("8s"),
        you_win(
            lazy(
                "The 8 makes 789. Press h. The same three runs all in one suit are a Pure Straight"
                " (16)."
            )
        ),
    ),
    lazy("With six or seven of a straight's nine tiles, play for it."),
    lazy_pgettext("lesson", "Straights"),
    lazy("123, 456 and 789, in three suits or in one."),
)

FLUSH = Lesson(
    "mcr flush",
    dealt("3m1256999p8s3377z", "3p 7z 7p"),
    _RULES,
    (
        you(
            "discard 8s",
            lazy(
                "You are rich in circles. One suit with honours is a Half Flush (6), and without"
                " them a Full Flush (24). Discard the 8 of bamboos."
            ),
            lazy("Keep the circles and the honours. The bamboo goes first."),
        ),
        mei_discards("7z"),
        you(
            "peng 7z",
            lazy(
                "A Half Flush needs a little more. Three of any dragon are a Dragon Pung (2),"
                " which makes 8 fan. Say Yes."
            ),
            lazy("These dragons lift your Half Flush to the minimum: say Yes."),
        ),
        you(
            "discard 3m",
            lazy("Discard your last character. Now a 4 or a 7 of circles wins."),
            lazy("One tile of another suit spoils a flush: discard the character."),
        ),
        mei_discards("7p"),
        you_win(lazy("Press h. Your three 9s add Pung of Terminals or Honors (1).")),
    ),
    lazy("Others can read a flush: its suit is missing from your discards."),
    lazy_pgettext("lesson", "Half Flush"),
    lazy("One suit and honours."),
)

PUNGS = Lesson(
    "mcr pungs",
    dealt("2229m556p3388s11z", "4z 1z 7p 5p 8s"),
    _RULES,
    (
        you(
            "discard 4z",
            lazy(
                "With many pairs, play for All Pungs (6): four Pengs and a pair. It needs a little"
                " more, from winds or dragons. Discard the lone North."
            ),
            lazy("Pairs grow into Pengs, so keep them. The lone North goes first."),
        ),
        mei_discards("1z"),
        you(
            "peng 1z",
            lazy(
                "You sit East, in the East round. So three Easts are both Seat Wind (2) and"
                " Prevalent Wind (2). Say Yes."
            ),
            lazy("These winds lift All Pungs over the minimum: say Yes."),
        ),
        *KEEPING_TO_PUNGS,
        mei_discards("8s"),
        you_win(
            lazy(
                "Press h. The two Pengs that you made without a claim add Two Concealed Pungs (2)."
            )
        ),
    ),
    lazy("A Peng can be claimed from anyone, which makes this pattern quick."),
    lazy_pgettext("lesson", "All Pungs"),
    lazy("Four Pengs, and the winds that count."),
)

TYPES = Lesson(
    "mcr types",
    dealt("2349m67p345s3355z", "8s 5z 8p"),
    _RULES,
    (
        you(
            "discard 9m",
            lazy(
                "All Types (6) has all three suits, a wind and a dragon: one in each set and the"
                " pair. You have a start in all five. Discard the 9 of characters."
            ),
            lazy("You have a set of characters already, so the 9 is spare."),
        ),
        mei_discards("5z"),
        you(
            "peng 5z",
            lazy(
                "Make the dragons the set and the winds the pair, for that adds Dragon Pung (2)"
                " and makes 8 fan. Say Yes."
            ),
            lazy("These dragons lift All Types to the minimum: say Yes."),
        ),
        you(
            "discard 8s",
            lazy(
                "You have your set of bamboos, so discard the 8. Only the circles are left to"
                " finish."
            ),
            lazy("Only without the 8 of bamboos is your hand ready."),
        ),
        mei_discards("8p"),
        you_win(lazy("Characters, circles, bamboos, winds and dragons: press h.")),
    ),
    lazy("Pick a pattern early, and claim only what fits it. The drills train this."),
    lazy_pgettext("lesson", "All Types"),
    lazy("Three suits, a wind and a dragon."),
)

LESSONS = (MINIMUM, SHIFTED, TRIPLE, STRAIGHTS, FLUSH, PUNGS, TYPES)
