"""What a review says of a player's standing: the points lost, the bots', and the verdict."""

from collections.abc import Iterator

from parlour.core.practice.levels import Levels
from parlour.core.practice.standing import LEAST_HANDS, Standing, Verdict
from parlour.tui.language import _, lazy, lazy_pgettext, ngettext, pgettext
from parlour.tui.text.labels import level_label

_KINDS = {
    "pattern": lazy_pgettext("kind of loss", "pattern"),
    "efficiency": lazy_pgettext("kind of loss", "efficiency"),
    "claims": lazy_pgettext("kind of loss", "claims"),
    "defence": lazy_pgettext("kind of loss", "defence"),
    "colours": lazy_pgettext("kind of loss", "colours"),
    "saving": lazy_pgettext("kind of loss", "saving"),
    "tempo": lazy_pgettext("kind of loss", "tempo"),
}
_TO_WORK_ON = {
    "pattern": lazy("Work on which pattern to aim at."),
    "efficiency": lazy("Work on the quickest way to a win."),
    "claims": lazy("Work on when to claim or to pass."),
    "defence": lazy("Work on defence."),
    "colours": lazy("Work on which colour to play in."),
    "saving": lazy("Work on saving wilds and action cards."),
    "tempo": lazy("Work on the quickest way to go out."),
}


def kind_name(kind: str) -> str:
    return str(_KINDS[kind])


def in_all() -> str:
    return pgettext("kind of loss", "in all")


def bot(level: str) -> str:
    return _("{level} bot").format(level=level_label(level))


def title(game: str) -> str:
    return _("Winning chance lost a round") if game == "hiji" else _("Points lost a hand")


def length(game: str, hands: int) -> str:
    """How many hands the figures are of."""
    if game == "hiji":
        return ngettext("over {count} round", "over {count} rounds", hands).format(count=hands)
    return ngettext("over {count} hand", "over {count} hands", hands).format(count=hands)


def cautions(game: str, standing: Standing, levels: Levels) -> Iterator[str]:
    """Why the player's figures may not be held against the bots'."""
    if standing.hands < LEAST_HANDS:
        if game == "hiji":
            yield _("It takes more rounds to tell a level.")
        else:
            yield _("It takes more hands to tell a level.")
    if not levels.comparable:
        yield other_table()


def other_table() -> str:
    return _("The bots' figures are for the usual table.")


def verdict(standing: Standing) -> str:
    """What to work on or, of play that had no mistake, whether that shows any skill."""
    if standing.weakest:
        return str(_TO_WORK_ON[standing.weakest])
    if standing.verdict is Verdict.WELL_PLAYED:
        sentence = ngettext(
            "No mistake in {count} choice that mattered. Well played.",
            "No mistake in {count} choices that mattered. Well played.",
            standing.choices,
        )
    elif standing.verdict is Verdict.MAY_BE_LUCK:
        sentence = _(
            "No mistake, but the coach cannot tell skill from luck here:"
            " moves picked at random would do as well {luck:.0%} of the time."
        )
    elif standing.choices:
        sentence = ngettext(
            "No mistake, but only {count} choice mattered: too few to tell skill from luck.",
            "No mistake, but only {count} choices mattered: too few to tell skill from luck.",
            standing.choices,
        )
    else:
        sentence = _("No choice mattered, so there is nothing to judge.")
    return sentence.format(count=standing.choices, luck=standing.luck)


def review_help() -> list[str]:
    """The help's paragraphs on the review's figures."""
    return [
        _(
            "A move loses what it is worth less than the coach's, which is also the hard bot's."
            " The bots' figures are means over many games, at a table of four with the usual rules."
        ),
        _(
            "MahJong's losses are put down to the choice of pattern, efficiency, claims or defence."
            " HIJI's are put down to colours, the saving of wilds and action cards, tempo or"
            " defence. To print a review, run {command}."
        ).format(command="parlour review"),
    ]
