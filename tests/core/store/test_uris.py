"""The names under which SQLite is asked for a file."""

from pathlib import PurePosixPath, PureWindowsPath

import pytest

from parlour.core.store.connections import uri_of
from parlour.core.store.home import Home
from tests.core.store.saving import begin, is_saved
from tests.records.make import played


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\homes\Ann B\g.sqlite"), "file:////nas/homes/Ann%20B/g.sqlite"),
        (PureWindowsPath(r"\\?\UNC\nas\homes\g.sqlite"), "file:////%3F/UNC/nas/homes/g.sqlite"),
        (PureWindowsPath(r"C:\Users\Zoë\g.sqlite"), "file:///C:/Users/Zo%C3%AB/g.sqlite"),
        (PurePosixPath("/home/50%?#/g.sqlite"), "file:///home/50%25%3F%23/g.sqlite"),
    ],
)
def test_a_uri_names_no_host(path, uri):
    assert uri_of(path) == uri


def test_a_home_may_have_the_signs_of_a_uri_in_its_name(start, tmp_path):
    home = Home(folder := tmp_path / "50%41 #1 & Zoë", folder)
    game = begin(start(home), played("hiji", 2))
    assert (is_saved(start(home), game), home.database.exists()) == (True, True)
