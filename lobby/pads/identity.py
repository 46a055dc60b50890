"""What becomes of a player's pads when the player is merged, exported or deleted."""

from django.db.models import Q

from games.models import Player
from lobby.models import Pad
from lobby.pads.keeping import discard
from lobby.pads.results import count_in_club


def merge(player: Player, into: Player) -> None:
    """On a pad that has both, the seat of the one who ends becomes just a name."""
    player.pads.update(keeper=into)
    for pad in Pad.objects.filter(seats__player=player).select_for_update(of=["self"]):
        seat = pad.seats.filter(player=player)
        if pad.seats.filter(player=into).exists():
            seat.update(player=None, typed_name=player.name)
        else:
            seat.update(player=into)
        count_in_club(pad)
        pad.save()


def export(player: Player) -> list[dict[str, object]]:
    return [_exported(pad, player) for pad in Pad.objects.of(player.pk).order_by("created", "pk")]


def _exported(pad: Pad, player: Player) -> dict[str, object]:
    card = pad.card
    reckoning = card.reckon()
    return {
        "code": pad.code,
        "keeper": pad.keeper_id == player.pk,
        "seat": next((each.seat for each in pad.seats.all() if each.player == player), None),
        "players": pad.names,
        "created": pad.created,
        "finished": pad.finished,
        "rules": pad.rules,
        "rounds": [
            {
                "round": number,
                "dealer": card.dealer(number),
                "bids": line.bids,
                "taken": line.taken,
                "scores": reckoning.scores.get(number),
            }
            for number, line in sorted(card.lines.items())
        ],
        "totals": reckoning.totals,
    }


def forget(player: Player) -> None:
    """The pads that they keep go, but for finished games of a club, which stay for the others."""
    for pad in player.pads.filter(Q(club=None) | Q(finished=None)):
        discard(pad)
