"""What a review says of a player's standing: the points lost, the bots', and the verdict."""

from collections.abc import Iterator

from parlour.core.practice.levels import Levels
from parlour.core.practice.standing import LEAST_HANDS, Standing, Verdict
from parlour.tui.language import _, lazy_pgettext, ngettext, pgettext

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
    "pattern": lazy_pgettext("kind of loss", "Most went on the choice of pattern."),
    "efficiency": lazy_pgettext("kind of loss", "Most went on slower ways to a win."),
    "claims": lazy_pgettext("kind of loss", "Most went on claims, made or passed."),
    "defence": lazy_pgettext("kind of loss", "Most went on defence."),
    "colours": lazy_pgettext("kind of loss", "Most went on the choice of colour."),
    "saving": lazy_pgettext("kind of loss", "Most went on wilds and action cards spent early."),
    "tempo": lazy_pgettext("kind of loss", "Most went on slower ways to go out."),
}


def kind_name(kind: str) -> str:
    return str(_KINDS[kind])


def in_all() -> str:
    return pgettext("kind of loss", "in all")


def title(game: str) -> str:
    return _("Winning chance lost a round") if game == "hiji" else _("Points lost a hand")


def length(game: str, hands: int) -> str:
    """How many hands the figures are of."""
    if game == "hiji":
        return ngettext("over {count} round", "over {count} rounds", hands).format(count=hands)
    return ngettext("over {count} hand", "over {count} hands", hands).format(count=hands)


def cautions(game: str, standing: Standing, levels: Levels) -> Iterator[str]:
    """Why the player's figures may not be held against the bots'."""
    if (count := standing.hands) < LEAST_HANDS:
        if game == "hiji":
            few = ngettext(
                "{count} round is too few to tell a level.",
                "{count} rounds are too few to tell a level.",
                count,
            )
        else:
            few = ngettext(
                "{count} hand is too few to tell a level.",
                "{count} hands are too few to tell a level.",
                count,
            )
        yield few.format(count=count)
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
