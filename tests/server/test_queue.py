"""The queue of searches, with real child processes and stand-in jobs."""

import asyncio
from functools import partial

import psutil
import pytest

from almanac.rules import AlmanacError
from almanac.server.queue import WAITING_PER_SEARCHER, BusyError, SearchQueue
from tests.server import jobs
from tests.servers import PATIENCE

pytestmark = pytest.mark.anyio


@pytest.fixture
async def searches():
    async with SearchQueue(1, jobs.process_id).open() as searches:
        yield searches


async def occupy(searches):
    """Start a search that ends only when it is cancelled, and wait until it is under way."""
    begun = asyncio.Event()
    task = asyncio.create_task(searches.run(jobs.until_stopped, PATIENCE, lambda _: begun.set()))
    await begun.wait()
    return task


async def test_cancelling_stops_a_search_and_not_the_next(searches):
    process = await searches.run(jobs.process_id, PATIENCE)
    (await occupy(searches)).cancel()
    assert not await searches.run(jobs.was_stopped, PATIENCE)
    assert await searches.run(jobs.process_id, PATIENCE) == process


async def test_a_search_cancelled_while_waiting_never_runs(searches, tmp_path):
    running = await occupy(searches)
    waiting = asyncio.create_task(
        searches.run(partial(jobs.leave_a_mark, tmp_path / "a"), PATIENCE)
    )
    await asyncio.sleep(0)
    assert (searches.running, searches.waiting) == (1, 1)
    waiting.cancel()
    running.cancel()
    await searches.run(partial(jobs.leave_a_mark, tmp_path / "b"), PATIENCE)
    assert [path.name for path in tmp_path.iterdir()] == ["b"]


async def test_a_full_queue_refuses_at_once_and_still_serves_those_in_it(searches):
    running = await occupy(searches)
    queued = asyncio.gather(
        *(searches.run(jobs.process_id, PATIENCE) for _ in range(WAITING_PER_SEARCHER))
    )
    await asyncio.sleep(0)
    with pytest.raises(BusyError):
        await searches.run(jobs.process_id, patience=None)
    running.cancel()
    assert len(await queued) == WAITING_PER_SEARCHER


async def test_a_search_waits_no_longer_than_its_patience(searches):
    running = await occupy(searches)
    with pytest.raises(BusyError):
        await searches.run(jobs.process_id, patience=0.01)
    assert searches.waiting == 0
    running.cancel()


@pytest.mark.parametrize(("job", "logged"), [(jobs.die, "died"), (jobs.fail, "out of order")])
async def test_a_process_that_fails_is_replaced(searches, caplog, job, logged):
    first = await searches.run(jobs.process_id, PATIENCE)
    with pytest.raises(BusyError):
        await searches.run(job, PATIENCE)
    assert await searches.run(jobs.process_id, PATIENCE) != first
    assert logged in caplog.text


async def test_a_job_that_refuses_its_input_says_why_and_keeps_its_process(searches):
    first = await searches.run(jobs.process_id, PATIENCE)
    with pytest.raises(AlmanacError, match="not in this game"):
        await searches.run(jobs.refuse, PATIENCE)
    assert await searches.run(jobs.process_id, PATIENCE) == first


async def test_a_process_that_dies_while_idle_is_replaced_before_it_fails_anybody(searches):
    first = await searches.run(jobs.process_id, PATIENCE)
    psutil.Process(first).kill()
    async with asyncio.timeout(PATIENCE):
        while searches.ready:
            await asyncio.sleep(0.01)
    assert await searches.run(jobs.process_id, PATIENCE) != first
    assert (searches.ready, searches.running) == (True, 0)


async def test_searches_wait_for_the_warm_up(tmp_path):
    async with SearchQueue(1, partial(jobs.until_marked, tmp_path / "warm")).open() as searches:
        with pytest.raises(BusyError):
            await searches.run(jobs.process_id, patience=0.2)
        assert not searches.ready
        (tmp_path / "warm").touch()
        await searches.run(jobs.process_id, PATIENCE)
        assert searches.ready


async def test_closing_ends_the_processes_in_mid_search():
    async with SearchQueue(1, jobs.process_id).open() as searches:
        process = await searches.run(jobs.process_id, PATIENCE)
        running = await occupy(searches)
    assert not psutil.pid_exists(process)
    with pytest.raises(BusyError):
        await running
