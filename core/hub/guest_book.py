"""What a server remembers of its guests: their preferences, finished games and results."""

import sqlite3
import time
from collections.abc import Callable, Container, Mapping, Sequence
from typing import NamedTuple, TypeVar

import msgspec

from parlour.core.game.errors import ParlourError, StoreError
from parlour.core.hub import limits
from parlour.core.hub.book import past_games, ranking, register, rivalries, totals
from parlour.core.hub.book.rating import place_of
from parlour.core.hub.book.totals import Finish
from parlour.core.hub.results import Identity, PastGame, Standings
from parlour.core.play.rivalry import Rivalries
from parlour.core.play.table import Table
from parlour.core.store.database import Work
from parlour.core.store.phrases import Storage
from parlour.core.store.preferences import Preferences
from parlour.core.store.save_retry import RETRY
from parlour.core.store.store import Store

T = TypeVar("T")


class _Rankings(NamedTuple):
    """The rankings of each game, as they were when last read."""

    tonight: dict[str, ranking.Ranking]
    all_time: dict[str, ranking.Ranking]
    latest_result: float | None


class _Ending(NamedTuple):
    """A game that has ended, apart from its table, since it may have to wait for the disk."""

    token: str
    game: str
    time: float
    finishes: Sequence[Finish]
    rated: Sequence[Finish]  # those that count in the standings
    packed: past_games.Packed | None
    bots: Mapping[str, bool]  # whether each has won, by its name. Practice has none

    @property
    def size(self) -> int:
        return len(self.packed.record) if self.packed else 0

    def write(self, db: sqlite3.Connection) -> None:
        if not totals.is_new(db, self.token):
            return
        totals.close_night(db, self.time)
        finishes = {
            register.remember(db, finish.who, rated=finish in self.rated): finish
            for finish in self.finishes
            if finish.who.lasting or finish in self.rated
        }
        if rated := {guest: each for guest, each in finishes.items() if each in self.rated}:
            totals.add(db, self.game, rated, self.time)
        if self.packed:
            seats = {guest: finish.seat for guest, finish in finishes.items() if finish.who.lasting}
            past_games.keep(db, self.packed, seats, self.time)
        for guest, finish in finishes.items():
            if finish.who.lasting:
                rivalries.add(db, guest, self.game, finish.won, self.bots)
        register.make_room(db)


class GuestBook:
    """A server's memory of its guests. A failing disk makes only `game` raise: writes wait."""

    def __init__(
        self,
        store: Store,
        now: Callable[[], float] = time.time,
        recorded: Callable[[], object] = lambda: None,
    ) -> None:
        """`recorded` is called once a game is written, which a failing disk may put off."""
        self._store = store
        self._recorded = recorded
        self._now = now
        self._unwritten: dict[Identity, dict[str, object]] = {}  # changes of preferences
        self._unwritten_bytes = 0  # of the records that wait for the disk
        self._tonight = ranking.Ranker(lambda standing: standing.wins)
        self._all_time = ranking.Ranker(lambda standing: standing.rating or 0)
        self._rankings = _Rankings({}, {}, None)
        self._rankings_are_stale = True
        self._failed_read: float | None = None  # when, unless one has worked since

    def preferences(self, who: Identity) -> Preferences:
        kept = self._read(lambda db: register.preferences(db, who)) or {}
        return msgspec.convert(kept | self._unwritten.get(who, {}), Preferences)

    def keep_preferences(self, who: Identity, changes: Mapping[str, object]) -> None:
        sound = register.sound_preferences(changes)
        if not (who.lasting and sound):
            return
        if who in self._unwritten or len(self._unwritten) < limits.UNWRITTEN:
            unwritten = self._unwritten[who] = self._unwritten.get(who, {}) | sound
            self._store.save_retry.write(
                who,
                lambda db: register.keep_preferences(db, who, unwritten),
                lambda: self._unwritten.pop(who),
            )

    def record(
        self, token: str, table: Table, people: Mapping[int, Identity], unrated: Container[int] = ()
    ) -> None:
        """Keep a game that has ended. Telling of the same `token` again changes nothing.

        `unrated` are the seats whose results stay out of the standings.
        """
        finishes = _finishes(table, people)
        rated = [finish for finish in finishes if finish.seat not in unrated]
        if len(rated) < 2 or not table.whole_board.fair:
            rated = []
        packed = past_games.pack(table) if any(who.lasting for who in people.values()) else None
        if self._unwritten_bytes >= limits.ALL_PAST_GAMES_BYTES:  # no more could be kept anyway
            packed = None
        if (rated or packed) and not self._store.save_retry.is_waiting(token):
            game = table.header.game.name
            ending = _Ending(token, game, self._now(), finishes, rated, packed, _bots(table))
            self._unwritten_bytes += ending.size
            self._store.save_retry.write(token, ending.write, lambda: self._was_written(ending))

    def games(self, who: Identity) -> list[PastGame]:
        """Their past games, the latest first."""
        return self._read(lambda db: past_games.games(db, who)) or []

    def rivalries(self, who: Identity, game: str) -> Rivalries:
        return (who.lasting and self._read(lambda db: rivalries.read(db, who, game))) or {}

    def game(self, who: Identity, number: int) -> str:
        """The record of one of their own games, or a `ParlourError`."""
        try:
            return self._store.database.read(lambda db: past_games.text(db, who, number))
        except StoreError as error:  # its sentence has a path, which is not a guest's to see
            self._note_failure(error)
            raise ParlourError(Storage.PAST_GAME_UNREADABLE()) from None

    def standings(self, who: Identity) -> Standings:
        if self._rankings_are_stale and (fresh := self._read(self._rank)):
            self._rankings = fresh
            self._rankings_are_stale = False
        tonight, all_time, latest_result = self._rankings
        if not totals.same_night(latest_result, self._now()):
            tonight = {}
        return Standings(
            {game: ranked.seen_by(who) for game, ranked in tonight.items()},
            {game: ranked.seen_by(who) for game, ranked in all_time.items()},
        )

    def _rank(self, db: sqlite3.Connection) -> _Rankings:
        return _Rankings(
            self._tonight.by_game(totals.rows(db, "tonight")),
            self._all_time.by_game(totals.rows(db, "all_time")),
            totals.latest_result(db),
        )

    def _was_written(self, ending: _Ending) -> None:
        self._unwritten_bytes -= ending.size
        self._rankings_are_stale |= bool(ending.rated)
        self._recorded()

    def _read(self, work: Work[T]) -> T | None:
        """What the work finds, or None. After a failure it rests, or each guest would wait."""
        if self._failed_read is not None and abs(self._now() - self._failed_read) < RETRY:
            return None
        try:
            found = self._store.database.read(work)
        except StoreError as error:
            self._note_failure(error)
            return None
        self._failed_read = None
        return found

    def _note_failure(self, error: StoreError) -> None:
        if self._failed_read is None:
            self._store.warn(error.phrase)
        self._failed_read = self._now()


def _bots(table: Table) -> dict[str, bool]:
    players = () if table.practice else table.header.players
    winner = table.whole_board.winner
    return {player.name: seat == winner for seat, player in enumerate(players) if player.is_bot}


def _finishes(table: Table, people: Mapping[int, Identity]) -> list[Finish]:
    """How each person came out of a game. Whoever held two seats has the better of them."""
    board = table.whole_board
    best: dict[Identity, Finish] = {}
    for seat in sorted(people, key=lambda seat: place_of(board, seat)):
        finish = Finish(people[seat], seat, place_of(board, seat), seat == board.winner)
        best.setdefault(finish.who, finish)
    return list(best.values())
