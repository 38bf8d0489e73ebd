"""The guest book's way to the retry queue."""

from collections.abc import Hashable

from parlour.core.store.save_retry import SaveRetry


class Backlog:
    def __init__(self, retry: SaveRetry) -> None:
        self._retry = retry
        self.add = retry.write

    def __contains__(self, name: Hashable) -> bool:
        return self._retry.is_waiting(name)
