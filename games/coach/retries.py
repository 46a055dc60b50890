"""Play one round of a finished game again."""

from django.urls import reverse
from django.utils.translation import gettext
from msgspec.structs import replace

from games import models
from games.engine import Game, Refusal
from games.engine.wording import _
from games.room.events import PlayerId, Terms
from games.room.options import Choice, Options
from games.room.state import Room, Seat
from games.rooms.opening import open_room

RETRY_TAG = "retry"


def open_retry(
    row: models.Room, room: Room, game: Game, number: int, seat: int, player: PlayerId
) -> models.Room:
    """The same cards and dealer, against CPUs. The new room's own seed deals nothing.

    It is under the game's seal. Only someone whom that seal already admits can open one, and
    nobody else can sit in it, so finishing it lets no new person see the deals.
    """
    if not 1 <= number <= len(game.rounds):
        raise Refusal("malformed", _("Choose a round from 1 to %(last)s.", last=len(game.rounds)))
    round_ = game.rounds[number - 1]
    changes = {
        "schedule": (round_.cards,),
        "trump_cycle": (round_.deal.trump,) if room.rules.trump_cycle else (),
    }
    seats = [Seat(cpu=each.cpu or room.options.cpu) for each in room.seats]
    seats[seat] = Seat(player)
    label = gettext("Round %(number)s again. The first try scored %(score)s")
    return open_room(
        player,
        Choice(room.choice.preset, room.rules.seats, room.choice.rules | changes),
        Options(pace=room.options.pace, cpu=room.options.cpu, hints=True),
        Terms(solo=True, cpu_version=room.terms.cpu_version),
        rules=replace(room.rules, **changes),
        seats=seats,
        start=round_.deal,
        row=models.Room(
            tag=RETRY_TAG,
            seal=row.seal,
            sealed_until=row.sealed_until,
            label=label % {"number": number, "score": round_.scores[seat]},
            link=f"{reverse('review', args=[row.code])}?seat={seat}#{number}",
        ),
    )
