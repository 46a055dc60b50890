"""Chromium, and what every page owes its visitors."""

import os
from contextlib import contextmanager
from functools import cache
from unittest import mock

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.processes import program

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PATIENCE_MS = 20_000
FRUGAL = (
    # No room for pixels, which take half the time. Layout, styles and input are unchanged.
    "--force-gpu-mem-available-mb=1",
    "--default-tile-width=1024",
    "--default-tile-height=1024",
    "--max-untiled-layer-width=1024",
    "--max-untiled-layer-height=1024",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-audio-output",
    # A new page keeps the last one's frame. This replaces Playwright's list, so the rest repeat it.
    "--disable-features=RenderDocument,AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,TcpPortRandomizationWin,ThirdPartyStoragePartitioning",
    "--log-level=3",
    # No page lives long enough to repay an optimising compiler.
    "--js-flags=--no-opt --no-maglev --single-threaded --min-semi-space-size=16",
)

_axe = cache(Axe)
# axe spends a quarter of its time on reading the same few colours again.
_REMEMBER_COLOURS = """() => {
    const { Color } = axe.commons.color;
    const [{ parseString }, known] = [Color.prototype, {}];
    Color.prototype.parseString = function (text) {
        const { r, g, b, alpha } = (known[text] ??= parseString.call(new Color(), text));
        return Object.assign(this, { r, g, b, alpha });
    };
}"""
_VIOLATIONS = """async (rules) => {
    const preload = { assets: ["media"] };
    const options = { resultTypes: ["violations"], selectors: false, preload, ...rules };
    // axe passes over any text on a gradient or a picture, so it gets the colour beneath them.
    const plain = new CSSStyleSheet();
    plain.replaceSync("* { background-image: none !important }");
    document.adoptedStyleSheets.push(plain);
    const { violations } = await axe.run(options);
    document.adoptedStyleSheets.pop();
    return violations.flatMap(
        ({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary]));
}"""
_SET_THEME = """(theme) => {
    document.documentElement.dataset.theme = theme;
    for (const motion of document.getAnimations())
        if (motion.effect.getComputedTiming().endTime < Infinity) motion.finish();
}"""
# Safari takes a list with no bullets for no list, unless it has the role.
_LISTS_WITHOUT_A_ROLE = """() => [...document.querySelectorAll(":is(ul, ol):not([role], nav *)")]
    .filter((list) => getComputedStyle(list).listStyleType === "none")
    .map((list) => list.cloneNode().outerHTML)"""


@contextmanager
def chromium(*flags):
    # The shell is the same engine without the rest of the browser, and a quarter cheaper.
    path = program(
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        package="chromium",
    )
    expect.set_options(timeout=PATIENCE_MS)
    # Playwright leaves its loop marked as running, which Django would take for async code.
    with mock.patch.dict(os.environ, DJANGO_ALLOW_ASYNC_UNSAFE="1"), sync_playwright() as driver:
        browser = driver.chromium.launch(
            executable_path=path, args=["--disable-gpu", "--disable-quic", *flags]
        )
        yield browser
        browser.close()


def assert_accessible(page):
    """axe finds no violation on the page as it stands."""
    options = {"rules": {"target-size": {"enabled": True}}}
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe().axe_script)
        page.evaluate(_REMEMBER_COLOURS)
    assert page.evaluate(_VIOLATIONS, options) == []
    assert page.evaluate(_LISTS_WITHOUT_A_ROLE) == []


def assert_accessible_in_both_themes(page):
    """A theme changes only colours, so the other rules are tried once."""
    page.evaluate(_SET_THEME, "dark")
    assert_accessible(page)
    page.evaluate(_SET_THEME, "light")
    colours = {"runOnly": ["color-contrast", "link-in-text-block"]}
    assert page.evaluate(_VIOLATIONS, colours) == []
