"""What a guest's own process says, mostly in its lobby."""

from collections.abc import Sequence

from parlour.core.game.options import read_options
from parlour.core.games import GAMES
from parlour.core.hub.messages import TableSummary
from parlour.tui.paint.text import Line, Span, line
from parlour.tui.text.table_rules import changed
from parlour.tui.text.words import counted, listed

TITLE = "Parlour"
TITLE_ON_YOUR_TURN = "Your turn - Parlour"
CRASHED = "Your screen has crashed, but not your table. Connect again to go on."
NO_TABLES = "No table is open yet."
YOUR_CODE = "Your rejoin code"


def welcome(you: str, here: Sequence[str]) -> Line:
    others = [name for name in here if name != you]
    company = f"Also here: {listed(others, 'and')}." if others else "Nobody else is here yet."
    return line(Span(f"Welcome, {you}. ", bold=True), company, ink="soft")


def waiting(free_seats: int) -> str:
    return f"Waiting for {counted(free_seats, 'more player')}."


def table_rules(table: TableSummary) -> Line:
    options = read_options(GAMES[table.game].options, table.changed_rules)
    return line(", ".join(changed(options)) or "usual", ink="soft")


def table_state(table: TableSummary) -> Line:
    if not table.begun:
        return line(f"{counted(table.free_seats, 'seat')} free", ink="gold")
    return line("your seat waits", ink="gold") if table.yours else line("playing", ink="soft")
