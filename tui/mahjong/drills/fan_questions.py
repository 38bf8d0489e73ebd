"""The drills' questions on fan: how many, and which discard keeps a way to the minimum?"""

from parlour.core.game.chance import Chance
from parlour.core.game.hands import without
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.win import Circumstances, Score, Win
from parlour.core.mahjong.tiles import COPIES, Tile, tiles_in
from parlour.core.practice.drill_hands import drill_options
from parlour.core.practice.fan_drills import count_drill, minimum_drill
from parlour.tui.language import _, lazy, lazy_pgettext
from parlour.tui.mahjong.drills.panel import Answer, Puzzle, explained
from parlour.tui.mahjong.drills.picture import TileRow
from parlour.tui.mahjong.drills.questions import Button, ButtonQuestion, DiscardQuestion
from parlour.tui.mahjong.hand import Held
from parlour.tui.text.mahjong import fan_drills as words
from parlour.tui.text.mahjong.drills import completed_by
from parlour.tui.text.mahjong.fan import amount, unit_name
from parlour.tui.text.mahjong.tiles import tile_name

_EAST = 0


class CountTheFan(ButtonQuestion):
    """A winning hand, with four totals to choose its worth from."""

    NAME = "count"
    TITLE = lazy_pgettext("drill", "Count the fan")
    HELP = lazy("MahJong: add up what a winning hand is worth.")
    TOPIC = lazy_pgettext("drill", "count")
    PHONE_HEADING = lazy_pgettext("title", "Count, {level}")

    def __init__(self, level: str, chance: Chance, ruleset: str) -> None:
        self._ruleset = drill_options(ruleset).make_ruleset()
        self.position = count_drill(ruleset, level, chance)
        labels = (amount(total, self._ruleset.unit) for total in self.position.totals)
        self.choices = list(map(Button, "abcd", labels))

    def panel(self) -> Puzzle:
        unit = unit_name(self._ruleset.unit)
        question = _("How many {unit} is this hand worth?").format(unit=unit)
        return Puzzle(question, words.how_won(self.position.win))

    def held(self, answered: bool) -> Held:
        concealed, melds = self.position.win.hand
        tile = self.position.win.tile
        return Held(0, [*concealed, tile], melds, True, None, [len(concealed)])

    def judge(self) -> Answer:
        win, score, totals = self.position
        guess = totals[self.cursor]
        lines = [words.awarded(self._ruleset, fan) for fan in score.fan]
        detail = words.worth(self._ruleset, score.total, guess)
        note = lazy("? has the rules and the table of fan")
        return Answer(guess == score.total, detail, lines, note, [_in_sets(win, score)])


class KeepTheMinimum(DiscardQuestion):
    """A hand that several discards leave ready, but only one with enough fan to win."""

    NAME = "minimum"
    TITLE = lazy_pgettext("drill", "The minimum")
    HELP = lazy("MahJong: find the discard that keeps a way to the minimum.")
    TOPIC = lazy_pgettext("drill", "minimum")
    PHONE_HEADING = lazy_pgettext("title", "Minimum, {level}")

    def __init__(self, level: str, chance: Chance, ruleset: str) -> None:
        self._ruleset = drill_options(ruleset).make_ruleset()
        self.position = minimum_drill(ruleset, level, chance)
        self.hand = self.position.hand.concealed
        self.choices = list(range(len(self.hand)))

    def panel(self) -> Puzzle:
        minimum = amount(self._ruleset.minimum, self._ruleset.unit)
        question = _("Which discard keeps a way to {amount}?").format(amount=minimum)
        hints = [_("Stay ready, with a wait that wins."), words.seated(_EAST, _EAST)]
        return Puzzle(question, hints)

    def held(self, answered: bool) -> Held:
        return self.with_raised([self.position.best] if answered else [], self.position.hand.melds)

    def judge(self) -> Answer:
        ready, best = self.position.ready, self.position.best
        lines = [
            explained(tile_name(t), self._reason(t), chosen=t == self.chosen, best=t == best)
            for t in dict.fromkeys([best, self.chosen, *ready])
        ]
        detail = words.only_this_wins(self._ruleset, best)
        win = self._likeliest_win()
        picture = [_in_sets(win, self._ruleset.score(win))]
        return Answer(self.chosen == best, detail, lines, picture=picture)

    def _reason(self, discard: Tile) -> str:
        """What speaks for or against a discard."""
        ready, best = self.position.ready, self.position.best
        if discard not in ready:
            return _("Not ready: no tile would complete the hand.")
        if discard != best:
            return words.falls_short(self._ruleset, ready[discard])
        win = self._likeliest_win()
        others = [t for t, wait in ready[best].items() if wait.on_discard.wins and t != win.tile]
        return words.wins_with(self._ruleset, win.tile, self._ruleset.score(win), others)

    def _likeliest_win(self) -> Win:
        """The win with the most unseen tiles, once the right discard is made."""
        melds, best = self.position.hand.melds, self.position.best
        waits = self.position.ready[best]
        winning = [tile for tile, wait in waits.items() if wait.on_discard.wins]
        tile = max(winning, key=lambda tile: waits[tile].unseen)
        how = Circumstances(last_of_four=[*tiles_in(melds), best].count(tile) == COPIES - 1)
        return Win(Hand(without(self.hand, [best]), melds), tile, how)


def _in_sets(win: Win, score: Score) -> TileRow:
    """The winning hand as a picture, set by set."""
    groups = [*score.groups, *(meld.tiles for meld in win.hand.melds)]
    return TileRow(completed_by(win.tile), groups, win.tile)
