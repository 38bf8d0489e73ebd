"""`python -m screenshots.make [NAME ...]`: photograph and film the real program in a pty."""

import argparse
import copy
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import pyte
from PIL import Image

from parlour.core.store.autosave import Autosave
from parlour.core.store.home import Home
from parlour.core.store.store import Store
from screenshots.draw import picture
from screenshots.fonts import Fonts, find_fonts
from screenshots.scenes import FILM, SCENES, Scene
from tests.tui.terminal.pty import PARLOUR, Terminal

FOLDER = Path(__file__).parent
THOUGHT = 0.9  # seconds before each key of the film
FILM_SCALE = 2 / 3


@contextmanager
def running(scene: Scene, pace: str) -> Iterator[Terminal]:
    with TemporaryDirectory() as home:
        arguments = list(scene.flags)
        if scene.position:
            with closing(Store(Home(Path(home), Path(home)))) as store:
                Autosave(store.database, scene.position.table()).sync()
            arguments += "resume", "1", "--pace", pace
        with Terminal([*PARLOUR, *arguments], scene.size, {"PARLOUR_HOME": home}) as terminal:
            terminal.wait_for("quit")
            yield terminal


def photograph(scene: Scene, fonts: Fonts, path: Path) -> None:
    with running(scene, "instant") as terminal:
        for key in scene.keys:
            terminal.settle(0.2)
            terminal.press(key)
        terminal.wait_for(scene.shows)
        time.sleep(scene.pause)
        terminal.settle()  # short enough to fall between two ticks of a countdown
    picture(terminal.screen, fonts).save(path, optimize=True)


def film(fonts: Fonts, path: Path) -> None:
    takes = [take for scene in FILM for take in _takes(scene)]
    frames = [picture(screen, fonts).convert("RGB") for screen, _ in takes]
    size = tuple(round(side * FILM_SCALE) for side in frames[0].size)
    first, *rest = (frame.resize(size, Image.Resampling.BOX) for frame in frames)
    durations = [max(round(seconds * 100), 2) * 10 for _, seconds in takes]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def _takes(scene: Scene) -> list[tuple[pyte.Screen, float]]:
    """Each state of the screen, and how long it stayed."""
    with running(scene, "normal") as terminal:
        terminal.wait_for(scene.shows)
        terminal.settle()
        moments = [(copy.deepcopy(terminal.screen), time.monotonic())]
        for key in [*scene.keys, ""]:
            end = time.monotonic() + THOUGHT
            while (left := end - time.monotonic()) > 0:
                if terminal.read(left):
                    terminal.settle(0.008)
                    moments.append((copy.deepcopy(terminal.screen), time.monotonic()))
            if key:
                terminal.press(key)
        moments.append((terminal.screen, time.monotonic() + THOUGHT))
    return [(screen, until - since) for (screen, since), (_, until) in pairwise(moments)]


def main() -> None:
    known = [*SCENES, "tour"]
    parser = argparse.ArgumentParser(prog="python -m screenshots.make")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"there is no scene {unknown[0]!r}: use {', '.join(known)}")
    fonts = find_fonts()
    for name in names:
        if name in SCENES:
            photograph(SCENES[name], fonts, path := FOLDER / f"{name}.png")
        else:
            film(fonts, path := FOLDER / f"{name}.gif")
        print(f"{path.name}: {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
