from parlour.tui.text.mahjong.tiles import tile_name


def test_tiles_have_names_in_words():
    names = [tile_name(tile) for tile in ("1p", "7s", "4z", "5z", "7z")]
    assert names == ["1 circle", "7 bamboos", "North wind", "White dragon", "Red dragon"]
