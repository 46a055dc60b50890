from django.urls import include, path

from lobby.home.views import home, join

urlpatterns = [
    path("", home, name="home"),
    path("join", join, name="join"),
    path("", include("lobby.finding.urls")),
    path("", include("lobby.clubs.urls")),
    path("", include("lobby.pads.urls")),
    path("", include("lobby.accounts.urls")),
]
