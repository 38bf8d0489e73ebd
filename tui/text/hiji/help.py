"""HIJI's pages of help."""

from parlour.core.hiji.options import Options
from parlour.tui.text.help import Paragraph, Topic, entry, section, table_rules

_RULES = [
    *section(
        "The aim",
        "Be the first with no cards. On your turn, throw a card of the colour in play or with the"
        " top card's number or symbol, or a wild. Identical cards may go together in one throw.",
        "Or draw one card. If it fits, you may throw it at once or keep it.",
    ),
    *section(
        "The HIJI call",
        "When a throw leaves you exactly one card, you have three seconds to call HIJI. If you are"
        " late you draw two. Only then does the thrown card take effect.",
    ),
    *section(
        "Action cards",
        entry("Skip", "The next player loses their turn; two Skips pass two players."),
        entry("Reverse", "Play changes direction. With two players it works as a Skip."),
        entry(
            "Draw Two",
            "The next player owes two cards, and either throws a Draw Two of any colour to pass"
            " the grown debt on, or draws it all and loses the turn.",
        ),
        entry("Wild", "Goes on anything but a debt, and names the colour in play."),
        entry("Wild Draw Four", "A wild, and the next player takes four and loses the turn."),
    ),
    *section("The pile", "When it runs out, the discards under the top card are shuffled into it."),
    *section(
        "Points",
        "The winner scores the cards left in the other hands: numbers at face value, Skip, Reverse"
        " and Draw Two 20, wilds 50.",
    ),
    *table_rules(Options()),
]


def keys_title() -> str:
    return "HIJI keys"


def keys(declared: list[Paragraph]) -> list[Paragraph]:
    mouse = entry("mouse", "Click a card to throw it, the pile to draw, the banner to call.")
    return section("On your turn", *declared, mouse)


def topics(options: Options | None) -> list[Topic]:
    return [Topic("HIJI rules", lambda: _RULES)]
