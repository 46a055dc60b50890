"""Photographs the table at fixed moments, in every size and theme, to be looked over by eye.

    python -m tools.screenshots FOLDER [--table four] [--moment hooked] [--size phone]
    python -m tools.screenshots docs/images --readme

Each table and moment also gets one contact sheet with all of its pictures. It needs Chromium.
"""

import argparse
import json
import os
import tempfile
from base64 import b64encode
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import django

from tests.browser.staging import SIZES, TABLES, Evening, Stage
from tests.support.browser import chromium
from tests.support.server import Server
from tests.support.visitors import Visitors

MOMENTS = ["hooked", "mid-trick", "trick", "round-end", "game-end", "reconnecting"]
LARGE_TEXT = "large-text"
THEMES = ["light", "dark"]
ALL_TIPS = json.dumps(
    ["bid", "hook", "lead", "follow", "void", "target", "forehead", "spanish", "trump", "forced"]
)


def pictures(stage: Any, sizes: list[str], themes: list[str]) -> Iterator[tuple[str, bytes]]:
    for size in sizes:
        stage.enlarge_text(200 if size == LARGE_TEXT else 100)
        stage.resize("small-phone" if size == LARGE_TEXT else size)
        for theme in themes:
            stage.page.emulate_media(color_scheme=theme)
            stage.settle()
            yield f"{size}-{theme}", stage.page.screenshot(full_page=True)


def contact_sheet(page: Any, images: list[bytes]) -> bytes:
    tags = "".join(
        f'<img style="max-height: 680px" src="data:image/png;base64,{b64encode(image).decode()}">'
        for image in images
    )
    layout = "display: flex; flex-wrap: wrap; gap: 12px; align-items: start; background: #888"
    page.set_content(f'<body style="{layout}">{tags}')
    return bytes(page.screenshot(full_page=True))


def survey(stage: Any, sheet_page: Any, asked: argparse.Namespace) -> None:
    for table in asked.table or TABLES:
        for moment in asked.moment or MOMENTS:
            stage.show(Evening(**TABLES[table]), moment)
            taken = dict(pictures(stage, asked.size or [*SIZES, LARGE_TEXT], asked.theme or THEMES))
            for name, image in taken.items():
                (asked.folder / f"{table}-{moment}-{name}.png").write_bytes(image)
            sheet = contact_sheet(sheet_page, list(taken.values()))
            (asked.folder / f"{table}-{moment}.png").write_bytes(sheet)


def for_readme(stage: Any, folder: Path) -> None:
    for size, moment in [("desktop", "mid-trick"), ("phone", "hooked")]:
        stage.show(Evening(["Ada", "Bruno"]).until_round(12), moment)
        stage.resize(size)
        stage.page.screenshot(path=folder / f"table-{size}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description="Photograph the table.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--table", action="append", choices=TABLES)
    parser.add_argument("--moment", action="append", choices=MOMENTS)
    parser.add_argument("--size", action="append", choices=[*SIZES, LARGE_TEXT])
    parser.add_argument("--theme", action="append", choices=THEMES)
    parser.add_argument("--readme", action="store_true", help="take the README's two pictures")
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    # The staged states are worded in this process.
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.support.settings"
    django.setup()

    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server, chromium() as browser:
        visitors = Visitors(browser)
        page = visitors.new_page(server)
        page.add_init_script(f"localStorage.setItem('ohhell.tipsGiven', '{ALL_TIPS}')")
        stage = Stage(page, server)
        if asked.readme:
            for_readme(stage, asked.folder)
        else:
            survey(stage, browser.new_page(viewport={"width": 1780, "height": 400}), asked)
        visitors.close()


if __name__ == "__main__":
    main()
