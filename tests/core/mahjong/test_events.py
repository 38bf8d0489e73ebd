import msgspec
import pytest

from parlour.core.mahjong.events import Event


@pytest.mark.parametrize(
    "event",
    [
        lambda tile: {"type": "dealt", "hands": [[tile]], "melds": [], "wall": 0},
        lambda tile: {"type": "won", "seat": 0, "source": None, "tile": "1m", "hands": [[tile]]},
        lambda tile: {"type": "exhausted", "hands": [[tile]]},
        lambda tile: {"type": "scored", "fan": [], "groups": [[tile]], "gains": []},
    ],
)
def test_a_recorded_hand_holds_only_tiles(event):
    msgspec.convert(event("7z"), Event)
    with pytest.raises(msgspec.ValidationError, match="regex"):
        msgspec.convert(event("8z"), Event)
