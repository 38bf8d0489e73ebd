"""A party as the lobby and its own waiting room show it."""

from collections.abc import Mapping

from msgspec.structs import replace

from parlour.core.hub import messages as say
from parlour.core.hub.guests import Guest
from parlour.core.hub.party import Party


def summary(party: Party) -> say.TableSummary:
    seating = party.seating
    attendees = party.attendees.values()
    ready = [attendee.name for attendee in attendees if attendee.ready]
    hosted = party.in_play
    players = hosted.table.header.players if hosted else seating.players()
    return say.TableSummary(
        id=party.id,
        plan=seating.plan,
        seats=[say.SeatSummary(p, p.name in ready, party.score_of(p)) for p in players],
        free_seats=0 if hosted else seating.free_seats,
        watchers=[attendee.name for attendee in attendees if not attendee.reservation],
        games=party.score.games.get(seating.game.name, 0),
        begun=hosted is not None,
    )


def listed_for(guest: Guest, summaries: Mapping[Party, say.TableSummary]) -> list[say.TableSummary]:
    """Their own tables come first, and then those that have not begun.

    One that nobody is at is shown only to its players.
    """
    tables = []
    for party, table in summaries.items():
        if party.in_play and party.in_play.seat_of(guest) is not None:
            tables.append(replace(table, yours=True))
        elif party.attendees:
            tables.append(table)
    return sorted(tables, key=lambda table: (not table.yours, table.begun))


def waiting_room(party: Party, guest: Guest, in_lobby: list[str]) -> say.WaitingRoom:
    own = party.attendees[guest]
    members = party.seating.members
    opener = members[0].name if members else None
    return say.WaitingRoom(own.name, summary(party), opener, own.wants_seat, in_lobby)
