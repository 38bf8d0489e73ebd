"""The scorer against PyMahjongGB, which is only called, as a black box."""

import os

from MahjongGB import MahjongFanCalculator

from parlour.core.mahjong.rulesets.mcr import Mcr
from parlour.core.mahjong.rulesets.win import Awarded
from tests.wins import mcr_wins, typed

HANDS = int(os.environ.get("ORACLE_HANDS", 30_000))
HONOURS = ("F1", "F2", "F3", "F4", "J3", "J2", "J1")
SUITS = {"m": "W", "p": "B", "s": "T"}
RENAMED = {"Two Dragons Pungs": "Two Dragon Pungs"}


def spelled(tile):
    return HONOURS[int(tile[0]) - 1] if tile[1] == "z" else SUITS[tile[1]] + tile[0]


def pack(meld):
    kind = "CHI" if meld.is_run else "GANG" if meld.is_gang else "PENG"
    return kind, spelled(meld.tiles[1]), 0 if meld.concealed else 1


def oracle(hand, tile, won):
    rows = MahjongFanCalculator(
        pack=tuple(map(pack, hand.melds)),
        hand=tuple(map(spelled, hand.concealed)),
        winTile=spelled(tile),
        flowerCount=len(won.flowers),
        isSelfDrawn=won.self_drawn,
        is4thTile=won.last_of_four,
        isAboutKong=won.gang,
        isWallLast=won.last_of_wall,
        seatWind=won.seat_wind,
        prevalentWind=won.round_wind,
        verbose=True,
    )
    return {Awarded(RENAMED.get(name, name), points, count) for points, count, _, name in rows}


def test_the_totals_agree_on_hands_that_earn_every_fan():
    earned, different, other_fan = set(), [], 0
    for win in mcr_wins(HANDS, seed=1):
        ours, theirs = Mcr().score(win), oracle(*win)
        earned.update(fan.name for fan in theirs.intersection(ours.fan))
        if ours.total != sum(fan.points * fan.count for fan in theirs):
            different.append(f"{typed(win)}: {ours.fan}, not {theirs}")
        elif set(ours.fan) != theirs:
            other_fan += 1
    print(f"{HANDS} hands: {len(different)} other totals, {other_fan} equal totals by other fan")
    assert earned == set(Mcr.fan)
    assert different == []
