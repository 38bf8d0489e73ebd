"""Where the files are."""

import os
from itertools import count
from pathlib import Path
from typing import NamedTuple

OWN_DATABASE = "games.sqlite"


class Home(NamedTuple):
    data: Path
    config: Path

    @classmethod
    def find(cls) -> "Home":
        if folder := os.environ.get("PARLOUR_HOME"):
            path = Path(os.path.expanduser(folder)).absolute()  # noqa: PTH111
            return cls(path, path)
        import platformdirs  # imported late, since it adds a few milliseconds to the start

        folders = platformdirs.PlatformDirs("parlour", appauthor=False)
        return cls(folders.user_data_path, folders.user_config_path)

    @property
    def database(self) -> Path:
        return self.data / OWN_DATABASE

    @property
    def settings(self) -> Path:
        return self.config / "settings.toml"


def write_whole(path: Path, data: bytes, mode: int = 0o666) -> None:
    """Whatever interrupts it, the file is either as it was or complete."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    fresh = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        fresh.touch(mode)
        with fresh.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        fresh.replace(path)
    finally:
        fresh.unlink(missing_ok=True)


def set_aside(path: Path, *companions: str) -> Path:
    """Rename a damaged file, and those with these endings after its name, to a free name."""
    names = (path.with_name(f"{path.stem}-damaged-{n}{path.suffix}") for n in count(1))
    aside = next(name for name in names if not name.exists())
    for ending in companions:
        if (companion := Path(f"{path}{ending}")).exists():
            companion.rename(f"{aside}{ending}")
    path.rename(aside)
    return aside
