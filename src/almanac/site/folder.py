"""Writing the site into a folder that may hold an earlier build, or its owner's other files."""

import json
from collections.abc import Collection
from pathlib import Path

from almanac.rules import AlmanacError
from almanac.rules.errors import writing

LIST = "almanac-files.json"
"""It names the files that a build wrote. No others are ever replaced or removed."""


def write(folder: Path, files: dict[str, bytes], optional: Collection[str] = ()) -> None:
    """In the order given, and the old files last, so that a host can serve the folder meanwhile.

    An optional file gives way to one of the owner's.
    """
    with writing(folder):
        ours = _listed(folder)
        theirs = [name for name in files if (folder / name).exists() and name not in ours]
        if others := [name for name in theirs if name not in optional]:
            raise AlmanacError(f"{folder / others[0]} is not Almanac's: choose another folder")
        files = {name: content for name, content in files.items() if name not in theirs}
        _put(folder / LIST, _list_of(ours | set(files)))  # In case this run is cut short.
        for name, content in files.items():
            _put(folder / name, content)
        for name in ours - set(files):
            (folder / name).unlink(missing_ok=True)
        _put(folder / LIST, _list_of(set(files)))


def _listed(folder: Path) -> set[str]:
    try:
        names = set(json.loads((folder / LIST).read_bytes()))
        return {name for name in names if folder.resolve() in (folder / name).resolve().parents}
    except FileNotFoundError:
        return set()
    except (ValueError, TypeError):
        raise AlmanacError(f"{folder / LIST} is damaged: empty the folder first") from None


def _list_of(names: set[str]) -> bytes:
    return json.dumps(sorted(names), indent=1).encode()


def _put(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f"{path.name}.part")
    try:
        unfinished.write_bytes(content)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
