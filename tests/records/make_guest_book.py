"""Writes a sample of a server's guest book: `python -m tests.records.make_guest_book FOLDER`."""

import sys
from contextlib import closing
from pathlib import Path

from parlour.core.hub.guest_book import GuestBook
from parlour.core.hub.results import Identity
from parlour.core.store.home import Home
from parlour.core.store.store import Store
from tests.records.make import played

EVENING = 1_800_000_000
ANN = Identity("SHA256:ann", "Ann")
ZOE = Identity("SHA256:zoe", "Zoë")
CY = Identity("a token", "Cy", lasting=False)


def main(folder):
    with closing(Store(Home(folder, folder), database="tables.sqlite")) as store:
        book = GuestBook(store, lambda: EVENING)
        book.keep_preferences(ZOE, {"theme": "night", "streaks": {"waits": (2, 5)}})
        for game in "hiji", "mahjong":
            table = played(game, players=("Ann", "Zoë", "Cy"))
            book.record(game, table, {0: ANN, 1: ZOE, 2: CY})
        book.record("alone", played("hiji"), {0: ANN})


if __name__ == "__main__":
    main(Path(sys.argv[1]))
