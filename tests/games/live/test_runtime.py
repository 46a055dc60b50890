import asyncio
from contextlib import suppress

from games.live.runtime import Runtime


async def test_closing_ends_work_that_swallows_its_first_cancellation():
    async def stubborn():
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    runtime = Runtime()
    task = runtime.spawn(stubborn())
    await asyncio.sleep(0)
    closing = asyncio.create_task(runtime.close())
    await asyncio.wait([closing], timeout=30)
    assert closing.done()
    assert task.cancelled()
