"""What the coach knows of a move as JSON values, for programs."""

from msgspec import to_builtins

from parlour.core.mahjong.coach.aim import Aim
from parlour.core.mahjong.coach.evaluation import Evaluation
from parlour.core.mahjong.rulesets.query import spell_win
from parlour.core.mahjong.tiles import spell


def move_facts(judged: Evaluation) -> dict[str, object]:
    """The keys that MahJong adds to a move of `parlour advise --json`."""
    return {
        "win": round(judged.chance, 4),
        "danger": round(judged.risk, 4),
        "away": judged.away,
        "useful": judged.useful,
        "exact": judged.exact,
        "targets": [_target(aim) for aim in judged.aims],
    }


def _target(aim: Aim) -> dict[str, object]:
    needs = aim.conditions
    only = {
        "self_drawn": needs.self_drawn,
        "on_discard": needs.on_discard,
        "last_of_four": needs.last_of_four,
        "no_flowers": needs.no_flowers,
        "concealed": needs.concealed,
        "last": list(needs.last),
        "claims": [spell(group) for group in needs.claims],
    }
    return {
        "hand": spell_win(aim.win),
        "missing": list(aim.missing),
        "total": aim.score.total,
        "toward_minimum": aim.toward_minimum,
        "fan": to_builtins(list(aim.score.fan)),
        "only": {name: value for name, value in only.items() if value},
        "avoidable": sorted(aim.avoidable),
    }
