"""What any release has stored, every later release opens whole."""

import gzip
import json
import shutil
import sqlite3
import tomllib
from ast import literal_eval
from contextlib import closing

import psycopg
import pytest

from tests.languages.words import said
from tests.support import evening
from tests.support.processes import ROOT, wait_until
from tests.support.server import migrated_sqlite

FIXTURES = ROOT / "tests/fixtures"
RELEASES = {path.parent.name for path in FIXTURES.glob("*/evening.json")}
THIS_RELEASE = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]

# This release's backups and PostgreSQL are tried in test_storage.py.
earlier_releases = pytest.mark.parametrize("release", sorted(RELEASES - {THIS_RELEASE}))


def test_this_release_has_left_a_database_for_the_next():
    assert THIS_RELEASE in RELEASES, "run: python -m tests.fixtures"


@pytest.fixture
def seen(release, idle):
    """What a release's players were shown. Its files are put into the idle site's data folder."""
    idle.data.mkdir(parents=True)
    for file in (FIXTURES / release).glob("*.gz"):
        (idle.data / file.stem).write_bytes(gzip.decompress(file.read_bytes()))
    return json.loads((FIXTURES / release / "evening.json").read_text())


@pytest.mark.parametrize("release", sorted(RELEASES))
def test_everyone_finds_their_games_and_plays_on(release, seen, idle, new_server):
    server = new_server(data=idle.data, clock=evening.LATER)
    if (key_file := idle.data / "secret_key").exists():
        key_file.unlink()
        server.restart()
    if release == "1.0.0":
        assert_english_labels_are_translated(idle)
    evening.take_up(server, seen)
    # A new database has its tables made at once, and must end up as an upgraded one does.
    assert schema_of(idle.data / "ohhell.sqlite3") == schema_of(migrated_sqlite())


def schema_of(path):
    """Each table, index and trigger, with its columns and constraints in any order."""
    with closing(sqlite3.connect(path)) as database:
        made = database.execute("SELECT name, type, sql FROM sqlite_master WHERE sql NOTNULL")
        return {
            name: sorted(sql[sql.index("(") + 1 : -1].split(", ")) if kind == "table" else sql
            for name, kind, sql in made
        }


def assert_english_labels_are_translated(site):
    titles = site.shell(
        "from django.utils.translation import activate; from games.models import Room;"
        "activate('de'); print(ascii([room.title for room in Room.objects.all()]))"
    )
    assert set(literal_eval(titles)) == {
        said("de", "Daily #%(number)s", number=73),
        said("de", "Daily #%(number)s, unranked", number=69),
        said("de", "Round %(round)s again. The first try scored %(score)s", round=2, score=10),
        *("Tuesdays ♠", "Comings and goings", ""),
    }


KILLED_AS_A_MIGRATION_IS_RECORDED = """
import os
from django.db.migrations.recorder import MigrationRecorder as Recorder
record = Recorder.record_applied
Recorder.record_applied = lambda self, app, name: (
    os._exit(9) if name == "0011_subscriptions" else record(self, app, name)
)
"""


@pytest.mark.slow
@pytest.mark.parametrize("release", ["1.0.0"])
def test_an_upgrade_is_announced_and_backed_up_and_if_killed_changes_nothing(
    seen, idle, new_server
):
    def dump():
        with closing(sqlite3.connect(idle.data / "ohhell.sqlite3")) as database:
            return [*database.iterdump()]

    before = dump()
    idle.env["OHHELL_BACKUPS"], idle.setup = "", KILLED_AS_A_MIGRATION_IS_RECORDED
    killed = idle.manage("serve", "--port", "0", check=False)
    assert (killed.returncode, "Upgrading the database" in killed.stdout) == (9, True)
    assert dump() == before
    (backup,) = idle.data.glob("backups/*-upgrade.backup")
    idle.setup = ""
    idle.manage("restore", backup, "--replace")
    evening.take_up(new_server(data=idle.data, clock=evening.LATER), seen)


def test_a_process_stops_when_a_later_release_migrates_and_will_not_start_again(new_server):
    server = new_server()
    server.guest().start_game(cpu="beginner")
    with closing(sqlite3.connect(server.data / "ohhell.sqlite3")) as database, database:
        database.execute(
            "INSERT INTO django_migrations VALUES (NULL, 'games', '9999_later', '2099-01-01')"
        )
    wait_until(lambda: not server.running, "the server to stop")
    for told in (server.log, server.manage("serve", "--port", "0", check=False).stderr):
        assert "a later release" in told and "games.9999_later" in told


def test_the_version_is_ours_even_when_a_setting_is_wrong(idle):
    assert idle.manage("version", env={"PORT": "wrong"}).stdout == f"{THIS_RELEASE}\n"


@pytest.mark.slow
@earlier_releases
def test_a_backup_made_before_the_upgrade_brings_its_key(seen, idle, new_server):
    idle.manage("backup", idle.folder / "old.backup")
    shutil.rmtree(idle.data)
    idle.manage("restore", idle.folder / "old.backup")
    evening.take_up(new_server(data=idle.data, clock=evening.LATER), seen)


@pytest.mark.slow
@earlier_releases
def test_an_old_backup_restores(seen, idle, new_server):
    idle.manage("restore", (idle.data / "ohhell.sqlite3").rename(idle.folder / "old.backup"))
    evening.take_up(new_server(data=idle.data, clock=evening.LATER), seen)


@pytest.mark.slow
@earlier_releases
def test_an_old_postgres_database_is_upgraded_in_place(seen, idle, new_server, postgres_url):
    idle.env["DATABASE_URL"] = postgres_url
    with closing(sqlite3.connect(idle.data / "ohhell.sqlite3")) as old:
        applied = old.execute("SELECT app, max(name) FROM django_migrations GROUP BY app")
        idle.shell(
            "from django.db import connection;"
            "from django.db.migrations.executor import MigrationExecutor;"
            f"MigrationExecutor(connection).migrate({applied.fetchall()})"
        )
        copy_rows(old, postgres_url)
    idle.env["OHHELL_BACKUPS"] = ""
    evening.take_up(new_server(data=idle.data, env=idle.env, clock=evening.LATER), seen)
    (backup,) = idle.data.glob("backups/*-upgrade.backup")
    idle.env["DATABASE_URL"] = ""
    idle.manage("restore", backup, "--replace")
    evening.take_up(new_server(data=idle.data, clock=evening.LATER), seen)


def copy_rows(old, postgres_url):
    """Today's `move_to_postgres` would not do: it needs today's tables."""
    with psycopg.connect(postgres_url, options="-c timezone=UTC") as new:
        tables = new.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        for table in {name for (name,) in tables} - {"django_migrations"}:
            rows = old.execute(f"SELECT * FROM {table}")
            columns = ", ".join(f'"{column[0]}"' for column in rows.description)
            with new.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as stream:
                for row in rows:
                    stream.write_row(row)
        new.execute("SELECT setval(oid, 10000) FROM pg_class WHERE relkind = 'S'")
