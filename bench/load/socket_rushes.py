"""Moments when many sockets arrive at once."""

import asyncio
import random
import sqlite3
import time
from contextlib import closing

import httpx

from bench.load.players import MOVES_A_GAME, Party, connect_person, new_guest
from bench.load.rigs import ohhell
from bench.load.witness import witnessed

_TIMER = 30


async def restart() -> None:
    """500 games, half played on average, whose server is away for longer than their timers."""
    async with ohhell() as rig:
        site, parties = rig.processes[0], await rig.open_tables(500)

        async def play_some(party: Party) -> None:
            for _move in range(random.randrange(MOVES_A_GAME)):
                await party.move()

        await asyncio.gather(*map(play_some, parties))
        for party in parties:
            seq = party.people[0].state.seq
            await party.people[0].send("set_options", options={"timer": _TIMER})
            await party.see(seq + 1)
        await asyncio.to_thread(site.stop)
        await asyncio.sleep(_TIMER + 1)
        site.start()
        requests = [person.socket.request for party in parties for person in party.people]
        random.shuffle(requests)
        keys = [(r.path, {"Authorization": r.headers["Authorization"]}) for r in requests if r]
        async with witnessed(site.url):
            began, spent = time.perf_counter(), rig.cpu_seconds()
            people = await asyncio.gather(*(connect_person(site.url + p, key) for p, key in keys))
            seconds, spent = time.perf_counter() - began, rig.cpu_seconds() - spent
            print(
                f"{len(people):,} sockets return: {spent / len(people) * 1000:.1f} ms of CPU each; "
                f"all have a state after {seconds:.1f} s"
            )
        await asyncio.sleep(_TIMER - 2 - (time.perf_counter() - began))
        with closing(sqlite3.connect(site.data / "ohhell.sqlite3")) as database:
            count = "SELECT count(*) FROM games_event WHERE body LIKE ?"
            timeouts, stand_ins = (
                database.execute(count, [mark]).fetchone()[0]
                for mark in ('%"timeout"%', "%StoodIn%")
            )
        print(f"  {timeouts} timeouts and {stand_ins} stand-ins within {_TIMER - 2} s of that")


async def watchers() -> None:
    async with ohhell() as rig:
        site, party = rig.processes[0], await rig.open_table(0)
        async with httpx.AsyncClient(base_url=site.url, trust_env=False) as http:
            guests = [await new_guest(http) for _watcher in range(300)]
        request = party.people[0].socket.request
        assert request
        async with witnessed(site.url):
            began, moves = time.perf_counter(), []
            crowd = asyncio.gather(*(connect_person(site.url + request.path, g) for g in guests))
            while not crowd.done():
                moves.append(await party.move())
                await asyncio.wait([crowd], timeout=0.05)
            print(
                f"{len(await crowd)} watchers arrive in {time.perf_counter() - began:.1f} s; "
                f"their table's slowest move takes {max(moves) * 1000:.0f} ms"
            )
