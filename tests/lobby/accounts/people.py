"""Browsers, and the games that they have played."""

import re
from html import unescape

from django.test import Client

from games.engine.view import choices
from games.models import Player
from games.room import commands as do
from games.room.options import RulesChoice
from games.room.state import Seat
from games.services.changing import submit
from games.services.opening import open_room
from games.store import log

PASSWORD = "otter lamp 7 spades"


class Device(Client):
    """One browser. It follows redirects, as a person's does."""

    def visit(self, path, **query):
        return self.get(path, query or None, follow=True)

    def submit(self, path, **fields):
        return self.post(path, fields, follow=True)

    @property
    def player(self):
        """Who the server takes this browser for, or None."""
        return Player.objects.filter(pk=self.get("/api/v1/me").json().get("id")).first()

    def make_link(self):
        return link_on(self.submit("/me/link"))

    def sign_up(self, username="ann"):
        """Returns the recovery code."""
        return recovery_code_on(self.submit("/me/account", username=username, password=PASSWORD))

    def log_in(self, username="ann", password=PASSWORD, **fields):
        return self.submit("/me/login", username=username, password=password, **fields)


def guest(name="Ann"):
    device = Device()
    device.post("/api/v1/me", {"name": name}, "application/json")
    return device


def account(name="Ann"):
    device = guest(name)
    device.sign_up(name)
    return device


def link_on(page):
    return re.search(r'value="http://[^/]+(/link/[^"]+)', page.text)[1]


def recovery_code_on(page):
    return re.search(r'id="recovery-code"[^>]*>([^<]+)', page.text)[1]


def words(page):
    """What a page says to its reader."""
    return " ".join(unescape(re.sub(r"<[^>]*>", "", page.text)).split())


def table(*players, start=True):
    """A one-round game for three, with strangers in the seats left over."""
    others = [Player.objects.create_guest("Zed") for _seat in range(3 - len(players))]
    seats = [Seat(player.pk) for player in (*players, *others)]
    choice = RulesChoice(seats=3, rules={"schedule": [2]})
    return open_room(players[0].pk, choice, seats=seats, start=start)


def finished_table(*players):
    return play_out(table(*players))


def play_out(row):
    room = log.load(row.pk)
    while room.phase != "finished":
        seat = next(seat for seat in range(3) if room.prompt(seat))
        kind = do.Bid if room.phase == "bidding" else do.Play
        move = kind(room.prompt(seat), choices(room.game.round, seat)[0])
        room = submit(row, room.seats[seat].player, move)
    row.refresh_from_db()
    return row
