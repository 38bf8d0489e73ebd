from parlour.core.mahjong.notation import parse_tiles
from parlour.tui.mahjong.rack import Rack
from parlour.tui.table.hand import first_copies


def holding(tiles, picked=None):
    rack = Rack()
    rack.hold(parse_tiles(tiles), picked)
    return rack


def test_a_picked_up_tile_stands_last_and_is_sorted_in_after_the_discard():
    rack = holding("9152m", "2m")
    assert (rack.tiles, rack.tile, rack.apart) == (parse_tiles("1592m"), "2m", True)
    rack.hold(parse_tiles("912m"), None)
    assert (rack.tiles, rack.apart) == (parse_tiles("129m"), False)


def test_an_arranged_rack_keeps_its_order_until_it_is_sorted():
    rack = holding("159m")
    rack.move(2, 0)
    rack.hold(parse_tiles("1259m"), None)
    assert rack.tiles == parse_tiles("9152m")
    rack.sort()
    assert (rack.tiles, rack.tile) == (parse_tiles("1259m"), "9m")


def test_of_two_alike_the_one_under_the_cursor_leaves():
    rack = holding("115m")
    rack.move(1, 2)
    rack.hold(parse_tiles("15m"), None)
    assert rack.tiles == parse_tiles("15m")


def test_a_tile_cannot_be_moved_off_either_end():
    rack = holding("159m")
    rack.move(0, -1)
    rack.move(2, 3)
    assert rack.tiles == parse_tiles("159m")


def test_tiles_alike_are_found_at_places_of_their_own():
    assert first_copies(holding("15559m").tiles, ["5m", "5m"]) == [1, 2]
