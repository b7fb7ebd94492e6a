"""Telling whether compiled code was made from the kernels as they now are."""

import hashlib
from pathlib import Path

SOURCES = Path(__file__).parent


def fingerprint(sources: Path = SOURCES) -> str:
    """It changes with the name or the text of any source in the folder, however deep."""
    files = {path.relative_to(sources).as_posix(): path for path in sources.rglob("*.py")}
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + files[name].read_bytes())
    return digest.hexdigest()[:16]
