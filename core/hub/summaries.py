"""A party as the lobby and its own waiting room show it."""

from parlour.core.hub import messages as say
from parlour.core.hub.guests import Guest
from parlour.core.hub.party import Party


def summary(party: Party, guest: Guest) -> say.TableSummary:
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
        yours=hosted is not None and hosted.seat_of(guest) is not None,
    )


def waiting_room(party: Party, guest: Guest, in_lobby: list[str]) -> say.WaitingRoom:
    own = party.attendees[guest]
    members = party.seating.members
    opener = members[0].name if members else None
    return say.WaitingRoom(own.name, summary(party, guest), opener, own.wants_seat, in_lobby)
