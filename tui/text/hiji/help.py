"""HIJI's pages of help."""

from parlour.core.hiji.options import Options
from parlour.tui.language import _, pgettext
from parlour.tui.text.help import Paragraph, Topic, entry, section, table_rules
from parlour.tui.text.hiji.cards import face_name


def keys_title() -> str:
    return pgettext("title", "HIJI keys")


def keys(declared: list[Paragraph]) -> list[Paragraph]:
    """The page of keys: those that the controls have declared, and the mouse."""
    clicks = _("Click a card to throw it, the pile to draw, the banner to call.")
    mouse = entry(pgettext("key", "mouse"), clicks)
    return section(pgettext("title", "On your turn"), *declared, mouse)


def topics(options: Options | None) -> list[Topic]:
    return [Topic(pgettext("title", "HIJI rules"), _rules)]


def _rules() -> list[Paragraph]:
    return [
        *section(
            pgettext("title", "The aim"),
            _(
                "Be the first with no cards. On your turn, throw a card of the colour in play or"
                " with the top card's number or symbol, or a wild. Identical cards may go together"
                " in one throw."
            ),
            _("Or draw one card. If it fits, you may throw it at once or keep it."),
        ),
        *section(
            pgettext("title", "The HIJI call"),
            _(
                "When a throw leaves you exactly one card, you have three seconds to call HIJI. If"
                " you are late you draw two. Only then does the thrown card take effect."
            ),
        ),
        *section(pgettext("title", "Action cards"), *_action_cards()),
        *section(
            pgettext("title", "The pile"),
            _("When it runs out, the discards under the top card are shuffled into it."),
        ),
        *section(
            pgettext("title", "Points"),
            _(
                "The winner scores the cards left in the other hands: numbers at face value, Skip,"
                " Reverse and Draw Two 20, wilds 50."
            ),
        ),
        *table_rules(Options()),
    ]


def _action_cards() -> list[Paragraph]:
    effects = {
        "Rskip": _("The next player loses their turn; two Skips pass two players."),
        "Rrev": _("Play changes direction. With two players it works as a Skip."),
        "R+2": _(
            "The next player owes two cards, and either throws a Draw Two of any colour to pass"
            " the grown debt on, or draws it all and loses the turn."
        ),
        "W": _("Goes on anything but a debt, and names the colour in play."),
        "W+4": _("A wild, and the next player takes four and loses the turn."),
    }
    return [entry(face_name(card), effect) for card, effect in effects.items()]
