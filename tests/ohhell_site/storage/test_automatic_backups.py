"""A site that nobody tends has backups, and they neither pile up nor fill its disk."""

import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from types import SimpleNamespace

import pytest
import time_machine
from django.core.management import CommandError
from filelock import FileLock

from games.models import Player
from ohhell_site.storage import automatic_backups, backups
from tests.support.evening import START
from tests.support.processes import wait_until


@pytest.fixture
def folder(transactional_db, settings, tmp_path):
    settings.OHHELL_BACKUPS = tmp_path / "backups"
    return settings.OHHELL_BACKUPS


@pytest.fixture
def clock():
    with time_machine.travel(START, tick=False) as clock:
        yield clock


def players_in(path):
    with closing(sqlite3.connect(path)) as backup:
        return [name for (name,) in backup.execute("SELECT name FROM games_player")]


@pytest.mark.parametrize("store", ["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def test_of_two_processes_one_makes_each_days_backup(store, new_server, request, idle):
    env = {"OHHELL_BACKUPS": ""}
    if store == "postgres":
        env["DATABASE_URL"] = request.getfixturevalue("postgres_url")
    first = new_server(env=env, clock=START)
    second = new_server(env=env, clock=START, data=first.data)
    folder = first.data / "backups"
    wait_until(lambda: [*folder.glob("*.backup")], "the first backup")
    first.guest("Ann")
    for server in (first, second):
        server.advance_clock(25 * 3600)
    wait_until(lambda: len([*folder.glob("*.backup")]) > 1, "the next day's backup")
    wait_until(lambda: all(path.is_file() for path in folder.iterdir()), "the draft to go")
    first.stop(), second.stop()
    _earlier, later = sorted(folder.iterdir())
    idle.manage("restore", later)
    assert players_in(idle.data / "ohhell.sqlite3") == ["Ann"]


def test_the_set_is_bounded_reaches_back_weeks_and_spares_other_files(folder, clock, monkeypatch):
    monkeypatch.setattr(backups, "write", lambda path, quiet: path.touch())
    folder.mkdir()
    (by_hand := folder / "ohhell-20200101-000000.backup").touch()
    (future := folder / "ohhell-20990101-000000-daily.backup").touch()
    for day in range(80):
        clock.shift(timedelta(days=1))
        for _again in range(2):
            automatic_backups.Daily().back_up_if_due()
        for _try in range(20 * (day == 40)):
            clock.shift(1)
            automatic_backups.make(folder, "upgrade")
        kept = automatic_backups.made_so_far()
        reach = (kept[-1].made - kept[0].made).days
        assert min(day + 1, 7) <= len(kept) <= 14
        assert min(day, 27) <= reach < 34
    assert by_hand.exists() and future.exists()


def test_a_machine_whose_clock_is_a_little_behind_makes_no_second_backup(folder, clock):
    made = automatic_backups.make(folder, "daily")
    clock.shift(-30)
    automatic_backups.Daily().back_up_if_due()
    assert [*folder.iterdir()] == [made]


def test_after_months_switched_off_one_new_backup_does_not_replace_them_all(folder, clock):
    before = automatic_backups.make(folder, "daily")
    clock.shift(timedelta(weeks=20))
    for _day in range(7):
        assert before.exists()
        automatic_backups.make(folder, "daily")
        clock.shift(timedelta(days=1))
    assert not before.exists()


def test_old_backups_give_way_on_a_tight_disk_but_not_in_vain(folder, clock, monkeypatch):
    made = []
    for _day in range(3):
        made.append(automatic_backups.make(folder, "daily"))
        clock.shift(timedelta(days=1))
    needed = automatic_backups.room_needed()
    disk = SimpleNamespace(free=needed // 2)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: disk)
    (daily := automatic_backups.Daily()).back_up_if_due()
    assert "Free some space" in daily.failure
    assert sorted(folder.iterdir()) == made
    disk.free = needed - 1
    made.append(automatic_backups.make(folder, "daily"))
    assert sorted(folder.iterdir()) == made[1:]


def test_a_damaged_database_is_not_backed_up(folder, monkeypatch):
    snapshot = backups._snapshot

    def damaged(draft, quiet):
        snapshot(draft, quiet=quiet)
        with closing(sqlite3.connect(draft)) as database:
            rooms = "SELECT rootpage FROM sqlite_master WHERE name = 'games_room'"
            (page,) = database.execute(rooms).fetchone()
        with draft.open("r+b") as file:
            file.seek(4096 * (page - 1))
            file.write(bytes(4096))

    monkeypatch.setattr(backups, "_snapshot", damaged)
    with pytest.raises(CommandError, match=r"damaged|malformed"):
        automatic_backups.make(folder, "daily")
    assert not [*folder.iterdir()]


def test_a_killed_draft_is_cleared_and_one_being_written_is_not(folder):
    automatic_backups.make(folder, "daily")
    killed, live = (folder / f".ohhell-draft-{name}" for name in ("killed", "live"))
    for draft in (killed, live):
        draft.mkdir()
        (draft / "backup").touch()
    with FileLock(live / "lock"):
        automatic_backups.Daily().back_up_if_due()
    assert (killed.exists(), live.exists()) == (False, True)


def test_the_delete_page_says_how_long_backups_keep_a_person(db, client, settings, tmp_path):
    client.force_login(Player.objects.create_guest("Ann"))
    assert "5 weeks" not in client.get("/me/delete").text
    settings.OHHELL_BACKUPS = tmp_path
    assert "up to 5 weeks" in client.get("/me/delete").text
