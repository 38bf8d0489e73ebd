"""The drills' questions on fan: how many, and which discard keeps a way to the minimum?"""

from parlour.core.game.chance import Chance
from parlour.core.game.hands import without
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.win import Circumstances, Score, Win
from parlour.core.mahjong.tiles import COPIES, Tile, tiles_in
from parlour.core.practice.drill_hands import drill_options
from parlour.core.practice.fan_drills import count_drill, minimum_drill
from parlour.tui.mahjong.drills.panel import Answer, Puzzle, explained
from parlour.tui.mahjong.drills.picture import TileRow
from parlour.tui.mahjong.drills.questions import ButtonQuestion, DiscardQuestion
from parlour.tui.mahjong.hand import Held
from parlour.tui.paint.text import emphatic, line
from parlour.tui.text.mahjong import fan_drills as words
from parlour.tui.text.mahjong.drills import completed_by
from parlour.tui.text.mahjong.table import worth
from parlour.tui.text.mahjong.tiles import short_name


class CountTheFan(ButtonQuestion):
    NAME = "count"

    def __init__(self, level: str, chance: Chance, ruleset: str) -> None:
        self._ruleset = drill_options(ruleset).make_ruleset()
        self.position = count_drill(ruleset, level, chance)
        labels = (worth(total, self._ruleset) for total in self.position.totals)
        self.choices = list(zip("abcd", labels, strict=True))

    def panel(self) -> Puzzle:
        return Puzzle(words.how_many(self._ruleset), words.how_won(self.position.win))

    def held(self, answered: bool) -> Held:
        (concealed, melds), tile, _ = self.position.win
        return Held(0, [*concealed, tile], melds, True, None, [len(concealed)])

    def judge(self) -> Answer:
        win, score, totals = self.position
        said = totals[self.cursor]
        lines = [
            line(emphatic(words.awarded(fan)), f": {self._ruleset.fan[fan.name].meaning}")
            for fan in score.fan
        ]
        detail = words.worth(self._ruleset, score.total, said)
        return Answer(said == score.total, detail, lines, words.FAN_IN_HELP, [_in_sets(win, score)])


class KeepTheMinimum(DiscardQuestion):
    NAME = "minimum"

    def __init__(self, level: str, chance: Chance, ruleset: str) -> None:
        self._ruleset = drill_options(ruleset).make_ruleset()
        self.position = minimum_drill(ruleset, level, chance)
        self.hand = self.position.hand.concealed
        self.choices = list(range(len(self.hand)))

    def panel(self) -> Puzzle:
        return Puzzle(words.which_keeps(self._ruleset), words.MINIMUM_HINT)

    def held(self, answered: bool) -> Held:
        return self.with_raised([self.position.best] if answered else [], self.position.hand.melds)

    def judge(self) -> Answer:
        _, ready, best = self.position
        lines = [
            explained(short_name(t), self._reason(t), chosen=t == self.chosen, best=t == best)
            for t in dict.fromkeys([best, self.chosen, *ready])
        ]
        detail = words.only_this_wins(self._ruleset, best)
        win = self._likeliest_win()
        picture = [_in_sets(win, self._ruleset.score(win))]
        return Answer(self.chosen == best, detail, lines, picture=picture)

    def _reason(self, discard: Tile) -> str:
        _, ready, best = self.position
        if discard not in ready:
            return words.NOT_READY
        if discard != best:
            return words.falls_short(self._ruleset, ready[discard])
        win = self._likeliest_win()
        others = [t for t, wait in ready[best].items() if wait.on_discard.wins and t != win.tile]
        return words.wins_with(self._ruleset, win.tile, self._ruleset.score(win), others)

    def _likeliest_win(self) -> Win:
        """The win with the most unseen tiles, once the right discard is made."""
        (_, melds), ready, best = self.position
        waits = ready[best]
        winning = [tile for tile, wait in waits.items() if wait.on_discard.wins]
        tile = max(winning, key=lambda tile: waits[tile].unseen)
        how = Circumstances(last_of_four=[*tiles_in(melds), best].count(tile) == COPIES - 1)
        return Win(Hand(without(self.hand, [best]), melds), tile, how)


def _in_sets(win: Win, score: Score) -> TileRow:
    groups = [*score.groups, *(meld.tiles for meld in win.hand.melds)]
    return TileRow(completed_by(win.tile), groups, win.tile)
