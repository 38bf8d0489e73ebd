"""Starting a new game: its seed, and who sits where."""

import secrets
from collections.abc import Sequence

from parlour.core.game.chance import Chance
from parlour.core.game.options import TableOptions
from parlour.core.game.protocols import AnyGame
from parlour.core.play.history import Header
from parlour.core.play.players import Player, read_players


def new_game(
    game: AnyGame, players: Sequence[Player], options: TableOptions, seed: int | None = None
) -> Header:
    """The header of a game that has yet to be dealt. With no seed given, it picks one."""
    # Too many seeds to search for the one that dealt a hand, and few enough for any JSON reader.
    seed = secrets.randbits(53) if seed is None else seed
    order = Chance(seed, "seats").shuffled(players) if game.random_seats else players
    # Bots are named in seat order, as they will be when the record is read.
    return Header(game, read_players(game, [str(player) for player in order]), options, seed)
