"""Where the files are."""

import os
from itertools import count
from pathlib import Path
from typing import NamedTuple

from parlour.core.game.errors import printable


class Home(NamedTuple):
    data: Path
    config: Path

    @classmethod
    def find(cls) -> "Home":
        if folder := os.environ.get("PARLOUR_HOME"):
            return cls(*[Path(os.path.expanduser(folder)).absolute()] * 2)  # noqa: PTH111
        import platformdirs  # only now: it adds a few milliseconds to the start

        folders = platformdirs.PlatformDirs("parlour", appauthor=False)
        return cls(folders.user_data_path, folders.user_config_path)

    @property
    def database(self) -> Path:
        return self.data / "games.sqlite"

    @property
    def settings(self) -> Path:
        return self.config / "settings.toml"


def shown(path: Path) -> str:
    """A path as a message gives it."""
    home = os.path.expanduser("~") + os.sep  # noqa: PTH111
    return printable(
        f"~{os.sep}{str(path)[len(home) :]}" if str(path).startswith(home) else str(path)
    )


def set_aside(path: Path, companions: tuple[str, ...] = ()) -> Path:
    """Rename a damaged file, and those that belong with it, to a name that nothing has."""
    names = (path.with_name(f"{path.stem}-damaged-{n}{path.suffix}") for n in count(1))
    aside = next(name for name in names if not name.exists())
    for ending in companions:
        if (companion := Path(f"{path}{ending}")).exists():
            companion.rename(f"{aside}{ending}")
    path.rename(aside)
    return aside
