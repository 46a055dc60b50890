"""Draws the PNG icons and the link preview from the SVGs and styles in static/.

Run it after changing the logo or the cards: `python tools/render_art.py`. It needs
chromium-headless-shell, as the tests do.
"""

import shutil
from pathlib import Path

from playwright.sync_api import Route, sync_playwright

STATIC = Path(__file__).resolve().parent.parent / "static"
ICON_SIZES = (180, 192, 512)

# A launcher may crop an icon to a circle, so the logo keeps to the middle.
ICON = """
<body style="margin: 0; height: 100vh; display: grid; place-items: center; background: #124a53">
<img src="art/logo.svg" style="width: 80vw">
"""
# One picture serves every language, so it has no sentence.
PREVIEW = """
<link rel="stylesheet" href="css/tokens.css"><link rel="stylesheet" href="css/base.css">
<link rel="stylesheet" href="css/cards.css">
<body class="felt" style="background: #15525a; padding: 110px 70px 0; overflow: hidden">
<h1 style="font-size: 128px; line-height: 1; margin: 50px 0 60px">Oh Hell</h1>
<hand-river sizes="7 6 5 4 3 2 1 2 3 4 5 6 7" style="width: 480px; height: 96px"></hand-river>
<div class="cards fan" style="--card-width: 230px; position: absolute; left: 718px; top: 135px">
</div>
<script type="module">
globalThis.django = { gettext: String, pgettext: (_context, text) => text };
await import("./js/lib/river.js");
const { cardElement } = await import("./js/lib/cards.js");
const hand = ["AS", "KC", "QH"].map((card) => cardElement(card, { trump: "H" }));
document.querySelector(".cards").append(...hand);
</script>
"""


def main() -> None:
    pictures = [(f"icon-{size}", ICON, size, size) for size in ICON_SIZES]
    pictures.append(("preview", PREVIEW, 1200, 630))
    pages = {name: f"<!doctype html>{markup}" for name, markup, _, _ in pictures}

    def serve(route: Route) -> None:
        name = route.request.url.removeprefix("http://localhost/").partition("#")[0]
        if name in pages:
            route.fulfill(body=pages[name], content_type="text/html")
        else:
            route.fulfill(path=STATIC / name)

    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium-headless-shell"))
        for name, _, width, height in pictures:
            page = browser.new_page(viewport={"width": width, "height": height})
            page.route("**/*", serve)
            page.goto(f"http://localhost/{name}", wait_until="networkidle")
            page.screenshot(path=STATIC / "art" / f"{name}.png")


if __name__ == "__main__":
    main()
