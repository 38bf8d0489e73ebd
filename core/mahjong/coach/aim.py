"""A hand that a move plays for, with its true score and all that its win depends on."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from parlour.core.mahjong.analysis.packed import unpack
from parlour.core.mahjong.coach.finishes import (
    Finish,
    Goal,
    best_finishes,
    claim_choices,
    claimed_tiles,
    helped_by_claims,
    layouts,
    needs_discard,
    score_of,
    win_by,
)
from parlour.core.mahjong.coach.prospects import Prospects
from parlour.core.mahjong.rulesets.ruleset import RuleSet
from parlour.core.mahjong.rulesets.win import Score, Win
from parlour.core.mahjong.tiles import INDEX, Group, Meld, Tile, wind_of_flower

# About the share of a hand's finishes that each condition leaves. Where either of two would do,
# these choose the milder.
_IF_SELF_DRAWN = 0.3
_IF_ON_DISCARD = 0.7
_IF_CONCEALED = 0.5
_IF_CLAIMED = 0.6  # for each set


class Part(NamedTuple):
    """One group of an aim: a set, a pair, or the single tiles of a special hand."""

    tiles: Group
    missing: tuple[bool, ...]  # for each tile
    declared: Meld | None = None  # if it lies on the table, or will once the move is made
    claimed: bool = False  # whether the score takes it to be claimed later on


class Conditions(NamedTuple):
    """What a win depends on. However else its tiles come it wins, and none can be left out."""

    self_drawn: bool = False
    on_discard: bool = False
    last_of_four: bool = False  # it needs the fan for the Last Tile
    no_flowers: bool = False
    concealed: bool = False  # no set may be claimed from now on
    last: tuple[Tile, ...] = ()  # one of these must be the winning tile
    claims: tuple[Group, ...] = ()  # these sets must be claimed


class Aim(NamedTuple):
    """A winning hand to play for. Its score is the least that it makes under its conditions."""

    parts: tuple[Part, ...]  # the sets in order, then the declared ones, and the pair last
    missing: tuple[Tile, ...]  # in order, and none for a Hu
    win: Win  # as it is scored, with the winning tile
    score: Score
    toward_minimum: int  # of the score's total
    conditions: Conditions = Conditions()
    # The names of the conditions that some less likely finish does without, as when a narrow wait
    # or else a pick-up gives the last fan. Of these it is not true to say "only if".
    avoidable: frozenset[str] = frozenset()

    @property
    def away(self) -> int:
        """Its tiles from a win: 1 for a ready hand, and 0 for a Hu."""
        return len(self.missing)

    @property
    def pattern(self) -> str | None:
        """The identifier of its largest fan. Only a Hong Kong hand can have none."""
        return self.score.fan[0].name if self.score.fan else None

    @property
    def kept(self) -> list[Tile]:
        """The concealed tiles that it uses of those that are held."""
        return [
            tile
            for part in self.parts
            for tile, missing in zip(part.tiles, part.missing, strict=True)
            if not (missing or part.declared)
        ]


def aim_of_win(ruleset: RuleSet, win: Win) -> Aim:
    """The aim of a Hu, which is the hand as it stands."""
    score = ruleset.score(win)
    parts = _parts(score.groups, (), tuple(win.hand.melds), [], win.tile)
    return Aim(parts, (), win, score, ruleset.toward_minimum(score))


def aim_at(prospects: Prospects, goal: Goal) -> Aim | None:
    """The goal as an aim, or None if there is no way to win with it."""
    ruleset = prospects.ruleset
    missing = unpack(goal.missing)
    if any(missing.count(tile) > prospects.copies(tile) for tile in missing):
        return None
    found = layouts(ruleset, goal)
    if len(found) > 1:
        best = score_of(ruleset, win_by(prospects, goal, Finish(missing[0], (), True))).groups
        found.sort(key=lambda layout: layout != best)
    return next(filter(None, (_Trial(prospects, goal, each).aim() for each in found)), None)


class _Trial:
    """One layout of a goal, tried with the scorer to find the mildest conditions that win."""

    def __init__(self, prospects: Prospects, goal: Goal, layout: tuple[Group, ...]) -> None:
        self._prospects = prospects
        self._ruleset = prospects.ruleset
        self._goal = goal
        self._missing = unpack(goal.missing)
        self._scores: dict[Finish, Score] = {}
        self._claims = {  # by the last tile
            last: claim_choices(prospects, goal, layout, last)
            for last in dict.fromkeys(self._missing)
        }

    def aim(self) -> Aim | None:
        best: tuple[float, Conditions, list[Finish]] | None = None
        for share, conditions in sorted(self._candidates(), key=lambda each: -each[0]):
            if best and best[0] >= share:
                break
            by_last = {last: self._worst_finishes(last, conditions) for last in self._claims}
            lasts = tuple(last for last, finishes in by_last.items() if finishes)
            share *= len(lasts) / len(by_last)
            if share > (best[0] if best else 0):
                # A tile of a set that must be claimed cannot come last, which goes without saying.
                possible = [last for last in by_last if self._allowed(last, conditions)]
                stated = conditions._replace(last=lasts if len(lasts) < len(possible) else ())
                best = share, stated, [finish for last in lasts for finish in by_last[last]]
        return self._shown(*best[1:]) if best else None

    def _candidates(self) -> Iterator[tuple[float, Conditions]]:
        """Each set of conditions on claims and on the winning tile's source, with its share."""
        choices = dict.fromkeys(each for claims in self._claims.values() for each in claims)
        on_claims = [(_IF_CLAIMED ** len(each), Conditions(claims=each)) for each in choices]
        for share, conditions in [*on_claims, (_IF_CONCEALED, Conditions(concealed=True))]:
            yield share, conditions
            yield share * _IF_ON_DISCARD, conditions._replace(on_discard=True)
            yield share * _IF_SELF_DRAWN, conditions._replace(self_drawn=True)

    def _allowed(self, last: Tile, conditions: Conditions) -> list[tuple[Group, ...]]:
        """The choices of claims that meet the conditions, the fewest first."""
        needed = conditions.claims
        return [
            claims
            for claims in ([()] if conditions.concealed else self._claims[last])
            if all(claims.count(group) >= needed.count(group) for group in needed)
        ]

    def _worst_finishes(self, last: Tile, conditions: Conditions) -> list[Finish]:
        """The finishes on this tile that may count least, or none unless every one wins."""
        sources = [False] * (not conditions.self_drawn) + [True] * (not conditions.on_discard)
        tried: list[Finish] = []
        beaten: set[tuple[Group, ...]] = set()  # choices that count no less than one already tried
        for claims in reversed(allowed := self._allowed(last, conditions)):
            for self_drawn in () if claims in beaten else sources:
                tried.append(Finish(last, claims, self_drawn))
                score = self._score(tried[-1])
                if not self._ruleset.reaches_minimum(score):
                    return []
                if self_drawn == sources[0] and not self._owes_to_claims(tried[-1]):
                    beaten.update(each for each in allowed if Counter(each) < Counter(claims))
                if not needs_discard(score):
                    break
        return tried

    def _shown(self, conditions: Conditions, finishes: list[Finish]) -> Aim:
        """The aim, scored by the least of these finishes and with no claim that changes nothing."""
        # The fan for the Last Tile is luck, and is counted only if every finish has it.
        pool = [each for each in finishes if not self._win(each).circumstances.last_of_four]
        least = min(reversed(pool or finishes), key=lambda each: self._score(each).total)
        fewer = (least._replace(claims=each) for each in self._allowed(least.last, conditions))
        finish = next(each for each in fewer if self._score(each).fan == self._score(least).fan)
        win, score = self._win(finish), self._score(finish)
        conditions = conditions._replace(
            last_of_four=self._needs_last_of_four(win), no_flowers=self._needs_no_flowers(win)
        )
        parts = _parts(score.groups, finish.claims, self._goal.melds, self._missing, finish.last)
        counted = self._ruleset.toward_minimum(score)
        avoidable = frozenset(self._avoidable(conditions))
        return Aim(parts, tuple(self._missing), win, score, counted, conditions, avoidable)

    def _avoidable(self, conditions: Conditions) -> Iterator[str]:
        """The names of those conditions that a finish can break and still win."""
        if conditions == Conditions():
            return
        others = []
        for last, choices in self._claims.items():
            best = [
                each
                for each in best_finishes(self._prospects, self._goal, last)
                if each.claims in choices
            ]
            others += best + [each._replace(self_drawn=False) for each in best]
            others += [Finish(last, claims, True) for claims in choices if len(claims) == 1]
        breaking = {
            "self_drawn": (each for each in others if not each.self_drawn),
            "on_discard": (each for each in others if each.self_drawn),
            "concealed": (each for each in others if each.claims),
            "last": (each for each in others if each.last not in conditions.last),
            "claims": (each for each in others if not set(conditions.claims) <= set(each.claims)),
        }
        for name, finishes in breaking.items():
            if getattr(conditions, name) and not all(self._loses(self._win(f)) for f in finishes):
                yield name
        wins = (win for win in map(self._win, others) if not self._loses(win))
        if conditions.no_flowers and not all(map(self._needs_no_flowers, wins)):
            yield "no_flowers"

    def _win(self, finish: Finish) -> Win:
        return win_by(self._prospects, self._goal, finish)

    def _score(self, finish: Finish) -> Score:
        if finish not in self._scores:
            self._scores[finish] = score_of(self._ruleset, self._win(finish))
        return self._scores[finish]

    def _owes_to_claims(self, finish: Finish) -> bool:
        """Whether it has a fan that it would lack without its claims."""
        helped = helped_by_claims(self._score(finish))
        return bool(helped and helped - helped_by_claims(self._score(finish._replace(claims=()))))

    def _needs_last_of_four(self, win: Win) -> bool:
        without = win.circumstances._replace(last_of_four=False)
        return win.circumstances.last_of_four and self._loses(win._replace(circumstances=without))

    def _needs_no_flowers(self, win: Win) -> bool:
        won = win.circumstances
        to_come = self._prospects.flowers_to_come
        idle = tuple(each for each in to_come if wind_of_flower(each) != won.seat_wind)[:1]
        flowered = win._replace(circumstances=won._replace(flowers=idle))
        return bool(idle) and not won.flowers and self._loses(flowered)

    def _loses(self, win: Win) -> bool:
        return not self._ruleset.reaches_minimum(score_of(self._ruleset, win))


