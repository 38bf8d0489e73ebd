"""The peer of saving: Parlour itself, with nothing written for a move."""

from importlib.metadata import distribution

from parlour.core.store.save_retry import SaveRetry

if __name__ == "__main__":
    SaveRetry.save = lambda self, game, caught_up=None: None  # type: ignore[method-assign]
    distribution("parlour").entry_points["parlour"].load()()
