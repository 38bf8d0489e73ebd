"""The peer: about the least that a Textual app can do, one Static that changes on a key.

It loads and opens with the garbage collector off, as Parlour does, since any program can.
"""

import gc

SECONDS_TO_OPEN = 0.1


def main() -> None:
    gc.disable()
    from textual.app import App, ComposeResult
    from textual.widgets import Static

    class Bare(App[None]):
        def __init__(self) -> None:
            super().__init__()
            self._keys = 0
            self._label = Static("keys: 0")

        def compose(self) -> ComposeResult:
            yield self._label

        def on_key(self) -> None:
            self._keys += 1
            # The size stays the same, so a layout pass would only make the peer easier to beat.
            self._label.update(f"keys: {self._keys}", layout=False)

    gc.freeze()
    app = Bare()
    app.call_later(app.set_timer, SECONDS_TO_OPEN, gc.enable)
    app.run()


if __name__ == "__main__":
    main()
