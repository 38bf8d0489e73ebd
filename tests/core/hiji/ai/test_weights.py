import json

from benchmarks import tune_hiji
from parlour.core.hiji.ai.terms import LEARNT, Term, weights_for


def test_the_file_has_every_learnt_term_and_no_other():
    tables = json.loads(tune_hiji.WEIGHTS_FILE.read_bytes())
    assert tables.keys() == tune_hiji.TABLES.keys()
    for table, seats in tune_hiji.TABLES.items():
        assert weights_for(seats).keys() == set(Term)
        assert tables[table] == {term.name: weights_for(seats)[term] for term in LEARNT}


def test_the_script_writes_the_same_file_for_the_same_seed(tmp_path, monkeypatch):
    monkeypatch.setattr(tune_hiji, "BATCH", 4)
    file = tmp_path / "weights.json"

    def written(seed):
        tune_hiji.main(["--games", "8", "--seed", seed, "--out", str(file)])
        return file.read_bytes()

    assert written("1") == written("1") != written("2")
    for table in json.loads(file.read_bytes()).values():
        assert list(table) == [term.name for term in LEARNT]
