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
                "The goal is four sets of three tiles, and a pair. Each turn you pick up a tile"
                " and discard one. This West wind fits nothing: press Enter."
            ),
            lazy("West is the lone tile that the lesson starts with: discard it."),
        ),
        LessonStep(1, "pass"),
        mei_discards("7z"),
        you(
            "peng 7z",
            lazy(
                "Three alike is a set. You hold two Red dragons and Mei threw a third: say Yes to"
                " take it. That call is Peng."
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
                "Your new 3 came from the wall, the tiles still face down. A run in one suit is a"
                " set too, so keep 1 2 3 and discard the lone South wind."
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
                "Three sets. Discard the 9 of circles, and you are ready: one tile from a win."
                " A third 9 of bamboos wins, or a third 1, which shows a bird."
            ),
            lazy("Only without the 9 of circles is your hand ready."),
        ),
        mei_discards("8s"),
        you_win(
            lazy(
                "There it is: four sets and a pair. Press h to call Hu, and win. The hand is worth"
                " 4 fan, the points that its patterns score."
            )
        ),
    ),
    lazy("Fan are points for patterns. In any game, t gives a tip and ? the rules."),
)
