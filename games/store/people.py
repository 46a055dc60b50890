"""The names and the talk of a room's people, which are kept out of its log."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence

from django.utils.translation import gettext

from games.models import ChatLine, Player
from games.protocol.outgoing import Line
from games.protocol.seat_names import Names
from games.room.events import PlayerId
from games.room.state import RoomState
from games.store import clock

CHAT_KEPT = 40
"""As many of the longest lines as fit in one frame."""


def names_in(*states: RoomState) -> Names:
    """What everyone in these states of a room is called there."""
    return _names(states, _players_in(states))


def names_at(states: Mapping[int, RoomState]) -> dict[int, Names]:
    """The same for each of several rooms, in one query."""
    players = _players_in(states.values())
    return {room_id: _names([state], players) for room_id, state in states.items()}


def _players_in(states: Iterable[RoomState]) -> dict[PlayerId, Player]:
    return Player.objects.in_bulk({player for state in states for player in state.known})


def _names(states: Sequence[RoomState], players: Mapping[PlayerId, Player]) -> Names:
    def name_of(player: Player | None) -> str:
        if player is None:
            return gettext("Former player")
        return player.public_name if states[-1].options.public else player.name

    return {pk: name_of(players.get(pk)) for state in states for pk in state.known}


def recent_chat(room_ids: Collection[int]) -> dict[int, list[Line]]:
    """For each of these rooms in which anything has been said."""
    chat: dict[int, list[Line]] = defaultdict(list)
    lines = ChatLine.objects.filter(room_id__in=room_ids).select_related("player")
    for line in lines.order_by("pk"):
        chat[line.room_id].append(_line(line))
    return chat


def add_chat(room_id: int, player: PlayerId, text: str) -> Line:
    line = ChatLine.objects.create(room_id=room_id, player_id=player, text=text, at=clock.now())
    older = ChatLine.objects.filter(room_id=room_id).order_by("-pk").values("pk")[CHAT_KEPT:]
    ChatLine.objects.filter(pk__in=older).delete()
    return _line(line)


def _line(line: ChatLine) -> Line:
    return Line(line.pk, line.player_id, line.player.name, line.text, line.at)
