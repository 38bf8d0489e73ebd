"""What a drill may ask, and the two questions that are the same under every rule set."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from parlour.core.game.chance import Chance
from parlour.core.mahjong.analysis.efficiency import discards, outlook
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.simple import Simple
from parlour.core.mahjong.rulesets.win import Win
from parlour.core.mahjong.tiles import KINDS, Meld, Tile, suit_of
from parlour.core.practice import drills
from parlour.tui.mahjong.drills.panel import Answer, ChoiceSpot, Puzzle
from parlour.tui.mahjong.drills.picture import TileRow
from parlour.tui.mahjong.hand import Held
from parlour.tui.paint.text import line
from parlour.tui.text.mahjong import drills as words
from parlour.tui.text.mahjong.coach import describe
from parlour.tui.text.mahjong.tiles import short_name


class Question(ABC):
    """One position, with a cursor among its choices."""

    NAME: ClassVar[str]  # streaks are stored under it
    BY_RULESET: ClassVar[bool] = True

    choices: Sequence[object]
    cursor = 0

    @abstractmethod
    def __init__(self, level: str, chance: Chance, ruleset: str) -> None: ...

    @abstractmethod
    def panel(self) -> Puzzle: ...

    @abstractmethod
    def held(self, answered: bool) -> Held: ...

    @abstractmethod
    def judge(self) -> Answer:
        """Whether what is chosen now is right, and why."""

    def choice_at(self, spot: object) -> int | None:
        """The choice that the mouse is over."""
        return None


class DiscardQuestion(Question):
    """A question whose choices are tiles of the hand."""

    hand: list[Tile]
    choices: list[int]  # places in the hand

    @property
    def chosen(self) -> Tile:
        return self.hand[self.choices[self.cursor]]

    def choice_at(self, spot: object) -> int | None:
        return self.choices.index(spot) if isinstance(spot, int) and spot in self.choices else None

    def with_raised(self, tiles: Sequence[Tile], melds: Sequence[Meld] = ()) -> Held:
        raised = [self.hand.index(tile) for tile in tiles]
        return Held(0, self.hand, melds, False, self.choices[self.cursor], raised)


class ButtonQuestion(Question):
    """A question whose choices are buttons."""

    choices: list[tuple[str, str]]  # the key and the label of each


class WhichDiscard(DiscardQuestion):
    NAME = "discard"
    BY_RULESET = False

    def __init__(self, level: str, chance: Chance, ruleset: str) -> None:
        self.hand = drills.discard_drill(level, chance)
        self.choices = list(range(len(self.hand)))

    def panel(self) -> Puzzle:
        return Puzzle(words.WHICH_DISCARD, words.DISCARD_HINT)

    def held(self, answered: bool) -> Held:
        return self.with_raised(drills.best_discards(self.hand) if answered else [])

    def judge(self) -> Answer:
        chosen = self.chosen
        outlooks = discards(self.hand)
        best = drills.best_discards(self.hand)
        shown = dict.fromkeys([*list(outlooks)[:3], chosen])
        lines = [
            line(
                "▶ " if tile == chosen else "  ",
                describe(short_name(tile), outlooks[tile]),
                ink="gold" if tile in best else "text",
            )
            for tile in shown
        ]
        picture = [
            TileRow(words.useful_without(tile), [list(outlooks[tile].useful)])
            for tile in dict.fromkeys([best[0], chosen])
        ]
        return Answer(chosen in best, words.best_discard(best), lines, picture=picture)


class WhichWaits(Question):
    NAME = "waits"
    BY_RULESET = False

    choices: list[Tile]

    def __init__(self, level: str, chance: Chance, ruleset: str) -> None:
        self.hand = drills.waits_drill(level, chance)
        self.choices = [tile for tile in KINDS if suit_of(tile) in map(suit_of, self.hand)]
        self.marked: frozenset[Tile] = frozenset()

    def panel(self) -> Puzzle:
        return Puzzle(words.WHICH_WAITS, words.WAITS_HINT, self.choices, self.cursor, self.marked)

    def held(self, answered: bool) -> Held:
        return Held(0, self.hand, (), False, None, ())

    def choice_at(self, spot: object) -> int | None:
        return spot.place if isinstance(spot, ChoiceSpot) else None

    def judge(self) -> Answer:
        waits = list(outlook(self.hand).useful)
        lines = []
        picture = []
        for tile in waits:
            groups = Simple().score(Win(Hand(self.hand, []), tile)).groups
            lines.append(words.wait(tile, groups, found=tile in self.marked))
            picture.append(TileRow(words.completed_by(tile), groups, tile))
        extra = self.marked - set(waits)
        wrong = [tile for tile in self.choices if tile in extra]
        return Answer(self.marked == set(waits), words.waits(waits, wrong), lines, picture=picture)
