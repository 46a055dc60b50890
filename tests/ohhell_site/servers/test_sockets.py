"""What both servers promise a WebSocket, whatever the application."""

import socket
import sys
import time
from contextlib import suppress

import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect
from websockets.uri import parse_uri

from tests.support.client import Client
from tests.support.processes import ROOT, Process, wait_until


class Toy(Process):
    def launch(self):
        self.spawn(
            [sys.executable, "-m", "tests.ohhell_site.toy_server", self.name, self.port], cwd=ROOT
        )


@pytest.fixture(scope="module", params=["daphne", "uvicorn"])
def toy(request, tmp_path_factory):
    toy = Toy(tmp_path_factory.mktemp("toy"))
    toy.name = request.param
    with toy:
        yield toy
    assert "Traceback" not in toy.log, toy.log


def handshake(toy, path):
    """A connection that reads and answers nothing by itself."""
    peer = ClientProtocol(parse_uri(f"ws://127.0.0.1:{toy.port}{path}"))
    peer.send_request(peer.connect())
    wire = socket.create_connection(("127.0.0.1", toy.port), timeout=20)
    wire.sendall(b"".join(peer.data_to_send()))
    return peer, wire


def test_send_waits_while_the_peer_is_not_reading_and_goes_on_when_it_does(toy):
    client = Client(f"http://127.0.0.1:{toy.port}")
    counts = [0]

    def stalled():
        counts.append(int(client.get("/").text))
        return counts[-1] and counts[-3:] == counts[-1:] * 3

    _, wire = handshake(toy, "/flood")
    with wire, client.http:
        wait_until(stalled)
        assert counts[-1] < 500, "no more than the kernel's buffers hold"
        while int(client.get("/").text) == counts[-1]:
            assert wire.recv(1 << 20)


def test_a_slow_answer_to_a_ping_is_enough_but_silence_is_not(toy):
    peer, wire = handshake(toy, "/")

    def next_ping():
        while data := wire.recv(4096):
            peer.receive_data(data)
            opcodes = [e.opcode for e in peer.events_received() if isinstance(e, Frame)]
            if opcodes:
                return Opcode.CLOSE not in opcodes
        return False

    with wire:
        assert next_ping()
        pinged = time.monotonic()
        time.sleep(0.4)
        wire.sendall(b"".join(peer.data_to_send()))
        with suppress(ConnectionResetError):
            while next_ping():
                assert time.monotonic() < pinged + 20, "a silent peer is dropped"
        # Without the pong it would be 1.5 s, and with it 1.9, give or take a timer's rounding.
        assert time.monotonic() > pinged + 1.7, "the pong began a new wait"


def test_a_frame_may_be_64_kib_and_no_more(toy):
    with connect(f"ws://127.0.0.1:{toy.port}/", proxy=None) as connection:
        connection.send("x" * 65_536)
        assert connection.recv(20) == "65536"
        with pytest.raises(ConnectionClosed):
            connection.send("x" * 65_537)
            connection.recv(20)


@pytest.mark.parametrize("toy", ["daphne"], indirect=True)
def test_text_that_is_not_utf8_closes_the_socket(toy):
    with connect(f"ws://127.0.0.1:{toy.port}/", proxy=None) as connection:
        connection.send(["é".encode()[:1], "é".encode()[1:]], text=True)
        assert connection.recv(20) == "1"
        with pytest.raises(ConnectionClosed):
            connection.send(b"\xff", text=True)
            connection.recv(20)


def test_a_frame_of_any_length_arrives_whole(toy):
    with connect(f"ws://127.0.0.1:{toy.port}/sized", proxy=None) as connection:
        for length in (0, 125, 126, 65_535, 65_536):
            connection.send(str(length))
            assert connection.recv(20) == "x" * length
