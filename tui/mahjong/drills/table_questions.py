"""The drills' questions on a hand in progress: claim or pass, and which tile is safest?"""

from parlour.core.game.chance import Chance
from parlour.core.game.hands import without
from parlour.core.mahjong.moves import SetCall
from parlour.core.mahjong.tiles import in_order
from parlour.core.practice.table_drills import claim_drill, safety_drill
from parlour.tui.mahjong.drills.panel import Answer, Puzzle, explained
from parlour.tui.mahjong.drills.questions import ButtonQuestion, DiscardQuestion
from parlour.tui.mahjong.hand import Held
from parlour.tui.table.hand import first_copies
from parlour.tui.text.mahjong import table_drills as words
from parlour.tui.text.mahjong.tiles import short_name


class ClaimOrPass(ButtonQuestion):
    NAME = "claim"

    def __init__(self, level: str, chance: Chance, ruleset: str) -> None:
        self.position = claim_drill(ruleset, level, chance)
        self._board = self.position.board
        self._tile = self._board.discards[-1][-1]
        self.choices = [("y", words.claim_name(self.position)), ("n", "Pass")]

    def panel(self) -> Puzzle:
        hint = words.claim_hint(self._board.ruleset)
        return Puzzle(words.claim_it(self._tile), hint, board=self._board)

    def held(self, answered: bool) -> Held:
        tiles = in_order(self._board.hand)
        claim = self.position.claim.move
        assert isinstance(claim, SetCall), "the drill offers a Chi or a Peng"
        raised = first_copies(tiles, without(claim.tiles, [self._tile]))
        return Held(0, tiles, self._board.melds[0], False, None, raised)

    def judge(self) -> Answer:
        board, claim, passing = self.position
        best = 0 if self.position.should_claim else 1
        lines = [
            explained(
                self.choices[place][1],
                words.prospect(board.ruleset, judged),
                chosen=place == self.cursor,
                best=place == best,
            )
            for place, judged in enumerate((claim, passing))
        ]
        detail = words.claim_verdict(self.position)
        return Answer(self.cursor == best, detail, lines, words.CLAIM_NOTE, board=board)


class SafestTile(DiscardQuestion):
    NAME = "safety"

    def __init__(self, level: str, chance: Chance, ruleset: str) -> None:
        self.position = safety_drill(ruleset, level, chance)
        self.hand = in_order(self.position.board.hand)
        self._tiles = [each.tile for each in self.position.choices]  # the safest first
        self.choices = sorted(map(self.hand.index, self._tiles))

    def panel(self) -> Puzzle:
        return Puzzle(words.WHICH_IS_SAFEST, words.SAFETY_HINT, board=self.position.board)

    def held(self, answered: bool) -> Held:
        return self.with_raised(self._tiles[:1] if answered else self._tiles)

    def judge(self) -> Answer:
        best = self._tiles[0]
        lines = [
            explained(
                f"{short_name(each.tile)}, {words.risk(each)}",
                words.safety_reason(each),
                chosen=each.tile == self.chosen,
                best=each.tile == best,
            )
            for each in self.position.choices
        ]
        board = self.position.board
        return Answer(
            self.chosen == best, words.safest(best), lines, words.SAFETY_NOTE, board=board
        )
