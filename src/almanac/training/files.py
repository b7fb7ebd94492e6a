"""Writing training's files so that a stopped run damages none, and no earlier weights are lost."""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryFile
from typing import BinaryIO

from almanac.rules.errors import writing


def require_writable(folder: Path) -> None:
    """Make the folder if need be, and raise AlmanacError unless files can be made in it."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a new file that takes the place of `path` only once it is whole."""
    unfinished = path.with_name(f"{path.name}.part")
    with writing(path):
        try:
            with unfinished.open("wb") as file:
                yield file
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)


def copy_weights(source: Path, target: Path, backups: Path) -> Path | None:
    """Copy `source` over `target`, after saving a different file that is there under `backups`.

    Returns the path of that backup, if one was needed. Its folder is named after its contents, so
    no backup replaces another.
    """
    weights = source.read_bytes()
    backup = None
    if target.exists() and (earlier := target.read_bytes()) != weights:
        backup = backups / sha256(earlier).hexdigest()[:8] / target.name
        require_writable(backup.parent)
        with replacing(backup) as file:
            file.write(earlier)
    with replacing(target) as file:
        file.write(weights)
    return backup
