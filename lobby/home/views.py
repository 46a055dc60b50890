from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.auth import player_of
from lobby.home.games import finished_games, unfinished_games


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    context: dict[str, object] = {"player": player}
    if player:
        context |= {
            "unfinished": unfinished_games(player.pk),
            "finished": finished_games(player.pk),
        }
    return render(request, "lobby/home.html", context)
