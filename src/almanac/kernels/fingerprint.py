"""Telling whether compiled code was made from the kernels as they now are."""

import hashlib
from pathlib import Path

SOURCES = Path(__file__).parent


def fingerprint(sources: Path = SOURCES) -> str:
    """Return a digest of the names and the text of all the Python files under a folder."""
    files = {path.relative_to(sources).as_posix(): path for path in sources.rglob("*.py")}
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + files[name].read_bytes())
    return digest.hexdigest()[:16]
