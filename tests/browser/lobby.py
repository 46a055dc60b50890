"""What the tests of the home page, the public tables and clubs share."""

from tests.support.browser import assert_accessible


def press(within, *names):
    for name in names:
        within.get_by_role("button", name=name, exact=True).click()


def code_of(page):
    """The code of the room that the page is on its way to."""
    page.wait_for_url("**/r/*", wait_until="commit")
    return page.url.rsplit("/", 1)[1]


def room_state(server, code):
    return server.client().connect(code).state


def assert_fit(page):
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def socket_of(page, server, code):
    """A second device of the page's player, which plays faster than a browser."""
    cookies = "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies())
    return server.client().connect(code, headers={"Cookie": cookies, "Origin": server.url})
