"""A figure beside its peer and its target, as one line of the table."""

from typing import NamedTuple

COLUMNS = "  {:<30}{:>11}{:>11}{:>8}  {:<12}{}"
HEADING = COLUMNS.format("", "Parlour", "Peer", "Ratio", "Target", "Result")


class Row(NamedTuple):
    """A figure may be held to `times` its peer or to a fixed `limit`, or be only reported."""

    name: str
    unit: str
    figure: float
    peer: float
    times: float | None = None
    limit: float | None = None
    noise: float = 0  # how far the peer differs from itself, where that could decide the result


def line(row: Row) -> str:
    target, bound = "", None
    if row.times is not None:
        target, bound = f"<= {row.times:.3g}x", row.times * row.peer
    elif row.limit is not None:
        target, bound = f"<= {_amount(row.limit, row.unit)}", row.limit
    result = "" if bound is None else _result(row.figure - bound, row.noise)
    ratio = f"{row.figure / row.peer:#.3g}x" if row.peer else "-"
    figures = _amount(row.figure, row.unit), _amount(row.peer, row.unit)
    return COLUMNS.format(row.name, *figures, ratio, target, result).rstrip()


def _result(excess: float, noise: float) -> str:
    if abs(excess) < noise:
        return "tied"
    return "met" if excess <= 0 else "MISSED"


def _amount(value: float, unit: str) -> str:
    places = 0 if unit in ("B", "") or value >= 100 else 1 if value >= 10 else 2
    return f"{value:,.{places}f} {unit}".rstrip()
