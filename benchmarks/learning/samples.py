"""What is written down in self-play: each decision, and what the others' hands really held."""

from collections.abc import Mapping, Sequence
from copy import copy
from math import log
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.learning.fitting import Rows, rows_of
from benchmarks.learning.luck import Kind
from benchmarks.learning.self_play import SelfPlay
from parlour.core.game.chance import Chance
from parlour.core.mahjong.ai import bot
from parlour.core.mahjong.ai.network import Layers, Network, Terms
from parlour.core.mahjong.ai.odds import Odds
from parlour.core.mahjong.ai.opponent import Opponent
from parlour.core.mahjong.ai.stakes import cost, usual_stakes
from parlour.core.mahjong.ai.visible import thrown_by, unseen
from parlour.core.mahjong.ai.weights import Weights
from parlour.core.mahjong.ai.worth import JudgedPlan
from parlour.core.mahjong.board import Board
from parlour.core.mahjong.options import Options
from parlour.core.mahjong.rules import Rules
from parlour.core.mahjong.tiles import KINDS, Tile

SEATS = (4, 4, 4, 2, 4, 4, 4, 3)  # of one hand after another
# So that poor moves are seen too, each plan's value gets noise of this share of a usual win.
_NOISE = 0.007
_BOLD, _BOLD_SHARE = 8, 0.1  # and this many times as much, in this share of decisions
# Good players never reach the wall's end with poor hands, as people do. So this share of hands
# is played at random until some later turn, and only then written down.
_LATE_STARTS = 0.14
# A position that is set up may be late and yet have no discards. So they are hidden this often.
_WITHOUT_DISCARDS = 0.1
_TURNS_SAMPLED = 0.35  # at which tiles are held against the others' hands
_TILES_SAMPLED = 0.08  # of those that a player does not wait for. Every wait is
_DISCARDS_AHEAD = 3  # among which a tile counts as let go

# A decision's figures. Points are in usual wins and usual losses.
DECISION = np.dtype(
    [
        ("risk", "f4"),  # of the best plan's discard
        ("cost", "f4"),
        ("dealt_in", "?"),  # with the chosen plan's
        ("is_last", "?"),  # of the seat's in this hand
        ("end", "f4", 3),  # then, whether it won, what it won and what it paid
        ("luck", "f4", len(Kind)),  # of the seat, until its next decision
    ]
)


class Samples(NamedTuple):
    """All that some hands have shown. One seat's decisions in one hand follow each other."""

    chosen: Rows  # the terms of each decision's chosen plan
    best: Rows
    decisions: np.ndarray  # of `DECISION`
    tiles: Rows  # the terms of a tile, for a player whose hand is hidden
    seen: np.ndarray  # whether they would win on it, what that costs, and how often they let it go
    exposure: np.ndarray  # what each of those three would be if its output were 1


class _Decision(NamedTuple):
    chosen: JudgedPlan
    best: JudgedPlan
    luck: np.ndarray  # of the seat, before it


class _Guess(NamedTuple):
    """A tile held against a hidden hand."""

    terms: Terms
    weight: float
    cost: float  # if the player would win on it, or else 0
    usual_cost: float
    seat: int
    tile: Tile
    thrown: int  # how many discards the player had made
    share: float  # of the unseen tiles


def sample(options: Options, layers: Sequence[Layers], seed: str, numbers: range) -> Samples:
    """Play the hands of these numbers with these weights."""
    weights = Weights(*map(Network, layers))
    terms: tuple[list[Terms], ...] = [], [], []
    decisions, seen, exposure = [], [], []
    for number in numbers:
        hand = _Hand(options, weights, SEATS[number % len(SEATS)], f"{seed}/{number}")
        for seat, own in enumerate(hand.decisions):
            terms[0].extend(each.chosen.terms for each in own)
            terms[1].extend(each.best.terms for each in own)
            decisions += hand.figures(seat)
        thrown = [thrown_by(hand.board, seat) for seat in range(hand.board.seats)]
        for guess in hand.guesses:
            later = thrown[guess.seat][guess.thrown :][:_DISCARDS_AHEAD]
            wins = guess.cost > 0
            terms[2].append(guess.terms)
            seen.append([guess.weight * wins, guess.cost, guess.weight * later.count(guess.tile)])
            letting_go = guess.weight * guess.share * len(later)
            exposure.append([guess.weight, guess.usual_cost * wins, letting_go])
    chosen, best, tiles = map(rows_of, terms)
    arrays = np.array(seen, np.float32), np.array(exposure, np.float32)
    return Samples(chosen, best, np.array(decisions, DECISION), tiles, *arrays)


