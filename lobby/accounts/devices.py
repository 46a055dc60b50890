"""Which devices are signed in as a player."""

from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext, ngettext

from games.models import Player
from games.models.players import new_id
from games.services.changing import readmit
from games.web.auth import player_of
from lobby.accounts.belongings import belongings_of, merge


def guest_with_data(request: HttpRequest) -> Player | None:
    """This device's player, if it is a guest whose games or clubs would be lost by logging in."""
    player = player_of(request)
    return player if player and player.is_guest and any(belongings_of(player)) else None


def sign_in(request: HttpRequest, player: Player, guest_to_merge: Player | None = None) -> None:
    """Logs this device in as a player, who takes over all that `guest_to_merge` has."""
    if guest_to_merge:
        played_twice = merge(guest_to_merge, player)
        messages.success(request, gettext("Your guest games have come along."))
        if played_twice:
            news = ngettext(
                "You had played %d daily twice. The attempt that you began first is ranked.",
                "You had played %d dailies twice. The attempts that you began first are ranked.",
                played_twice,
            )
            messages.info(request, news % played_twice)
    elif leaving := player_of(request):
        readmit(leaving.pk)
    login(request, player)


def sign_out_others(request: HttpRequest, player: Player) -> None:
    """Ends every session but this one, and every link that could start another."""
    now = timezone.now()
    player.device_links.filter(expires__gt=now).update(expires=now)
    player.session_stamp = new_id()
    player.save(update_fields=["session_stamp"])
    if request.user == player:
        update_session_auth_hash(request, player)
    readmit(player.pk)
