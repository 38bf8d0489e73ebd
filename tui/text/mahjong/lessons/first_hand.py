"""A first hand of MahJong."""

from parlour.core.mahjong.deal import Setup
from parlour.core.mahjong.options import Options
from parlour.tui.language import lazy
from parlour.tui.text.lesson import Lesson, LessonStep
from parlour.tui.text.mahjong.lessons.steps import mei_discards, you, you_win

LESSON = Lesson(
    "mahjong",
    Setup(["12m459p1199s2477z", "58m18p258s113356z"], "3z 7z 9m 3m 6p 8s 1s"),
    Options(),
    (
        you(
            "discard 3z",
            lazy(
                "Each turn you pick up a tile, at the right, and discard one. This West wind goes"
                " with nothing you hold: press Enter, or click it."
            ),
            lazy("West is the lone tile that the lesson starts with: discard it."),
        ),
        LessonStep(1, "pass"),
        mei_discards("7z"),
        you(
            "peng 7z",
            lazy(
                "You win with four sets and a pair. Three alike is a set. You hold two Red dragons"
                " and Mei threw a third: say Yes to take it with Peng."
            ),
            lazy("Only one more Red dragon is left: say Yes to this one."),
        ),
        you(
            "discard 4z",
            lazy(
                "That set now lies face up at your right. After a claim you discard: select the"
                " lone North wind with the arrows, and press Enter."
            ),
            lazy("A lone wind can never join a run, so North goes now."),
        ),
        mei_discards("9m"),
        you(
            "discard 2z",
            lazy(
                "A run in one suit is a set too, and the new 3 of characters makes 1 2 3. Keep it,"
                " and discard the lone South wind."
            ),
            lazy("Your other tiles all have better chances than the lone South."),
        ),
        mei_discards("6p"),
        you(
            "chi 456p",
            lazy(
                "When the player just before you throws a tile that makes a run, you may take it"
                " with Chi. Your 4 and 5 of circles want this 6: say Yes."
            ),
            lazy("This 6 finishes a set at once: say Yes."),
        ),
        you(
            "discard 9p",
            lazy(
                "Three sets. Discard the 9 of circles, and you are ready: a third 1 or 9 of"
                " bamboos makes the last set, and the other pair is your pair."
            ),
            lazy("Only without the 9 of circles is your hand ready."),
        ),
        mei_discards("8s"),
        you_win(
            lazy(
                "There it is: four sets and a pair. Press h to call Hu. You could have won with"
                " anyone's discard of it, too."
            )
        ),
    ),
    lazy("A win counts its fan, as above. In any game, t gives a tip and ? the rules."),
)
