import pytest


@pytest.fixture(autouse=True)
def parlour_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the saves of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PARLOUR_HOME", str(home))
    return home
