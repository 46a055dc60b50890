"""A table that plays through a rush, from its own process so that only the server delays it."""

import asyncio
import multiprocessing
import statistics
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from multiprocessing.connection import Connection

import httpx

from bench.load.players import SEATS, new_guest, start_game

_PAUSE_SECONDS = 0.05
_LONGEST_GAME = {"schedule": [12] * 60}


@asynccontextmanager
async def witnessed(url: str) -> AsyncIterator[None]:
    """Print how a live table and `/healthz` fared while the block ran."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("spawn").Process(target=_run, args=(url, theirs))
    process.start()
    theirs.close()
    try:
        await asyncio.to_thread(ours.recv)
        yield
        ours.send("stop")
        moves, checks = await asyncio.to_thread(ours.recv)
    finally:
        process.kill()
    p99 = statistics.quantiles(moves, n=100, method="inclusive")[98]
    print(
        f"  The witness: p99 {p99 * 1000:.0f} ms over {len(moves)} moves; "
        f"slowest /healthz {max(checks) * 1000:.0f} ms"
    )


def _run(url: str, parent: Connection) -> None:
    asyncio.run(_watch(url, parent))


async def _watch(url: str, parent: Connection) -> None:
    async with httpx.AsyncClient(base_url=url, timeout=120, trust_env=False) as http:
        guests = [await new_guest(http) for _seat in range(SEATS)]
        party = await start_game(http, guests, [url] * SEATS, rules=_LONGEST_GAME)
        moves, checks = [], []

        async def play() -> None:
            while not parent.poll() and not party.finished:
                moves.append(await party.move())
                await asyncio.sleep(_PAUSE_SECONDS)

        async def check() -> None:
            while not parent.poll():
                began = time.perf_counter()
                await http.get("/healthz")
                checks.append(time.perf_counter() - began)
                await asyncio.sleep(5 * _PAUSE_SECONDS)

        parent.send("playing")
        await asyncio.gather(play(), check())
        parent.send((moves, checks))
