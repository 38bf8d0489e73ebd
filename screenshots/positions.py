"""Positions in the middle of a game, found by letting the bots play every seat."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Any, NamedTuple

from parlour.core.game.chance import Chance
from parlour.core.game.options import read_options
from parlour.core.games import GAMES
from parlour.core.play.history import Header
from parlour.core.play.players import read_players
from parlour.core.play.table import Table


class Position(NamedTuple):
    """`wanted` is given the board of seat 0 and its legal moves, so no seed can go stale."""

    game: str
    bots: int
    wanted: Callable[[Any, list[str]], object]
    rules: Mapping[str, object] = {}
    careless: bool = False  # seat 0 makes some moves at random

    def table(self) -> Table:
        game = GAMES[self.game]
        players = read_players(game, ["You", *["bot"] * self.bots])
        for seed in count():
            table = Table(Header(game, players, read_options(game.options, self.rules), seed))
            chance = Chance(seed)
            while True:
                prompt = table.prompts.get(0)
                if (prompt or table.over) and self.wanted(
                    table.board(0), list(map(str, prompt.moves if prompt else ()))
                ):
                    return table
                if table.over:
                    break
                seat = min(table.prompts)
                slips = self.careless and prompt and not chance.below(3)
                table.play(
                    seat, chance.pick(prompt.moves) if prompt and slips else table.bot_move(seat)
                )
        raise AssertionError("count() has no end")
