"""Seeded positions from quick games, and every way to finish a hand, for the coach's tests."""

from collections import Counter
from itertools import combinations, permutations

from parlour.core.game.chance import Chance
from parlour.core.game.hands import without
from parlour.core.mahjong.ai.bot import normal
from parlour.core.mahjong.ai.plans import after_call
from parlour.core.mahjong.moves import Gang, Hu, SetCall
from parlour.core.mahjong.notation import Hand
from parlour.core.mahjong.rulesets.win import Win
from parlour.core.mahjong.settlement import known_circumstances
from parlour.core.mahjong.tiles import KINDS, RUNS, Meld, in_order, tiles_in
from tests.support import NAMES, position


def positions(rules, seeds, every):
    """The board and the legal moves at one decision in so many, and at each with a Gang or a Hu."""
    for seed in seeds:
        players = NAMES[: (4, 3, 4, 2)[seed % 4]]
        wind = ("East", "South", "West")[seed % 3]
        table = position("mahjong", None, players=players, rules=rules, seed=seed, round=wind)
        while not table.over:
            seat, step = min(table.prompts), len(table.steps)
            board, legal = table.board(seat), table.prompts[seat].moves
            rare = [move for move in legal if isinstance(move, Gang | Hu)]
            if rare or step % every == 0:
                yield board, legal
            table.play(seat, rare[0] if rare else normal(board, legal, Chance(seed, "test", step)))


def hand_after(board, judged):
    hand = Hand(board.hand, board.melds[board.viewer])
    if isinstance(judged.move, SetCall):
        hand = after_call(board, board.viewer, judged.move)
    return hand.without(judged.discard) if judged.discard else hand


def unseen_by(board):
    seen = Counter(
        [*board.hand, *tiles_in(board.melds[board.viewer]), *board.seen_by(board.viewer)]
    )
    if board.offer and board.offer.robbing:
        seen[board.offer.tile] += 1
    return Counter({tile: 4 - seen[tile] for tile in KINDS})


def finishes(board, tiles, melds, missing, sets):
    """Each win that these concealed tiles can make: by any order, and any claims of these sets."""
    unseen, known = unseen_by(board), known_circumstances(board, board.viewer)
    sets = [each for each in sets if board.options.chi or each not in RUNS]
    for last in set(missing):
        earlier = without(missing, [last])
        for count in range(len(earlier) + 1):
            for claims in set(combinations(sets, count)):
                rest = without(tiles, sum(claims, ()))
                given = (zip(each, claims, strict=True) for each in permutations(earlier, count))
                if last in rest and any(all(t in group for t, group in each) for each in given):
                    hand = Hand(in_order(without(rest, [last])), [*melds, *map(Meld, claims)])
                    alone = unseen[last] == missing.count(last) and last not in hand.concealed
                    for drawn in True, False:
                        yield Win(hand, last, known._replace(self_drawn=drawn, last_of_four=alone))
