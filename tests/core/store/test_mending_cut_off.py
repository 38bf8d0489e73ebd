"""Mending that is stopped halfway leaves the games where the next Parlour finds them."""

import os
import shutil
from contextlib import closing

import pytest

from parlour.core.store.home import Home
from tests.core.store.saving import begin, is_saved, warnings_of
from tests.records.make import played


@pytest.fixture
def game(start, home):
    """It is saved in a file whose header has since been spoiled."""
    with closing(start()) as store:
        game = begin(store, played("hiji", 5))
    home.database.write_bytes(b"?" + home.database.read_bytes()[1:])
    return game


@pytest.mark.skipif(os.name == "nt", reason="there the file is renamed, not linked")
def test_a_kill_before_the_new_file_is_in_place_loses_no_game(
    game, start, home, monkeypatch, tmp_path_factory
):
    left = tmp_path_factory.mktemp("killed")
    replace = type(left).replace

    def replace_after_copying(fresh, path):
        shutil.copytree(home.data, left, dirs_exist_ok=True)
        return replace(fresh, path)

    with monkeypatch.context() as patch:
        patch.setattr(type(left), "replace", replace_after_copying)
        start().saves.count()
    assert is_saved(start(Home(left, left)), game)


@pytest.mark.parametrize("has_links", [True, False])
def test_nor_does_a_failure_to_put_it_there(game, start, home, monkeypatch, has_links):
    def refuse(*_):
        raise OSError(28, "No space left")

    if not has_links:
        monkeypatch.setattr(os, "link", refuse)
    with monkeypatch.context() as patch:
        patch.setattr(type(home.data), "replace", refuse)
        assert is_saved(start(), game)
    assert [path.name for path in home.data.iterdir()] == ["games.sqlite"]
    assert is_saved(later := start(), game)
    assert "games-damaged-1.sqlite" in warnings_of(later)[0]
