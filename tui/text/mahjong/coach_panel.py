"""The words of the coach's panel and of a tip, made from its facts about a move."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from parlour.core.game.advice import Advice
from parlour.core.game.phrases import Phrase
from parlour.core.mahjong.coach.risk_levels import HIGH_RISK, LOW_RISK
from parlour.core.mahjong.coach.signs import Sign
from parlour.core.mahjong.moves import Discard, Move, Pass
from parlour.core.mahjong.tiles import Tile, in_order
from parlour.styles.palette import Tone
from parlour.tui.language import _, ngettext, pgettext
from parlour.tui.paint.text import Line, Span, filled, line, unstyled, width
from parlour.tui.text.mahjong import signs
from parlour.tui.text.mahjong.aims import aim_name, from_a_win
from parlour.tui.text.mahjong.coach import difference
from parlour.tui.text.mahjong.inline import named, written_tiles
from parlour.tui.text.mahjong.table import call_name
from parlour.tui.text.mahjong.tiles import call_word
from parlour.tui.text.phrases import worded
from parlour.tui.text.review import ADVISED_MARK, PLAYED_MARK
from parlour.tui.text.words import joined, joined_remarks

if TYPE_CHECKING:
    from parlour.core.mahjong.coach.aim import Aim
    from parlour.core.mahjong.coach.evaluation import Evaluation

NAMING_FAN = 3  # the points from which a hand goes by its largest fan, however many others it has
COUNTED_SINGLY = 3  # so few tiles have a count each: a shared one could be read as their sum
_OF_ANY_TILE = {Sign.EARLY_IN_HAND, Sign.LATE_IN_HAND}  # and so no reason to choose one


def subtitles(judged: "Evaluation", mover: str, *, asked: bool) -> list[str]:
    """Beside the panel's title, the fullest first: `best move, 2 tiles from a win`."""
    if mover:
        whose = _("{name}'s best move") if asked else _("{name}'s hand")
    else:
        whose = _("best move") if asked else _("your hand")
    subject, far = whose.format(name=mover), from_a_win(judged.away)
    return [joined([subject, far]), subject if mover else far]


def move(judged: "Evaluation") -> Line:
    """A move in full: `Discard 3 circles`, or `Chi 789, then discard Red dragon`."""
    if judged.discard is None:
        return line(_call(judged.move), bold=True)
    if isinstance(judged.move, Discard):
        return filled(pgettext("move", "Discard {tile}"), bold=True, tile=named(judged.discard))
    both = _("{call}, then discard {tile}")
    return filled(both, bold=True, call=_call(judged.move), tile=named(judged.discard))


def brief_move(judged: "Evaluation") -> Line:
    """A move in few cells: a tile, `Pass`, or `Peng, then` a tile."""
    if judged.discard is None:
        return move(judged)
    tile = written_tiles([judged.discard])
    if isinstance(judged.move, Discard):
        return tile
    return filled(_("{call}, then {tile}"), bold=True, call=_call(judged.move), tile=tile)


def _call(move: Move) -> str:
    return call_word(Pass) if move == Pass() else call_name(move)


def played(*, is_best: bool) -> Line:
    """The badge of the move that was made."""
    word = pgettext("badge of a move", "played")
    badge = f" {ADVISED_MARK if is_best else PLAYED_MARK} {word} "
    return [Span(badge, "ink", True, "mint" if is_best else "blush")]


def loss(points: float) -> Line:
    """What a move costs against the best. Within the coach's own noise, that is nothing."""
    if not points:
        return line(pgettext("a move beside the best", "close"), ink="green-text")
    return line(_("-{points} points").format(points=f"{points:.1f}"), ink="gold")


def why(reason: Phrase, names: Sequence[str]) -> Line:
    """What sets a move apart from the one that it is compared with."""
    return line(difference(signs.with_names(reason, names.__getitem__)), ink="soft")


def tips(
    judged: "Evaluation", advice: Advice[Move], sign: Phrase | None, names: Sequence[str]
) -> list[str]:
    """A tip's sentence, the fullest first. The shorter leave the aim to its picture."""
    reason = signs.with_names(advice.reason, names.__getitem__)
    heart = difference(reason)
    far = from_a_win(judged.away) if reason.facts.get("difference") else ""
    # After a claim's reason, the sign of the discard that follows would seem to be of the claim.
    label = ""
    if sign and isinstance(judged.move, Discard) and sign.kind not in _OF_ANY_TILE:
        label = signs.label(signs.with_names(sign, names.__getitem__))
    choices = (far, heart, label), (heart, label), (far, heart), (heart,)
    reasons = [worded(reason), *(joined_remarks(filter(None, each)) for each in choices)]
    ways = [(worded(advice.name), each) for each in reasons]
    ways.append((unstyled(brief_move(judged)), heart))
    return [*(_("{move}: {reason}").format(move=name, reason=why) for name, why in ways), heart]


def sign(sign: Phrase | None, risk: float, names: Sequence[str]) -> Line:
    """The sign of a discard's danger or safety, in a few words."""
    label = signs.label(signs.with_names(sign, names.__getitem__)) if sign else ""
    return line(label, ink=danger_ink(risk)) if label else ()


def danger_ink(risk: float) -> Tone:
    return "green-text" if risk < LOW_RISK else "red-text" if risk >= HIGH_RISK else "yellow-text"


def unseen_tiles(useful: Mapping[Tile, int]) -> str:
    count = sum(useful.values())
    return ngettext("{count} tile unseen", "{count} tiles unseen", count).format(count=count)


def by_copies(useful: Mapping[Tile, int], room: int) -> list[Line]:
    """Tiles by their unseen copies, the most first, in groups that fit a row with their count."""

    def counted(tiles: Sequence[Tile]) -> Line:
        return line(written_tiles(tiles), f" ×{useful[tiles[0]]}", ink="soft")

    groups: list[list[Tile]] = []
    for tile in sorted(in_order(useful), key=lambda tile: -useful[tile]):
        is_alike = len(useful) > COUNTED_SINGLY and groups and useful[groups[-1][0]] == useful[tile]
        if is_alike and width(counted([*groups[-1], tile])) <= room:
            groups[-1].append(tile)
        else:
            groups.append([tile])
    return list(map(counted, groups))


def kept_for(aim: "Aim", unit: str) -> list[str]:
    """Under the tiles that an aim keeps, the fullest first. A small fan is no name for a hand."""
    ways = [_("kept for this aim"), pgettext("under tiles", "kept")]
    largest = aim.score.fan[0].points if aim.score.fan else 0
    is_named = largest >= NAMING_FAN or 2 * largest >= aim.toward_minimum
    return [_("kept for {pattern}").format(pattern=aim_name(aim, unit))] * is_named + ways
