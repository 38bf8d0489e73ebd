"""A server's game with a spoiled move goes on from just before it."""

from tests.core.hub.test_hub import hub
from tests.core.hub.test_kept_tables import change, rest
from tests.core.hub.test_party import keyed

__all__ = ["hub"]


def test_its_guest_sits_down_again_and_the_table_keeps_the_sound_moves(hub, store, clock):
    (ann := keyed(hub, "Ann")).opens(None, "normal")
    ann.plays("draw")
    ann.leaves()
    rest(clock)
    deal, *moves = store.saves.latest().text.splitlines()
    assert moves
    change(store, "UPDATE steps SET line = 'x' WHERE step = 1")
    keyed(hub, "Ann")
    assert store.saves.latest().text.splitlines() == [deal]
    query = "SELECT games.id FROM tables JOIN games ON token = tables.game"
    kept = store.database.read(lambda db: db.execute(query).fetchall())
    assert kept == [(store.saves.latest().id,)]
    (old,) = store.home.data.glob("unsaved-*.jsonl")
    assert old.read_text().splitlines() == [deal, "x", *moves[1:]]
