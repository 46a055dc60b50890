"""The names and the talk of a room's people, which are kept out of its log."""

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
    everyone = {player for state in states for player in state.known}
    found = Player.objects.in_bulk(everyone)
    public = states[-1].options.public
    names = {pk: player.public_name if public else player.name for pk, player in found.items()}
    return {player: names.get(player) or gettext("Former player") for player in everyone}


def recent_chat(room_id: int) -> list[Line]:
    lines = ChatLine.objects.filter(room_id=room_id).select_related("player").order_by("-pk")
    return [_line(line) for line in lines[:CHAT_KEPT]][::-1]


def add_chat(room_id: int, player: PlayerId, text: str) -> Line:
    line = ChatLine.objects.create(room_id=room_id, player_id=player, text=text, at=clock.now())
    older = ChatLine.objects.filter(room_id=room_id).order_by("-pk").values("pk")[CHAT_KEPT:]
    ChatLine.objects.filter(pk__in=older).delete()
    return _line(line)


def _line(line: ChatLine) -> Line:
    return Line(line.pk, line.player_id, line.player.name, line.text, line.at)
