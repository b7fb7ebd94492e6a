"""Sending a trial to workers, each of which plays it with the code that it names or refuses it.

A cluster's workers outlive a survey and keep the modules that they have imported. So each survey
imports a player's own modules afresh, from the very bytes that it has checked.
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
from almanac.survey.settings import Outcome, Trial

_SURVEYS_REMEMBERED = 8
_importing = threading.Lock()


@dataclass(frozen=True, slots=True)
class Assignment:
    """One survey's trial, as it is sent to the workers."""

    code: Code = field(compare=False)
    pickled_trial: bytes = field(compare=False, repr=False)
    """Unpickling may import the player, which must wait until its modules are checked."""
    survey: UUID = field(default_factory=uuid4)

    @staticmethod
    def of(trial: Trial) -> "Assignment":
        """Raises AlmanacError if the player cannot be loaded or sent."""
        pickled = io.BytesIO()
        pickler = _Pickler(pickled)
        try:
            pickler.dump(trial)
        except (pickle.PicklingError, TypeError):
            raise AlmanacError(UNSENDABLE) from None
        return Assignment(code_of(trial, pickler.modules), pickled.getvalue())

    def trial(self) -> Trial:
        trial: Trial = pickle.loads(self.pickled_trial)
        return trial

    def play(self, number: int) -> Outcome:
        """Play a deal, on a worker. Raises AlmanacError if the worker has other code."""
        with _importing:
            trial, modules = _accept(self)
            modules.activate()
        return trial.play(number)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Notes the modules of what it pickles, since a worker may have to import them."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.modules: set[str] = set()

    def reducer_override(self, value: object) -> Any:
        name = getattr(value, "__name__" if isinstance(value, ModuleType) else "__module__", None)
        if isinstance(name, str) and name not in ("__main__", Trial.__module__):
            self.modules.add(name)
        return super().reducer_override(value)


@lru_cache(maxsize=_SURVEYS_REMEMBERED)
def _accept(assignment: Assignment) -> tuple[Trial, "_OwnModules"]:
    assignment.code.require_same_library()
    modules = _OwnModules(dict(assignment.code.own))
    modules.activate()
    try:
        return assignment.trial(), modules
    except Exception as error:
        raise AlmanacError(f"a worker cannot load the player: {error!r}") from None


class _OwnModules:
    """The modules of somebody's player, for one survey. It is a finder for `sys.meta_path`."""

    _active: ClassVar["_OwnModules | None"] = None

    def __init__(self, digests: dict[str, str]) -> None:
        """Read and check each module that is here. One that is missing fails if it is imported."""
        self._names = [*digests]
        self._sources: dict[str, tuple[imports.Module, bytes]] = {}
        self._set_aside: dict[str, ModuleType] = {}
        if digests:
            custom_players.search_current_folder()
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
        other = _OwnModules._active
        if other is self:
            return
        if other:
            sys.meta_path.remove(other)
            other._set_aside = other._unload()
        self._unload()
        sys.modules.update(self._set_aside)
        sys.meta_path.insert(0, self)
        _OwnModules._active = self

    def _unload(self) -> dict[str, ModuleType]:
        return {name: sys.modules.pop(name) for name in self._names if name in sys.modules}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self._sources:
            return None
        module, source = self._sources[name]
        loader = _SourceLoader(name, str(module.file), source)
        return spec_from_file_location(name, module.file, loader=loader)


class _SourceLoader(SourceFileLoader):
    """Compiles the given source. Cached bytecode can be stale after two edits in one second."""

    def __init__(self, name: str, path: str, source: bytes) -> None:
        super().__init__(name, path)
        self._source = source

    def get_code(self, fullname: str) -> CodeType:
        return self.source_to_code(self._source, self.path)
