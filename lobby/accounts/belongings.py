"""Everything that hangs on a player, in every app: count it, move it, hand it over, erase it."""

from datetime import UTC, datetime
from typing import Any, NamedTuple

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import F

from games.models import Player, Result, Room
from games.push import subscriptions
from games.room.kinds import IN_OWN_GAMES
from games.services.changing import leave_all, pass_seats, readmit
from leaderboard.challenges import identity as challenges
from leaderboard.daily import identity as dailies
from lobby.clubs import identity as clubs
from lobby.models import Pad
from lobby.pads import identity as pads

EXPORT_FORMAT = 1
_ROOM_FACTS = ("code", "kind", "stage", "created", "finished", "preset", "rules")
_ROUND_FACTS = ("cards", "bid", "taken")


class Belongings(NamedTuple):
    games: int
    clubs: int


def belongings_of(player: Player) -> Belongings:
    games = Room.played_by(player).filter(kind__in=IN_OWN_GAMES).count()
    games += Pad.objects.of(player.pk).count()
    return Belongings(games, player.memberships.filter(removed=False).count())


def merge(guest: Player, into: Player) -> None:
    """Give all that a guest has to another identity of the same person, and delete the guest."""
    with transaction.atomic():
        dailies.merge(guest, into)
        challenges.merge(guest, into)
        clubs.merge(guest, into)
        pads.merge(guest, into)
        guest.chat.update(player=into)
        subscriptions.merge(guest, into)
    # Each room commits by itself, so that a long history holds up no other table's moves. They
    # go last because a guest who still has a seat is offered the merge again, should this fail.
    pass_seats(guest, into)
    _delete(guest)


def erase(player: Player) -> None:
    """Their finished games stay for the others who played, with nobody's name on the seat."""
    leave_all(player)
    with transaction.atomic():
        clubs.forget(player)
        pads.forget(player)
        _delete(player)


@transaction.atomic
def _delete(player: Player) -> None:
    # The admin's history quotes the name of whoever an operator has dealt with.
    kind = ContentType.objects.get_for_model(Player)
    LogEntry.objects.filter(content_type=kind, object_id=player.pk).delete()
    readmit(player.pk)
    player.delete()


def export(player: Player) -> dict[str, Any]:
    """No card and no seed: a game's record has those, for whoever may see them."""
    rooms = Room.played_by(player).order_by("created", "pk")
    seats = dict(player.seatings.values_list("room__code", "seat"))
    results = player.results.annotate(code=F("game__room__code")).select_related("game")
    played = {each.code: _exported(each) for each in results}
    unscored: dict[str, object] = {"total": None, "place": None, "rounds": [], "loss": None}
    chat = player.chat.order_by("pk").values_list("room__code", "at", "text")
    return {
        "format": EXPORT_FORMAT,
        "player": {
            "id": player.pk,
            "name": player.name,
            "public_name": player.public_name,
            "login_name": player.username,
            "hidden": player.hidden,
            "operator": player.is_staff,
            "created": player.created,
            "last_login": player.last_login,
        },
        "games": [
            {
                **{fact: getattr(room, fact) for fact in _ROOM_FACTS},
                "label": room.title,
                "seat": seats.get(room.code),
                **played.get(room.code, unscored),
            }
            for room in rooms
        ],
        "chat": [
            {"code": code, "at": datetime.fromtimestamp(at / 1000, UTC), "text": text}
            for code, at, text in chat
        ],
        "notifications": subscriptions.export(player),
        "dailies": dailies.export(player),
        "challenges": challenges.export(player),
        "pads": pads.export(player),
        **clubs.export(player),
    }


def _exported(result: Result) -> dict[str, object]:
    rounds = [dict(zip(_ROUND_FACTS, each, strict=True)) for each in result.rounds]
    scored = {"total": result.points, "place": result.place, "assisted": result.game.assisted}
    return {"seat": result.seat, **scored, "rounds": rounds, "loss": result.loss}
