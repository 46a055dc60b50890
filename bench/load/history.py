"""Fill a SQLite database with finished games, by copying one that was really played."""

import sqlite3
from contextlib import closing
from pathlib import Path


def store_games(database: Path, total: int) -> None:
    """Copy the first finished room, with its log and its seats, until there are `total` rooms."""
    with closing(sqlite3.connect(database, timeout=60)) as db:
        (source,) = db.execute("SELECT min(id) FROM games_room WHERE stage = 'finished'").fetchone()
        last, count = db.execute("SELECT max(id), count(*) FROM games_room").fetchone()
        for first in range(last + 1, last + 1 + total - count, 2000):
            end = min(first + 1999, last + total - count)
            with db:
                _copy(db, "games_room", "id", source, (first, end), code="'COPY' || n")
                _copy(db, "games_event", "room_id", source, (first, end))
                _copy(db, "games_seating", "room_id", source, (first, end), id="NULL")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _copy(
    db: sqlite3.Connection, table: str, key: str, source: int, ids: tuple[int, int], **changed: str
) -> None:
    columns = [name for _index, name, *_rest in db.execute(f"PRAGMA table_info({table})")]
    values = ", ".join({key: "n", **changed}.get(name, f'"{name}"') for name in columns)
    db.execute(
        "WITH RECURSIVE ids(n) AS (SELECT ? UNION ALL SELECT n + 1 FROM ids WHERE n < ?) "
        f"INSERT INTO {table} SELECT {values} FROM ids CROSS JOIN {table} WHERE {key} = ?",
        (*ids, source),
    )
