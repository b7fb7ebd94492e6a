"""Finding modules, and what they import, by reading their files and without running them."""

import ast
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.machinery import PathFinder
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

import almanac


class Module(NamedTuple):
    """A module's name and where its files are."""

    name: str
    file: Path | None
    """None for a package that is only a folder."""
    folders: tuple[str, ...]
    """Where its submodules lie, if it is a package."""

    @property
    def top(self) -> str:
        """The name of the top-level package or module that this one belongs to."""
        return self.name.partition(".")[0]

    @property
    def place(self) -> Path:
        """The absolute path of the module's file, or of its folder if it has no file."""
        return (self.file or Path(self.folders[0])).resolve()

    @property
    def is_source(self) -> bool:
        """Whether the module is a `.py` file."""
        return self.file is not None and self.file.suffix == ".py"

    @property
    def is_installed(self) -> bool:
        """Whether the module came with Python or from a package installer."""
        if self.top in sys.stdlib_module_names:
            return self.place.is_relative_to(Path(sys.base_prefix).resolve())
        return not {"site-packages", "dist-packages"}.isdisjoint(self.place.parts)

    def read(self) -> bytes:
        """Return the contents of the module's file, even in a zip, with Unix's line ends."""
        if not self.file:
            return b""
        archive = next((each for each in self.file.parents if each.is_file()), None)
        if archive is None:
            return self.file.read_bytes().replace(b"\r\n", b"\n")
        from zipfile import Path as ZipPath

        inside = self.file.relative_to(archive).as_posix()
        return ZipPath(archive, inside).read_bytes().replace(b"\r\n", b"\n")


def find(name: str) -> Module | None:
    """Return the module that a fresh process would import by this name, if it has any files."""
    if name == "almanac":
        return Module(name, Path(almanac.__file__), tuple(almanac.__path__))
    parent, _, last = name.rpartition(".")
    if parent:
        package = find(parent)
        spec = PathFinder.find_spec(last, package.folders) if package else None
    else:
        spec = next(filter(None, (finder.find_spec(name, None) for finder in sys.meta_path)), None)
    folders = tuple(spec.submodule_search_locations or ()) if spec else ()
    file = Path(spec.origin) if spec and spec.origin and spec.has_location else None
    return Module(name, file, folders) if file or folders else None


def reachable(roots: Iterable[str], is_wanted: Callable[[Module], bool]) -> list[Module]:
    """Return the wanted roots and all the wanted modules that they import, sorted by name.

    An import counts wherever it stands, inside a function too. A module's packages count as
    imported by it, except Almanac's, whose `__init__` gathers much that the module does not use.
    """
    located = cache(find)
    waiting = [*roots]
    found: dict[str, Module] = {}
    while waiting:
        name = waiting.pop()
        if name not in found and (module := located(name)) and is_wanted(module):
            found[name] = module
            waiting += _imported_by(module, located)
            if module.top != "almanac" and "." in name:
                waiting.append(name.rpartition(".")[0])
    return [found[name] for name in sorted(found)]


def _imported_by(module: Module, located: Callable[[str], Module | None]) -> Iterator[str]:
    """Yield the names of the modules that a module's import statements refer to."""
    package = module.name if module.folders else module.name.rpartition(".")[0]
    for node in _statements(module):
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield from (alias.name, alias.name.partition(".")[0])
        elif isinstance(node, ast.ImportFrom):
            with suppress(ImportError):
                source = resolve_name("." * node.level + (node.module or ""), package)
                is_package = (found := located(source)) and found.folders
                for name in (f"{source}.{alias.name}" for alias in node.names):
                    yield name if is_package and located(name) else source


def _statements(module: Module) -> list[ast.AST]:
    """Return a module's statements at every depth, or none if it is not valid Python source."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Importing it gives them, with its name.
            nodes: list[ast.AST] = [ast.parse(module.read())] if module.is_source else []
    except (SyntaxError, ValueError):
        return []
    for node in nodes:
        for field in ("body", "orelse", "finalbody", "handlers", "cases"):
            nodes += getattr(node, field, ())
    return nodes
