"""A first visit in Chromium, over plain HTTP with 300 ms of latency: python -m bench.first_visit"""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page

from tests.support.browser import PHONE, chromium
from tests.support.server import Server
from tests.support.visitors import Visitors

_NETWORK = {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1}


def _measure(page: Page, name: str, step: Callable[[], object], ready: str) -> None:
    """Files that come from the browser's cache have no size, and are not counted."""
    sizes: list[float] = []
    tools = page.context.new_cdp_session(page)
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", _NETWORK)
    tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    began = time.perf_counter()
    step()
    # `wait_for_selector` looks only twice a second.
    page.wait_for_function("(ready) => document.querySelector(ready)", arg=ready)
    seconds = time.perf_counter() - began
    page.wait_for_load_state("networkidle")
    tools.detach()
    print(f"{name}: {sum(map(bool, sizes))} requests, {sum(sizes) / 1000:.0f} KB, {seconds:.1f} s")


def main() -> None:
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server, chromium() as browser:
        visitors = Visitors(browser)
        page, friend = (visitors.new_page(server, **PHONE) for _ in range(2))
        _measure(page, "The home page", lambda: page.goto("/"), "#picked strong")
        _measure(page, "From New game to cards", lambda: page.click("#new-game"), "#hand button")
        link = f"/r/{server.guest().create_room()}"
        _measure(friend, "An invitation", lambda: friend.goto(link), ".room-bar button")
        visitors.close()


if __name__ == "__main__":
    main()
