"""Writes a sample of each format: `python -m tests.records.make FOLDER`.

The samples beside this file stand for what people have on disk. Never write over them: when a
format changes, add the new ones.
"""

import sys
from pathlib import Path

from parlour.core.game.options import read_options
from parlour.core.games import GAMES
from parlour.core.play.history import Header
from parlour.core.play.players import read_players
from parlour.core.play.table import Table
from parlour.core.records import record
from parlour.core.store.autosave import Autosave
from parlour.core.store.home import Home
from parlour.core.store.mistakes import Mistake
from parlour.core.store.store import Store


def played(name, moves=10_000, *, players=("Ann", "bot"), seed=1, rules=None):
    """A table after this many moves, or at its end."""
    game = GAMES[name]
    options = read_options(game.options, rules or {})
    header = Header(game, read_players(game, players), options, seed)
    return go_on(Table(header), moves)


def go_on(table, moves=10_000):
    """Move as a bot would, for people too. Their calls take a second and a quarter."""
    for _ in range(moves):
        if table.over:
            break
        seat, prompt = next(iter(table.prompts.items()))
        timed = prompt.seconds and seat in table.header.people
        table.play(seat, table.bot_move(seat), 1.25 if timed else None)
    return table


def main(folder):
    folder.mkdir(parents=True)
    store = Store(Home(folder, folder))
    for name in GAMES:
        unfinished = played(name, 8, players=("Zoë", "bot", "bot:random"))
        unfinished.undo()
        for kind, table in ("finished", played(name)), ("unfinished", go_on(unfinished, 2)):
            (folder / f"{name}-{kind}.jsonl").write_bytes(record.write(table).encode())
            Autosave(store.database, table).sync()
    store.saves.keep_accuracy(3, "Ann", 0.875)
    store.mistakes.keep(1, {2: 4.5, 4: 12})
    store.mistakes.note_try(Mistake(1, 4), solved=True)
    rules = {"hiji": {"call_seconds": 5, "cheat": False}}
    store.settings.change(name="Zoë", pace="fast", players=("Zoë", "bot:random"), rules=rules)
    store.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
