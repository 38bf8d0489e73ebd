"""`parlour show`: check records and print where each stands."""

import click

from parlour.core.records import record
from parlour.tui.cli.declare import Number, command, option
from parlour.tui.cli.options import ANY_FILE, json_flag
from parlour.tui.cli.record_files import answer_each, check_seat, read_file
from parlour.tui.cli.streams import complain, print_answer
from parlour.tui.language import lazy
from parlour.tui.text.commands import Failure
from parlour.tui.text.reports import positions


@command(
    summary=lazy("Check records and print where each stands."),
    about=[lazy("Check records and print where each stands. A FILE of - is standard input.")],
)
@click.argument("files", nargs=-1, type=ANY_FILE, required=True)
@json_flag
@option("--seat", type=Number(0), metavar="N", help=lazy("Only what seat N may know."))
@option("--steps", is_flag=True, help=lazy("The start and every move, not only the end."))
def show(files: tuple[str, ...], as_json: bool, seat: int | None, steps: bool) -> None:
    def answer(path: str) -> None:
        data = read_file(path)
        for history in record.replay(data) if steps else [record.read(data)]:
            check_seat(history, seat)
            state = history.state(seat)
            print_answer(as_json, state, positions.position(path, state))
        if history.objection:
            complain(Failure.FILE_IS_VIEW_ONLY(path=path, why=history.objection))

    answer_each(files, answer, as_json)
