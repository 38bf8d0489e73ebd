import random

import pyte
import pytest
from rich.cells import cell_len

from parlour.tui.terminal.cells import padded
from parlour.tui.terminal.wire import Wire

WIDTH, HEIGHT = 24, 4
GLYPHS = [*"     ab─█萬東１", "e\u0301"]
ATTRIBUTES = ["", "", "1", "7", "4", "1;7", "1;4"]
INKS = ["", "31", "97", "38;5;4", "38;2;1;4;7"]
PAPERS = ["", "", "44", "48;5;31", "48;2;0;38;5"]


def row(chance):
    runs, width = [], 0
    while width < WIDTH:
        text = "".join(chance.choices(GLYPHS, k=chance.randint(1, 4)))
        text = text if width + cell_len(text) <= WIDTH else " " * (WIDTH - width)
        runs.append((text, style(chance)))
        width += cell_len(text)
    return runs


def style(chance):
    return ";".join(filter(None, map(chance.choice, (ATTRIBUTES, INKS, PAPERS))))


def frames(chance):
    """As Textual writes them: rows from some run onwards, and each run with its whole style."""
    rows = [row(chance) for _ in range(HEIGHT)]
    yield "\x1b[1;1H" + "\n".join(map(written, rows))
    for _ in range(40):
        frame = ""
        for y in chance.sample(range(HEIGHT), 2):
            first = chance.randrange(len(rows[y]))
            if chance.random() < 0.3:
                rows[y], first = row(chance), 0
            for n in range(first, len(rows[y])):
                text, pen = rows[y][n]
                if chance.random() < 0.3:
                    rows[y][n] = chance.choice([(text, style(chance)), (" " * cell_len(text), pen)])
            x = sum(cell_len(text) for text, _ in rows[y][:first])
            frame += f"\x1b[{y + 1};{x + 1}H{written(rows[y][first:])}"
        yield frame


def written(runs):
    return "".join(f"\x1b[{pen}m{text}\x1b[0m" if pen else text for text, pen in runs)


def seen(screen):
    """A plain space shows only its paper."""
    cells = (screen.buffer[y][x] for y in range(HEIGHT) for x in range(WIDTH))
    return [c.bg if c.data == " " and not (c.reverse or c.underscore) else c for c in cells]


@pytest.mark.parametrize("seed", range(10))
def test_thinned_output_leaves_the_same_screen(seed):
    wire, whole, thinned = Wire(), pyte.Screen(WIDTH, HEIGHT), pyte.Screen(WIDTH, HEIGHT)
    wire.resize(WIDTH, HEIGHT)
    for screen in whole, thinned:
        screen.reset_mode(pyte.modes.DECAWM)  # Textual turns wrapping off
    for frame in frames(random.Random(seed)):
        pyte.Stream(whole).feed(frame.replace("\n", "\r\n"))
        pyte.Stream(thinned).feed(wire.thin(frame))
        assert seen(thinned) == seen(whole)
        assert wire.thin(frame) == ""


def test_modes_pass_and_a_new_screen_is_written_afresh():
    wire, frame = Wire(), "\x1b[2;3Hab"
    assert wire.thin(f"\x1b[?25l{frame}\x07") == f"\x1b[?25l{frame}\x07"
    assert wire.thin(f"\x1b[?1049h{frame}") == f"\x1b[?1049h{frame}"


def test_ascii_covers_the_title_too():
    wire = Wire()
    wire.ascii_only = True
    assert wire.thin("\x1b]2;Zoë\x07\x1b[1;1Hë李") == "\x1b]2;Zo?\x07\x1b[1;1H???"


@pytest.mark.parametrize("drawn", ["", "#", "##", "#####"])
@pytest.mark.parametrize("doubtful", ["👍🏽", "रा", "☰", "ශ්\u200dර"])
def test_text_of_doubtful_width_moves_nothing_else_and_leaves_nothing_behind(doubtful, drawn):
    wire, screen = Wire(), pyte.Screen(WIDTH, HEIGHT)
    wire.resize(WIDTH, HEIGHT)

    def show(text):
        written = wire.thin(f"\x1b[1;1H{text}")
        pyte.Stream(screen).feed(written.replace(doubtful, drawn))
        return screen.display[0].rstrip()

    room = cell_len(padded(doubtful))
    show("x" * 10 + " " * 14)
    assert show(f"Bo{padded(doubtful)} 7 cards") == f"Bo{drawn[:room]:{room}} 7 cards"
    assert show(f"Bo{padded(doubtful)} 6 cards") == f"Bo{drawn[:room]:{room}} 6 cards"
    assert show(f"Bo{' ' * room} 6 cards") == f"Bo{' ' * room} 6 cards"
