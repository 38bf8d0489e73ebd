"""`parlour show`: check records and print where each stands."""

from collections.abc import Iterator
from typing import Any

import click

from parlour.core.game.errors import ParlourError
from parlour.core.mahjong.tiles import spell
from parlour.core.play.history import History
from parlour.core.records import record
from parlour.tui.cli.streams import (
    ANY_FILE,
    complain,
    json_flag,
    located,
    print_json,
    read_file,
    source_name,
)
from parlour.tui.text.phrases import worded


@click.command()
@click.argument("files", nargs=-1, type=ANY_FILE, required=True)
@json_flag
@click.option("--seat", type=click.IntRange(0), metavar="N", help="Only what seat N may know.")
@click.option("--steps", is_flag=True, help="The start and every move, not only the end.")
def show(files: tuple[str, ...], as_json: bool, seat: int | None, steps: bool) -> None:
    """Check records and print where each stands. A FILE of - is standard input."""
    failed = False
    for path in files:
        try:
            data = read_file(path)
            for table in record.replay(data) if steps else [record.read(data)]:
                if seat is not None and seat >= (seats := len(table.header.players)):
                    raise ParlourError(f"There is no seat {seat}: they are 0 to {seats - 1}.")
                if as_json:
                    print_json(table.state(seat))
                else:
                    print("\n".join(_describe(source_name(path), table, seat)))
            if table.objection:
                complain(f"{source_name(path)}: {worded(table.objection)} It is for viewing only.")
        except ParlourError as error:
            failed = True
            complain(located(path, error))
            if as_json:
                print_json({"error": str(error), "line": getattr(error, "line", None)})
    raise click.exceptions.Exit(failed)


def _describe(source: str, table: History, seat: int | None) -> Iterator[str]:
    state, title = table.state(seat), table.header.game.title
    names = [f"{number} {player}" for number, player in enumerate(state["players"])]
    if not state["over"]:
        standing = "in play"
    elif state["winner"] is None:
        standing = "over with no winner"
    else:
        standing = f"won by {state['players'][state['winner']]} (seat {state['winner']})"
    yield f"{source}: {title}, {standing}"
    summary, hands = (_hiji if state["game"] == "hiji" else _mahjong)(state)
    scores = f", scores {' '.join(map(str, state['scores']))}" if any(state["scores"]) else ""
    yield f"  {summary}{scores}"
    for name, hand in zip(names, hands, strict=True):
        yield f"  {name:<{max(map(len, names))}}  {hand}"
    for asked, moves in state["legal"].items():
        yield f"  seat {asked} can: {', '.join(moves)}"


def _hiji(state: dict[str, Any]) -> tuple[str, list[str]]:
    facts = [f"top {state['top']}", f"{state['colour']} in play", f"pile {state['pile']}"]
    if state["direction"] < 0:
        facts.append("reversed")
    if state["owed"]:
        facts.append(f"{state['owed']} owed")
    return ", ".join(facts), [
        f"{size} hidden" if hand is None else " ".join(hand) or "no cards"
        for hand, size in zip(state["hands"], state["sizes"], strict=True)
    ]


def _mahjong(state: dict[str, Any]) -> tuple[str, list[str]]:
    hands = []
    for seat, hand in enumerate(state["hands"]):
        parts = [f"{state['sizes'][seat]} hidden" if hand is None else spell(hand)]
        parts += state["melds"][seat]
        if river := state["discards"][seat]:
            parts += [" discards:", *river]
        hands.append(" ".join(parts))
    return f"wall {state['wall']}", hands
