"""The tiles, and Gang."""

from parlour.core.mahjong.options import Options
from parlour.tui.language import lazy, lazy_pgettext
from parlour.tui.text.lesson import Lesson
from parlour.tui.text.mahjong.lessons.steps import dealt, mei_discards, you, you_win

_RULES = Options()

TILES = Lesson(
    "basics tiles",
    dealt("1239m1456p78s455z", "6z 9p 9s 7m 2s 3z 6z 5z"),
    _RULES,
    (
        you(
            "discard 9m",
            lazy(
                "There are three suits, from 1 to 9, and four of every tile. First come the"
                " characters. Your 1 2 3 are a run, but the 9 is far from them: discard it."
            ),
            lazy("This step is about characters, and the 9 is the one outside the run."),
        ),
        mei_discards("9p"),
        you(
            "discard 1p",
            lazy(
                "Next come the circles. A run never mixes suits, so the 1 of circles is no help to"
                " your characters. The prompt names the selected tile: discard it."
            ),
            lazy("This step is about circles, and the 1 is the one outside the run."),
        ),
        mei_discards("7m"),
        you(
            "discard 2s",
            lazy(
                "The bamboos are the third suit. A run stops at 9 and never goes round to 1. Your"
                " 7 8 9 are a set, so discard the new 2 of bamboos."
            ),
            lazy("This step is about bamboos, and the 2 is the one outside the run."),
        ),
        mei_discards("3z"),
        you(
            "discard 4z",
            lazy(
                "The rest are honours: winds and dragons. The winds are East, South, West and"
                " North. Honours make no runs, so a lone one is weak: discard North."
            ),
            lazy("North is your only tile that is in no set and no pair."),
        ),
        mei_discards("5z"),
        you_win(
            lazy(
                "The dragons are White, Green and Red. You hold two White and two Green, and Mei"
                " threw a third White: four sets and a pair. Press h to call Hu."
            )
        ),
    ),
    lazy("That is all 34 kinds of tile. Some tables add eight flowers."),
    lazy_pgettext("lesson", "The tiles"),
    lazy("Three suits, four winds and three dragons."),
)

GANG = Lesson(
    "basics gang",
    dealt("222m888p5699s337z", "2m 4z 8p 1z 9s 9m 9s 7s"),
    _RULES,
    (
        you(
            "gang 2m",
            lazy(
                "Four alike can be declared as a Gang, which counts as one set. You have picked up"
                " the fourth 2 of characters: press g for a concealed Gang."
            ),
            lazy("Until they are declared, four alike are not a set: press g."),
        ),
        you(
            "discard 4z",
            lazy(
                "A Gang uses one tile more than other sets, so you pick up a replacement at once."
                " This North wind is no use: discard it."
            ),
            lazy("North is a lone wind, and the lesson needs your pairs and sets."),
        ),
        mei_discards("8p"),
        you(
            "gang 8p",
            lazy(
                "With three alike in hand you may claim the fourth from anyone. Mei threw the last"
                " 8 of circles: choose Gang."
            ),
            lazy("Only a Gang uses all four, and brings you an extra pick-up."),
        ),
        you(
            "discard 1z",
            lazy(
                "Again a replacement, and again a lone wind: discard East. Beware of a Gang whose"
                " tiles you need for runs, for it can never be undone."
            ),
            lazy("East is a lone wind, and the lesson needs your pairs."),
        ),
        mei_discards("9s"),
        you(
            "peng 9s",
            lazy("The third kind of Gang begins as a Peng. Take Mei's 9 of bamboos: say Yes."),
            lazy("Without this Peng there is nothing to add a fourth tile to."),
        ),
        you(
            "discard 7z",
            lazy("Discard the Red dragon. Then you are ready, and wait for a 4 or a 7 of bamboos."),
            lazy("Only without the Red dragon is your hand ready."),
        ),
        mei_discards("9m"),
        you(
            "gang 9s",
            lazy(
                "You may add a tile that you pick up to your own Peng: press g. If it completes"
                " another player's hand, they may rob the Gang and win."
            ),
            lazy("A Gang brings one more chance at your winning tile: press g."),
        ),
        you_win(
            lazy(
                "The replacement completes your hand. That earns Out with Replacement Tile (8), on"
                " top of Three Kongs (32). Press h to call Hu."
            )
        ),
    ),
    lazy("In the fan table a Gang is a Kong, a Peng a Pung, and a Chi a Chow."),
    lazy_pgettext("lesson", "Gang"),
    lazy("Three ways to make four alike, and the extra tile."),
)

LESSONS = (TILES, GANG)
