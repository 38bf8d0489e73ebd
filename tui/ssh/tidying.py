"""When a guest's process collects its garbage. A server may have a hundred of them."""

import gc

from parlour.tui.widgets.base_app import BaseApp

SECONDS_TO_CLOSE = 0.5  # for a screen that has been left


def keep_tidy(app: BaseApp) -> None:
    """Closed screens and old rows are full of cycles, which Python would leave for minutes."""
    gc.freeze()  # what has been loaded stays, and looking through it holds up a key for 70 ms
    gc.set_threshold(700, 3, 3)
    app.call_later(
        app.screen_change_signal.subscribe,
        app,
        lambda _: app.clock.after(SECONDS_TO_CLOSE, gc.collect),
    )
