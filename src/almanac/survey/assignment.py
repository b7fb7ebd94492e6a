"""Sending a survey's settings to workers, which play with exactly its code or else refuse.

A cluster's workers outlive a survey and keep the modules that they have imported. So each survey
imports a custom player's modules afresh, from the very bytes that it has checked.
"""

import importlib
import io
import pickle
import sys
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from types import CodeType, ModuleType
from typing import Any, ClassVar
from uuid import UUID, uuid4

import cloudpickle

from almanac.rules import AlmanacError
from almanac.survey import custom_players, imports
from almanac.survey.executors import UNSENDABLE
from almanac.survey.fingerprints import Code, code_of, digest_of, has_changed_since_import
from almanac.survey.settings import Outcome, Settings

_SURVEYS_REMEMBERED = 8
_importing = threading.Lock()


@dataclass(frozen=True, slots=True)
class Assignment:
    """What a survey sends to its workers: its settings, and digests of the code that they need."""

    code: Code = field(compare=False)
    pickled_settings: bytes = field(compare=False, repr=False)
    """Unpickling may import the player, which must wait until its modules are checked."""
    survey: UUID = field(default_factory=uuid4)

    @staticmethod
    def of(settings: Settings) -> "Assignment":
        """Return the assignment for these settings.

        Raises AlmanacError if the player cannot be loaded or pickled.
        """
        pickled = io.BytesIO()
        pickler = _ModuleRecordingPickler(pickled)
        try:
            pickler.dump(settings)
        except (pickle.PicklingError, TypeError):
            raise AlmanacError(UNSENDABLE) from None
        return Assignment(code_of(settings, pickler.modules), pickled.getvalue())

    def settings(self) -> Settings:
        """Unpickle and return the settings, which may import the player."""
        settings: Settings = pickle.loads(self.pickled_settings)
        return settings

    def play(self, number: int) -> Outcome:
        """Play a deal on a worker, and return its outcome.

        Raises AlmanacError if the worker has other code than the survey.
        """
        with _importing:
            settings, modules = _load_on_worker(self)
            modules.activate()
        return settings.play(number)


class _ModuleRecordingPickler(cloudpickle.Pickler):  # type: ignore[misc]
    """A pickler that collects in `modules` the names of the modules that unpickling may import."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.modules: set[str] = set()

    def reducer_override(self, value: object) -> Any:
        """Record the value's module, and then pickle the value as usual."""
        name = getattr(value, "__name__" if isinstance(value, ModuleType) else "__module__", None)
        if isinstance(name, str) and name not in ("__main__", Settings.__module__):
            self.modules.add(name)
        return super().reducer_override(value)


@lru_cache(maxsize=_SURVEYS_REMEMBERED)
def _load_on_worker(assignment: Assignment) -> tuple[Settings, "_PlayerModules"]:
    """Check this process's code against a survey's. Return its settings and player's modules."""
    assignment.code.require_same_library()
    modules = _PlayerModules(dict(assignment.code.custom_modules))
    modules.activate()
    try:
        return assignment.settings(), modules
    except Exception as error:
        raise AlmanacError(f"a worker cannot load the player: {error!r}") from None


class _PlayerModules:
    """A finder for `sys.meta_path` that imports a custom player's modules for one survey."""

    _active: ClassVar["_PlayerModules | None"] = None

    def __init__(self, digests: dict[str, str]) -> None:
        """Read each module that this machine has, and raise AlmanacError if its digest differs.

        A module that is missing fails only if it is imported.
        """
        self._names = [*digests]
        self._sources: dict[str, tuple[imports.Module, bytes]] = {}
        self._saved_modules: dict[str, ModuleType] = {}
        if digests:
            custom_players.add_current_folder_to_path()
            importlib.invalidate_caches()
        for module in filter(None, map(imports.find, digests)):
            contents = module.read()
            if digest_of([contents]) != digests[module.name]:
                raise AlmanacError(
                    f"a worker's {module.place} differs from the survey's: "
                    "give every machine the same, and leave it alone while a survey starts"
                )
            if module.is_source:
                self._sources[module.name] = module, contents
            elif (
                module.name in sys.modules and module.file and has_changed_since_import(module.file)
            ):
                raise AlmanacError(f"a worker cannot load {module.file} again: restart the workers")

    def activate(self) -> None:
        """Make these the modules that imports find, in place of any other survey's."""
        other = _PlayerModules._active
        if other is self:
            return
        if other:
            sys.meta_path.remove(other)
            other._saved_modules = other._unload()
        self._unload()
        sys.modules.update(self._saved_modules)
        sys.meta_path.insert(0, self)
        _PlayerModules._active = self

    def _unload(self) -> dict[str, ModuleType]:
        """Remove the player's modules from `sys.modules`, and return them by name."""
        return {name: sys.modules.pop(name) for name in self._names if name in sys.modules}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Return a spec that loads the checked source of a player's module, or None for others."""
        if name not in self._sources:
            return None
        module, source = self._sources[name]
        loader = _SourceLoader(name, str(module.file), source)
        return spec_from_file_location(name, module.file, loader=loader)


class _SourceLoader(SourceFileLoader):
    """A loader that compiles the given source, and never uses cached bytecode.

    Cached bytecode can be stale after two edits in one second.
    """

    def __init__(self, name: str, path: str, source: bytes) -> None:
        super().__init__(name, path)
        self._source = source

    def get_code(self, fullname: str) -> CodeType:
        """Return the compiled code of the source that this loader was given."""
        return self.source_to_code(self._source, self.path)
