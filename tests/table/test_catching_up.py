"""A table learns of other processes' moves at any moment of its life."""

import asyncio

import pytest

from games.models import Player
from games.room import commands as do
from games.rooms.changing import submit
from games.rooms.opening import open_room
from games.store import log
from games.table.services import Services
from games.table.table import Table


@pytest.mark.django_db(transaction=True)
def test_even_before_its_first_socket_has_joined():
    host = Player.objects.create_guest("Ann").pk
    row = open_room(host, start=True)
    found = log.load(row.pk)
    submit(row, host, do.Pause())

    async def catch_up():
        services = Services()
        try:
            table = Table(row, found, services)
            await table.reach(found.seq + 1)
            return table.room
        finally:
            await services.close()

    assert asyncio.run(catch_up()).paused
