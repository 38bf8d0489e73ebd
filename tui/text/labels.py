"""The short words for values that many screens show: levels, paces, names, dates and winners.

A guest's process loads this module, so it must not import the store.
"""

import time
from datetime import date

from parlour.core.play.players import YOU
from parlour.tui.language import _, lazy_pgettext, pgettext

_LEVELS = {
    "random": lazy_pgettext("level", "random"),
    "easy": lazy_pgettext("level", "easy"),
    "normal": lazy_pgettext("level", "normal"),
    "hard": lazy_pgettext("level", "hard"),
}
_PACES = {
    "instant": lazy_pgettext("pace", "instant"),
    "fast": lazy_pgettext("pace", "fast"),
    "normal": lazy_pgettext("pace", "normal"),
    "slow": lazy_pgettext("pace", "slow"),
}


def level_label(level: str) -> str:
    """What a bot's level is called. A record may name one that this Parlour lacks."""
    return str(_LEVELS.get(level, level))


def pace_label(pace: str) -> str:
    return str(_PACES[pace])


def own_name(name: str) -> str:
    """A person's name as they are shown it themselves: `You`, if they have given none."""
    return pgettext("name", "You") if name == YOU else name


def date_label(day: date) -> str:
    """`2027-01-31`."""
    form = pgettext("date", "{year}-{month:02}-{day:02}")
    return form.format(year=day.year, month=day.month, day=day.day)


def date_and_time(seconds: float) -> str:
    """`2027-01-31 09:05`, in local time, from the seconds since 1970."""
    year, month, day, hour, minute = time.localtime(seconds)[:5]
    form = pgettext("date", "{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
    return form.format(year=year, month=month, day=day, hour=hour, minute=minute)


def won_by(name: str | None) -> str:
    """The result of a game, for a list of games."""
    return _("no winner") if name is None else _("{name} won").format(name=name)
