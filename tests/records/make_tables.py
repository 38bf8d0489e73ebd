"""Writes a server's sample: `python -m tests.records.make_tables FOLDER`.

Beside `tables.sqlite` goes `tables.json`: what the server held in memory as it stopped.
"""

import json
import sys
from pathlib import Path

import msgspec

from parlour.core.hub import messages as say
from parlour.core.hub.hub import Hub
from parlour.core.records import record
from parlour.core.store.home import Home
from parlour.core.store.store import Store
from parlour.tui.mahjong.rack import Rack
from tests.core.hub.test_hub import Visitor
from tests.support import FakeClock


def play_on(hosted, visitors, clock, moves):
    """Through the hub, as the guests' screens would, until one of them is asked again."""
    table, goal = hosted.table, len(hosted.table.steps) + moves
    while not table.over:
        asked = next((visitor for visitor in visitors if visitor.news.prompt), None)
        if asked is None:
            clock.advance(1)
        elif len(table.steps) < goal:
            asked.plays(str(table.bot_move(asked.last(say.Seated).seat)))
        else:
            return


def summary(party):
    """With the notes in the shape of the format that is written today."""
    table = party.hosted.table
    return {
        "notes": json.loads(msgspec.json.encode(party.notes())),
        "record": record.write(table).splitlines(),
        "state": json.loads(json.dumps(table.state())),
    }


def main(folder):
    folder.mkdir(parents=True)
    clock = FakeClock()
    store = Store(Home(folder, folder), clock, "tables.sqlite")
    hub = Hub(store, clock)

    def table(plan, moves, with_key, without_key=()):
        visitors = [Visitor(hub, name, f"SHA256:{name}") for name in with_key]
        visitors += [Visitor(hub, name) for name in without_key]
        visitors[0].says(say.Open(plan))
        number = max(party.id for party in hub.parties)
        for visitor in visitors[1:]:
            visitor.says(say.Enter(number))
        for visitor in visitors:
            visitor.is_ready()
        play_on(hub.hosted_tables[number], visitors, clock, moves)
        visitors[0].says(say.Hold(True))
        return hub.hosted_tables[number], visitors[0]

    table(say.Plan("hiji", [None, "normal"], {}, "instant"), 10_000, ["dee"])  # between games
    _, ann = table(say.Plan("hiji", [None, "random"], {"target": 500}, "slow"), 90, ["ann"])
    ann.says(say.Undo())
    plan = say.Plan("hiji", [None, None, None, "normal"], {"call_seconds": 5}, "fast")
    table(plan, 14, ["ann", "राहुल"], ["Cy"])
    plan = say.Plan("mahjong", [None, None, "normal", "random"], {}, "normal")
    hosted, zoe = table(plan, 12, ["zoë", "山田"])
    board = hosted.table.board(zoe.last(say.Seated).seat)
    rack = Rack(no_calls=True, wall=board.wall if board.own_pick else -1)
    rack.hold(board.hand, board.own_pick)
    rack.move(0, 5)
    zoe.says(say.Note(rack.note()))

    tables = {party.id: summary(party) for party in hub.parties}
    text = json.dumps(tables, indent=1, ensure_ascii=False)
    (folder / "tables.json").write_text(f"{text}\n", "utf-8")
    hub.close()
    store.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
