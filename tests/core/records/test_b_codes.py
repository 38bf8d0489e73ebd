"""A release played a setup of nothing but capital B codes as bamboos, and so it stays."""

import shutil
from contextlib import closing
from pathlib import Path

from parlour.core.mahjong.tiles import spell
from parlour.core.records import record
from parlour.core.store.home import Home
from parlour.core.store.store import Store

SAMPLES = Path(__file__).with_name("b-codes")


def test_its_save_and_its_records_open_as_they_were_played(tmp_path):
    shutil.copy(SAMPLES / "games.sqlite", tmp_path)
    with closing(Store(Home(tmp_path, tmp_path))) as store:
        games = [store.saves.get(1).read()]
    games += [record.read((SAMPLES / f"{n}.jsonl").read_bytes()) for n in ("exported", "typed")]
    for game in games:
        state = game.state()
        assert [*map(spell, state["hands"])] == ["1111222333445s", "4556667778889s"]
        assert state["legal"] == {"1": ["chi 789s", "pass"]}
