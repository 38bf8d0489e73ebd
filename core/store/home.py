"""Where the files are."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

OWN_DATABASE = "games.sqlite"


class Home(NamedTuple):
    """The folders of one person's saves and of their settings."""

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
    with _replacement(path, mode) as fresh, fresh.open("wb") as file:
        _write_through(file, data)


def rewrite(path: Path, data: bytes) -> None:
    """Write a person's own file whole, and keep its links, its mode and its owner."""
    from shutil import copystat  # It is slow to load, and most runs change no setting.

    path = Path(os.path.realpath(path))
    if not path.exists():
        write_whole(path, data)
        return
    old = path.stat()
    if not (old.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    if path.is_file() and old.st_nlink == 1:
        with suppress(PermissionError):
            with _replacement(path, 0o600) as fresh, fresh.open("wb") as file:
                if (old.st_uid, old.st_gid) != (fresh.stat().st_uid, fresh.stat().st_gid):
                    os.chown(fresh, old.st_uid, old.st_gid)
                copystat(path, fresh)
                _write_through(file, data)
            return
    # A new file would lose the other names or the owner, or the folder allows none.
    with path.open("r+b") as file:
        _write_through(file, data)


@contextmanager
def _replacement(path: Path, mode: int) -> Iterator[Path]:
    """A new file, which takes the place of `path` if the block succeeds."""
    fresh = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        fresh.touch(mode)
        yield fresh
        fresh.replace(path)
    finally:
        with suppress(OSError):
            fresh.unlink()


def _write_through(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    file.truncate()
    file.flush()
    os.fsync(file.fileno())
