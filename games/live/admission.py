"""Decide which of a batch of new sockets may open on their rooms, in a few queries for them all."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from games import models
from games.engine import Refusal
from games.engine.wording import _
from games.live.handshake import Identities
from games.room.events import PlayerId
from games.room.state import RoomState
from games.services.access import require_found, require_unspoiled, rooms_named
from games.store import log, presence
from games.web import limits
from games.web.addresses import network_of


class Admission(NamedTuple):
    room: models.Room
    state: RoomState
    player: PlayerId | None
    address: str
    readmissions: int


def admit(
    asked: Sequence[tuple[HttpRequest, str]], known_state: Callable[[models.Room], RoomState | None]
) -> list[Admission | Refusal]:
    """The outcome for each handshake and the code that it names.

    `known_state` gives the state of a room that is open here, whose log is then not read.
    """
    identities = Identities([request for request, _code in asked])
    rooms = rooms_named({code for _request, code in asked})
    states = {room.pk: state for room in rooms.values() if (state := known_state(room))}
    states |= log.load_all({room.pk for room in rooms.values()} - states.keys())
    outcomes: list[Admission | Refusal] = []
    for request, code in asked:
        try:
            player, network = identities.player_of(request), network_of(request)
            room = rooms.get(code)
            room = require_found(
                room if room and room.pk in states else None, code, player, network
            )
            if player not in states[room.pk].people:
                require_unspoiled(room, player)
            address = salted_hmac("connection", network).hexdigest()[:32]
            readmissions = identities.readmissions_of(player)
            outcomes.append(Admission(room, states[room.pk], player, address, readmissions))
        except Refusal as refusal:
            outcomes.append(refusal)
    return _within_limits(outcomes) if settings.OHHELL_RATE_LIMITS else outcomes


def _within_limits(outcomes: list[Admission | Refusal]) -> list[Admission | Refusal]:
    admitted = [outcome for outcome in outcomes if isinstance(outcome, Admission)]
    players = {each.player for each in admitted if each.player}
    sockets = presence.sockets_of({each.address for each in admitted}, players)

    def counted(admission: Admission) -> Admission | Refusal:
        if sockets[admission.address] >= limits.SOCKETS_AN_ADDRESS or (
            admission.player and sockets[admission.player] >= limits.SOCKETS_A_PLAYER
        ):
            return Refusal("rate_limited", _("Too many tables are open at once. Close some tabs."))
        sockets.update([admission.address, admission.player or ""])
        return admission

    return [counted(each) if isinstance(each, Admission) else each for each in outcomes]
