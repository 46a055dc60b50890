"""People who use the lobby through Django's test client, and games that end as a test needs."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from types import SimpleNamespace
from uuid import uuid4

from django.test import Client

from games.models import Player, Room
from games.room import events as ev
from games.room.seating import next_deal
from games.services.changing import change
from games.store import log
from games.store.presence import Connections, Entrant

ONE_CARD = {"seats": 3, "rules": {"schedule": [1], "hook": False, "zero": 11}}


class Person:
    def __init__(self, name=None):
        self.browser = Client()
        if name:
            self.player = Player.objects.create_guest(name)
            self.id = self.player.pk
            self.browser.force_login(self.player)

    def ask(self, method, path, **body):
        """An answer of the API."""
        send = getattr(self.browser, method.lower())
        return send(f"/api/v1/{path}", body, content_type="application/json")

    def do(self, method, path, **body):
        """The JSON of an answer that must be a success."""
        answer = self.ask(method, path, **body)
        assert answer.status_code < 300, answer.text
        return answer.json()

    def refusal(self, method, path, **body):
        answer = self.ask(method, path, **body)
        return answer.status_code, answer.json()["error"]["code"]

    def visit(self, path, **query):
        return self.browser.get(path, query)

    def open_room(self, **options):
        return self.do("POST", "rooms", **options)["code"]

    def connect(self, code):
        """Be recorded at a table, as a server process records a socket."""
        register = Connections()
        register.enter(Entrant(uuid4().hex, row_of(code).pk, self.id, "here"))
        return register

    def start_club(self, name, *friends):
        made = self.do("POST", "clubs", name=name, house_rules=ONE_CARD)
        club = SimpleNamespace(**made, api=f"clubs/{made['key']}", page=f"/c/{made['key']}")
        for friend in friends:
            friend.do("POST", f"{club.api}/members")
        return club

    def go_to_table(self, club, **body):
        return self.do("POST", f"{club.api}/table", **body)["code"]


def row_of(code):
    return Room.objects.get(code=code)


def room_of(code):
    return log.load(row_of(code).pk)


def deal(code):
    change(row_of(code), lambda room: [] if room.game else next_deal(room, row_of(code).seed))


def finish(code, *winners):
    """Play out a game of `ONE_CARD` in which these people score 11, and everyone else nothing."""
    deal(code)
    room = room_of(code)
    taken = _played(room.game.round, [0] * len(room.seats))[0].taken
    wins = [seat.player in [winner.id for winner in winners] for seat in room.seats]
    bids = [tricks if won else 1 - tricks for tricks, won in zip(taken, wins, strict=True)]
    change(row_of(code), lambda room: _played(room.game.round, bids)[1])


def _played(round_, bids):
    moves = []
    while round_.to_move:
        seat = round_.to_move[0]
        move = bids[seat] if round_.phase == "bidding" else round_.hands[seat][0]
        moves.append(ev.Moved(seat, move))
        round_ = round_.after(seat, move)
    return round_, moves


def all_at_once(actions):
    """Run each in a thread of its own, released together, and return what they return."""
    barrier = Barrier(len(actions))

    def run(action):
        barrier.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(run, actions))
