"""Moments when many people ask for pages at once."""

import asyncio
import random
import re
import statistics
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager

import psutil

from bench.load.browser import Browser
from bench.load.players import Party, connect_person
from bench.load.rigs import Rig, ohhell
from bench.load.witness import witnessed

_CROWD = 600
_FINISHERS = 60


async def _open_daily(browser: Browser) -> tuple[str, dict[str, str]]:
    """From the daily's page to its table's, as a first visit. Returns how to open its socket."""
    await browser.visit("/daily")
    table = await browser.post("/daily/today/play", pace="instant")
    await browser.visit(table.location)
    return f"{browser.url}/ws/v1/rooms/{table.location.removeprefix('/r/')}", browser.credentials


async def _timed(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return time.perf_counter() - began


async def _arrive(url: str, after: float = 0) -> float:
    """Returns the seconds from a newcomer's first request until their cards."""
    await asyncio.sleep(after)
    began = time.perf_counter()
    person = await connect_person(*await _open_daily(Browser(url)))
    await person.read_until(lambda state: state.phase != "waiting")
    return time.perf_counter() - began


async def newcomer() -> None:
    async with ohhell(limited=True) as rig:
        await _arrive(url := rig.processes[0].url)
        spent = rig.cpu_seconds()
        for _one in range(100):
            await _arrive(url)
        each = (rig.cpu_seconds() - spent) / 100 * 1000
        print(f"A newcomer, from the daily's page to cards, with files: {each:.0f} ms of CPU")


async def _rush(spread: float) -> None:
    async with ohhell() as rig, witnessed(url := rig.processes[0].url):
        spent = rig.cpu_seconds()
        waits = await asyncio.gather(*(_arrive(url, spread * n / _CROWD) for n in range(_CROWD)))
        print(
            f"{_CROWD} newcomers open the daily within {spread} s: from page to cards, median "
            f"{statistics.median(waits):.1f} s, slowest {max(waits):.1f} s; "
            f"{(rig.cpu_seconds() - spent) / _CROWD * 1000:.0f} ms of CPU each"
        )


async def midnight() -> None:
    await _rush(30)


async def stampede() -> None:
    await _rush(0)


async def _finish_daily(url: str) -> Browser:
    browser = Browser(url)
    party = Party([await connect_person(*await _open_daily(browser))])
    await party.settle()
    await party.play_out()
    await party.leave()
    return browser


class _Tab:
    """A board's page, which polls as `leaderboard/board.js` does."""

    def __init__(self, finisher: Browser) -> None:
        self._browser, self._version = Browser(finisher.url, finisher.cookies), ""

    async def poll(self) -> None:
        page = await self._browser.get("/daily", {"If-None-Match": f'"{self._version}"'})
        if found := re.search(r'data-version="(\w+)"', page.text):
            self._version = found[1]

    async def poll_later(self) -> None:
        await asyncio.sleep(random.uniform(0, 4))
        await self.poll()


async def _cost_of_polls(rig: Rig, tabs: list[_Tab], rounds: int) -> str:
    spent = rig.cpu_seconds()
    for _round in range(rounds):
        await asyncio.gather(*(tab.poll_later() for tab in tabs))
    return f"{(rig.cpu_seconds() - spent) / rounds / len(tabs) * 1000:.1f} ms of CPU a poll"


async def board() -> None:
    async with ohhell() as rig:
        url = rig.processes[0].url
        finishers = await asyncio.gather(*(_finish_daily(url) for _one in range(_FINISHERS)))
        tabs = [_Tab(finishers[number % _FINISHERS]) for number in range(_CROWD)]
        for tab in tabs:
            await tab.poll()
        print(f"{_CROWD} tabs on the board, unchanged: {await _cost_of_polls(rig, tabs, 3)}")
        await _finish_daily(url)
        print(f"  After someone finishes: {await _cost_of_polls(rig, tabs, 1)}")
        async with witnessed(url):
            await _finish_daily(url)
            polls, home = asyncio.create_task(_cost_of_polls(rig, tabs, 3)), []
            while not polls.done():
                home.append(await _timed(Browser(url).get("/")))
                await asyncio.sleep(0.5)
            print(f"  Through another change, the home page's slowest is {max(home):.2f} s")


async def reviews() -> None:
    async with ohhell() as rig:
        url, games = rig.processes[0].url, []
        for number in range(16):
            party = await rig.open_table(number, people=1)
            request = party.people[0].socket.request
            assert request
            room = request.path.partition("?")[0].replace("/ws/", "/api/")
            games.append((room, request.headers["Authorization"]))
            if number:
                await party.play_out()
        (playing, token), *finished = games
        order, places, hints, pages = [], [0], [], []
        first_rounds: dict[int, float] = {}

        async def review(number: int, room: str) -> float:
            await asyncio.sleep(4 * number)
            browser, began = Browser(url), time.perf_counter()
            pages.append(await _timed(browser.visit(f"/r/{room.rpartition('/')[2]}/review")))
            query = "?after=0"
            while (answer := await browser.get(f"{room}/review{query}")).status == 202:
                if '"rounds"' in answer.text:
                    first_rounds[number], query = time.perf_counter() - began, ""
                places.extend(map(int, re.findall(r'"ahead":(\d+)', answer.text)))
                await asyncio.sleep(0.25 if query else 1)
            order.append(number)
            return time.perf_counter() - began

        async with witnessed(url):
            asked = asyncio.gather(*(review(n, room) for n, (room, _token) in enumerate(finished)))
            while not asked.done():
                hint = Browser(url).send("POST", f"{playing}/hint", {"Authorization": token})
                hints.append(await _timed(hint))
                await asyncio.sleep(2)
            waits = await asked
            print(
                "A review every 4 s for a minute: "
                f"the game is shown in {statistics.median(pages):.2f} s at the median, "
                f"its first round priced in {statistics.median(first_rounds.values()):.1f} s, "
                f"all in {statistics.median(waits):.1f} s, "
                f"slowest {max(waits):.1f} s, at most {max(places)} ahead, "
                f"{'in' if order == sorted(order) else 'out of'} order; "
                f"median hint {statistics.median(hints) * 1000:.0f} ms"
            )


@asynccontextmanager
async def _frozen(pid: int) -> AsyncIterator[None]:
    psutil.Process(pid).suspend()
    try:
        yield
    finally:
        psutil.Process(pid).resume()


async def redis_hang() -> None:
    async with ohhell(postgres=True, limited=True) as rig:
        site, redis = rig.processes[:2]

        async def visit() -> float:
            browser = Browser(site.url)
            steps = [
                await _timed(browser.get("/")),
                await _timed(browser.post("/api/v1/quick-match")),
                await _timed(browser.get("/daily")),
                await _timed(browser.post("/daily/today/play")),
            ]
            return max(steps)

        await visit()
        async with witnessed(site.url), _frozen(redis.process.pid):
            first, began, later = await visit(), time.perf_counter(), []
            while time.perf_counter() - began < 15:
                later.append(await visit())
                await asyncio.sleep(0.5)
            print(
                f"Redis hangs: the first visitor's slowest page takes {first:.2f} s, "
                f"and the slowest of {len(later)} later visitors' {max(later):.2f} s"
            )
