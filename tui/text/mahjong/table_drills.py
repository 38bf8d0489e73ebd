"""What the drills on claims and on safety say."""

from parlour.core.mahjong.ai.evaluation import Evaluation
from parlour.core.mahjong.moves import Chi
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.tiles import Tile, is_honour, spell
from parlour.core.practice.table_drills import Offered, Safety
from parlour.tui.text.mahjong.drills import SEAT_NAMES
from parlour.tui.text.mahjong.tiles import short_name, short_names, tile_count, tile_name

WHICH_IS_SAFEST = "Which marked tile is safest?"
SAFETY_HINT = "Read each player's sets and discards."
SAFETY_NOTE = "The figure is the chance that someone wins on the tile."
CLAIM_NOTE = "Points are the coach's estimate of what the hand brings on average."


def claim_it(tile: Tile) -> str:
    return f"North discards {tile_name(tile)}. Claim it?"


def claim_hint(ruleset: RuleSet) -> str:
    return f"You are East. A win needs {ruleset.minimum} {ruleset.unit}."


def claim_name(offered: Offered) -> str:
    move = offered.claim.move
    assert offered.board.offer, "a tile is on offer"
    if isinstance(move, Chi):
        return f"Chi {spell(move.tiles)}"
    return f"Peng {short_name(offered.board.offer.tile)}"


def claim_verdict(offered: Offered) -> str:
    if offered.should_claim:
        return "Claim it: it brings you a tile nearer to a hand that can win."
    return "Pass: the claim makes a set, but brings no likely win any nearer."


def prospect(ruleset: RuleSet, judged: Evaluation) -> str:
    """What a claim or a pass leads to."""
    said = [f"Then discard {short_name(judged.discard)}."] if judged.discard else []
    if aim := judged.aim:
        tiles = tile_count(aim.away)
        if aim.away > 1 and aim.needs:
            tiles += f" ({short_names(aim.needs)})"
        fan = f"{aim.fan} {ruleset.unit}"
        if aim.pattern:
            said.append(f"You lack {tiles} for a win with {aim.pattern}, {fan} in all.")
        else:
            said.append(f"You lack {tiles} for a win with {fan} from small patterns.")
    else:
        said.append("No hand that reaches the minimum is near.")
    return " ".join([*said, f"Points: {round(judged.value):+}."])


def safest(tile: Tile) -> str:
    return f"The safest is {tile_name(tile)}."


def risk(safety: Safety) -> str:
    return f"{safety.risk:.1%}"


def safety_reason(safety: Safety) -> str:
    if safety.is_spent_honour:
        if safety.unseen:
            return "An honour makes no run, and you see three: too few are left for a Peng."
        return "An honour makes no run, and you see all four: no set or pair can want it."
    said = [
        f"{SEAT_NAMES[seat]} discarded it, so is unlikely to want it." for seat in safety.thrown_by
    ]
    said += [f"{SEAT_NAMES[seat]}'s sets point to another suit." for seat in safety.other_suit]
    for seat in safety.unknown:
        if is_honour(safety.tile):
            said.append(f"{SEAT_NAMES[seat]} may be ready, and could hold a pair of it.")
        else:
            said.append(f"{SEAT_NAMES[seat]} may be ready, and has not let it go.")
    return " ".join(said)
