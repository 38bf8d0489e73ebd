"""Finds the two typefaces of the pictures through fontconfig."""

import shutil
import subprocess
from typing import TypeAlias

from PIL import ImageFont

Fonts: TypeAlias = dict[tuple[bool, bool], ImageFont.FreeTypeFont]  # by (wide, bold)

INSTALL = "On Debian or Ubuntu: apt install fontconfig fonts-dejavu-core fonts-noto-cjk"


def find_fonts() -> Fonts:
    if not shutil.which("fc-match"):
        raise SystemExit(f"The pictures need fontconfig's fc-match.\n{INSTALL}")
    # At these sizes a letter fills one cell's width, and a CJK character most of two.
    faces = {False: ("DejaVu Sans Mono", 26), True: ("Noto Sans CJK SC", 28)}
    return {
        (wide, bold): _font(family, size, bold)
        for wide, (family, size) in faces.items()
        for bold in (False, True)
    }


def _font(family: str, size: int, bold: bool) -> ImageFont.FreeTypeFont:
    pattern = f"{family}:bold" if bold else family
    command = ["fc-match", "--format", "%{family}\n%{file}\n%{index}", pattern]
    found = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    # fc-match answers with some other font when it lacks the one asked for.
    if len(found) != 3 or family not in found[0].split(","):
        raise SystemExit(f"The pictures need the font {family}.\n{INSTALL}")
    return ImageFont.truetype(found[1], size, int(found[2]), layout_engine=ImageFont.Layout.BASIC)
