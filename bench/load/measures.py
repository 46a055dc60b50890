"""Ways to load a rig: flat out, and at the pace of people."""

import asyncio
import random
import statistics
import time
from collections.abc import Awaitable, Callable, Sequence
from itertools import chain
from typing import NamedTuple

from bench.load.players import MOVES_A_GAME, Party
from bench.load.rigs import Rig

_MOVES_A_TURN = MOVES_A_GAME // 8


class Figures(NamedTuple):
    latencies: list[float]
    """For each move, the seconds until the last of its table's four people saw it."""
    cpu_seconds: float

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.cpu_seconds

    def __str__(self) -> str:
        centiles = statistics.quantiles(self.latencies, n=100)
        return (
            f"{self.rate:,.0f} moves a CPU second ({1000 / self.rate:.2f} ms a move), "
            f"p50 {centiles[49] * 1000:.0f} ms, p99 {centiles[98] * 1000:.0f} ms, "
            f"over {len(self.latencies):,} moves"
        )


async def busy(rig: Rig, tables: int, moves: int | None = None) -> Figures:
    """Every table plays as fast as it can: a whole game, or its first `moves`."""

    async def play(party: Party) -> list[float]:
        return [await party.move() for _ in range(moves)] if moves else await party.play_out()

    return await _measure(rig, await rig.open_tables(tables), play)


async def taking_turns(rigs: Sequence[Rig], tables: int) -> list[Figures]:
    """Whole games on each rig, a few moves at a time, so that a slow spell falls on all alike."""

    async def play(party: Party) -> list[float]:
        return [await party.move() for _ in range(_MOVES_A_TURN)]

    seated = [await rig.open_tables(tables) for rig in rigs]
    before = [rig.cpu_seconds() for rig in rigs]
    latencies: list[list[float]] = [[] for _rig in rigs]
    spent = []
    for moves in range(_MOVES_A_TURN, MOVES_A_GAME + 1, _MOVES_A_TURN):
        for rig, parties, seen, earlier in zip(rigs, seated, latencies, before, strict=True):
            seen += chain(*await asyncio.gather(*map(play, parties)))
            if moves == MOVES_A_GAME:
                spent.append(rig.cpu_seconds() - earlier)
    await asyncio.gather(*(party.leave() for party in chain(*seated)))
    return list(map(Figures, latencies, spent))


async def steady(rig: Rig, parties: Sequence[Party], seconds: int) -> Figures:
    """Every table moves once a second. A move that is late counts from when it was due."""

    async def play(party: Party) -> list[float]:
        latencies, first = [], time.perf_counter() + random.random()
        for second in range(seconds):
            late = time.perf_counter() - first - second
            await asyncio.sleep(-late)
            latencies.append(max(late, 0) + await party.move())
        return latencies

    return await _measure(rig, parties, play)


async def _measure(
    rig: Rig, parties: Sequence[Party], play: Callable[[Party], Awaitable[list[float]]]
) -> Figures:
    before = rig.cpu_seconds()
    tables = await asyncio.gather(*map(play, parties))
    spent = rig.cpu_seconds() - before
    await asyncio.gather(*(party.leave() for party in parties))
    return Figures([latency for table in tables for latency in table], spent)
