"""The site's files that are named after their content, so that no cache can mix two builds."""

from hashlib import sha256
from typing import Any, Literal

Part = Literal["page", "hints", "python"]
"""What a file is needed for. The service worker keeps the parts in this order."""


class Assets:
    """The files in a build's `assets` folder, each with a digest of its content in its name."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        """Each file's content, by its path."""
        self.described: dict[str, dict[str, Any]] = {}
        """What the site's scripts know of each, by its name."""

    def add(
        self, name: str, content: bytes, part: Part = "page", language: str = "", file: str = ""
    ) -> None:
        """Add a file. One that has a `language` is cached only by those who play in it.

        `file` is its name in the folder, if a bundler has already named it after its content.
        """
        digest = sha256(content).hexdigest()
        stem, suffix = name.split(".")
        path = f"assets/{file or f'{stem}-{digest[:12]}.{suffix}'}"
        self.files[path] = content
        self.described[name] = {"path": path, "size": len(content), "digest": digest, "part": part}
        if language:
            self.described[name]["language"] = language

    @property
    def paths(self) -> dict[str, str]:
        """Each file's path, by its name."""
        return {name: asset["path"] for name, asset in self.described.items()}
