"""The licences of all that the site holds. `licences/` has each text as its authors give it."""

from pathlib import Path

from almanac.articles.documents import licence_text

_PARTS = {
    "mpl-2.0": "Pyodide {version}, and hiwire within it. Their source is at\n"
    "https://github.com/pyodide/pyodide/tree/{version} and https://github.com/pyodide/hiwire",
    "python": "Python, and part of its standard library as bytecode. Two of its modules, asyncio\n"
    "and Pyodide's webloop, are replaced by empty stand-ins.",
    "python-parts": "Code within Python that has notices of its own",
    "mit": "HACL*, mimalloc, Emscripten and musl, each under the MIT licence",
    "beautiful-soup": "The part of Beautiful Soup that decodes text, as bytecode",
    "bzip2": "bzip2",
    "expat": "Expat",
    "libffi": "libffi",
    "libmpdec": "libmpdec",
    "zlib": "zlib",
    "zstd": "Zstandard",
}
_WITHOUT_NOTICE = "The interpreter also holds SQLite and liblzma, which ask for no notice."


def notice(pyodide_version: str) -> str:
    """Return `NOTICE.txt`: Almanac's licence, and those of Pyodide and all that is within it."""
    folder = Path(__file__).parent / "licences"
    parts = (
        f"{title.format(version=pyodide_version)}\n\n{(folder / f'{name}.txt').read_text('utf-8')}"
        for name, title in _PARTS.items()
    )
    return f"\n\n{'=' * 78}\n".join([licence_text(), *parts, _WITHOUT_NOTICE]) + "\n"
