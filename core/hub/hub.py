"""The hub: who is here, and where. It speaks in messages, and knows nothing of SSH."""

from collections.abc import Callable

from parlour.core.game.errors import ParlourError, SetupError
from parlour.core.game.phrases import Phrase
from parlour.core.hub import limits
from parlour.core.hub import messages as say
from parlour.core.hub.chat import read_line
from parlour.core.hub.guest_book import GuestBook
from parlour.core.hub.guests import Guest, free_name
from parlour.core.hub.hosted_table import HostedTable
from parlour.core.hub.parties import Parties
from parlour.core.hub.party import HubServices, Party
from parlour.core.hub.phrases import HostNews, HubNotice
from parlour.core.hub.seating import Seating
from parlour.core.hub.summaries import listed_for, summary, waiting_rooms
from parlour.core.play.clock import Clock, Delay
from parlour.core.play.players import read_name
from parlour.core.store.store import Store


class Hub:
    """A server's lobby and tables. Guests arrive, say things and depart, and it answers them."""

    def __init__(
        self, store: Store, clock: Clock, tell_host: Callable[[Phrase], object] = lambda news: None
    ) -> None:
        self.guests: list[Guest] = []
        self.book = GuestBook(store, recorded=self._update_results)
        self.parties = Parties(
            HubServices(store, clock, self._keep_result, self._update_lobby, self.book.rivalries)
        )
        self._store = store
        self._clock = clock
        self._tell_host = tell_host
        self._tidying = Delay(clock)
        self._closed = False

    @property
    def hosted_tables(self) -> dict[int, HostedTable]:
        return {party.id: party.hosted for party in self.parties if party.hosted}

    def arrive(self, guest: Guest) -> None:
        """Let a guest in. Raises `SetupError` for a name that cannot be shown."""
        guest.login = read_name(guest.name.capitalize() if guest.name.islower() else guest.name)
        for other in self.guests[:]:
            if guest.key and (other.key, other.login) == (guest.key, guest.login):
                self.depart(other)
                other.send(say.Farewell(HubNotice.CAME_IN_ELSEWHERE()))
        guest.name = free_name(guest.login, [other.name for other in self.guests])
        self.guests.append(guest)
        self._tell_host(HostNews.GUEST_ARRIVED(name=guest.name))
        preferences = self.book.preferences(guest.identity)
        guest.send(say.Welcome(preferences, keyless=not guest.key, invitation=guest.invitation))
        self._update_lobby()
        for latest in self.parties.tables_of(guest)[:1]:
            self.hear(guest, say.Enter(latest))
        self._tidy_later()

    def depart(self, guest: Guest) -> None:
        """Let a guest go. Once the hub has closed, a table stays as it is whoever leaves it."""
        if guest in self.guests:
            self.guests.remove(guest)
            self._tell_host(HostNews.GUEST_DEPARTED(name=guest.name))
            if not self._closed:
                self._get_up(guest, dropped=True)
                self._update_lobby()
            guest.parting = self._parting(guest)

    def hear(self, guest: Guest, message: say.FromGuest) -> None:
        """Act on a guest's message, or tell them why not."""
        if self._closed or guest not in self.guests:
            return
        party = self.parties.of(guest)
        try:
            match message:
                case say.Chat(text):
                    self._pass_on_chat(guest, party, read_line(text))
                case say.QuickChat(phrase):
                    self._pass_on_chat(guest, party, phrase())
                case say.Prefer(changes):
                    self.book.keep_preferences(guest.identity, changes)
                case say.Recall(number, review):
                    text = self.book.game(guest.identity, number)
                    guest.send(say.Recalled(number, text, review))
                case _ if isinstance(message, say.AtTable):
                    if party and party.hosted:
                        party.hosted.hear(guest, message)
                case _:
                    self._move_about(guest, party, message)
        except ParlourError as error:
            guest.send(say.Refused(error.phrase))

    def close(self) -> None:
        """Stop every table's clocks, and hear nothing more."""
        self._closed = True
        self._tidying.cancel()
        for party in self.parties:
            party.close()

    def stop(self) -> None:
        """Try once more to save, and then tell each guest the truth about their tables."""
        self.close()
        self._store.save_retry.close()
        unsaved = {party.id for party in self.parties if party.unsaved}
        if unsaved:
            self._store.warn(HubNotice.TABLES_NOT_SAVED(count=len(unsaved), of=len(self.parties)))
        for guest in self.guests[:]:
            own = self.parties.tables_of(guest)
            if unsaved.intersection(own):
                guest.send(say.Farewell(HubNotice.STOPPING_LOST()))
            else:
                guest.send(say.Farewell(HubNotice.STOPPING_KEPT() if own else HubNotice.STOPPING()))

    def _parting(self, guest: Guest) -> list[Phrase]:
        """The rejoin codes for a guest who leaves. A key finds all but the latest by itself."""
        seats = self.parties.seats_held_by(guest)
        return [
            HubNotice.SEAT_IS_KEPT(game=seat.plan.game, code=seat.member.code)
            for seat in (seats[:1] if guest.key else seats)
        ]

    def _tidy_later(self) -> None:
        if (self.guests or len(self.parties)) and not self._tidying.pending:
            self._tidying.set(limits.TIDY_SECONDS, self._tidy)

    def _tidy(self) -> None:
        self._tidy_later()
        if self.parties.tidy():
            self._update_lobby()

    def _move_about(self, guest: Guest, party: Party | None, message: say.FromGuest) -> None:
        """Act on a message that can change what the lobby shows."""
        try:
            match message:
                case say.Open(plan):
                    self._open(guest, plan)
                case say.Enter(table_id):
                    self._enter(guest, table_id)
                case say.Rejoin(code):
                    self._rejoin(guest, code)
                case say.Leave(table_id) if party and party.id == table_id:
                    self._get_up(guest)
                case say.Abandon(table_id):
                    self.parties.abandon(guest, table_id)
                case say.Private(private) if party:
                    party.set_private(guest, private)
                case say.Answer(name, yes) if party:
                    party.answer(guest, name, yes)
                case say.Ready(ready) if party:
                    party.set_ready(guest, ready)
                case say.WantSeat(wanted) if party:
                    party.want_seat(guest, wanted)
                case say.Begin() if party:
                    party.begin(guest)
                case say.Change(plan) if party:
                    party.change(guest, plan)
        finally:
            self._update_lobby()

    def _open(self, guest: Guest, plan: say.Plan) -> None:
        seating = Seating(plan)
        self.parties.check_room(guest)
        self._get_up(guest)
        party = self.parties.open(seating)
        party.enter(guest)
        if not seating.free_seats:  # there is nobody to wait for
            party.begin(guest)

    def _enter(self, guest: Guest, table_id: int) -> None:
        party = self.parties.open_to(guest, table_id)
        if guest not in party.attendees:
            self._get_up(guest)
            party.enter(guest, party.seat_kept_for(guest))

    def _rejoin(self, guest: Guest, typed: str) -> None:
        if not (code := say.read_code(typed)):
            raise SetupError(HubNotice.WRONG_CODE())  # and no guess
        if not (found := self.parties.with_code(code)):
            guest.guessed_wrong()
            raise SetupError(HubNotice.WRONG_CODE())
        party, member = found
        if guest not in party.attendees:
            self._get_up(guest)
            party.enter(guest, member)

    def _get_up(self, guest: Guest, *, dropped: bool = False) -> None:
        if party := self.parties.of(guest):
            party.leave(guest, dropped=dropped)
            self.parties.close_if_finished(party)
            guest.has_results = False

    def _pass_on_chat(self, guest: Guest, party: Party | None, line: str | Phrase) -> None:
        """Send a line of chat to those at the same table, or else to those in the lobby."""
        guest.chat.spend(self._clock.now())
        if line:
            said = say.Said(party.name_of(guest) if party else guest.name, line)
            for listener in list(party.attendees) if party else self._in_lobby():
                listener.send(said)
            if party and party.hosted:
                party.hosted.hear(guest, say.Awake())

    def _keep_result(self, hosted: HostedTable) -> None:
        table = hosted.table
        notes = hosted.notes
        self.book.record(notes.token, table, notes.people, unrated=notes.taken_over)
        names = [player.name for player in table.header.players]
        seat = table.whole_board.winner
        winner = None if seat is None else names[seat]
        game = table.header.game.name
        self._tell_host(HostNews.GAME_ENDED(game=game, players=names, winner=winner))

    def _update_results(self) -> None:
        for guest in self.guests:
            guest.has_results = False
        self._update_lobby()

    def _in_lobby(self) -> list[Guest]:
        at_tables = {guest for party in self.parties for guest in party.attendees}
        return [guest for guest in self.guests if guest not in at_tables]

    def _update_lobby(self) -> None:
        """Show the lobby and each waiting room as they are now."""
        in_lobby = self._in_lobby()
        here = [guest.name for guest in self.guests]
        summaries = {party: summary(party) for party in self.parties} if in_lobby else {}
        for guest in in_lobby:
            if not guest.has_results:
                guest.has_results = True
                who = guest.identity
                guest.send(say.Results(self.book.standings(who), self.book.games(who)))
            tables = listed_for(guest, summaries, self.parties.resting_seats(guest))
            guest.show(say.Lobby(guest.name, here, tables))
            if why := guest.sent_away:
                guest.sent_away = None
                guest.send(say.Refused(why))
        for party in self.parties:
            for guest, room in waiting_rooms(party, len(in_lobby)).items():
                guest.show(room)
