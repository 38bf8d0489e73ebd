"""A party as the lobby and its own waiting room show it."""

from collections.abc import Mapping

from msgspec.structs import replace

from parlour.core.hub import messages as say
from parlour.core.hub.guests import Guest
from parlour.core.hub.party import Party


def summary(party: Party) -> say.TableSummary:
    seating = party.seating
    roster = party.roster
    hosted = party.in_play
    if hosted:
        seats = [say.SeatSummary(player) for player in hosted.table.header.players]
    else:
        scores = party.scores()
        gone = [member.name for member in seating.members if not roster.holder(member)]
        seats = [
            say.SeatSummary(each, each.name in roster.ready, each.name in gone, scores[each.name])
            for each in seating.players()
        ]
    return say.TableSummary(
        id=party.id,
        plan=seating.plan,
        seats=seats,
        free_seats=0 if hosted else seating.free_seats,
        watchers=roster.watchers,
        games=party.score.games.get(seating.game.name, 0),
        begun=hosted is not None,
    )


def listed_for(guest: Guest, summaries: Mapping[Party, say.TableSummary]) -> list[say.TableSummary]:
    """Their own tables come first, and then those that have not begun.

    One that nobody is at is shown only to its players.
    """
    tables = []
    for party, table in summaries.items():
        if party.seat_kept_for(guest):
            tables.append(replace(table, yours=True))
        elif party.attendees:
            tables.append(table)
    return sorted(tables, key=lambda table: (not table.yours, table.begun))


def waiting_rooms(party: Party, in_lobby: int) -> dict[Guest, say.Waiting]:
    """For each attendee who is not shown a game."""
    waiting = {guest: own for guest, own in party.attendees.items() if party.is_waiting(guest)}
    if not waiting:
        return {}
    table = summary(party)
    opener = party.roster.opener
    opener_name = opener.name if opener else None
    return {
        guest: say.Waiting(own.name, table, opener_name, own.wants_seat, in_lobby)
        for guest, own in waiting.items()
    }
