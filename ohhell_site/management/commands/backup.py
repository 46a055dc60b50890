import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from ohhell_site.storage import backups


class Command(BaseCommand):
    help = "Write everything that the site stores to one file. The server may keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("path", help="a new file, or a folder for a dated one")

    def handle(self, *, verbosity: int, **options: Any) -> None:
        path = Path(options["path"])
        with backups.as_command_error("No backup was written"):
            if path.is_dir() or options["path"].endswith(os.sep):
                path /= f"ohhell-{timezone.now():%Y%m%d-%H%M%S}.backup"
            if path.exists():
                raise CommandError(f"{path} exists already. Choose another name, or a folder.")
            if not path.parent.is_dir():
                raise CommandError(f"There is no folder {path.parent}. Make it first.")
            backups.write(path, quiet=not verbosity)
        if verbosity:
            self.stdout.write(f"Backed up to {path}")
