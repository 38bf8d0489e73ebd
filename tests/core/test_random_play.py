"""What must hold in every game, at every size of table, whatever is played."""

from collections import Counter
from copy import deepcopy
from functools import cache
from itertools import permutations

import pytest

from parlour.core.game.chance import Chance, Shuffler
from parlour.core.game.errors import IllegalMove
from parlour.core.game.options import declared
from parlour.core.games import GAMES
from parlour.core.hiji.cards import COLOURS, DECK
from parlour.core.hiji.legal import companions, refusal_of
from parlour.core.hiji.moves import Call, Cheat, Draw, Play
from parlour.core.mahjong.options import RULESETS
from parlour.core.mahjong.tiles import FLOWERS, KINDS, WALL, runs_with, spell
from parlour.core.play.table import Table
from parlour.core.records import record
from tests.support import NAMES, position, record_text

SEEDS = range(6)
# MahJong is dealt that often under each rule set.
DEALS = {"hiji": SEEDS, "mahjong": range(len(SEEDS) * len(RULESETS))}
MOST_MOVES = 5000
PIECES = {"hiji": Counter(DECK), "mahjong": Counter(WALL)}
SPELLINGS = {
    "hiji": [
        *("draw", "pass", "hiji", "late", "cheat win", "cheat peek", "cheat draw W"),
        *("challenge", *(f"swap {seat}" for seat in range(7))),
        *(f"play {f'{card} ' * n}" for card in DECK if card[0] != "W" for n in (1, 2)),
        *(f"play {f'{card} ' * n}{c}" for card in ("W", "W+4") for n in (1, 2) for c in COLOURS),
    ],
    "mahjong": [
        *("hu", "pass"),
        *(f"{verb} {tile}" for verb in ("discard", "peng", "gang") for tile in KINDS),
        *(f"chi {spell(run)}" for tile in KINDS for run in runs_with(tile)[:1]),
    ],
}
TABLES = [(name, seats) for name, game in GAMES.items() for seats in game.seats]
every_table = pytest.mark.parametrize(("game", "seats"), TABLES)


def setup(game, seats, seed):
    """Every other deal has a short pile, for reshuffles, or hands of two suits, for claims."""
    if seed % 2 == 0:
        return {"hands": None}
    if game == "hiji":
        return {"hands": None, "left": 5}
    if seed % len(SEEDS) == 1:
        # Everyone holds four of a wind, for concealed Gangs.
        return {"hands": [f"{str(wind) * 4}z 1235m 468p 27s" for wind in range(1, seats + 1)]}
    return {"hands": None, "wall": spell(KINDS[18:] * 4)}


