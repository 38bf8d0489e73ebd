"""What a guest reads of a server's tables, in the lobby and in a waiting room."""

from collections.abc import Sequence

from parlour.core.game.options import TableOptions
from parlour.core.hub.messages import Plan, TableSummary, Waiting
from parlour.core.mahjong.options import Options
from parlour.core.play.link import PartyStatus
from parlour.tui.language import _, ngettext, pgettext
from parlour.tui.paint.text import Line, Span, filled, line
from parlour.tui.text.help import Topic, entry, section
from parlour.tui.text.labels import date_and_time, level_label, pace_label
from parlour.tui.text.setup import ruleset_meaning
from parlour.tui.text.table_rules import questions
from parlour.tui.text.words import all_of, joined

# The lobby


def welcome(you: str, here: Sequence[str]) -> Line:
    greeting = _("Welcome, {name}.").format(name=you)
    if others := [name for name in here if name != you]:
        who = _("Also here: {names}.").format(names=all_of(others))
    else:
        who = _("Nobody else is here yet.")
    return line(Span(f"{greeting} ", bold=True), who, ink="soft")


def players(table: TableSummary) -> Line:
    """`Ann, Bo, 2 bots, 1 watching`. A deserted table is also told by when it was last used."""
    seated = [seat.player for seat in table.seats]
    people = joined(player.name for player in seated if not player.is_bot)
    others = []
    if bots := sum(player.is_bot for player in seated):
        others.append(ngettext("{count} bot", "{count} bots", bots).format(count=bots))
    if count := len(table.watchers):
        others.append(ngettext("{count} watching", "{count} watching", count).format(count=count))
    if people and others:
        pair = pgettext("list", "{first}, {next}")
        who = filled(pair, "soft", first=Span(people), next=joined(others))
    else:
        who = line(people, Span(joined(others), "soft"))
    if table.last_used is None:
        return who
    return line(who, "  ", date_and_time(table.last_used), ink="soft")


def table_state(table: TableSummary) -> Line:
    if table.deserted:
        return line(how_far(table), ink="gold")
    if free := table.free_seats:
        seats = ngettext("{count} seat free", "{count} seats free", free)
        return line(seats.format(count=free), ink="gold")
    if table.yours:
        return line(pgettext("table", "your seat waits"), ink="gold")
    if table.begun:
        return line(pgettext("table", "playing"), ink="soft")
    return line(pgettext("table", "about to play"), ink="soft")


def how_far(table: TableSummary) -> str:
    """How far a deserted table has got: `12 moves made`."""
    if table.begun and (moves := table.own_moves):
        return ngettext("{count} move made", "{count} moves made", moves).format(count=moves)
    if table.begun:
        return pgettext("table", "no move yet")
    if games := table.games:
        return ngettext("after {count} game", "after {count} games", games).format(count=games)
    return pgettext("table", "not begun")


# A table's rules


def own_rules(plan: Plan, *, explained: bool) -> Sequence[Line]:
    """Every rule that is not as usual, the rule set whichever it is, the bots and the pace."""
    options = plan.options()
    asked = questions(options)
    own = [each.as_set for each in asked if not each.is_usual or "ruleset" in each.rules]
    parts = [line(rule, bold=True) for rule in own] or [line(_("The usual rules."))]
    if levels := [level_label(level) for level in plan.levels if level]:
        parts.append(line(_("Bots: {levels}.").format(levels=joined(levels)), ink="soft"))
    parts.append(line(_("Pace: {pace}.").format(pace=pace_label(plan.pace)), ink="soft"))
    if explained and isinstance(options, Options):
        parts.append(line(ruleset_meaning(options), ink="soft"))
    return parts


def all_rules(options: TableOptions) -> Topic:
    """A page of help with every rule of a table, and what it means."""
    about = _("{value}. {meaning}")
    entries = [
        entry(each.label, about.format(value=each.answer, meaning=each.meaning))
        for each in questions(options)
    ]
    title = pgettext("title", "All its rules")
    return Topic(title, lambda: section(_("The rules at this table"), *entries))


# Before a game, and between two


def whose_table(room: Waiting) -> str:
    if room.opener is None:
        return _("an empty table")
    if room.opener == room.you:
        return _("your table")
    return _("{name}'s table").format(name=room.opener)


def waiting(room: Waiting) -> str:
    """What a waiting room is waiting for."""
    table = room.table
    if room.asking:
        return _("{name} asks for a bot's seat.").format(name=room.asking[0])
    if room.wants_seat and any(table.plan.levels) and room.opener:
        return _("You have asked {name} for a bot's seat.").format(name=room.opener)
    if room.wants_seat:
        return _("The next seat that comes free is yours.")
    if table.begun:
        return _("The last game has been taken up again.")
    if free := table.free_seats:
        return ngettext(
            "Waiting for {count} more player.", "Waiting for {count} more players.", free
        ).format(count=free)
    late = [seat.player.name for seat in table.seats if not (seat.ready or seat.player.is_bot)]
    if late == [room.you]:
        return _("The game begins when you are ready.")
    you = pgettext("among the names that are waited for", "you")
    names = [you if name == room.you else name for name in late]
    return _("Waiting for {names}.").format(names=all_of(names)) if names else ""


def between_games(party: PartyStatus) -> Line:
    """What follows the verdict: who is ready for another game."""
    if party.ready:
        return line(_("Ready for another: {names}.").format(names=joined(party.ready)), bold=True)
    return ()
