"""Hosting as people really do it: platforms, tunnels, poolers and small machines."""

import os
import re
import socket
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing, suppress

import psutil
import pytest
from django.db import connection

from ohhell_site.config import databases
from ohhell_site.storage import checkpoints
from tests.support.processes import ROOT, free_port, wait_until
from tests.support.server import FROM_CHECKOUT, Server
from tests.support.services import PgBouncer

METRICS = {"Authorization": "Bearer figures"}


@pytest.fixture(scope="module")
def platform(tmp_path_factory):
    env = {
        "PORT": str(free_port()),
        "OHHELL_HOSTS": '"https://cards.example.org/, other.example:8443, *.tunnel.example"',
        "OHHELL_METRICS_TOKEN": "figures",
    }
    with Server(tmp_path_factory.mktemp("platform"), env=env) as server:
        yield server


def test_it_listens_where_the_platform_says_and_machines_may_call_it_anything(platform):
    assert platform.addresses == {"0.0.0.0"}
    for host in ("10.1.2.3:8080", "worker1:8000", "ohhell_worker_1", ""):
        probe = {"Host": host}
        assert platform.client().get("/healthz", headers=probe).status_code == 200
        assert "ohhell_tables" in platform.client().get("/metrics", headers=probe | METRICS).text
        assert platform.client().get("/", headers=probe).status_code == 400


@pytest.mark.parametrize("name", ["cards.example.org", "other.example:8443", "ann.tunnel.example"])
@pytest.mark.parametrize("told", [{}, {"X-Forwarded-Proto": "https"}])
def test_through_an_https_tunnel_buttons_work_and_invitations_name_it(platform, name, told):
    browser = platform.client().use_cookies()
    tunnel = {"Host": name, "Origin": f"https://{name}", **told}
    invitation = browser.post("/api/v1/rooms", headers=tunnel).json()
    assert invitation["url"] == f"https://{name}/r/{invitation['code']}"
    neighbour = tunnel | {"Origin": "https://bo.tunnel.example"}
    assert browser.post("/api/v1/rooms", headers=neighbour).status_code == 403


def test_a_tunnel_may_rewrite_the_host(platform):
    browser, tunnel = platform.client().use_cookies(), {"Origin": "https://cards.example.org"}
    code = browser.post("/api/v1/rooms", headers=tunnel).json()["code"]
    assert browser.connect(code, headers=tunnel).state["you"] == 0


@pytest.mark.slow
def test_behind_pgbouncer_servers_on_fresh_disks_start_at_once_and_are_one_site(
    postgres, postgres_url, new_server, tmp_path
):
    with PgBouncer(postgres) as pooler, ExitStack() as stack:
        env = {"DATABASE_URL": pooler.in_front_of(postgres_url)}
        first, second = (Server(tmp_path / name, env=env) for name in "ab")
        for server in (first, second):
            stack.push(server).launch()
        ann = first.wait().client().use_cookies()
        me = ann.get("/api/v1/me").json()
        assert second.wait().client().use_cookies(ann.session).get("/api/v1/me").json() == me
        ann.start_game(rules={"schedule": [1]})[1].play_out()
        for page in (f"/players/{me['id']}", "/daily/all.csv"):
            assert ann.get(page).status_code == 200
        first.manage("backup", tmp_path)
        first.stop()
        redeployed = stack.enter_context(Server(tmp_path / "c", env=env))
        assert redeployed.client().use_cookies(ann.session).get("/api/v1/me").json() == me


@pytest.mark.skipif(sys.platform != "linux", reason="sets a limit of Linux's, and reads /proc")
def test_connections_beyond_the_limit_are_refused_while_games_go_on(new_server):
    limited = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (64, 128))"
    server = new_server(setup=limited, env={"OHHELL_METRICS_TOKEN": "figures"})
    assert re.search("limit of 128 open files allows 64 connections.*LimitNOFILE", server.log)
    ann = server.guest()
    with ExitStack() as crowd:
        game = ann.start_game(rules={"schedule": [1]})[1]
        for _ in range(150):
            last = crowd.enter_context(socket.create_connection(("127.0.0.1", server.port), 20))
            last.sendall(b"G")
        with suppress(ConnectionResetError):
            assert last.recv(1) == b""
        assert server.log.count("newcomers are refused") == 1
        game.play_out()
    wait_until(lambda: psutil.Process(server.process.pid).num_fds() < 64)
    assert "process_max_fds 128" in server.client().get("/metrics", headers=METRICS).text


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a connection back")
def test_a_crowd_is_let_in_as_it_speaks_and_not_before(server):
    with ExitStack() as crowd:
        address = "127.0.0.1", server.port
        wires = [crowd.enter_context(socket.create_connection(address, 20)) for _ in range(3)]
        wires[-1].sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert wires[-1].recv(12) == b"HTTP/1.1 200"
        peers = {each.raddr for each in psutil.Process(server.process.pid).net_connections()}
        assert [wire.getsockname() in peers for wire in wires] == [False, False, True]


def test_sqlite_flushes_the_drive_and_makes_no_checkpoint_of_its_own(db):
    pragmas = {"synchronous": 2, "fullfsync": 1, "wal_autocheckpoint": 0}
    for name, value in pragmas.items():
        assert connection.cursor().execute(f"PRAGMA {name}").fetchone() == (value,)


def test_nobody_can_write_during_a_checkpoint(tmp_path, monkeypatch):
    path, connect, writes = tmp_path / "database", sqlite3.connect, []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with pytest.raises(sqlite3.OperationalError) as refused:
                other.execute("INSERT INTO moves VALUES (1)")
            writes.append(refused.value.sqlite_errorname)

    def traced(*arguments, **options):
        made = connect(*arguments, **options)
        made.set_trace_callback(try_to_write)
        return made

    with closing(connect(path, timeout=0, isolation_level=None)) as other:
        other.executescript("PRAGMA journal_mode=WAL; CREATE TABLE moves (card)")
        before = path.stat().st_size
        monkeypatch.setattr(sqlite3, "connect", traced)
        checkpoints.checkpoint(path)
        assert writes == ["SQLITE_BUSY"]
        assert path.stat().st_size > before


def test_a_server_keeps_sqlites_log_short(platform):
    path, most = platform.data / databases.SQLITE_FILE, databases.SQLITE_LOG_BYTES
    with closing(sqlite3.connect(path, timeout=30)) as database:
        database.execute("PRAGMA wal_autocheckpoint=0")
        database.execute(f"CREATE TABLE ballast AS SELECT zeroblob({2 * most})")
    wait_until(lambda: path.stat().st_size > 2 * most)
    wait_until(lambda: platform.guest() and path.with_suffix(".sqlite3-wal").stat().st_size <= most)


def test_a_backup_can_be_piped_in_since_a_containers_user_may_not_read_it(server, tmp_path):
    ann = server.guest("Piped")
    server.manage("backup", backup := tmp_path / "backup")
    env = os.environ | {"OHHELL_DATA": str(tmp_path / "data")}
    command = [*FROM_CHECKOUT, "restore", "-"]
    subprocess.run(command, input=backup.read_bytes(), env=env, cwd=ROOT, check=True)
    with Server(tmp_path / "site", data=tmp_path / "data") as restored:
        assert restored.client(ann.token).get("/api/v1/me").json()["name"] == "Piped"
