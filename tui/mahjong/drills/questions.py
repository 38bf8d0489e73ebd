"""What a drill may ask, and the two questions that are the same under every rule set."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from parlour.core.game.chance import Chance
from parlour.core.mahjong.analysis.efficiency import discards, outlook
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.simple import Simple
from parlour.core.mahjong.rulesets.win import Win
from parlour.core.mahjong.tiles import KINDS, Meld, Tile, suit_of
from parlour.core.practice import drills
from parlour.tui.language import Lazy, _, lazy, lazy_pgettext
from parlour.tui.mahjong.drills.panel import Answer, ChoiceSpot, Puzzle
from parlour.tui.mahjong.drills.picture import TileRow
from parlour.tui.mahjong.hand import Held
from parlour.tui.paint.text import line
from parlour.tui.text.mahjong import drills as words
from parlour.tui.text.mahjong.hint import describe
from parlour.tui.text.mahjong.tiles import tile_name


class Question(ABC):
    """One position that a drill asks about, with a cursor among its choices."""

    NAME: ClassVar[str]  # streaks are stored under it, so it is never shown
    TITLE: ClassVar[Lazy]  # the drill's row on the practice screen
    HELP: ClassVar[Lazy]  # for that row
    TOPIC: ClassVar[Lazy]  # in the top line
    PHONE_HEADING: ClassVar[Lazy]  # in place of that, with the level
    BY_RULESET: ClassVar[bool] = True  # whether its positions depend on the rule set

    choices: Sequence[object]
    cursor = 0

    @abstractmethod
    def __init__(self, level: str, chance: Chance, ruleset: str) -> None: ...

    @abstractmethod
    def panel(self) -> Puzzle:
        """What is shown above the hand."""

    @abstractmethod
    def held(self, answered: bool) -> Held:
        """The hand, before or after the answer."""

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
        """The hand, with these tiles standing out of it."""
        raised = [self.hand.index(tile) for tile in tiles]
        return Held(0, self.hand, melds, False, self.choices[self.cursor], raised)


class Button(NamedTuple):
    """A choice that is no tile."""

    key: str
    label: str


class ButtonQuestion(Question):
    """A question whose choices are buttons."""

    choices: list[Button]


class WhichDiscard(DiscardQuestion):
    """A hand of fourteen, from which one discard leaves the most useful tiles."""

    NAME = "discard"
    TITLE = lazy_pgettext("drill", "Which discard?")
    HELP = lazy("MahJong: find the discard that wins soonest.")
    TOPIC = lazy_pgettext("drill", "discard")
    PHONE_HEADING = lazy_pgettext("title", "Discard, {level}")
    BY_RULESET = False

    def __init__(self, level: str, chance: Chance, ruleset: str) -> None:
        self.hand = drills.discard_drill(level, chance)
        self.choices = list(range(len(self.hand)))

    def panel(self) -> Puzzle:
        hint = _("Stay nearest to a win, and keep the most useful tiles.")
        return Puzzle(_("Which discard?"), [hint])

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
                describe(tile_name(tile), outlooks[tile].shanten + 1, outlooks[tile].useful),
                ink="gold" if tile in best else "text",
            )
            for tile in shown
        ]
        caption = _("Useful once you discard {tile}:")
        picture = [
            TileRow(caption.format(tile=tile_name(tile)), [list(outlooks[tile].useful)])
            for tile in dict.fromkeys([best[0], chosen])
        ]
        return Answer(chosen in best, words.best_discard(best), lines, picture=picture)


class WhichWaits(Question):
    """A ready hand, with every tile of its suits to mark as a wait or leave."""

    NAME = "waits"
    TITLE = lazy_pgettext("drill", "Which waits?")
    HELP = lazy("MahJong: a ready hand lacks one tile. Find every tile that wins.")
    TOPIC = lazy_pgettext("drill", "waits")
    PHONE_HEADING = lazy_pgettext("title", "Waits, {level}")
    BY_RULESET = False

    choices: list[Tile]

    def __init__(self, level: str, chance: Chance, ruleset: str) -> None:
        self.hand = drills.waits_drill(level, chance)
        self.choices = [tile for tile in KINDS if suit_of(tile) in map(suit_of, self.hand)]
        self.marked: frozenset[Tile] = frozenset()

    def panel(self) -> Puzzle:
        question = _("What does this hand wait for?")
        hint = _("Mark every tile that completes it.")
        return Puzzle(question, [hint], self.choices, self.cursor, self.marked)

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
