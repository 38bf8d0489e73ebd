import pytest

from parlour.core.store.home import Home
from parlour.core.store.store import Store
from tests.support import FakeClock


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path, tmp_path)


@pytest.fixture
def start(home, clock):
    """Starts one more Parlour's store, on the same home unless told."""
    stores = []

    def start(home=home):
        stores.append(Store(home, clock))
        return stores[-1]

    yield start
    for store in stores:
        store.close()


@pytest.fixture
def store(start):
    return start()
