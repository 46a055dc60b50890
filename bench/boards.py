"""Time the daily's boards on a crowded site: python -m bench.boards [--postgres URL]

The first run fills a scratch database, which takes minutes. Give `--data` to keep it for the next.
"""

import argparse
from pathlib import Path

from bench.timing import scratch_site


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", metavar="URL", help="an empty database; otherwise SQLite")
    parser.add_argument("--data", type=Path, help="a scratch folder to keep the SQLite file in")
    parser.add_argument("--a-day", type=int, default=100_000, help="entries in each day")
    parser.add_argument("--days", type=int, default=10)
    parser.add_argument("--repeats", type=int, default=21)
    asked = parser.parse_args()
    with scratch_site(asked.postgres, asked.data):
        from bench.board_timings import report
        from bench.crowd import crowded_site

        with crowded_site(asked.a_day, asked.days):
            report(asked.repeats)


if __name__ == "__main__":
    main()
