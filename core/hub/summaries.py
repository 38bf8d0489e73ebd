"""A party as the lobby and its own waiting room show it."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from parlour.core.hub import messages as say
from parlour.core.hub.guests import Guest
from parlour.core.hub.party import Party
from parlour.core.hub.resting import RestingSeat


def summary(party: Party) -> say.TableSummary:
    """A table as anybody is shown it."""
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
        deserted=not party.attendees,
    )


def listed_for(
    guest: Guest, summaries: Mapping[Party, say.TableSummary], resting: Iterable[RestingSeat]
) -> list[say.TableSummary]:
    """The tables in a guest's lobby.

    Those in use come first: their own, and then those that have not begun. Their own deserted
    tables follow, the latest first. Nobody else is shown those.
    """
    tables = []
    for party, table in summaries.items():
        if member := party.seat_kept_for(guest):
            hosted = party.in_play
            own = replace(table, yours=True)
            if table.deserted:
                moves = hosted.moves_by(member) if hosted else 0
                own = replace(own, own_moves=moves, last_used=party.last_used)
            tables.append((party, own))
        elif party.is_listed:
            tables.append((party, table))
    used = [table for _, table in tables if not table.deserted]
    used.sort(key=lambda table: (not table.yours, table.begun))
    tables.sort(key=lambda pair: (pair[0].last_left, pair[0].id), reverse=True)
    deserted = [table for _, table in tables if table.deserted]
    rested = {seat.table_id: _resting(seat) for seat in resting if seat.member.belongs_to(guest)}
    return [*used, *deserted, *rested.values()]


def _resting(seat: RestingSeat) -> say.TableSummary:
    return say.TableSummary(
        id=seat.table_id,
        plan=seat.notes.plan,
        seats=[say.SeatSummary(player) for player in seat.notes.players],
        games=seat.notes.games,
        begun=seat.moves is not None,
        yours=True,
        deserted=True,
        own_moves=seat.moves or 0,
        last_used=seat.used,
    )


def waiting_rooms(party: Party, in_lobby: int) -> dict[Guest, say.Waiting]:
    """The waiting room, for each attendee who is not shown a game."""
    waiting = {guest: own for guest, own in party.attendees.items() if party.is_waiting(guest)}
    if not waiting:
        return {}
    table = summary(party)
    opener = party.roster.opener
    opener_name = opener.name if opener else None
    return {
        guest: say.Waiting(
            own.name,
            table,
            opener_name,
            own.wants_seat,
            in_lobby,
            party.roster.asking if own is opener else [],
            own.reservation.code if own.reservation else "",
        )
        for guest, own in waiting.items()
    }
