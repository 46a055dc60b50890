"""Opens databases and brings them up to date, however many processes start at once."""

import sqlite3
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.utils import ConnectionHandler
from filelock import FileLock

from ohhell_site.config.release import version
from ohhell_site.storage.diagnosis import explaining

Database = dict[str, Any]
Migration = tuple[str, str]

# Through a pooler, a command can inherit the timeouts that a server set for itself.
NO_TIMEOUTS = "SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"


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
    with explaining("The database cannot be opened"):
        connection.ensure_connection()


@contextmanager
def turn_at(task: str) -> Iterator[None]:
    """Wait until no other process is at this task. On PostgreSQL the block is one transaction."""
    if connection.vendor == "sqlite":
        with FileLock(settings.OHHELL_DATA / f"{task}.lock"):
            yield
        return
    # The lock is a transaction's, since a pooler would never release a session's. It is polled for,
    # so that those who wait do not use up a pooler's connections.
    while True:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [crc32(task.encode())])
            if cursor.fetchone() == (True,):
                cursor.execute(NO_TIMEOUTS)
                yield
                return
        time.sleep(0.2)


def migrate(before_upgrade: Callable[[], None] = lambda: None) -> None:
    """All or nothing. `before_upgrade` is called before an earlier release's data changes."""
    if (
        connection.vendor == "sqlite"
        and not (path := Path(connection.settings_dict["NAME"])).exists()
    ):
        # It will hold the site's keys.
        path.touch(mode=0o600)
    connect()
    with closing(connection), turn_at("migrate"):
        require_known()
        if not _behind():
            return
        if upgrading := bool(applied()):
            before_upgrade()
        # SQLite can alter tables in a transaction only if its foreign keys were off beforehand.
        # Django checks them after each migration.
        with connection.constraint_checks_disabled(), transaction.atomic():
            if connection.vendor == "postgresql":
                # A table cannot be altered while checks of an earlier migration's rows are put off.
                connection.cursor().execute("SET CONSTRAINTS ALL IMMEDIATE")
            if not upgrading:
                create(_known())
            call_command("migrate", verbosity=0, skip_checks=True)


def applied() -> set[Migration]:
    return {*MigrationRecorder(connections[DEFAULT_DB_ALIAS]).applied_migrations()}


def create(migrations: Collection[Migration]) -> None:
    """Give an empty database the tables that these migrations end with.

    Going through them one by one takes five times as long, and there are no rows to change.
    """
    database = connections[DEFAULT_DB_ALIAS]
    with database.schema_editor() as editor:
        for model in MigrationLoader(None).project_state([*migrations]).apps.get_models():
            editor.create_model(model)
    recorder = MigrationRecorder(database)
    for migration in sorted(migrations):
        recorder.record_applied(*migration)


def _behind() -> bool:
    return not _known() <= applied()


@cache
def _known() -> frozenset[Migration]:
    return frozenset(MigrationLoader(None).disk_migrations)


def require_current() -> None:
    """For commands that run beside a server, and so must not migrate under it."""
    connect()
    require_known()
    if _behind():
        raise CommandError(
            f"The database {connection.settings_dict['NAME']} is empty, or older than this "
            "release. Check OHHELL_DATA and DATABASE_URL, or start the server once."
        )


def require_known() -> None:
    """Refuse a later release's database, which this release would read and write wrongly."""
    if later := applied() - _known():
        raise CommandError(
            f"That data was written by a later release than this one, {version()}: it has the "
            f"migration {'.'.join(max(later))}. Upgrade Oh Hell first."
        )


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
