"""A real server, behind a network that fails. tests/js/connection.test.js has the exact times."""

import pytest
from playwright.sync_api import expect

from tests.browser import table
from tests.browser.lobby import press
from tests.support.browser import PHONE, assert_accessible
from tests.support.processes import wait_until
from tests.support.proxy import Proxy


@pytest.fixture
def network(server):
    """Ask for it before `new_page`, so that it outlasts the pages."""
    with Proxy(server) as proxy:
        yield proxy


def pass_seconds(page, seconds):
    """Jump the page's clock a second at a time, so that one timer can set the next."""
    for _ in range(seconds):
        page.clock.fast_forward(1000)


def test_a_bid_into_a_silent_network_is_noticed_and_arrives_once_it_is_back(network, new_page):
    page = new_page(network, allow=["WebSocket"], **PHONE)
    page.clock.install()
    table.start_solo(page, cpu="beginner")
    network.go_silent(newcomers_too=True)
    before = network.connections
    table.move(page)
    pass_seconds(page, 5)
    assert table.status(page).inner_text().strip() == "Reconnecting…"

    wait_until(lambda: network.connections > before, "an attempt to connect, which hangs")
    network.recover()
    pass_seconds(page, 7)
    expect(page.locator('#hand [aria-disabled="false"]').first).to_be_visible()


def test_standings_that_could_not_be_fetched_come_once_the_network_is_back(new_page):
    page = new_page(allow=["net::ERR"])
    table.start_solo(page, cpu="beginner", rules={"schedule": [1]})
    page.route("**/game-over.js", lambda route: route.abort(), times=1)
    table.move(page)
    expect(page.get_by_text("That did not load.")).to_be_visible()
    page.context.set_offline(True)
    expect(table.status(page)).to_have_text("Reconnecting…")
    with page.expect_navigation():
        page.context.set_offline(False)
    table.play_out(page)
    expect(table.standings(page)).to_have_count(4)


def test_an_idle_waiting_room_notices_silence_and_catches_up(network, new_page, server):
    host = server.guest()
    code = host.create_room()
    page = new_page(network, allow=["WebSocket"])
    page.clock.install()
    page.goto(f"/r/{code}")
    press(page, "Sit down")
    expect(page.get_by_role("button", name="Leave")).to_be_visible()
    network.go_silent(newcomers_too=True)
    host.connect(code).send("start")
    pass_seconds(page, 13)
    assert page.get_by_text("Reconnecting…").is_visible()

    network.recover()
    pass_seconds(page, 7)
    expect(table.hand(page)).to_have_count(7)
    expect(page.get_by_text("Reconnecting…")).to_have_count(0)


CATALOG_OF_AN_OLD_PAD = """async (path) => {
    await (await caches.open("pad-OLD")).put(path, new Response("kept"));
    return (await fetch(path)).text();
}"""


def test_with_no_network_the_site_opens_a_page_of_its_own_that_retries(network, new_page):
    page = new_page(network, service_workers="allow", allow=["net::ERR"], **PHONE)
    page.goto("/")
    wait_until(lambda: page.evaluate("!!navigator.serviceWorker.controller"), "the worker")
    network.go_down()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("/rules")
    expect(page.get_by_role("heading", level=1)).to_have_text("No connection")
    expect(page.get_by_role("button", name="Try again")).to_have_css("min-height", "44px")
    assert_accessible(page)
    assert page.evaluate(CATALOG_OF_AN_OLD_PAD, "/i18n/en/0123456789ab.js") == "kept"

    network.recover()
    expect(page.get_by_role("heading", level=1)).to_have_text("How to play")
