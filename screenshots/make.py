"""`python -m screenshots.make [NAME ...]`: photograph the real program in a pty."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from screenshots.draw import picture
from screenshots.fonts import Fonts, find_fonts
from screenshots.scenes import SCENES, Scene
from tests.terminal.pty import PARLOUR, Terminal

FOLDER = Path(__file__).parent


def photograph(scene: Scene, fonts: Fonts, path: Path) -> None:
    with TemporaryDirectory() as home:
        arguments = []
        if scene.position:
            record = Path(home, "position.jsonl")
            record.write_text(scene.position.record(), "utf-8")
            arguments = ["open", str(record), "--pace", "instant"]
        with Terminal([*PARLOUR, *arguments], scene.size, {"PARLOUR_HOME": home}) as terminal:
            terminal.wait_for("quit")
            for key in scene.keys:
                terminal.settle()
                terminal.press(key)
            terminal.wait_for(scene.shows)
            # Short enough to fall between two ticks of a countdown.
            terminal.settle()
        picture(terminal.screen, fonts).save(path, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m screenshots.make")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(SCENES))
    names = parser.parse_args().names or list(SCENES)
    if unknown := [name for name in names if name not in SCENES]:
        parser.error(f"there is no scene {unknown[0]!r}: use {', '.join(SCENES)}")
    fonts = find_fonts()
    for name in names:
        path = FOLDER / f"{name}.png"
        photograph(SCENES[name], fonts, path)
        print(f"{path.name}: {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
