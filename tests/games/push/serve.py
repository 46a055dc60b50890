"""Runs `ohhell` with a stand-in as its only push service: `serve.py ORIGIN ARGUMENTS...`."""

import sys
from pathlib import Path

COMMAND = (sys.executable, __file__)

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[3])

    from ohhell_site import settings
    from ohhell_site.cli import main

    settings.PUSH_SERVICES = [sys.argv.pop(1)]
    main()
