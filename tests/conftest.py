"""The settings and fixtures that every part of the suite shares."""

import os
import pickle
import signal

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from almanac.site.builder import build
from tests import sites
from tests.servers import client_for, serving

# The same examples on every run, and no verdict that depends on how loaded the machine is.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# A shell's background jobs ignore Ctrl-C, and so would the commands that tests start and interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def server():
    """The address of a running server whose kernels are loaded, with no slash at the end."""
    with serving() as running:
        yield running.url


@pytest.fixture(scope="session")
def client(server):
    """An HTTP client for that server."""
    with client_for(server) as client:
        yield client


def _make_once(tmp_path_factory, name, make):
    """Return what `make` returns, calling it in only the first process of a run that asks."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    kept = shared / f"{name}.pickle"
    with FileLock(kept.with_suffix(".lock")):
        if not kept.exists():
            kept.write_bytes(pickle.dumps(make()))
    return pickle.loads(kept.read_bytes())


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The static site's files by their paths."""
    return _make_once(tmp_path_factory, "site", build)


@pytest.fixture(scope="session")
def owners_site(tmp_path_factory, site):
    """A site with Quadrennial alone, in French and English, and every other choice made."""
    folder = tmp_path_factory.mktemp("owners")
    return _make_once(tmp_path_factory, "owners", lambda: sites.build_owners_site(site, folder))


@pytest.fixture(scope="session")
def later_site(tmp_path_factory, site):
    """A build whose page and Python both differ from `site`'s."""
    folder = tmp_path_factory.mktemp("later")
    return _make_once(tmp_path_factory, "later", lambda: sites.build_later_site(site, folder))


@pytest.fixture
def anyio_backend():
    """The event loop that asynchronous tests run on."""
    return "asyncio"
