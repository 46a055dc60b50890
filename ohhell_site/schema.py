"""Brings a database up to date, however many processes start at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

# Any number that every process agrees on: "ohhell" in ASCII.
ADVISORY_LOCK = 0x6F6868656C6C


def migrate(alias: str = DEFAULT_DB_ALIAS) -> None:
    with _alone(alias):
        executor = MigrationExecutor(connections[alias])
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", database=alias, verbosity=0, skip_checks=True)


@contextmanager
def _alone(alias: str) -> Iterator[None]:
    connection = connections[alias]
    with FileLock(settings.OHHELL_DATA / "migrate.lock"):
        try:
            connection.ensure_connection()
        except DatabaseError as error:
            cure = (
                "Check DATABASE_URL, and that PostgreSQL is running."
                if connection.vendor == "postgresql"
                else f"Check {connection.settings_dict['NAME']}, or restore a backup."
            )
            raise CommandError(f"The database cannot be opened: {error}\n{cure}") from None
        try:
            if connection.vendor == "postgresql":
                # Processes on other machines do not share the file lock.
                connection.cursor().execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
            yield
        finally:
            connection.close()