def _parts(
    concealed: tuple[Group, ...],
    claims: tuple[Group, ...],
    melds: tuple[Meld, ...],
    missing: list[Tile],
    last: Tile,
) -> tuple[Part, ...]:
    """The groups in the order in which they are drawn, with the missing tiles shared out."""
    left = list(missing)
    groups = [*concealed, *claims]
    marks = [[False] * len(group) for group in groups]

    def mark(tile: Tile, places: range) -> None:
        free = [
            (place, at)
            for place in places
            for at, each in enumerate(groups[place])
            if each == tile and not marks[place][at]
        ]
        place, at = free[-1]
        marks[place][at] = True
        left.remove(tile)

    if left:
        mark(last, range(len(concealed)))
    for place, tile in enumerate(next(claimed_tiles(claims, left)), len(concealed)):
        mark(tile, range(place, place + 1))
    for tile in list(left):
        mark(tile, range(len(groups)))
    parts = [
        Part(group, tuple(marks[place]), claimed=place >= len(concealed))
        for place, group in enumerate(groups)
    ]
    parts.sort(key=lambda part: INDEX[part.tiles[0]])
    parts += [Part(meld.tiles, (False,) * len(meld.tiles), meld) for meld in melds]
    return tuple(sorted(parts, key=lambda part: len(part.tiles) == 2))