class _Hand:
    """One hand, played to its end and written down."""

    def __init__(self, options: Options, weights: Weights, seats: int, seed: str) -> None:
        rules = Rules(seats, options, None, Chance(seed, "tuning").shuffled)
        self.board = rules.board
        self.decisions: list[list[_Decision]] = [[] for _ in range(seats)]
        self.guesses: list[_Guess] = []
        self._random = Random(seed)
        self._usual = usual_stakes(self.board.ruleset, seats)
        self._play = SelfPlay(rules, rules.begin(), weights)
        self._starts_late = self._random.random() < _LATE_STARTS
        if self._starts_late:
            self._idle(self._random.randrange(self.board.wall), Chance(seed, "idling"))
        self._play.play_out(self._choose)
        self._forget_beaten_claims()

    def figures(self, seat: int) -> list[tuple]:
        """A `DECISION` for each of the seat's."""
        own, usual, gained = self.decisions[seat], self._usual, self._play.gains[seat]
        end = gained > 0, max(gained, 0) / usual.gain, max(-gained, 0) / usual.loss
        fed = bool(self.board.win and self.board.win.source == seat)
        luck = np.diff([*(each.luck for each in own), self._play.luck.points[seat]], axis=0)
        figures = []
        for place, decision in enumerate(own):
            risk, paid, _ = decision.best.danger
            is_last = place == len(own) - 1
            figures.append((risk, paid / usual.loss, is_last and fed, is_last, end, luck[place]))
        return figures

    def _idle(self, wall: int, chance: Chance) -> None:
        """Play at random until the wall is this short."""
        while self.board.wall > wall and (asked := self._play.rules.legal()):
            seat = next(iter(asked))
            self._play.play(seat, bot.random(self.board, asked[seat], chance))

    def _choose(self, odds: Odds, plans: list[JudgedPlan]) -> JudgedPlan:
        self._forget_beaten_claims()
        draw = self._random.random
        noise = _NOISE * self._usual.gain * (_BOLD if draw() < _BOLD_SHARE else 1)
        noise *= 2 if odds.board.offer else 1
        chosen = max(plans, key=lambda plan: plan.value - noise * log(-log(draw())))
        luck = self._play.luck.points[odds.seat].copy()
        self.decisions[odds.seat].append(_Decision(chosen, plans[0], luck))
        if not odds.board.offer and draw() < _TURNS_SAMPLED:
            board = odds.board
            if not self._starts_late and draw() < _WITHOUT_DISCARDS:
                board = copy(board)
                board.discards, board.taken = [[] for _ in board.discards], []
            copies = unseen(board, odds.seat)
            for other in odds.interests:
                self._guess(board, other, copies)
        return chosen

    def _forget_beaten_claims(self) -> None:
        while self._play.beaten:
            self.decisions[self._play.beaten.pop()].pop()

    def _guess(self, board: Board, seat: int, copies: Mapping[Tile, int]) -> None:
        opponent = Opponent(board, seat, copies)
        waits = self._play.luck.waits_of(seat)
        thrown = len(thrown_by(self.board, seat))
        for tile in KINDS:
            score = tile in waits and waits[tile].on_discard
            if score or self._random.random() < _TILES_SAMPLED:
                paid = cost(board.ruleset, board.seats, score.total) if score else 0
                # Costs are scaled to be no louder in the fit than the other two outputs.
                costs = (each / self._usual.gain for each in (paid, opponent.clues.costs[tile]))
                weight = 1 if score else 1 / _TILES_SAMPLED
                share = copies[tile] / sum(copies.values())
                terms = opponent.terms(tile)
                self.guesses.append(_Guess(terms, weight, *costs, seat, tile, thrown, share))
