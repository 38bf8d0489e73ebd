"""What a guest's lobby says."""

from collections.abc import Sequence

from parlour.core.hub.messages import Listing
from parlour.tui.paint.text import Line, Span, counted, line
from parlour.tui.text.words import listed

NO_TABLES = "No table is open yet."
YOUR_CODE = "Your rejoin code"


def welcome(you: str, here: Sequence[str]) -> Line:
    others = [name for name in here if name != you]
    company = f"Also here: {listed(others, 'and')}." if others else "Nobody else is here yet."
    return line(Span(f"Welcome, {you}. ", bold=True), company, ink="soft")


def waiting(empty_seats: int) -> str:
    return f"Waiting for {counted(empty_seats, 'more player')}."


def table_state(table: Listing) -> Line:
    if not table.begun:
        return line(f"{counted(table.empty, 'seat')} free", ink="gold")
    return line("your seat waits", ink="gold") if table.yours else line("playing", ink="soft")
