"""Writing the site into a folder that may hold an earlier build, or its owner's other files."""

import json
from collections.abc import Collection
from pathlib import Path

from almanac.rules import AlmanacError
from almanac.rules.errors import writing

LIST = "almanac-files.json"
"""This file names the files that a build wrote. No others are ever replaced or removed."""


def write(folder: Path, files: dict[str, bytes], optional: Collection[str] = ()) -> None:
    """Write a build's files into the folder, and remove those that only an earlier build had.

    The files are written in the order given, and old ones are removed last, so that a host can
    serve the folder meanwhile. An `optional` file gives way to one of the owner's. Raises
    AlmanacError if any other would replace one of the owner's.
    """
    with writing(folder):
        ours = _read_list(folder)
        theirs = [name for name in files if (folder / name).exists() and name not in ours]
        if others := [name for name in theirs if name not in optional]:
            raise AlmanacError(f"{folder / others[0]} is not Almanac's: choose another folder")
        files = {name: content for name, content in files.items() if name not in theirs}
        # List the old files and the new ones first, in case this run is cut short.
        _write_atomically(folder / LIST, _format_list(ours | set(files)))
        for name, content in files.items():
            _write_atomically(folder / name, content)
        for name in ours - set(files):
            (folder / name).unlink(missing_ok=True)
        _write_atomically(folder / LIST, _format_list(set(files)))


def _read_list(folder: Path) -> set[str]:
    """Return the names of the files that the last build wrote in this folder."""
    try:
        names = set(json.loads((folder / LIST).read_bytes()))
        return {name for name in names if folder.resolve() in (folder / name).resolve().parents}
    except FileNotFoundError:
        return set()
    except (ValueError, TypeError):
        raise AlmanacError(f"{folder / LIST} is damaged: empty the folder first") from None


def _format_list(names: set[str]) -> bytes:
    """Return the contents of the list of a build's files."""
    return json.dumps(sorted(names), indent=1).encode()


def _write_atomically(path: Path, content: bytes) -> None:
    """Write a file, making its folders, so that a reader never sees a part of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f"{path.name}.part")
    try:
        unfinished.write_bytes(content)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
