"""The `parlour` command."""

from parlour.tui.cli.loading import loading


def main() -> None:
    with loading():
        from parlour.tui.cli.group import run
    run()
