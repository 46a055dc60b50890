"""What any release has stored, every later release opens whole."""

import gzip
import json
import tomllib

import pytest

from tests.support import evening
from tests.support.processes import ROOT

RELEASES = sorted(path.parent for path in ROOT.glob("tests/fixtures/*/evening.json"))


def test_this_release_has_left_a_database_for_the_next():
    release = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert release in [folder.name for folder in RELEASES], "run: python -m tests.fixtures"


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_everyone_finds_their_games_and_plays_on(release, tmp_path, new_server):
    (data := tmp_path / "data").mkdir()
    for name in ("ohhell.sqlite3", "secret_key"):
        (data / name).write_bytes(gzip.decompress((release / f"{name}.gz").read_bytes()))
    seen = json.loads((release / "evening.json").read_text())
    evening.take_up(new_server(data=data, clock=evening.LATER), seen)
