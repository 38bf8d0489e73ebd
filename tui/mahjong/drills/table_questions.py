"""The drills' questions on a hand in progress: claim or pass, and which tile is safest?"""

from parlour.core.game.chance import Chance
from parlour.core.game.hands import without
from parlour.core.mahjong.moves import Pass, SetCall
from parlour.core.mahjong.tiles import in_order
from parlour.core.practice.table_drills import claim_drill, safety_drill
from parlour.tui.language import _, lazy, lazy_pgettext, pgettext
from parlour.tui.mahjong.drills.panel import Answer, Puzzle, explained
from parlour.tui.mahjong.drills.questions import Button, ButtonQuestion, DiscardQuestion
from parlour.tui.mahjong.hand import Held
from parlour.tui.table.hand import first_copies
from parlour.tui.text.mahjong import table_drills as words
from parlour.tui.text.mahjong.fan import amount
from parlour.tui.text.mahjong.tiles import call_word, tile_name


class ClaimOrPass(ButtonQuestion):
    """A discard that makes a set, which may bring a win nearer or spoil it."""

    NAME = "claim"
    TITLE = lazy_pgettext("drill", "Claim or pass?")
    HELP = lazy("MahJong: tell a claim that helps from one that spoils your hand.")
    TOPIC = lazy_pgettext("drill", "claim")
    PHONE_HEADING = lazy_pgettext("title", "Claim, {level}")

    def __init__(self, level: str, chance: Chance, ruleset: str) -> None:
        self.position = claim_drill(ruleset, level, chance)
        self._board = self.position.board
        self._tile = self._board.discards[-1][-1]
        self.choices = [
            Button("y", words.claim_button(self.position)),
            Button("n", call_word(Pass)),
        ]

    def panel(self) -> Puzzle:
        question = _("North discards {tile}. Claim it?").format(tile=tile_name(self._tile))
        minimum = amount(self._board.ruleset.minimum, self._board.ruleset.unit)
        hint = _("You are East. A win needs {amount}.").format(amount=minimum)
        return Puzzle(question, [hint], board=self._board)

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
                self.choices[place].label,
                words.prospect(board, judged),
                chosen=place == self.cursor,
                best=place == best,
            )
            for place, judged in enumerate((claim, passing))
        ]
        detail = words.claim_verdict(self.position)
        note = lazy("Points are the coach's estimate of what the hand brings on average.")
        return Answer(self.cursor == best, detail, lines, note, board=board)


class SafestTile(DiscardQuestion):
    """A poor hand at a table where others may be ready, with a few of its tiles to choose from."""

    NAME = "safety"
    TITLE = lazy_pgettext("drill", "Safest tile")
    HELP = lazy("MahJong: find the tile that is least likely to let another win.")
    TOPIC = lazy_pgettext("drill", "safety")
    PHONE_HEADING = lazy_pgettext("title", "Safety, {level}")

    def __init__(self, level: str, chance: Chance, ruleset: str) -> None:
        self.position = safety_drill(ruleset, level, chance)
        self.hand = in_order(self.position.board.hand)
        self._tiles = [each.tile for each in self.position.choices]  # the safest first
        self.choices = sorted(map(self.hand.index, self._tiles))

    def panel(self) -> Puzzle:
        hint = _("Read each player's sets and discards.")
        return Puzzle(_("Which marked tile is safest?"), [hint], board=self.position.board)

    def held(self, answered: bool) -> Held:
        return self.with_raised(self._tiles[:1] if answered else self._tiles)

    def judge(self) -> Answer:
        best = self._tiles[0]
        choice = pgettext("a discard and its risk", "{tile}, {risk:.1%}")
        lines = [
            explained(
                choice.format(tile=tile_name(each.tile), risk=each.risk),
                words.safety_reason(each, safest=each.tile == best),
                chosen=each.tile == self.chosen,
                best=each.tile == best,
            )
            for each in self.position.choices
        ]
        detail = _("The safest is {tile}.").format(tile=tile_name(best))
        note = lazy("The figure is the chance that someone wins on the tile.")
        return Answer(self.chosen == best, detail, lines, note, board=self.position.board)
