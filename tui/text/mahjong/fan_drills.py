"""What the drills on fan say."""

from collections.abc import Mapping, Sequence

from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.waits import Wait
from parlour.core.mahjong.rulesets.win import Awarded, Score, Win
from parlour.core.mahjong.tiles import Tile
from parlour.tui.language import _, pgettext
from parlour.tui.paint.text import Line, aligned, emphatic, filled
from parlour.tui.text.mahjong.fan import amount, fan_label, fan_meaning
from parlour.tui.text.mahjong.tiles import tile_name, wind_name
from parlour.tui.text.words import joined, one_of


def how_won(win: Win) -> list[str]:
    """All that a hand's worth depends on besides its tiles, a sentence to a row."""
    how = win.circumstances
    won = (
        _("You won by picking up {tile}.") if how.self_drawn else _("You won on a discard: {tile}.")
    )
    sets = (
        _("The sets that lie apart were claimed.") if win.hand.melds else _("You claimed no set.")
    )
    return [
        won.format(tile=tile_name(win.tile)),
        seated(how.seat_wind, how.round_wind),
        sets,
        _("This table has no flowers."),
    ]


def seated(seat_wind: int, round_wind: int) -> str:
    sentence = _("You are {seat_wind}, in the {round_wind} round.")
    return sentence.format(seat_wind=wind_name(seat_wind), round_wind=wind_name(round_wind))


def worth(ruleset: RuleSet, total: int, guess: int) -> str:
    right = total == guess
    sentence = _("It is worth {amount}.") if right else _("It is worth {amount}, not {guess}.")
    return sentence.format(amount=amount(total, ruleset.unit), guess=guess)


def awarded(ruleset: RuleSet, fan: Awarded) -> Line:
    """One fan of a hand: its points, its name and what it means."""
    label = fan_label(fan.name, ruleset.unit)
    if fan.count > 1:
        label = pgettext("repeated fan", "{fan} x{count}").format(fan=label, count=fan.count)
    points = aligned(str(fan.points * fan.count), 2, "right")
    meaning = fan_meaning(fan.name, ruleset.unit)
    return filled(_("{fan}: {meaning}"), fan=emphatic(f"{points} {label}"), meaning=meaning)


def only_this_wins(ruleset: RuleSet, discard: Tile) -> str:
    sentence = _("Discard {tile}, to be ready with {amount} or more.")
    return sentence.format(tile=tile_name(discard), amount=amount(ruleset.minimum, ruleset.unit))


def wins_with(ruleset: RuleSet, tile: Tile, score: Score, others: Sequence[Tile]) -> str:
    """What the right discard leads to: a win on this tile, and perhaps on others."""
    entry = pgettext("fan in a list", "{fan} {points}")
    fan = joined(
        entry.format(fan=fan_label(each.name, ruleset.unit), points=each.points * each.count)
        for each in score.fan
    )
    sentence = _("Then {tile} wins with {amount}: {fan}.")
    said = [
        sentence.format(tile=tile_name(tile), amount=amount(score.total, ruleset.unit), fan=fan)
    ]
    if others:
        said.append(_("You also win on {tiles}.").format(tiles=one_of(map(tile_name, others))))
    return " ".join(said)


def falls_short(ruleset: RuleSet, waits: Mapping[Tile, Wait]) -> str:
    """What a wrong discard leads to: a ready hand that is too small to win."""
    most = max(wait.self_drawn.toward_minimum for wait in waits.values())
    sentence = _("Waits for {tiles}, but with {amount} at most, even if self-drawn.")
    return sentence.format(tiles=one_of(map(tile_name, waits)), amount=amount(most, ruleset.unit))
