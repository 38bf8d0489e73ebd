"""The commands that print what is saved."""

from datetime import UTC, datetime

import click
import msgspec

from parlour.core.game.tally import HandTally, Tally
from parlour.core.store.saves import Entry
from parlour.core.store.stats import PlayerTotals
from parlour.tui.cli.declare import Number, command
from parlour.tui.cli.options import json_flag
from parlour.tui.cli.store import opened_store
from parlour.tui.cli.streams import print_json
from parlour.tui.language import lazy
from parlour.tui.text.reports import lists


@command(summary=lazy("List the saved games, the latest first."))
@json_flag
def games(as_json: bool) -> None:
    with opened_store() as store:
        entries = store.saves.entries()
    if as_json:
        for entry in entries:
            print_json(_as_json(entry))
    else:
        print(*lists.saved_games(entries), sep="\n")


@command(
    summary=lazy("Print each person's results."),
    about=[lazy("Print each person's results. Practice games do not count.")],
)
@json_flag
def stats(as_json: bool) -> None:
    with opened_store() as store:
        totals = store.saves.player_totals()
    if as_json:
        for each in totals:
            print_json(_totals_as_json(each))
    else:
        print(*lists.statistics(totals), sep="\n")


@command(summary=lazy("Print the record of the latest game, or of that one."))
@click.argument("number", metavar="[ID]", type=Number(), required=False)
def export(number: int | None) -> None:
    with opened_store() as store:
        saved = store.saves.latest() if number is None else store.saves.get(number)
    # A record is UTF-8 whatever the locale, and a damaged one is still worth having.
    click.echo(saved.text.encode(), nl=False)
    saved.read()  # This raises an error if the record is damaged.


def _totals_as_json(totals: PlayerTotals) -> dict[str, object]:
    figures = _figures(totals.tally)
    if totals.game == "mahjong":
        figures["hands"] = {**_hand_figures(totals.tally.hands), "accuracy": totals.accuracy}
        figures["rulesets"] = {
            name: {**_figures(own.tally), "hands": _hand_figures(own.tally.hands)}
            for name, own in totals.rulesets.items()
        }
    return {"player": totals.player, "game": totals.game, "level": totals.level, **figures}


def _hand_figures(hands: HandTally) -> dict[str, object]:
    return {
        **msgspec.structs.asdict(hands),
        "won_share": hands.share(hands.won),
        "self_drawn_share": hands.share(hands.self_drawn),
        "dealt_in_share": hands.share(hands.dealt_in),
        "mean_fan": hands.mean_fan,
    }


def _figures(tally: Tally) -> dict[str, object]:
    figures = msgspec.structs.asdict(tally)
    del figures["rulesets"], figures["hands"]
    return {**figures, "mean_call": tally.mean_call}


def _as_json(entry: Entry) -> dict[str, object]:
    if entry.game is None:
        return {"id": entry.id, "error": "This game is damaged."}
    started, played = (
        datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")
        for at in (entry.started, entry.played)
    )
    names = {"game": entry.game.name, "players": [str(player) for player in entry.players]}
    return {**entry._asdict(), **names, "started": started, "played": played}
