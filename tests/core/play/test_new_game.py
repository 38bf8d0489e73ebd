from parlour.core.games import GAMES
from parlour.core.play.new_game import new_game
from parlour.core.play.players import read_players


def seated(name, seed, entries=("Ann", "Bo", "Cy")):
    game = GAMES[name]
    return new_game(game, read_players(game, entries), game.options(), seed)


def orders(name):
    return [tuple(map(str, seated(name, seed).players)) for seed in range(40)]


def test_hiji_draws_its_seats_from_the_seed():
    assert len(set(orders("hiji"))) == 6
    assert orders("hiji") == orders("hiji")


def test_mahjong_seats_players_in_the_order_given():
    assert set(orders("mahjong")) == {("Ann", "Bo", "Cy")}


def test_bots_have_the_names_that_they_will_have_in_the_record():
    for seed in range(5):
        players = seated("hiji", seed, ["Ann", "bot", "bot:random", "bot"]).players
        assert players == read_players(GAMES["hiji"], list(map(str, players)))


def test_only_a_missing_seed_is_made_up():
    assert seated("hiji", 0).seed == 0
    assert seated("hiji", None).seed != seated("hiji", None).seed
