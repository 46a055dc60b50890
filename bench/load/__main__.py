"""Measure the server under load: python -m bench.load [SCENARIO ...]"""

import argparse
import asyncio
import gc
import os
import random
import resource
import statistics
import time
from functools import partial

import uvloop

from bench.load.boardgame_io import boardgame_io
from bench.load.classroom import classroom
from bench.load.colyseus import colyseus
from bench.load.history import store_games
from bench.load.measures import busy, steady, taking_turns
from bench.load.page_rushes import board, midnight, newcomer, redis_hang, reviews, stampede
from bench.load.rigs import Rig, ohhell, textbook
from bench.load.socket_rushes import restart, watchers
from tests.support.processes import wait_until

LAYERS = {
    "core": "channels_redis.core.RedisChannelLayer",
    "pub/sub": "channels_redis.pubsub.RedisPubSubChannelLayer",
}


async def throughput() -> None:
    best = 0.0
    for name, layer in LAYERS.items():
        async with textbook(layer) as rig:
            figures = await busy(rig, 100, moves=40)
        print(f"Textbook Channels, {name} layer: {figures}")
        best = max(best, figures.rate)
    for server in ("daphne", "uvicorn"):
        async with ohhell(server) as rig:
            figures = await busy(rig, 100)
        print(f"100 busy tables on {server}: {figures}")
        print(f"  {figures.rate / best:.1f}× the baseline")


async def rival() -> None:
    """The site is new for each run, since it goes on to rate the games of the run before."""

    async def against(other: Rig, name: str, *, patches: bool = True) -> None:
        async with ohhell() as site:
            rig = site._replace(open_table=partial(site.open_table, patches=patches))
            ours, theirs = await taking_turns([rig, other], 100)
            party = await rig.open_table(0)
            await party.play_out()
            await party.leave()
        size = f"{party.people[0].bytes_read // 1000} KB a person"
        print(f"{name}: {theirs}\n{'Patches' if patches else 'Whole states'}, {size}: {ours}")
        print(f"  {ours.rate / theirs.rate:.2f}× {name}", flush=True)

    async with boardgame_io() as other:
        for patches in (True, True, True, False):
            await against(other, "boardgame.io", patches=patches)
    async with colyseus() as other:
        await against(other, "Colyseus")


async def crowd() -> None:
    async with ohhell() as rig:
        print(f"100 tables, a move a second: {await steady(rig, await rig.open_tables(100), 15)}")
    async with ohhell() as rig:
        await busy(rig, 10, moves=10)
        empty = rig.memory()
        parties = await rig.open_tables(1000)
        each = (rig.memory() - empty) / 4000 / 1000
        print(f"An idle socket, with its share of a table: {each:.0f} KB")
        print(f"1,000 tables, a move a second: {await steady(rig, parties, 30)}")
    for tables in (100, 1000):
        async with ohhell() as rig:
            print(f"{tables:,} busy tables: {await busy(rig, tables, moves=32)}")


async def history() -> None:
    async with ohhell() as small, ohhell() as large:
        rigs = {10_000: small, 100_000: large}
        for games, rig in rigs.items():
            await busy(rig, 1)
            await asyncio.to_thread(store_games, rig.processes[0].data / "ohhell.sqlite3", games)
        os.sync()
        for games, figures in zip(rigs, await taking_turns([small, large], 100), strict=True):
            print(f"{games:,} stored games: {figures}")


async def backup() -> None:
    """A backup falls due again as soon as the last is deleted."""
    async with ohhell(backups=True) as rig:
        data, made = rig.processes[0].data, 0
        await busy(rig, 1)
        await asyncio.to_thread(store_games, data / "ohhell.sqlite3", 10_000)
        os.sync()
        for _turn in range(2):
            print(f"With no backup: {await steady(rig, await rig.open_tables(50), 10)}")
            playing = asyncio.create_task(steady(rig, await rig.open_tables(50), 10))
            while not playing.done():
                for path in data.glob("backups/*.backup"):
                    size, made = path.stat().st_size, made + 1
                    await asyncio.to_thread(path.unlink)
                await asyncio.wait([playing], timeout=0.1)
            print(f"With one after another: {await playing}")
            await asyncio.to_thread(
                wait_until, lambda: [*data.glob("backups/*.backup")], "a backup"
            )
        print(f"  {made} backups, the last of {size / 1e6:.0f} MB")


async def workers() -> None:
    for name, split in (("routed to one", False), ("split over both", True)):
        async with ohhell(workers=2, postgres=True, split=split) as rig:
            print(f"Two workers, each room {name}: {await busy(rig, 100, moves=100)}")


async def soak() -> None:
    async with ohhell() as rig:

        async def play(games: int) -> None:
            for number in range(games):
                party = await rig.open_table(number, people=1, rules={"schedule": [2, 1]})
                await party.play_out()
                await party.leave()

        for thousand in range(1, 11):
            await asyncio.gather(*(play(100) for _table in range(10)))
            print(f"After {thousand},000 games: {rig.memory() / 1e6:.0f} MB")


async def solo() -> None:
    async with ohhell() as rig:
        site, starts, games = rig.processes[0], [], []
        for _run in range(5):
            site.stop()
            began = time.perf_counter()
            site.start().client().get("/").raise_for_status()
            starts.append(time.perf_counter() - began)
            began = time.perf_counter()
            party = await rig.open_table(0, people=1)
            await party.play_out()
            games.append(time.perf_counter() - began)
            await party.leave()
    print(f"From starting to the home page: {statistics.median(starts):.2f} s")
    print(f"The first solo game after that: {statistics.median(games):.2f} s")


_STEADY = (throughput, rival, crowd, history, backup, workers, soak, solo, newcomer)
_RUSHES = (restart, midnight, stampede, board, watchers, reviews, classroom, redis_hang)
SCENARIOS = {each.__name__: each for each in (*_STEADY, *_RUSHES)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", choices=[[], *SCENARIOS], help="default: all")
    ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (ceiling, ceiling))
    # The generator's own collections would be counted as the server's latency.
    gc.set_threshold(200_000, 100, 100)
    random.seed(1)
    for scenario in parser.parse_args().scenarios or SCENARIOS:
        uvloop.run(SCENARIOS[scenario]())
