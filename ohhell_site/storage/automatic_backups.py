"""The backups that `serve` makes by itself: one a day, and one before each upgrade.

A file's name says when and why it was made. Any other file in the folder is left alone.
"""

import logging
import re
import shutil
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.template.defaultfilters import filesizeformat
from django.utils import timezone

from ohhell_site.config.release import ROOT
from ohhell_site.storage import backups, schema

KEPT_WEEKS = 5
"""While the site runs, no backup is kept for longer. The page on which people delete themselves
says so."""
DAY = timedelta(days=1)
_SKEW = timedelta(minutes=5)
"""How far ahead of this one the clock of another machine that shares the folder may be."""
_DAILIES_KEPT = 7
_UPGRADES_KEPT = 2
_SPARE_BYTES = 16 * 1024 * 1024
_RETRY_SECONDS = 600
_NAME = re.compile(r"ohhell-(\d{8}-\d{6})-(daily|upgrade)\.backup")

log = logging.getLogger("ohhell.backups")


class Backup(NamedTuple):
    made: datetime
    occasion: str
    path: Path


def made_so_far() -> list[Backup]:
    """From the oldest. Any dated in the future, by a clock since put back, are left out."""
    paths = settings.OHHELL_BACKUPS.glob("*") if settings.OHHELL_BACKUPS else []
    found = [
        Backup(datetime.strptime(name[1], "%Y%m%d-%H%M%S").replace(tzinfo=UTC), name[2], path)
        for path in paths
        if (name := _NAME.fullmatch(path.name))
    ]
    return sorted(each for each in found if each.made <= timezone.now() + _SKEW)


class Daily:
    def __init__(self) -> None:
        self.failure = ""
        """Why this process's latest try failed."""
        self._next_try = 0.0

    def back_up_if_due(self) -> None:
        if not settings.OHHELL_BACKUPS or time.monotonic() < self._next_try:
            return
        backups.clear_drafts(settings.OHHELL_BACKUPS)
        if is_due():
            with schema.turn_at("backup"):
                try:
                    # Another process may have made it meanwhile.
                    if is_due():
                        make(settings.OHHELL_BACKUPS, "daily")
                except CommandError as error:
                    self.failure, self._next_try = str(error), time.monotonic() + _RETRY_SECONDS
                    log.warning("%s", error)
                    return
        self.failure = ""


daily = Daily()


def latest() -> Backup | None:
    return max(made_so_far(), default=None)


def is_due(grace: timedelta = timedelta()) -> bool:
    return not (last := latest()) or last.made <= timezone.now() - DAY - grace


def make(folder: Path, occasion: str) -> Path:
    """Raises `CommandError`. Older backups are thinned out once the new one proves sound."""
    path = folder / f"ohhell-{timezone.now():%Y%m%d-%H%M%S}-{occasion}.backup"
    with backups.as_command_error(f"No backup was written to {folder}"):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        backups.clear_drafts(folder)
        _make_room(folder)
        if connection.vendor == "sqlite":
            backups.write(path, quiet=True)
        else:
            _write_in_another_process(path)
        so_far = made_so_far()
        for each in {*so_far} - worth_keeping(so_far):
            each.path.unlink(missing_ok=True)
    return path


def worth_keeping(so_far: list[Backup]) -> set[Backup]:
    """The latest few of each occasion, and the first of each week.

    The last daily ones stay whatever their age. After months switched off, or under a wrong clock,
    one new backup, perhaps of an empty database, would otherwise replace them all.
    """
    # They are thinned once a day, so each goes a day early.
    oldest = timezone.now() - timedelta(weeks=KEPT_WEEKS) + DAY
    recent = [each for each in so_far if each.made > oldest]
    kept = {*{each.made.isocalendar()[:2]: each for each in reversed(recent)}.values()}
    kept.update([each for each in so_far if each.occasion == "daily"][-_DAILIES_KEPT:])
    kept.update([each for each in recent if each.occasion == "upgrade"][-_UPGRADES_KEPT:])
    return kept


def _make_room(folder: Path) -> None:
    """If it helps, all backups but the last give way."""
    needed, free = room_needed(), shutil.disk_usage(folder).free
    sizes = {each.path: each.path.stat().st_size for each in made_so_far()[:-1]}
    if free + sum(sizes.values()) < needed:
        raise CommandError(
            f"No backup was written to {folder}: the disk has {filesizeformat(free)} free, and "
            f"needs {filesizeformat(needed)}. Free some space, or set OHHELL_BACKUPS to "
            "a folder on another disk, or to off."
        )
    for path, size in sizes.items():
        if free < needed:
            path.unlink(missing_ok=True)
            free += size


def room_needed() -> int:
    """Bytes for a backup, and for the database to double."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            if connection.vendor == "sqlite"
            else "SELECT pg_database_size(current_database())"
        )
        return 2 * int(cursor.fetchone()[0]) + _SPARE_BYTES


def _write_in_another_process(path: Path) -> None:
    """PostgreSQL is copied row by row in Python, which would slow this process's moves."""
    command = [sys.executable, "-m", "ohhell_site", "backup", str(path), "-v0", "--skip-checks"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        raise CommandError(
            done.stderr.removeprefix("CommandError: ").strip() or "The backup was killed."
        )
