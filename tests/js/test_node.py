"""The browser's logic that needs no page, under Node's own test runner."""

import subprocess
from pathlib import Path

from tests.support.processes import program


def test_the_javascript_unit_tests_pass():
    files = sorted(Path(__file__).parent.glob("*.test.js"))
    assert files
    run = subprocess.run(
        [program("node", package="nodejs"), "--test", *files], capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout + run.stderr
