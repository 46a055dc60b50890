"""What 10,000 waiting games cost a server: python -m bench.correspondence"""

import argparse

from bench.timing import scratch_site


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", metavar="URL", help="an empty database; otherwise SQLite")
    parser.add_argument("--games", type=int, default=10_000)
    asked = parser.parse_args()
    with scratch_site(asked.postgres):
        from bench.correspondence_costs import report

        report(asked.games, asked.postgres)


if __name__ == "__main__":
    main()
