"""What `parlour show` says of a record."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

from parlour.core.mahjong.tiles import spell
from parlour.core.play.players import columns
from parlour.tui.language import _, ngettext, pgettext
from parlour.tui.text.commands import file_name
from parlour.tui.text.games import game_title
from parlour.tui.text.hiji.cards import colour_name
from parlour.tui.text.reports.columns import padded
from parlour.tui.text.words import joined

State: TypeAlias = Mapping[str, Any]  # as `parlour show --json` prints it


def position(path: str, state: State) -> Iterator[str]:
    yield _heading(path, state)
    is_hiji = state["game"] == "hiji"
    facts = _hiji_facts(state) if is_hiji else [_("wall {tiles}").format(tiles=state["wall"])]
    if any(state["scores"]):
        facts.append(_("scores {scores}").format(scores=" ".join(map(str, state["scores"]))))
    yield f"  {joined(facts)}"
    width = max(map(columns, state["players"]))
    for seat, name in enumerate(state["players"]):
        hand = _cards(state, seat) if is_hiji else _tiles(state, seat)
        yield f"  {seat} {padded(name, width)}  {hand}"
    for seat, moves in state["legal"].items():
        yield "  " + _("seat {seat} can: {moves}").format(seat=seat, moves=joined(moves))


def _heading(path: str, state: State) -> str:
    facts = {"file": file_name(path), "game": game_title(state["game"])}
    if not state["over"]:
        return _("{file}: {game}, in play").format(**facts)
    if (seat := state["winner"]) is None:
        return _("{file}: {game}, over with no winner").format(**facts)
    heading = _("{file}: {game}, won by {name} (seat {seat})")
    return heading.format(**facts, name=state["players"][seat], seat=seat)


def _hiji_facts(state: State) -> list[str]:
    facts = [
        _("top {card}").format(card=state["top"]),
        _("{colour} in play").format(colour=colour_name(state["colour"])),
        _("pile {cards}").format(cards=state["pile"]),
    ]
    if state["direction"] < 0:
        facts.append(pgettext("order of play", "reversed"))
    if owed := state["owed"]:
        facts.append(ngettext("{count} owed", "{count} owed", owed).format(count=owed))
    return facts


def _cards(state: State, seat: int) -> str:
    if (hand := state["hands"][seat]) is None:
        return _hidden(state["sizes"][seat])
    return " ".join(hand) or _("no cards")


def _tiles(state: State, seat: int) -> str:
    hand = state["hands"][seat]
    parts = [_hidden(state["sizes"][seat]) if hand is None else spell(hand), *state["melds"][seat]]
    if flowers := state["flowers"][seat]:
        parts.append(spell(flowers))
    if discards := state["discards"][seat]:
        parts.append(" " + _("discards: {tiles}").format(tiles=" ".join(discards)))
    return " ".join(parts)


def _hidden(count: int) -> str:
    return ngettext("{count} hidden", "{count} hidden", count).format(count=count)
