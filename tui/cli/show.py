"""`parlour show`: check records and print where each stands."""

import click

from parlour.core.game.errors import ParlourError
from parlour.core.records import record
from parlour.tui.cli import streams
from parlour.tui.text import reports
from parlour.tui.text.commands import Failure


@click.command()
@click.argument("files", nargs=-1, type=streams.ANY_FILE, required=True)
@streams.json_flag
@click.option("--seat", type=click.IntRange(0), metavar="N", help="Only what seat N may know.")
@click.option("--steps", is_flag=True, help="The start and every move, not only the end.")
def show(files: tuple[str, ...], as_json: bool, seat: int | None, steps: bool) -> None:
    """Check records and print where each stands. A FILE of - is standard input."""
    failed = False
    for path in files:
        try:
            data = streams.read_file(path)
            for history in record.replay(data) if steps else [record.read(data)]:
                if seat is not None and seat >= (seats := len(history.header.players)):
                    raise ParlourError(Failure.NO_SEAT_TO_SHOW(seat=seat, last=seats - 1))
                if as_json:
                    streams.print_json(history.state(seat))
                else:
                    print(*reports.position(path, history.state(seat)), sep="\n")
            if history.objection:
                streams.complain(Failure.FILE_IS_VIEW_ONLY(path=path, why=history.objection))
        except ParlourError as error:
            failed = True
            streams.complain(streams.in_file(path, error))
            if as_json:
                streams.print_json({"error": error, "line": streams.line_of(error)})
    raise click.exceptions.Exit(failed)
