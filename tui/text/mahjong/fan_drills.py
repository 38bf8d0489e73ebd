"""What the drills on fan say."""

from collections.abc import Mapping, Sequence

from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.waits import Wait
from parlour.core.mahjong.rulesets.win import Awarded, Score, Win
from parlour.core.mahjong.tiles import WINDS, Tile
from parlour.tui.text.mahjong.drills import EAST_IN_EAST
from parlour.tui.text.mahjong.tiles import short_name, tile_name
from parlour.tui.text.words import listed

FAN_IN_HELP = "? has the rules and the table of fan"
MINIMUM_HINT = f"Stay ready, with a wait that wins.\n{EAST_IN_EAST}"
NOT_READY = "Not ready: no tile would complete the hand."


def how_many(ruleset: RuleSet) -> str:
    return f"How many {ruleset.unit} is this hand worth?"


def how_won(win: Win) -> str:
    how = win.circumstances
    tile = tile_name(win.tile)
    won = f"You won by picking up {tile}." if how.self_drawn else f"You won on a discard: {tile}."
    seat = f"You are {WINDS[how.seat_wind]}, in the {WINDS[how.round_wind]} round."
    sets = "The sets that lie apart were claimed." if win.hand.melds else "You claimed no set."
    return "\n".join([won, seat, sets, "This table has no flowers."])


def worth(ruleset: RuleSet, total: int, said: int) -> str:
    if total == said:
        return f"It is worth {total} {ruleset.unit}."
    return f"It is worth {total} {ruleset.unit}, not {said}."


def awarded(fan: Awarded) -> str:
    name = f"{fan.name} x{fan.count}" if fan.count > 1 else fan.name
    return f"{fan.points * fan.count:>2} {name}"


def which_keeps(ruleset: RuleSet) -> str:
    return f"Which discard keeps a way to {ruleset.minimum} {ruleset.unit}?"


def only_this_wins(ruleset: RuleSet, tile: Tile) -> str:
    return f"Discard {tile_name(tile)}, to be ready with {ruleset.minimum} {ruleset.unit} or more."


def wins_with(ruleset: RuleSet, tile: Tile, score: Score, others: Sequence[Tile]) -> str:
    fan = ", ".join(f"{each.name} {each.points * each.count}" for each in score.fan)
    also = f" You also win on {listed(map(short_name, others))}." if others else ""
    return f"Then {short_name(tile)} wins with {score.total} {ruleset.unit}: {fan}.{also}"


def falls_short(ruleset: RuleSet, waits: Mapping[Tile, Wait]) -> str:
    most = max(wait.self_drawn.toward_minimum for wait in waits.values())
    tiles = listed(map(short_name, waits))
    return f"Ready on {tiles}, but with {most} {ruleset.unit} at most, even if self-drawn."
