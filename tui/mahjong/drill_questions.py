"""The drills' two questions: which discard, and what does this hand wait for?"""

from parlour.core.game.chance import Chance
from parlour.core.mahjong.analysis.efficiency import discards, outlook
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.simple import Simple
from parlour.core.mahjong.rulesets.win import Win
from parlour.core.mahjong.tiles import KINDS, Tile, suit_of
from parlour.core.practice import drills
from parlour.tui.mahjong.drill_panel import Answer, Choice
from parlour.tui.mahjong.hand import Held
from parlour.tui.paint.text import line
from parlour.tui.text.mahjong import drills as words
from parlour.tui.text.mahjong.coach import describe
from parlour.tui.text.mahjong.tiles import short_name, tile_name


class WhichDiscard:
    NAME = "discard"

    def __init__(self, level: str, chance: Chance) -> None:
        self.hand = drills.discard_drill(level, chance)
        self.choices = self.hand
        self.cursor = 0

    def panel(self) -> Choice:
        return Choice(words.WHICH_DISCARD, words.DISCARD_HINT)

    def held(self, answered: bool) -> Held:
        best = drills.best_discards(self.hand) if answered else []
        return Held(0, self.hand, (), False, self.cursor, [self.hand.index(tile) for tile in best])

    def buttons(self) -> list[tuple[str, str]]:
        return [("enter", f"Discard {tile_name(self.hand[self.cursor])}")]

    def judge(self) -> Answer:
        chosen = self.hand[self.cursor]
        outlooks = discards(self.hand)
        best = drills.best_discards(self.hand)
        lines = [
            line(
                "▶ " if tile == chosen else "  ",
                describe(short_name(tile), outlooks[tile]),
                ink="gold" if tile in best else "text",
            )
            for tile in dict.fromkeys([*list(outlooks)[:3], chosen])
        ]
        return Answer(chosen in best, words.best_discard(best), lines)


class WhichWaits:
    NAME = "waits"

    def __init__(self, level: str, chance: Chance) -> None:
        self.hand = drills.waits_drill(level, chance)
        self.choices = [tile for tile in KINDS if suit_of(tile) in map(suit_of, self.hand)]
        self.cursor = 0
        self.marked: frozenset[Tile] = frozenset()

    def panel(self) -> Choice:
        return Choice(words.WHICH_WAITS, words.WAITS_HINT, self.choices, self.cursor, self.marked)

    def held(self, answered: bool) -> Held:
        return Held(0, self.hand, (), False, None, ())

    def buttons(self) -> list[tuple[str, str]]:
        tile = self.choices[self.cursor]
        verb = "Unmark" if tile in self.marked else "Mark"
        return [("enter", "Check"), ("space", f"{verb} {tile_name(tile)}")]

    def judge(self) -> Answer:
        waits = list(outlook(self.hand).useful)
        lines = []
        for tile in waits:
            groups = Simple().score(Win(Hand(self.hand, []), tile)).groups
            lines.append(words.wait(tile, groups, found=tile in self.marked))
        extra = self.marked - set(waits)
        wrong = [tile for tile in self.choices if tile in extra]
        return Answer(self.marked == set(waits), words.waits(waits, wrong), lines)
