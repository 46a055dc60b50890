"""A person's score pads, for the registry in `games.people`."""

from django.db import transaction
from django.db.models import F, Q, QuerySet

from games.models import Player, Result
from games.people import Merge, Part
from games.wording.namesakes import comparable
from lobby.models import Club, Pad, PadSeat
from lobby.names import names_on

_PADS_AT_ONCE = 100


class Pads(Part):
    relations = ("lobby.Pad.keeper", "lobby.PadSeat.player", "lobby.Pad_former_keepers.player")
    tagged = True

    def count(self, player: Player) -> dict[str, int]:
        return {"games": Pad.objects.of(player.pk).count()}

    @transaction.atomic
    def merge(self, merge: Merge) -> None:
        """On a pad that has both, each seat stays whose it was, so that no result changes."""
        player, into, tag = merge
        pads = Pad.objects.all() if tag is None else Pad.objects.filter(club=Club.id_in(tag))
        if comparable(player.name) != comparable(into.name):
            _link(_typed_as(player, pads), into)
        pads.filter(keeper=player).update(keeper=into)
        handed_on = list(pads.filter(former_keepers=player))
        into.handed_on.add(*handed_on)
        player.handed_on.remove(*handed_on)
        moving = pads.filter(seats__player=player).exclude(seats__player=into)
        # This also locks them against their keepers' entries.
        moving.update(version=F("version") + 1)
        Result.objects.filter(game__pad__in=moving, player=player).update(player=into)
        PadSeat.objects.filter(pad__in=moving, player=player).update(player=into)

    def export(self, player: Player) -> dict[str, object]:
        pads = Pad.objects.of(player.pk).order_by("created", "pk").iterator(_PADS_AT_ONCE)
        return {"pads": (_exported(pad, player) for pad in pads)}

    @transaction.atomic
    def forget(self, player: Player) -> None:
        """Their pads stay for the others on them, and a club's unfinished one changes hands."""
        for seat in _typed_as(player, Pad.objects.all()):
            seat.typed_name = ""
            seat.save()
        player.handed_on.update(version=F("version") + 1)
        player.handed_on.clear()
        Pad.objects.of(player.pk).update(version=F("version") + 1)
        for pad in player.pads.filter(finished=None).select_related("club"):
            if pad.club:
                others = pad.club.members.filter(player__is_active=True).exclude(player=player)
                heir = others.filter(player__pad_seats__pad=pad).first() or others.first()
                if heir:
                    Pad.objects.filter(pk=pad.pk).update(keeper=heir.player_id)


def link_before_rename(player: Player, name: str, **_signal: object) -> None:
    """Where they have a seat already, a name that they held for a while is somebody else's."""
    if comparable(name) != comparable(player.name):
        _link(_typed_as(player, Pad.objects.exclude(seats__player=player)), player)


@transaction.atomic
def _link(seats: list[PadSeat], player: Player) -> None:
    """As text, an old name would no longer be known for theirs when they are deleted."""
    Pad.objects.filter(pk__in=[seat.pad_id for seat in seats]).update(version=F("version") + 1)
    linked = PadSeat.objects.filter(pk__in=[seat.pk for seat in seats])
    linked.update(player=player, typed_name="", counts=False)


def _typed_as(keeper: Player, pads: QuerySet[Pad]) -> list[PadSeat]:
    """Where they have written their own name."""
    kept = Q(pad__keeper=keeper) | Q(pad__in=keeper.handed_on.all())
    typed = PadSeat.objects.filter(kept, pad__in=pads, player=None)
    return [seat for seat in typed if comparable(seat.typed_name) == comparable(keeper.name)]


def _exported(pad: Pad, player: Player) -> dict[str, object]:
    card = pad.card
    reckoning = card.reckon()
    return {
        "code": pad.code,
        "keeper": pad.keeper_id == player.pk,
        "seat": next((each.seat for each in pad.seats.all() if each.player == player), None),
        "players": names_on(pad, player.pk),
        "created": pad.created,
        "date": pad.day(pad.zone),
        "finished": pad.finished,
        "rules": pad.rules,
        "rounds": [
            {
                "round": number,
                "dealer": card.dealer(number),
                "bids": line.bids,
                "taken": line.taken,
                "adjust": line.adjust or None,
                "scores": reckoning.scores.get(number),
            }
            for number, line in sorted(card.lines.items())
        ],
        "totals": reckoning.totals,
    }
