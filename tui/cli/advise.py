"""`parlour advise`: the coach on the last position of a record."""

import click

from parlour.core.game.errors import ParlourError
from parlour.core.play.table import Table
from parlour.core.records import record
from parlour.tui.cli.declare import Number, command, option
from parlour.tui.cli.options import ANY_FILE, json_flag
from parlour.tui.cli.record_files import answer_each, check_seat, read_file
from parlour.tui.cli.streams import complain, print_answer
from parlour.tui.language import lazy
from parlour.tui.text.commands import Failure
from parlour.tui.text.reports import advice


@command(
    summary=lazy("Ask the coach about the last position of each record."),
    about=[
        lazy("Ask the coach about the last position of each record. A FILE of - is standard input.")
    ],
)
@click.argument("files", nargs=-1, type=ANY_FILE, required=True)
@json_flag
@option("--seat", type=Number(0), metavar="N", help=lazy("Advise seat N."))
def advise(files: tuple[str, ...], as_json: bool, seat: int | None) -> None:
    def answer(path: str) -> None:
        table = record.load(read_file(path))
        asked = _seat_to_advise(table, seat)
        moves = advice.told(table, asked)
        as_values = {"seat": asked, "moves": [each.as_json() for each in moves]}
        print_answer(as_json, as_values, advice.in_words(path, asked, moves))
        if remark := table.header.game.coach.remark(table.board(asked)):
            complain(Failure.IN_FILE(path=path, line=None, why=remark))

    answer_each(files, answer, as_json)


def _seat_to_advise(table: Table, seat: int | None) -> int:
    """The seat that was asked for, or else the first that has a move to make."""
    check_seat(table, seat)
    if table.over:
        raise ParlourError(Failure.NO_MOVE_TO_ADVISE())
    if seat is None:
        return min(table.prompts)
    if seat not in table.prompts:
        raise ParlourError(Failure.SEAT_HAS_NO_MOVE(seat=seat))
    return seat
