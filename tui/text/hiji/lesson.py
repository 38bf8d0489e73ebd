"""A first game of HIJI."""

from parlour.core.hiji.deal import Setup
from parlour.core.hiji.options import Options
from parlour.tui.language import lazy
from parlour.tui.text.lesson import Lesson, LessonStep

LESSON = Lesson(
    "hiji",
    Setup(["R7 G4 B5 B5 Yskip Y+2 W", "R4 G8 B8 Y1 G+2 R2 G6 R9"], "R3", "Y9 G2 B1 R1 Y3"),
    Options(call_seconds=10),
    (
        LessonStep(
            0,
            "play R7",
            lazy(
                "Be the first with no cards. A card fits if it has the colour of the top card, as"
                " your red 7 does. Select it and press Enter, or click it."
            ),
        ),
        LessonStep(1, "play R4"),
        LessonStep(
            0,
            "play G4",
            lazy(
                "A card also fits if it has the same number, and that changes the colour. Throw"
                " your green 4 on Mei's red 4."
            ),
        ),
        LessonStep(1, "play G8"),
        LessonStep(
            0,
            "draw",
            lazy(
                "Only your Wild fits now, and a Wild is worth saving. You may always draw a card"
                " instead: press d, or click the pile."
            ),
        ),
        LessonStep(1, "play B8", lazy("That one does not fit, so your turn is over.")),
        LessonStep(
            0,
            "play B5 B5",
            lazy("Identical cards can go in one throw. Play both of your blue 5s."),
        ),
        LessonStep(1, "draw"),
        LessonStep(
            0,
            "play W yellow",
            lazy(
                "A Wild goes on anything, and you name the colour. Your other cards are yellow:"
                " throw the Wild and choose Yellow."
            ),
        ),
        LessonStep(1, "play Y1"),
        LessonStep(
            0,
            "play Yskip",
            lazy(
                "Action cards hold the next player up. Throw the yellow Skip: Mei misses a turn,"
                " and you go again."
            ),
        ),
        LessonStep(
            0,
            "play Y+2",
            lazy(
                "Throw the Draw Two. That leaves you one card, so call HIJI: press h, or click the"
                " red banner. In a real game you have three seconds, or you draw two."
            ),
        ),
        LessonStep(0, "hiji"),  # the banner would cover any words
        LessonStep(1, "draw"),
        LessonStep(
            0,
            "play Y9",
            lazy(
                "Mei could have passed the debt on with a Draw Two, but took the two cards. Throw"
                " your last card, and you have won."
            ),
        ),
    ),
    lazy("That is the whole game. In any game, t gives a tip and ? shows the rules."),
)