def table_rules(game, seats, seed):
    """The defaults for two deals, then a random combination. The last deal begins a match."""
    ruleset = {"ruleset": list(RULESETS)[seed // len(SEEDS)]} if game == "mahjong" else {}
    if seed % len(SEEDS) < 2:
        return ruleset
    chance, options = Chance("rules", seats, seed), declared(GAMES[game].options)
    rules = {name: bool(chance.below(2)) for name, rule in options.items() if rule.is_switch}
    match = {"target": 150} if game == "hiji" else {"rounds": 1}
    if game == "mahjong" and seed % 2:
        rules["chi"] = True  # the deals that are made for contested claims
    if ruleset:
        rules |= ruleset | {"minimum": chance.pick([0, 1, 3, 5])}
        rules["limit"] = chance.pick(RULESETS[ruleset["ruleset"]].limits or [0])
    # Open hands would leave nothing to hide.
    return rules | {"open_hands": False} | (match if seed % len(SEEDS) == SEEDS[-1] else {})


def any_move(table, seat, chance):
    """A listed move, grown into a wider throw where it can be, or now and then a false call."""
    move, board = chance.pick(table.prompts[seat].moves), table.board(seat)
    if isinstance(move, Play):
        while rest := companions(board, move.cards):
            move = Play((*move.cards, chance.pick(rest)), move.colour)
            if chance.below(2):
                break
    elif move == Draw() and not chance.below(4) and not refusal_of(board, seat, Call()):
        return Call()
    return move


@cache
def finished(game, seats, seed):
    """A game played by bots that often try any legal move instead."""
    rules = table_rules(game, seats, seed)
    table = position(
        game, players=NAMES[:seats], seed=seed, rules=rules, **setup(game, seats, seed)
    )
    chance = Chance("play", seed)
    while not table.over and len(table.steps) < MOST_MOVES:
        seat = chance.pick(list(table.prompts))
        table.play(seat, table.bot_move(seat) if chance.below(3) else any_move(table, seat, chance))
    return table


def rules_of(table, shuffle=None):
    header = table.header
    shuffle = shuffle or Shuffler(header.seed)
    return header.game.rules(len(header.players), header.options, header.setup, shuffle)


def moments(game, seats, every=1):
    """The rules, with all that they hide, after the deal and after each move."""
    for seed in DEALS[game]:
        table = finished(game, seats, seed)
        rules = rules_of(table)
        rules.begin()
        for number, step in enumerate(table.steps):
            if number:
                rules.apply(step.seat, step.move)
            if number % every == 0:
                yield rules


def snapshot(rules):
    piles = [list(getattr(rules, name, ())) for name in ("pile", "under", "wall")]
    return rules.board.state(), rules.legal(), piles


def pieces(game, rules):
    board = rules.board
    held = [piece for hand in board.hands for piece in hand]
    if game == "hiji":
        return Counter([*held, board.top, *rules.pile, *rules.under])
    declared = [tile for melds in board.melds for meld in melds for tile in meld.tiles]
    face_up = [tile for row in (*board.discards, *board.flowers) for tile in row]
    return Counter([*held, *declared, *rules.wall, *face_up])


@every_table
def test_every_game_ends_and_its_record_replays_to_the_same_end(game, seats):
    for seed in DEALS[game]:
        table = finished(game, seats, seed)
        assert table.state()["over"]
        moves = [f"{step.seat} {step.move}" for step in table.steps[1:]]
        header = {"players": NAMES[:seats], "seed": seed, "rules": table_rules(game, seats, seed)}
        text = record_text(game, moves=moves, **header, **setup(game, seats, seed))
        assert record.load(text.encode()).steps == table.steps
    assert record.load(record.write(table).encode()).steps == table.steps


@pytest.mark.parametrize("game", GAMES)
def test_the_games_between_them_reach_the_rarer_events(game):
    tables = [finished(game, seats, seed) for seats in GAMES[game].seats for seed in DEALS[game]]
    kinds = {type(e).__name__ for table in tables for step in table.steps for e in step.events}
    wanted = {
        "hiji": {"Challenged", "Exchanged", "Reshuffled"},
        "mahjong": {"Claimed", "Declared", "Flowered"},
    }
    assert kinds >= {"Scored", "Finished", *wanted[game]}


def test_some_games_have_a_gang_that_lies_face_down():
    boards = (rules.board for rules in moments("mahjong", 2))
    assert any("(????)" in sets_in_view(board, 0)["melds"][1] for board in boards)


@pytest.mark.parametrize("seats", GAMES["mahjong"].seats)
def test_the_points_of_mahjong_sum_to_zero(seats):
    scores = {tuple(rules.board.scores) for rules in moments("mahjong", seats)}
    assert len(scores) > 1
    assert set(map(sum, scores)) == {0}


@every_table
def test_no_piece_appears_or_vanishes(game, seats):
    for rules in moments(game, seats):
        flowers = FLOWERS if game == "mahjong" and rules.board.options.flowers else ()
        assert pieces(game, rules) == PIECES[game] + Counter(flowers)
        assert rules.board.sizes == [len(hand) for hand in rules.board.hands]
        stock = "pile" if game == "hiji" else "wall"
        assert getattr(rules.board, stock) == len(getattr(rules, stock))


@every_table
def test_every_listed_move_is_accepted(game, seats):
    for rules in moments(game, seats, every=37):
        assert bool(rules.legal()) != rules.board.over
        for seat, moves in rules.legal().items():
            assert len(set(moves)) == len(moves) > 0
            for move in moves:
                trial = deepcopy(rules)
                trial.apply(seat, GAMES[game].parse_move(str(move)))
                assert snapshot(trial) != snapshot(rules)


def unlisted(board, seat, move):
    """Whether the table has a rule by which this may be accepted without being listed."""
    options = board.options
    allowed = options.cheat if isinstance(move, Cheat) else move == Call() and options.false_call
    return allowed and seat == board.turn


@every_table
def test_every_other_move_is_refused_and_changes_nothing(game, seats):
    moves = list(dict.fromkeys(map(GAMES[game].parse_move, SPELLINGS[game])))
    chance = Chance("refuse")
    for rules in moments(game, seats, every=37):
        before, listed = snapshot(rules), rules.legal()
        for seat in {*listed, chance.below(seats)}:
            for move in moves:
                if move not in listed.get(seat, ()) and not unlisted(rules.board, seat, move):
                    with pytest.raises(IllegalMove):
                        rules.apply(seat, move)
        assert snapshot(rules) == before


def deals(*seeds):
    """These deals of every table, under each rule set."""
    chosen = [(*table, n) for table in TABLES for n in DEALS[table[0]] if n % len(SEEDS) in seeds]
    return pytest.mark.parametrize(("game", "seats", "seed"), chosen)


def sets_in_view(board, seat):
    """The key of the state that shows MahJong's sets, as the seat may see them."""
    if not hasattr(board, "melds"):
        return {}
    hides = board.ruleset.face_down_gangs and not board.ended
    return {
        "melds": [
            ["(????)" if hides and meld.concealed and n != seat else str(meld) for meld in melds]
            for n, melds in enumerate(board.melds)
        ]
    }


@deals(1, SEEDS[-1])
def test_each_seat_is_told_enough_to_follow_the_game(game, seats, seed):
    played = finished(game, seats, seed)
    table = Table(played.header)
    for step in played.steps[1:]:
        table.play(step.seat, step.move)
        whole = table.state()
        for seat in range(seats):
            hands = [h if n == seat or table.over else None for n, h in enumerate(whole["hands"])]
            moves = {asked: own for asked, own in whole["legal"].items() if asked == str(seat)}
            own = {"hands": hands, "legal": moves} | sets_in_view(table.whole_board, seat)
            assert table.state(seat) == whole | own


def redealt(table, one, other):
    """The same game as far as it can go, with two pieces exchanged in the first shuffle."""
    shuffler, shuffles = Shuffler(table.header.seed), []

    def shuffle(items):
        order = shuffler(items)
        if not shuffles:
            order[one], order[other] = order[other], order[one]
        shuffles.append(order)
        return order

    rules = rules_of(table, shuffle)
    yield rules.begin(), rules
    for step in table.steps[1:]:
        if step.move not in rules.legal().get(step.seat, ()):
            return
        yield rules.apply(step.seat, step.move), rules


def knowledge(rules, seat):
    """What the seat may know by the rules, worked out without the code that hides things."""
    board = rules.board
    state = board.state() | {"hands": list(board.hands[seat])} | sets_in_view(board, seat)
    asked = rules.legal().get(seat)
    return state, asked, board.turn, board.over


@deals(0, 2)
def test_what_a_seat_is_told_does_not_depend_on_hidden_pieces(game, seats, seed):
    table, chance = finished(game, seats, seed), Chance("redeal")
    header, compared = table.header, 0
    # Hands are dealt from the end of the shuffle, and draws come from its start.
    places = [*range(-7 * seats, 0), *range(20)]
    for trial in range(8):
        seat = trial % seats
        boards = header.board(seat), header.board(seat)
        games = redealt(table, 0, 0), redealt(table, chance.pick(places), chance.pick(places))
        for (events, real), (other_events, other) in zip(*games, strict=False):
            if real.board.over or knowledge(real, seat) != knowledge(other, seat):
                break
            told = [[header.game.redact(e, seat) for e in each] for each in (events, other_events)]
            assert told[0] == told[1]
            for board, seen in zip(boards, told, strict=True):
                for event in seen:
                    board.apply(event)
            assert vars(boards[0]) == vars(boards[1])
            compared += real.board.hands != other.board.hands
    assert compared > 2


@pytest.mark.parametrize("seats", [3, 4])
def test_the_order_of_claim_answers_never_changes_the_result(seats):
    chance, contests = Chance("answers"), 0
    for rules in moments("mahjong", seats):
        asked = rules.legal()
        if len(asked) < 2:
            continue
        contests += 1
        for _ in range(4):
            answers = [(seat, chance.pick(moves)) for seat, moves in asked.items()]
            results = []
            for order in permutations(answers):
                trial = deepcopy(rules)
                # An answer gives events only if it settles the claim.
                assert any(trial.apply(seat, move) for seat, move in order)
                results.append(snapshot(trial))
            assert all(result == results[0] for result in results)
    assert contests
