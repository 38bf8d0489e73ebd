"""Seeded winning MahJong hands, drawn so that rare fan occur as well as common ones."""

from collections import Counter
from random import Random

from parlour.core.game.hands import without
from parlour.core.mahjong.notation import Hand, parse_tiles
from parlour.core.mahjong.rulesets.query import parse_win
from parlour.core.mahjong.rulesets.simple import Simple
from parlour.core.mahjong.rulesets.win import Circumstances, Win
from parlour.core.mahjong.tiles import (
    COPIES,
    FLOWERS,
    HONOURS,
    KINDS,
    KNITTED_STRAIGHTS,
    ORPHANS,
    Meld,
    in_order,
    runs_with,
)

RANKS = ("123", "456", "789", "1234", "6789", "19", "2468", "34567", "123789")
POOLS = [
    *[KINDS] * 8,
    *[KINDS[:27]] * 3,
    *[KINDS[:9]] * 3,
    *(parse_tiles(f"{ranks}m{ranks}p{ranks}s") for ranks in RANKS),
    *map(parse_tiles, ("23468s6z", "1234589p245689s5z", "1234567z", "123m1234z", "123456m")),
    KINDS[18:],
    ORPHANS,
]


def wins(count, seed):
    random = Random(seed)
    examples = [_groups_of(fan.example) for fan in Simple.fan.values()]
    while count:
        groups = _varied(random, examples) if random.random() < 0.3 else _fresh(random)
        if win := _won(random, groups):
            count -= 1
            yield win


def mcr_wins(count, seed):
    """The same with flowers, and with every fifth hand knitted."""
    random = Random(seed)
    for usual in wins(count, seed):
        win = usual if random.random() < 0.8 else _knitted(random)
        flowers = tuple(sorted(random.sample(FLOWERS, random.choice((0, 0, 1, 2, 8)))))
        yield win._replace(circumstances=win.circumstances._replace(flowers=flowers))


def _knitted(random):
    while True:
        straight = sum(random.choice(KNITTED_STRAIGHTS), ())
        if random.random() < 0.2:
            groups = [tuple(random.sample([*straight, *HONOURS], 14))]
        else:
            pool = random.choice((KINDS, KINDS[:9], straight))
            groups = [straight, _set(random, pool, 0.6), (random.choice(pool),) * 2]
        if win := _won(random, groups):
            return win


def typed(win):
    """As `parlour score` takes it."""
    hand, tile, won = win
    flags = [name.replace("_", "-") for name, value in won._asdict().items() if value is True]
    winds = f"seat={'ESWN'[won.seat_wind]} round={'ESWN'[won.round_wind]}"
    return " ".join([str(hand), f"+{tile}", winds, *flags])


def _groups_of(text):
    win = parse_win(text)
    return [*Simple().score(win).groups, *(meld.tiles[:3] for meld in win.hand.melds)]


def _varied(random, examples):
    """The sets of a fan's example, perhaps with one of them changed."""
    groups = list(random.choice(examples))
    place = random.randrange(len(groups))
    if len(groups) == 1:
        return [(*ORPHANS, random.choice(ORPHANS))]
    if random.random() < 0.6:
        pair = (random.choice(KINDS),) * 2
        groups[place] = pair if len(groups[place]) == 2 else _set(random, KINDS, 0.5)
    return groups


def _fresh(random):
    pool = random.choice(POOLS)
    if random.random() < 0.08:
        return [(random.choice(pool),) * 2 for _ in range(7)]
    runs = random.choice((0.1, 0.5, 0.8, 1))
    return [*(_set(random, pool, runs) for _ in range(4)), (random.choice(pool),) * 2]


def _set(random, pool, chance_of_run):
    tile = random.choice(pool)
    runs = [run for run in runs_with(tile) if set(run) <= set(pool)]
    return random.choice(runs) if runs and random.random() < chance_of_run else (tile,) * 3


def _won(random, groups):
    """Declares some sets and picks the winning tile. None if a tile is used five times."""
    claims, gangs = random.choice((0, 0.3, 0.7)), random.choice((0, 0, 0.2, 0.8))
    held, melds = [], []
    for group in groups:
        claimed = len(group) == 3 and random.random() < claims
        if group == group[:1] * 3 and random.random() < gangs:
            melds.append(Meld(group[:1] * 4, concealed=not claimed))
        elif claimed:
            melds.append(Meld(group))
        else:
            held += group
    tile = random.choice(held)
    hand = Hand(in_order(without(held, [tile])), melds)
    if max(Counter([*hand.tiles, tile]).values()) > COPIES:
        return None
    drawn, last = random.random() < 0.4, random.random() < 0.05
    gang = any(meld.is_gang for meld in melds) if drawn else not (last or tile in hand.tiles)
    won = Circumstances(
        self_drawn=drawn,
        seat_wind=random.randrange(4),
        round_wind=random.randrange(4),
        last_of_wall=last,
        last_of_four=tile not in hand.concealed and random.random() < 0.1,
        gang=gang and random.random() < 0.1,
    )
    return Win(hand, tile, won)
