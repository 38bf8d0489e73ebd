"""`parlour advise`: the coach on the last position of a record."""

import click

from parlour.core.game.errors import ParlourError
from parlour.core.play.table import Table
from parlour.core.records import record
from parlour.tui.cli import streams
from parlour.tui.text import reports
from parlour.tui.text.commands import Failure


@click.command()
@click.argument("files", nargs=-1, type=streams.ANY_FILE, required=True)
@streams.json_flag
@click.option("--seat", type=click.IntRange(0), metavar="N", help="Advise seat N.")
def advise(files: tuple[str, ...], as_json: bool, seat: int | None) -> None:
    """Ask the coach about the last position of each record. A FILE of - is standard input."""
    failed = False
    for path in files:
        try:
            table = record.load(streams.read_file(path))
            asked = _seat_to_advise(table, seat)
            advice = table.header.game.advise(table.board(asked), table.prompts[asked].moves)
            if as_json:
                moves = [
                    {"move": str(each.move), "value": each.value, "reason": each.reason}
                    for each in advice
                ]
                streams.print_json({"seat": asked, "moves": moves})
            else:
                print(*reports.advice(path, asked, advice), sep="\n")
        except ParlourError as error:
            failed = True
            streams.complain(streams.in_file(path, error))
            if as_json:
                streams.print_json({"error": error, "line": streams.line_of(error)})
    raise click.exceptions.Exit(failed)


def _seat_to_advise(table: Table, seat: int | None) -> int:
    seats = len(table.header.players)
    if seat is not None and seat >= seats:
        raise ParlourError(Failure.NO_SEAT_TO_SHOW(seat=seat, last=seats - 1))
    if table.over:
        raise ParlourError(Failure.NO_MOVE_TO_ADVISE())
    if seat is None:
        return min(table.prompts)
    if seat not in table.prompts:
        raise ParlourError(Failure.SEAT_HAS_NO_MOVE(seat=seat))
    return seat
