import json
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from games import bots
from games.bots.arena.match import Margin, duplicate
from games.bots.network import Network
from games.bots.versions import Version
from games.engine import PRESETS, Refusal, Rules, make_rules
from games.engine.rules import FEWEST_SEATS, MOST_SEATS


class Command(BaseCommand):
    help = (
        "Seat one CPU at a table of another, and print its margin in points a game with its "
        "interval. With no players named, each level meets each weaker one."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "challenger", nargs="?", help="a level, a version, a checkpoint file, or ismcts"
        )
        parser.add_argument("field", nargs="?", default="beginner", help="who has the other seats")
        parser.add_argument(
            "--preset", default="river", help="or all, for each at its fewest and most seats"
        )
        parser.add_argument("--seats", type=int)
        parser.add_argument(
            "--rules", type=json.loads, help='options in JSON, as in {"trump_cycle": ["bidder"]}'
        )
        parser.add_argument("--games", type=int, default=1000, help="rounded up to whole deals")
        parser.add_argument("--seed", type=int, default=1)

    def handle(self, *, challenger: str | None, field: str, **options: Any) -> None:
        pairs = list(combinations(bots.LEVELS[::-1], 2))
        try:
            tables = list(_tables(options["preset"], options["seats"], options["rules"]))
        except Refusal as refusal:
            raise CommandError(str(refusal)) from None
        if options["games"] <= (seats := max(rules.seats for _, rules in tables)):
            raise CommandError(f"An interval needs two deals: ask for more than {seats} games.")
        for one, others in [(challenger, field)] if challenger else pairs:
            for preset, rules in tables:
                players = _player(one, rules), _player(others, rules)
                title = f"{one} against {rules.seats - 1} × {others}, {preset}"
                self.match(title, players, rules, options)

    def match(
        self, title: str, players: tuple[bots.Bot, bots.Bot], rules: Rules, options: Any
    ) -> None:
        deals, results = -(-options["games"] // rules.seats), []
        games, quiet = deals * rules.seats, not options["verbosity"]
        with tqdm(desc=title, total=games, unit="game", leave=False, disable=quiet) as progress:
            for number in range(deals):
                results.append(duplicate(*players, rules, f"arena:{options['seed']}:{number}"))
                if number:
                    progress.set_postfix_str(str(Margin.of(results)), refresh=False)
                progress.update(rules.seats)
        self.stdout.write(f"{title}, {games:,} games: {Margin.of(results)}")


def _tables(preset: str, seats: int | None, options: object) -> Iterator[tuple[str, Rules]]:
    if not isinstance(options, dict | None):
        raise CommandError('--rules takes a JSON object, such as {"must_beat": true}.')
    if preset.lower() != "all":
        yield preset, make_rules(preset, seats, options)
        return
    if seats is not None or options:
        raise CommandError("“--preset all” chooses the tables. Leave out --seats and --rules.")
    for name in PRESETS:
        playable = []
        for count in range(FEWEST_SEATS, MOST_SEATS + 1):
            with suppress(Refusal):
                playable.append(make_rules(name, count))
        yield from ((name, playable[0]), (name, playable[-1]))


def _player(name: str, rules: Rules) -> bots.Bot:
    if name.endswith(".npz"):
        return _checkpoint(Path(name))
    name = name.lower()
    if name == "ismcts":
        return _ismcts(rules)
    current: dict[Any, str] = bots.CURRENT
    try:
        return bots.player(current.get(name, name))
    except LookupError as unknown:
        raise CommandError(f"{unknown} A level, a checkpoint or ismcts will also do.") from None


def _checkpoint(path: Path) -> bots.Bot:
    try:
        network = Network.read(path)
    except (OSError, ValueError, EOFError, BadZipFile) as reason:
        raise CommandError(f"{path} is not a checkpoint: {reason}") from None
    return Version(network.choose, network.choose)


def _ismcts(rules: Rules) -> bots.Bot:
    if rules != make_rules("river"):
        raise CommandError("ismcts plays only the river, with four seats.")
    try:
        from games.bots.arena.ismcts import choose
    except ModuleNotFoundError:
        raise CommandError("ismcts needs OpenSpiel: pip install open_spiel") from None
    return choose
