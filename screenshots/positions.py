"""Positions in the middle of a game, reached by letting the bots play every seat."""

import json
from typing import NamedTuple

from parlour.core import record
from parlour.core.table import Table


class Position(NamedTuple):
    game: str
    players: str
    seed: int
    moves: int | None = None  # None plays to the end

    def record(self) -> str:
        players = self.players.split(",")
        header = {"format": record.FORMAT, "game": self.game, "players": players, "seed": self.seed}
        lines = [json.dumps(header)]
        table: Table = record.load(lines[0].encode())
        while not table.over and len(lines) - 1 != self.moves:
            seat = min(table.prompts)
            move = table.bot_move(seat)
            table.play(seat, move)
            lines.append(json.dumps({"seat": seat, "move": str(move)}))
        return "\n".join(lines)
