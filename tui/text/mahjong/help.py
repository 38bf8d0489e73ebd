"""MahJong's pages of help."""

from parlour.core.mahjong.moves import Chi, Gang, Hu, Peng
from parlour.core.mahjong.options import RULESETS, Options
from parlour.core.mahjong.tiles import DRAGON_TILES, WIND_TILES
from parlour.tui.language import _, pgettext
from parlour.tui.paint.text import Line, filled
from parlour.tui.text.help import Paragraph, Topic, entry, section
from parlour.tui.text.mahjong.fan import unit_title
from parlour.tui.text.mahjong.ruleset_help import chips, fan_page, rules_page, usual_options
from parlour.tui.text.mahjong.tiles import call_word, short_name
from parlour.tui.text.table_rules import ruleset_title
from parlour.tui.text.words import joined


def keys_title() -> str:
    return pgettext("title", "MahJong keys")


def keys(declared: list[Paragraph]) -> list[Paragraph]:
    """The page of keys, from the entries of the table's actions."""
    mouse = entry(pgettext("key", "mouse"), _("Click a tile to discard it. Drag it to move it."))
    return section(pgettext("title", "At the table"), *declared, mouse) + _debrief()


def _debrief() -> list[Paragraph]:
    return section(
        pgettext("title", "The debrief, after each hand"),
        _(
            "It shows who was ready, on what and for how much, with the copies that they had not"
            " seen. A wait that is too small would not have reached the minimum."
        ),
        _("The coach judges your play only by what you could see at the time. A deal-in is:"),
        entry(pgettext("deal-in", "Avoidable"), _("A better move was much safer.")),
        entry(
            pgettext("deal-in", "Worth the risk"),
            _("There was a much safer move, but the coach would have taken a chance too."),
        ),
        entry(pgettext("deal-in", "Bad luck"), _("The risk was small, or nothing was much safer.")),
        _("A shared table deals the next hand while you read, and its clock runs."),
    )


def topics(options: Options | None) -> list[Topic]:
    """The pages for this table's rule set, or away from a table for every one."""
    shared = Topic(pgettext("title", "Rules"), _shared_rules)
    if options is None:
        return [shared, *(_whole_ruleset(usual_options(name)) for name in RULESETS)]
    ruleset = options.make_ruleset()
    rules = Topic(ruleset_title(options.ruleset), lambda: rules_page(options))
    return [shared, rules, Topic(unit_title(ruleset.unit), lambda: fan_page(ruleset))]


def _whole_ruleset(options: Options) -> Topic:
    title = ruleset_title(options.ruleset)
    return Topic(title, lambda: rules_page(options) + fan_page(options.make_ruleset()))


def _shared_rules() -> list[Paragraph]:
    """The page of what holds in every rule set."""
    winds = joined(map(short_name, WIND_TILES))
    dragons = joined(map(short_name, DRAGON_TILES))
    return [
        *section(
            pgettext("title", "The aim"),
            _(
                "Make four sets and a pair. A set is three alike, four alike (a Gang), or a run of"
                " three in one suit. Seven pairs also win, and so do the thirteen orphans: every 1,"
                " 9, wind and dragon, with a second of any."
            ),
            _("On your turn a tile is picked up for you, and you discard one."),
        ),
        *section(
            pgettext("title", "The tiles: four of each"),
            entry(pgettext("term", "characters"), _suit("m")),
            entry(pgettext("term", "circles"), _suit("p")),
            entry(pgettext("term", "bamboos"), _suit("s")),
            entry(pgettext("term", "winds"), chips("1234z"), " ", winds),
            entry(pgettext("term", "dragons"), chips("567z"), " ", dragons),
        ),
        *section(
            pgettext("title", "Words that you will meet"),
            entry(pgettext("term", "the wall"), _("The tiles that nobody has picked up yet.")),
            entry(pgettext("term", "ready"), _("One tile from a win.")),
            entry(pgettext("term", "fan"), _("The points that a winning hand's patterns score.")),
            entry(ruleset_title("mcr"), _("The Mahjong Competition Rules: a win needs 8 fan.")),
        ),
        *section(
            pgettext("title", "Claiming a discard, strongest first"),
            entry(call_word(Hu), _("It completes your hand, and you win.")),
            entry(call_word(Gang), _("You hold three alike. Declare the four, and pick up again.")),
            entry(call_word(Peng), _("You hold two alike. Declare the three, and discard.")),
            entry(call_word(Chi), _("It makes a run, and you play next. Declare it, and discard.")),
            _(
                "You are asked only when you have a claim. Once the wall is empty, only Hu can be"
                " claimed."
            ),
        ),
        *section(
            pgettext("title", "A Gang on your own turn"),
            _(
                "Declare four alike from your hand, or add the fourth tile to your Peng, and pick"
                " up again. A player whose hand the added tile completes may rob it with Hu."
            ),
        ),
        *section(
            pgettext("title", "The end"),
            _(
                "A Hu ends the hand. If the wall runs out first, nobody wins. The rule set says"
                " which hands may win, what they are worth and who pays."
            ),
        ),
    ]


def _suit(letter: str) -> Line:
    return filled(_("{tiles} and so on to 9"), tiles=chips(f"123{letter}"))
