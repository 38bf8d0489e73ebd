"""What the drills on claims and on safety say."""

from parlour.core.mahjong.ai.aim import Aim
from parlour.core.mahjong.ai.evaluation import Evaluation
from parlour.core.mahjong.moves import Chi
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.practice.table_drills import Offered, Safety
from parlour.tui.language import _, ngettext, pgettext
from parlour.tui.text.mahjong.fan import amount, fan_label
from parlour.tui.text.mahjong.inline import each_in_signs
from parlour.tui.text.mahjong.signs import remark
from parlour.tui.text.mahjong.tiles import name_in_suit, tile_name
from parlour.tui.text.words import joined_remarks


def claim_button(offered: Offered) -> str:
    move = offered.claim.move
    assert offered.board.offer, "a tile is on offer"
    if isinstance(move, Chi):
        return pgettext("button", "Chi {tiles}").format(tiles=name_in_suit(move.tiles))
    return pgettext("button", "Peng {tile}").format(tile=tile_name(offered.board.offer.tile))


def claim_verdict(offered: Offered) -> str:
    if offered.should_claim:
        return _("Claim it: it brings you a tile nearer to a hand that can win.")
    return _("Pass: the claim makes a set, but brings no likely win any nearer.")


def prospect(ruleset: RuleSet, judged: Evaluation) -> str:
    """What a claim or a pass leads to."""
    said = []
    if judged.discard:
        said.append(_("Then discard {tile}.").format(tile=tile_name(judged.discard)))
    if judged.aim:
        said.append(_lacking(judged.aim, ruleset.unit))
    else:
        said.append(_("No hand that reaches the minimum is near."))
    said.append(_("Points: {points:+}.").format(points=round(judged.value)))
    return " ".join(said)


def _lacking(aim: Aim, unit: str) -> str:
    """How far off a win is. A ready hand's `needs` are not named, since any one of them will do."""
    names_tiles = aim.away > 1 and aim.needs
    if aim.pattern and names_tiles:
        sentence = ngettext(
            "You lack {count} tile ({tiles}) for a win with {pattern}, {amount} in all.",
            "You lack {count} tiles ({tiles}) for a win with {pattern}, {amount} in all.",
            aim.away,
        )
    elif aim.pattern:
        sentence = ngettext(
            "You lack {count} tile for a win with {pattern}, {amount} in all.",
            "You lack {count} tiles for a win with {pattern}, {amount} in all.",
            aim.away,
        )
    elif names_tiles:
        sentence = ngettext(
            "You lack {count} tile ({tiles}) for a win with {amount} from small patterns.",
            "You lack {count} tiles ({tiles}) for a win with {amount} from small patterns.",
            aim.away,
        )
    else:
        sentence = ngettext(
            "You lack {count} tile for a win with {amount} from small patterns.",
            "You lack {count} tiles for a win with {amount} from small patterns.",
            aim.away,
        )
    return sentence.format(
        count=aim.away,
        tiles=each_in_signs(aim.needs),
        pattern=aim.pattern and fan_label(aim.pattern, unit),
        amount=amount(aim.fan, unit),
    )


def safety_reason(safety: Safety, *, safest: bool) -> str:
    """Why a tile is safe or risky, in the words that the coach has for it at a table."""
    sentence = _("Safer: {signs}.") if safest else _("Risky: {signs}.")
    return sentence.format(signs=joined_remarks(map(remark, safety.signs)))
