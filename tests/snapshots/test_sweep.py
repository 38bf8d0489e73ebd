"""No text is painted over or cut off, at odd sizes and on the most crowded screens.

`PARLOUR_SWEEP=30` adds thirty more sizes, and takes every tour through them too.
"""

import os
import random

import pytest

from tests.snapshots.scenes import TOURS, take
from tests.snapshots.worst_cases import WORST_CASES
from tests.strict_canvas import faults_on

MORE = int(os.environ.get("PARLOUR_SWEEP", "0"))
# The corners of what is playable, and sizes that have shown a fault.
ALWAYS = [(40, 24), (40, 43), (64, 50), (80, 20), (82, 39), (120, 24), (200, 55)]
# The least and the most columns, and the least rows: a phone, a narrow window and a wide one.
KINDS_OF_WINDOW = (40, 79, 24), (80, 119, 20), (120, 200, 20)


def sizes_for(tour):
    """Each tour has odd sizes of its own, and the same ones on every run."""
    chance = random.Random(tour.__name__)
    odd = []
    for place in range(3 + MORE):
        narrowest, widest, lowest = KINDS_OF_WINDOW[place % len(KINDS_OF_WINDOW)]
        odd.append((chance.randint(narrowest, widest), chance.randint(lowest, 55)))
    return sorted(ALWAYS + odd)  # a small change of size is the quickest to lay out


@pytest.mark.parametrize("tour", WORST_CASES + TOURS * bool(MORE), ids=lambda tour: tour.__name__)
async def test_all_text_is_whole(tour):
    def see(scene, you):
        assert not faults_on(you.app.screen), f"{scene} at {you.app.size}:{you.screen}"

    await take(tour, see, sizes_for(tour))
