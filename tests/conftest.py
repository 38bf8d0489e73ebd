import gc
import importlib
import os
from unittest import mock

import pytest

# Textual reads its frame rate once. At the usual 60, tests would mostly wait for the next frame.
with mock.patch.dict(os.environ, TEXTUAL_FPS="2000"):
    importlib.import_module("textual.constants")

# Many tests start the program, which without its bytecode would compile Textual each time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

pytest.register_assert_rewrite("tests.tui.sitting")


def pytest_collection_finish():
    """The collector would otherwise go through every loaded module after each few screens."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _strict_canvas(monkeypatch):
    """A `Sitting` fails whenever it comes to rest with text painted over or cut off."""
    from tests.strict_canvas import StrictCanvas  # after the frame rate is set

    monkeypatch.setattr("parlour.tui.paint.look.Canvas", StrictCanvas)


@pytest.fixture(autouse=True)
def motion_takes_no_time(monkeypatch):
    """A `Sitting` comes to rest with every card landed. The tests of motion override this."""
    monkeypatch.setattr("parlour.tui.table.motion.FRAME_SECONDS", 0)


@pytest.fixture(autouse=True)
def parlour_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the saves of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PARLOUR_HOME", str(home))
    return home
