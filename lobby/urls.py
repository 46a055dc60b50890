from django.urls import include, path

from lobby.home.views import home

urlpatterns = [
    path("", home, name="home"),
    path("", include("lobby.finding.urls")),
]
