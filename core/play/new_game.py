"""Starting a new game: its seed, and who sits where."""

from collections.abc import Sequence
from random import SystemRandom

from parlour.core.game.chance import Chance
from parlour.core.game.options import TableOptions
from parlour.core.game.protocols import AnyGame
from parlour.core.play.history import Header
from parlour.core.play.players import Player, read_players


def new_seed() -> int:
    """One of too many to search for the one that dealt a hand, yet few enough for JSON readers."""
    return SystemRandom().getrandbits(53)


def new_game(
    game: AnyGame, players: Sequence[Player], options: TableOptions, seed: int | None = None
) -> Header:
    seed = new_seed() if seed is None else seed
    order = Chance(seed, "seats").shuffled(players) if game.random_seats else players
    # Bots are named in seat order, as they will be when the record is read.
    return Header(game, read_players(game, [str(player) for player in order]), options, seed)
