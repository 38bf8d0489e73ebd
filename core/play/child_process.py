"""What every process that plays for bots does as it starts."""

import multiprocessing
import os
import threading


def end_with_parent() -> None:
    """A parent that is killed has no chance to end its children, so each watches for that."""
    parent = multiprocessing.parent_process()
    assert parent, "only a child has a parent to watch"

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
