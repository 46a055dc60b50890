"""Opens databases and brings them up to date, however many processes start at once."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.utils import ConnectionHandler
from filelock import FileLock

Database = dict[str, Any]

# Any number that every process agrees on: "ohhell" in ASCII.
ADVISORY_LOCK = 0x6F6868656C6C


@contextmanager
def using(database: Database, alias: str = DEFAULT_DB_ALIAS) -> Iterator[None]:
    """Let `alias` mean this database for a while.

    A migration may query the default database, so migrate only under the default alias.
    """
    usual = connections[alias] if alias == DEFAULT_DB_ALIAS else None
    other = ConnectionHandler({DEFAULT_DB_ALIAS: database})[DEFAULT_DB_ALIAS]
    other.alias = alias
    connections[alias] = other
    try:
        yield
    finally:
        other.close()
        del connections[alias]
        if usual:
            connections[alias] = usual


def connect() -> None:
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        cure = (
            "Check its URL, and that PostgreSQL is running."
            if connection.vendor == "postgresql"
            else f"Check {connection.settings_dict['NAME']}, or restore a backup."
        )
        raise CommandError(f"The database cannot be opened: {error}\n{cure}") from None


def migrate() -> None:
    with FileLock(settings.OHHELL_DATA / "migrate.lock"):
        if connection.vendor == "sqlite":
            _create_private(Path(connection.settings_dict["NAME"]))
        connect()
        turn = _postgres_turn() if connection.vendor == "postgresql" else nullcontext()
        with closing(connection), turn:
            if _behind():
                call_command("migrate", verbosity=0, skip_checks=True)


def _create_private(path: Path) -> None:
    """The file will hold the site's keys."""
    if not path.exists():
        path.touch(mode=0o600)


@contextmanager
def _postgres_turn() -> Iterator[None]:
    """Processes on other machines do not share the file lock.

    This lock lasts for one transaction, since a pooler would never release a session's.
    """
    with transaction.atomic():
        connection.cursor().execute("SELECT pg_advisory_xact_lock(%s)", [ADVISORY_LOCK])
        # A table cannot be altered while checks of an earlier migration's rows are put off.
        connection.cursor().execute("SET CONSTRAINTS ALL IMMEDIATE")
        yield


def _behind() -> bool:
    executor = MigrationExecutor(connections[DEFAULT_DB_ALIAS])
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def require_current() -> None:
    """For commands that run beside a server, and so must not migrate under it."""
    connect()
    if _behind():
        raise CommandError(
            f"The database {connection.settings_dict['NAME']} is empty, or older than this "
            "release. Check OHHELL_DATA and DATABASE_URL, or start the server once."
        )
    require_known()


def require_known() -> None:
    """Refuse a later release's database, of which this release would copy only a part."""
    loader = MigrationLoader(connections[DEFAULT_DB_ALIAS])
    known = {*loader.disk_migrations}
    known.update(*(migration.replaces for migration in loader.disk_migrations.values()))
    if loader.applied_migrations.keys() - known:
        raise CommandError("That data was written by a later release. Upgrade Oh Hell first.")


def mark_in_use() -> None:
    """Keep a connection open, by which `require_idle` knows that a server is running."""
    connection.cursor().execute("SELECT count(*) FROM django_migrations")


def require_idle() -> None:
    """Refuse to go on while any other program has the database open."""
    if _postgres_in_use() if connection.vendor == "postgresql" else _sqlite_in_use():
        raise CommandError(
            "The database is in use. Stop every server that uses it, restart any pooler such as "
            "PgBouncer, and try again."
        )


def _postgres_in_use() -> bool:
    connect()
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() "
            "AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        return cursor.fetchone() is not None


def _sqlite_in_use() -> bool:
    connection.close()
    with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0)) as probe:
        try:
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
