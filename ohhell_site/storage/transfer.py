"""Copies every row of every model from one database to another, of either kind."""

from collections.abc import Iterable, Iterator
from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import AutoField, Model
from tqdm import tqdm

ROWS_AT_ONCE = 2000


def copy_everything(source: str, target: str, *, quiet: bool = False) -> int:
    """Make `target` hold what `source` held at one instant, or leave it as it was.

    Both must be migrated to this release. Returns the number of rows.
    """
    reader, writer = connections[source], connections[target]
    models = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    with transaction.atomic(source), transaction.atomic(target):
        if reader.vendor == "postgresql":
            reader.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        tables = [model._meta.db_table for model in models]
        writer.ops.execute_sql_flush(writer.ops.sql_flush(no_style(), tables))
        total = sum(model._base_manager.using(source).count() for model in models)
        with tqdm(total=total, desc="Copying", unit=" rows", disable=quiet) as progress:
            for model in models:
                _insert(writer, model, _rows(model, source, writer, progress))
                # A game's log names players by id, so a deleted player's id must not come back.
                if isinstance(model._meta.pk, AutoField):
                    _set_last_id(writer, model, _last_id(reader, model))
    return total


def _fields(model: type[Model]) -> list[Any]:
    return [field for field in model._meta.local_concrete_fields if not field.generated]


def _rows(
    model: type[Model], source: str, writer: BaseDatabaseWrapper, progress: "tqdm[Any]"
) -> Iterator[list[Any]]:
    # Plain values, because saving an instance would stamp its dates afresh.
    fields = _fields(model)
    rows = model._base_manager.using(source).order_by().values_list(*(f.attname for f in fields))
    for row in rows.iterator(ROWS_AT_ONCE):
        yield [field.get_db_prep_save(v, writer) for field, v in zip(fields, row, strict=True)]
        progress.update()


def _insert(writer: BaseDatabaseWrapper, model: type[Model], rows: Iterable[list[Any]]) -> None:
    quote = writer.ops.quote_name
    columns = [quote(field.column) for field in _fields(model)]
    table = f"{quote(model._meta.db_table)} ({', '.join(columns)})"
    with writer.cursor() as cursor, writer.wrap_database_errors:
        if writer.vendor == "postgresql":
            with cursor.copy(f"COPY {table} FROM STDIN") as stream:
                for row in rows:
                    stream.write_row(row)
        else:
            blanks = ", ".join(["%s"] * len(columns))
            cursor.executemany(f"INSERT INTO {table} VALUES ({blanks})", rows)  # type: ignore[arg-type]


def _last_id(database: BaseDatabaseWrapper, model: type[Model]) -> int:
    table, column = model._meta.db_table, model._meta.pk.column
    with database.cursor() as cursor:
        if database.vendor == "postgresql":
            sequence = "pg_get_serial_sequence(%s, %s)::regclass"
            cursor.execute(f"SELECT pg_sequence_last_value({sequence})", [table, column])
        else:
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        return cursor.fetchone()[0] or 0


def _set_last_id(database: BaseDatabaseWrapper, model: type[Model], last: int) -> None:
    table, column = model._meta.db_table, model._meta.pk.column
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        elif last:
            # A sequence is not rolled back with a copy that fails, so it only ever moves up.
            cursor.execute(
                "SELECT setval(pg_get_serial_sequence(%s, %s), %s)",
                [table, column, max(last, _last_id(database, model))],
            )
