"""Tables of text for a command's output, lined up by the cells that a terminal gives them."""

from collections.abc import Sequence

from parlour.core.play.players import columns


def in_columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(padded, row, widths)).rstrip() for row in rows]


def padded(text: str, width: int) -> str:
    return text + " " * (width - columns(text))
