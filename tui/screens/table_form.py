"""A table while it is being set up."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import TYPE_CHECKING

from parlour.core.game.options import TableOptions, Value, non_default, read_options, with_rule
from parlour.core.game.protocols import AnyGame
from parlour.core.games import GAMES, MOST_SEATS
from parlour.core.hiji.options import NAMED_TABLES
from parlour.core.play.players import YOU, Player, read_name, read_players, same_name

if TYPE_CHECKING:
    from parlour.core.store.settings import Settings

OWN_RULES = "own"
BY_CHANCE = "random"  # a level that is for testing other bots, and no fun to play
SPARE_NAME = "Player {number}"  # records keep it, so like a bot's name it is never translated


class TableForm:
    """The game, seats and rules chosen so far, and earlier choices for a change of mind."""

    def __init__(self) -> None:
        self.game_name = "hiji"
        self.for_guests = False  # whether the other people join from a lobby
        self.seated: Sequence[str] = ()  # the guests who are at the table already
        self.pace = ""  # of such a table. A new one has the pace of the person's settings
        self._wanted = 4
        self._levels: list[str | None] = [None] + ["normal"] * (MOST_SEATS - 1)
        self._names: dict[int, str] = {}
        # The dependent rules as they were last set under each choice that they follow.
        self._dependents: dict[tuple[str, Value], Mapping[str, Value]] = {}
        self._options: dict[str, TableOptions] = {}  # of the games whose rules have been set
        self._own_rules: TableOptions | None = None  # kept while a named table is tried

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @game.setter
    def game(self, game: AnyGame) -> None:
        self.game_name = game.name

    @property
    def seats(self) -> int:
        return min(self._wanted, self.game.seats[-1])

    @seats.setter
    def seats(self, seats: int) -> None:
        self._wanted = seats

    @property
    def options(self) -> TableOptions:
        return self._options.get(self.game_name) or self.game.options()

    @property
    def players(self) -> Sequence[Player]:
        levels = self._levels[: self.seats]
        return read_players(
            self.game,
            [f"bot:{level}" if level else self._name(s) for s, level in enumerate(levels)],
        )

    def set_option(self, name: str, value: Value) -> None:
        """Set a rule. A rule set brings its own minimum, and whatever else follows from it."""
        old = self.options
        new = with_rule(old, name, value)
        if new.dependent_defaults() != old.dependent_defaults():
            left = {rule: getattr(old, rule) for rule in old.dependent_defaults()}
            self._dependents[name, getattr(old, name)] = left
            own = self._dependents.get((name, value), new.dependent_defaults())
            new = read_options(type(new), {**non_default(new), **own})
        self._options[self.game.name] = new

    def levels_for(self, seat: int) -> list[str]:
        """The bots that are offered for a seat. One that plays by chance stays only if it sits."""
        own = self._levels[seat]
        return [level for level in self.game.bots if level != BY_CHANCE or level == own]

    @property
    def named_tables(self) -> dict[str, TableOptions]:
        """HIJI's named tables, then any rules that the person has set. MahJong has none."""
        if self.game.name != "hiji":
            return {}
        own = self._own_rules if self.options in NAMED_TABLES.values() else self.options
        return {**NAMED_TABLES, **({OWN_RULES: own} if own else {})}

    def choose_named_table(self, name: str) -> None:
        tables = self.named_tables
        self._own_rules = tables.get(OWN_RULES)
        self._options[self.game.name] = tables[name]

    def set_level(self, seat: int, level: str | None) -> None:
        self._levels[seat] = level

    def rename(self, seat: int, text: str) -> None:
        """Name the person in a seat. Raises `SetupError` if the name cannot be used."""
        others = {s: name for s, name in self._names.items() if s != seat}
        present = [name for s, name in others.items() if s < self.seats and not self._levels[s]]
        name = read_name(text, present)
        kept = {s: other for s, other in others.items() if not same_name(other, name)}
        self._names = {**kept, seat: name}

    def recall(self, settings: "Settings") -> None:
        """Begin from the table that the settings have kept."""
        for name, rules in settings.rules.items():
            if rules:
                self._options[name] = read_options(GAMES[name].options, rules)
        self.game_name = settings.game
        if settings.players and len(settings.players) in self.game.seats:
            self.adopt(self.game, read_players(self.game, settings.players), self.options)
        if settings.name != YOU and self._levels[: self.seats].count(None) == 1:
            self._names = {self._levels.index(None): settings.name}

    def invite(self, host: str, friends: bool) -> None:
        """Make it a guest's table: their own seat, and the rest for friends or for bots."""
        self.for_guests = True
        self.seated = ()
        self._names = {0: host}
        self._levels = [None if friends or not seat else "normal" for seat in range(MOST_SEATS)]

    def reopen(
        self,
        game: AnyGame,
        levels: Sequence[str | None],
        options: TableOptions,
        pace: str,
        seated: list[str],
    ) -> None:
        """Make it a guests' table that is open already, for the first of them to change."""
        self.invite(seated[0], friends=True)
        self.seated = seated
        self.pace = pace
        self.game = game
        self.seats = len(levels)
        self._levels[: len(levels)] = sorted(levels, key=bool)  # the people first
        self._options[game.name] = options

    def adopt(self, game: AnyGame, players: Sequence[Player], options: TableOptions) -> None:
        """Begin from a table that was set up elsewhere, such as by a command."""
        self.game = game
        self.seats = len(players)
        self._options[game.name] = options
        self._levels[: len(players)] = [player.level for player in players]
        people = [(s, player.name) for s, player in enumerate(players) if not player.is_bot]
        self._names = {seat: name for seat, name in people if name != YOU or len(people) > 1}

    def _name(self, seat: int) -> str:
        """The name that was typed for a person's seat, or else the one that is offered."""
        if seat in self._names:
            return self._names[seat]
        if self._levels[: self.seats].count(None) == 1:
            return YOU
        spare = (SPARE_NAME.format(number=number) for number in count(seat + 1, MOST_SEATS))
        return next(n for n in spare if not any(same_name(n, old) for old in self._names.values()))
